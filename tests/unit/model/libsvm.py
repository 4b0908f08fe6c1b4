"""Write libsvm.json: what libsvm, through scikit-learn, makes of some small problems.

Usage: python tests/unit/model/libsvm.py PATH_TO_LSEK
"""

import io
import json
import subprocess
import sys
import tempfile
from itertools import product
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray
from sklearn.metrics import balanced_accuracy_score, roc_auc_score
from sklearn.svm import SVC

Floats = NDArray[np.float64]
Ints = NDArray[np.int64]

HERE = Path(__file__).parent
MUTAG = HERE.parents[1] / "www" / "samples" / "MUTAG.zip"
COSTS = [0.1, 1, 10, 100, 1000]
GAMMA_FACTORS = [0.25, 1, 4]
HELD_OUT = 12


def clouds(seed: int, sizes: list[int], weighted: bool) -> dict[str, Any]:
    """Overlapping clouds in the plane under exp(-|x - y|^2); the first points are held out."""
    rng = np.random.default_rng(seed)
    classes = rng.permutation(np.repeat(np.arange(len(sizes)), sizes))
    centres = np.column_stack([np.cos(2.0 * classes), np.sin(2.0 * classes)])
    points = (centres + rng.normal(scale=0.8, size=centres.shape)).round(2)
    gram = np.exp(-((points[:, None] - points[None]) ** 2).sum(axis=2))
    test, train = gram[:HELD_OUT, HELD_OUT:], gram[HELD_OUT:, HELD_OUT:]
    machines = [
        SVC(
            kernel="precomputed",
            C=cost,
            tol=1e-6,
            class_weight="balanced" if weighted else None,
            decision_function_shape="ovo",
        ).fit(train, classes[HELD_OUT:])
        for cost in COSTS
    ]
    # With more than two classes scikit-learn keeps libsvm's sign, which favours the first of a pair.
    sign = 1 if len(sizes) == 2 else -1
    return {
        "points": points.tolist(),
        "classes": classes.tolist(),
        "weighted": weighted,
        "predicted": [svm.predict(test).tolist() for svm in machines],
        "decisions": [
            (sign * svm.decision_function(test)).reshape(HELD_OUT, -1).round(4).tolist() for svm in machines
        ],
    }


def mutag(lsek: str) -> dict[str, Any]:
    """The protocol `best` on the Gram matrices and folds that lsek gives for MUTAG."""

    def run(command: str, *options: str) -> io.BytesIO:
        return io.BytesIO(
            subprocess.run([lsek, command, MUTAG, *options], check=True, capture_output=True).stdout
        )

    with tempfile.TemporaryDirectory() as folder:
        run("classify", "--save-folds", f"{folder}/folds.csv")
        folds: Ints = np.loadtxt(f"{folder}/folds.csv", delimiter=",", skiprows=1, usecols=2, dtype=np.int64)
    classes: Ints = np.loadtxt(run("kpca"), delimiter=",", skiprows=1, usecols=1, dtype=np.int64)
    grams = {
        factor: np.loadtxt(run("gram", "--gamma-factor", str(factor)), delimiter=",")
        for factor in GAMMA_FACTORS
    }
    tests = [folds == fold for fold in np.unique(folds)]

    def scored(cost: float, factor: float) -> dict[str, Any]:
        gram, decisions = grams[factor], np.zeros(len(classes))
        for test in tests:
            svm = SVC(kernel="precomputed", C=cost, tol=1e-6).fit(gram[~test][:, ~test], classes[~test])
            decisions[test] = svm.decision_function(gram[test][:, ~test])
        predicted = np.where(decisions > 0, classes.max(), classes.min())
        accuracies: Floats = np.array([(predicted == classes)[test].mean() for test in tests])
        return {
            "parameters": f"C = {cost}, γ × {factor}",
            "accuracy": accuracies.mean().round(10),
            "std_error": accuracies.std(ddof=1) / np.sqrt(len(tests)),
            "balanced_accuracy": balanced_accuracy_score(classes, predicted),
            "roc_auc": np.mean([roc_auc_score(classes[test], decisions[test]) for test in tests]),
            "decisions": decisions.round(4).tolist(),
        }

    return max(
        (scored(*point) for point in product(COSTS, GAMMA_FACTORS)), key=lambda it: float(it["accuracy"])
    )


def main() -> None:
    """Write the file."""
    expected = {
        "clouds": [clouds(1, [45, 45], False), clouds(2, [75, 15], True), clouds(3, [30, 25, 20, 15], False)],
        "mutag": mutag(sys.argv[1]),
    }
    (HERE / "libsvm.json").write_text(json.dumps(expected, separators=(",", ":")) + "\n")


if __name__ == "__main__":
    main()
