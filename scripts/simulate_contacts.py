"""Writes www/samples/contacts.zip: made-up contacts at a school, with two planted changes."""

import random
import zipfile
from datetime import date, timedelta
from itertools import combinations
from pathlib import Path

PUPILS = [(f"{group}{number}", group) for group in "ABCD" for number in range(1, 15)]
TEACHERS = [(f"T{number}", "teacher") for number in range(1, 5)]
PERIOD_DAYS = 30


def chance(period: int, first: str, second: str) -> float:
    """How likely members of two groups are to meet on a day: in class, at home, or in mixed groups."""
    if "teacher" in (first, second):
        return [0.05, 0.25, 0.05][period]
    if first == second:
        return [0.3, 0.01, 0.08][period]
    return [0.003, 0.001, 0.07][period]


def main() -> None:
    rng, people = random.Random(1), PUPILS + TEACHERS
    rows = ["date,source,target"]
    for day in range(3 * PERIOD_DAYS):
        when = date(2024, 1, 1) + timedelta(day)
        for (first, its), (second, other) in combinations(people, 2):
            if rng.random() < chance(day // PERIOD_DAYS, its, other):
                rows.append(f"{when},{first},{second}")
    nodes = ["id,group", *(f"{name},{group}" for name, group in people)]
    with zipfile.ZipFile(Path(__file__).parents[1] / "www/samples/contacts.zip", "w") as archive:
        for name, lines in [("contacts.csv", rows), ("nodes.csv", nodes)]:
            archive.writestr(zipfile.ZipInfo(name), "\n".join(lines) + "\n", zipfile.ZIP_DEFLATED)


if __name__ == "__main__":
    main()
