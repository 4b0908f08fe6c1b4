"""Fill in the tables of docs/results.md by running `lsek classify` and `lsek regress` on each set.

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
# The methods that the paper's protocol is applied to. `lsek-multiscale` has a table of its own.
METHODS = "lsek,lsek-context,counts,wl,jtqk,sp,gk,core-sp,rw,wl-oa,labels"
MULTISCALE_REPEATS = {
    **REPEATS,
    "PROTEINS": 3,
    "DD": 3,
    "ENZYMES": 3,
    "IMDB-BINARY": 3,
    "Cuneiform": 3,
    "Letter-med": 1,
}
# Each set's file, its target, and Chemprop's RMSE on its own random splits.
MEASURED = {
    "ESOL": ("esol.csv", "logS", "0.555"),
    "FreeSolv": ("SAMPL.csv", "expt", "1.075"),
    "Lipophilicity": ("Lipophilicity.csv", "exp", "0.555"),
    "BACE pIC50": ("bace.csv.gz", "pIC50", ""),
}
SIGNIFICANT = 0.05

Row = dict[str, str]


def run(command: str, file: str, arguments: list[str], options: argparse.Namespace) -> list[Row]:
    """What a command prints for a file, which is a sample or lies under the data folder."""
    kept: Path = options.work / f"{'_'.join([command, file, *arguments])}.csv"
    if not kept.exists():
        path = [*(ROOT / "www" / "samples").glob(file), *options.data.rglob(file)][0]
        threads = ["--threads", options.threads] if options.threads else []
        line = [options.lsek, command, path, "--details", *arguments, *threads]
        kept.write_bytes(subprocess.run(line, check=True, stdout=subprocess.PIPE).stdout)
    return list(csv.DictReader(kept.read_text(encoding="utf-8").splitlines()))


def scores(name: str, methods: str, repeats: int, options: argparse.Namespace) -> list[tuple[Row, Row]]:
    """Each method's scores on one set, under `nested` and under `best`."""
    rows = run(
        "classify", f"{name}.zip", ["--also-best", "--method", methods, "--repeats", str(repeats)], options
    )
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
    pairs = scores(name, METHODS, REPEATS[name], options)
    rows = [[f"`{nested['method']}`", ours(nested), ours(best), published(best)] for nested, best in pairs]
    repeats = f"{REPEATS[name]} repeats" if REPEATS[name] > 1 else "One repeat"
    about = f"{repeats}. The largest class holds {float(pairs[0][0]['majority_rate']):.2f}%."
    return f"### {name}\n\n{about}\n\n" + markdown(["method", "nested", "best", "published"], rows)


def multiscale(options: argparse.Namespace) -> str:
    """`lsek-multiscale` under both learners, beside `lsek-context` on the same folds."""
    rows = []
    for name, repeats in MULTISCALE_REPEATS.items():
        common = ["--repeats", str(repeats), "--method"]
        context, svm = run("classify", f"{name}.zip", [*common, "lsek-context,lsek-multiscale"], options)
        (ridge,) = run("classify", f"{name}.zip", [*common, "lsek-multiscale", "--learner", "ridge"], options)
        rows.append([name, str(repeats), ours(context), ours(svm), ours(ridge)])
    columns = ["`lsek-context`, SVM", "`lsek-multiscale`, SVM", "`lsek-multiscale`, ridge"]
    return markdown(["set", "repeats", *columns], rows)


def regression(options: argparse.Namespace) -> str:
    """The RMSE of `lsek-multiscale` under random and scaffold splits."""
    rows = []
    for name, (file, target, chemprop) in MEASURED.items():
        (random,) = run("regress", file, ["--target", target, "--repeats", "5"], options)
        (scaffold,) = run("regress", file, ["--target", target, "--split", "scaffold"], options)
        errors = [f"{float(row['rmse']):.3f} ± {float(row['std_error']):.3f}" for row in (random, scaffold)]
        rows.append(
            [
                name,
                errors[0],
                f"{float(random['r2']):.3f}",
                errors[1],
                f"{float(random['rmse_of_mean']):.3f}",
                chemprop,
            ]
        )
    return markdown(["set", "random split", "its R²", "scaffold split", "always the mean", "Chemprop"], rows)


def sets(options: argparse.Namespace) -> str:
    """Every method on every set."""
    return "\n".join(section(name, options) for name in REPEATS)


TABLES = {"headline": headline, "multiscale": multiscale, "regression": regression, "sets": sets}


def fill(marker: str, text: str) -> None:
    """Rewrite what stands between two of the page's comments."""
    between = re.compile(f"(?<=<!-- {marker} -->\n).*(?=<!-- end of {marker} -->)", re.DOTALL)
    PAGE.write_text(between.sub(lambda _: f"\n{text}\n", PAGE.read_text(encoding="utf-8")), encoding="utf-8")


def main() -> None:
    """Fill in the page."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, help="a folder with the sets anywhere under it")
    parser.add_argument("--lsek", default="lsek", help="the command to run")
    parser.add_argument("--work", type=Path, default=ROOT / "target" / "results", help="where CSVs are kept")
    parser.add_argument("--threads", help="passed on to lsek")
    parser.add_argument("--tables", nargs="+", choices=TABLES, default=[*TABLES], help="which are rewritten")
    options = parser.parse_args()
    options.work.mkdir(parents=True, exist_ok=True)
    for name in options.tables:
        fill(name, TABLES[name](options))


if __name__ == "__main__":
    main()
