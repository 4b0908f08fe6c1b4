"""Fill in the tables of docs/results.md by running `lsek classify` on each set.

Each run's CSV is kept in the work folder, and is not made again while it is there.
"""

import argparse
import csv
import re
import subprocess
from pathlib import Path

ROOT = Path(__file__).parents[1]
PAGE = ROOT / "docs" / "results.md"
PAPER_SETS = ["MUTAG", "PTC_MR", "PROTEINS", "DD"]
PAPER_REPEATS = 10
# How often every method is cross-validated on each set.
REPEATS = {"MUTAG": 10, "PTC_MR": 10, "PROTEINS": 1, "DD": 1, "ENZYMES": 1, "IMDB-BINARY": 1, "NCI1": 1}
SIGNIFICANT = 0.05

Row = dict[str, str]


def scores(name: str, methods: str, repeats: int, options: argparse.Namespace) -> list[tuple[Row, Row]]:
    """Each method's scores on one set, under `nested` and under `best`."""
    kept: Path = options.work / f"{name}-{methods}-{repeats}.csv"
    if not kept.exists():
        folder = ROOT / "www" / "samples" if name == "MUTAG" else options.data
        command = [options.lsek, "classify", folder / f"{name}.zip", "--details", "--also-best"]
        command += ["--method", methods, "--repeats", str(repeats)]
        command += ["--threads", options.threads] if options.threads else []
        kept.write_bytes(subprocess.run(command, check=True, stdout=subprocess.PIPE).stdout)
    rows = list(csv.DictReader(kept.read_text(encoding="utf-8").splitlines()))
    nested, best = ([row for row in rows if row["protocol"] == word] for word in ("nested", "best"))
    return list(zip(nested, best, strict=True))


def published(row: Row) -> str:
    """The paper's figure, if it gives one."""
    mean, std_error = row["published"], row["published_std_error"]
    return f"{float(mean):.2f} ± {float(std_error):.2f}" if mean else ""


def ours(row: Row) -> str:
    """Our figure, with its marks."""
    differs = row["p_value"] != "" and float(row["p_value"]) < SIGNIFICANT
    marks = " †" * differs + " ‡" * (row["capped_folds"] != "0")
    return f"{float(row['accuracy']):.2f} ± {float(row['std_error']):.2f}{marks}"


def markdown(header: list[str], rows: list[list[str]]) -> str:
    """A table, without the columns that are empty."""
    used = [column for column in range(len(header)) if any(row[column] for row in rows)]
    lines = [header, ["---"] * len(header), *rows]
    return "".join(f"| {' | '.join(line[column] for column in used)} |\n" for line in lines)


def headline(options: argparse.Namespace) -> str:
    """The two forms of LSEK on the paper's four sets."""
    rows = []
    for name in PAPER_SETS:
        plain, context = scores(name, "lsek,lsek-context", PAPER_REPEATS, options)
        rows.append([name, *map(ours, plain + context), published(plain[0])])
    columns = [f"`{method}`, {word}" for method in ("lsek", "lsek-context") for word in ("nested", "best")]
    return markdown(["set", *columns, "published"], rows)


def section(name: str, options: argparse.Namespace) -> str:
    """Every method on one set."""
    pairs = scores(name, "all", REPEATS[name], options)
    rows = [[f"`{nested['method']}`", ours(nested), ours(best), published(best)] for nested, best in pairs]
    repeats = f"{REPEATS[name]} repeats" if REPEATS[name] > 1 else "One repeat"
    about = f"{repeats}. The largest class holds {float(pairs[0][0]['majority_rate']):.2f}%."
    return f"### {name}\n\n{about}\n\n" + markdown(["method", "nested", "best", "published"], rows)


def fill(marker: str, text: str) -> None:
    """Rewrite what stands between two of the page's comments."""
    between = re.compile(f"(?<=<!-- {marker} -->\n).*(?=<!-- end of {marker} -->)", re.DOTALL)
    PAGE.write_text(between.sub(lambda _: f"\n{text}\n", PAGE.read_text(encoding="utf-8")), encoding="utf-8")


def main() -> None:
    """Fill in the page."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, help="the folder that holds PTC_MR.zip and the other TU archives")
    parser.add_argument("--lsek", default="lsek", help="the command to run")
    parser.add_argument("--work", type=Path, default=ROOT / "target" / "results", help="where CSVs are kept")
    parser.add_argument("--threads", help="passed on to lsek")
    parser.add_argument("--sets", nargs="+", choices=REPEATS, default=[*REPEATS], help="which get a table")
    options = parser.parse_args()
    options.work.mkdir(parents=True, exist_ok=True)
    fill("headline", headline(options))
    fill("sets", "\n".join(section(name, options) for name in options.sets))


if __name__ == "__main__":
    main()
