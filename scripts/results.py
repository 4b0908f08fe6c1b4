"""Fill in the tables of docs/results.md by running `lsek classify` on each set.

A set's CSV is kept in the work folder, and is not made again while it is there.
"""

import argparse
import csv
import re
import subprocess
from pathlib import Path

ROOT = Path(__file__).parents[1]
PAGE = ROOT / "docs" / "results.md"
REPEATS = {"MUTAG": 10, "PTC_MR": 10, "PROTEINS": 10, "DD": 10, "ENZYMES": 3, "IMDB-BINARY": 3, "NCI1": 1}
SIGNIFICANT = 0.05

Row = dict[str, str]


def rows_of(name: str, options: argparse.Namespace) -> list[Row]:
    """Every method's scores on one set, under both protocols."""
    kept: Path = options.work / f"{name}-{REPEATS[name]}.csv"
    if not kept.exists():
        folder = ROOT / "www" / "samples" if name == "MUTAG" else options.data
        command = [
            options.lsek,
            "classify",
            folder / f"{name}.zip",
            "--method",
            "all",
            "--details",
            "--also-best",
        ]
        command += ["--repeats", str(REPEATS[name])]
        command += ["--threads", options.threads] if options.threads else []
        kept.write_bytes(subprocess.run(command, check=True, stdout=subprocess.PIPE).stdout)
    return list(csv.DictReader(kept.read_text(encoding="utf-8").splitlines()))


def figure(mean: str, std_error: str) -> str:
    """An accuracy with its standard error."""
    return f"{float(mean):.2f} ± {float(std_error):.2f}" if mean else ""


def ours(row: Row) -> str:
    """One of our figures, with its marks."""
    differs = row["p_value"] != "" and float(row["p_value"]) < SIGNIFICANT
    return figure(row["accuracy"], row["std_error"]) + " †" * differs + " ‡" * (row["capped_folds"] != "0")


def table(name: str, rows: list[Row]) -> str:
    """One set's section of the page."""
    nested, best = ([row for row in rows if row["protocol"] == protocol] for protocol in ("nested", "best"))
    width = 4 if any(row["published"] for row in rows) else 3
    cells = [["method", "nested", "best", "published"], ["---", "---", "---", "---"]] + [
        [
            f"`{row['method']}`",
            ours(row),
            ours(optimistic),
            figure(row["published"], row["published_std_error"]),
        ]
        for row, optimistic in zip(nested, best, strict=True)
    ]
    repeats = (
        f"{REPEATS[name]} repeats" if REPEATS[name] > 1 else "One repeat, so the standard error is over folds"
    )
    heading = f"### {name}\n\n{repeats}. The largest class holds {float(rows[0]['majority_rate']):.2f}%.\n\n"
    return heading + "".join(f"| {' | '.join(line[:width])} |\n" for line in cells)


def main() -> None:
    """Rewrite what stands between the page's two markers."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, help="the folder that holds PTC_MR.zip and the other TU archives")
    parser.add_argument("--lsek", default="lsek", help="the command to run")
    parser.add_argument(
        "--work", type=Path, default=ROOT / "target" / "results", help="where the CSVs are kept"
    )
    parser.add_argument("--threads", help="passed on to lsek")
    options = parser.parse_args()
    options.work.mkdir(parents=True, exist_ok=True)
    tables = "\n".join(table(name, rows_of(name, options)) for name in REPEATS)
    between = re.compile(r"(?<=<!-- tables -->\n).*(?=<!-- end of tables -->)", re.DOTALL)
    PAGE.write_text(
        between.sub(lambda _: f"\n{tables}\n", PAGE.read_text(encoding="utf-8")), encoding="utf-8"
    )


if __name__ == "__main__":
    main()
