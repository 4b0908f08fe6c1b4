"""Answers the benchmark's requests, a line of JSON each, so that the peers are imported only once.

python serve.py FOLDER THREADS,THREADS PATIENCE
"""

import json
import math
import os
import platform
import sys
import warnings
from collections.abc import Callable
from importlib.metadata import version
from pathlib import Path
from typing import Any

from threadpoolctl import threadpool_info

import baselines
import binding
import classify
import counting
import files
import market
import molecules
import picture
import ridge
from agree import coordinates, disparity
from timing import Terms, Trial

PEERS: dict[str, Callable[..., Trial]] = {
    "eight": counting.eight,
    "twelve": counting.twelve,
    "coordinates": picture.from_counts,
    "zip": picture.from_zip,
    "baselines": baselines.baseline,
    "classify": classify.cross_validation,
    "ridge": ridge.cross_validation,
    "multiscale": baselines.optimal_assignment,
    "smiles": molecules.tanimoto,
    "reading": molecules.reading,
    "market": market.race,
}
PACKAGES = ["numpy", "scipy", "scikit-learn", "pyfglt", "igraph", "GraKeL", "rdkit"]


class Requests:
    """A method for each request."""

    trial: Trial

    def __init__(self, terms: Terms) -> None:
        self.terms = terms

    def versions(self) -> str:
        blas = {
            f"{it['internal_api']} for {it.get('architecture')}"
            for it in threadpool_info()
            if it["user_api"] == "blas"
        }
        packages = ", ".join(f"{package} {version(package)}" for package in PACKAGES)
        return f"Python {platform.python_version()}, {packages}; {', '.join(sorted(blas))}"

    def generate(self, path: str) -> None:
        files.write(Path(path))

    def race(self, peer: str, **given: str) -> dict[str, object]:
        """A time of null is one over the limit."""
        self.trial = trial = PEERS[peer](self.terms, **given)
        seconds = {
            lap: [time if math.isfinite(time) else None for time in times]
            for lap, times in trial.seconds.items()
        }
        return {"path": trial.path, "subset": trial.subset, "seconds": seconds, "limit": self.terms.limit}

    def binding(self, path: str, method: str) -> dict[str, object]:
        return binding.race(self.terms, path, method)

    def check(self, answers: dict[str, str]) -> None:
        """Holds LSEK's answers to those of the last race."""
        self.trial.check(answers)

    def disparity(self, first: str, second: str) -> float:
        return disparity(coordinates(first), coordinates(second))


def main(folder: str, threads: str, patience: str) -> None:
    requests = Requests(Terms(folder, [int(count) for count in threads.split(",")], float(patience)))
    # Some peers print as they work, so the replies keep standard output to themselves.
    replies = os.fdopen(os.dup(1), "w", buffering=1)
    os.dup2(os.open(os.devnull, os.O_WRONLY), 1)
    warnings.simplefilter("ignore")
    for line in sys.stdin:
        name, arguments = json.loads(line)
        try:
            reply: dict[str, Any] = {"value": getattr(requests, name)(**arguments)}
        except Exception as error:  # noqa: BLE001, since any failure must leave the other measurements.
            reply = {"error": f"{type(error).__name__}: {error}"}
        print(json.dumps(reply), file=replies)


if __name__ == "__main__":
    main(*sys.argv[1:])
