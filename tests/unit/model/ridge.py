"""Write ridge.json: what scikit-learn's KernelRidge makes of some points in the plane.

Usage: python tests/unit/model/ridge.py
"""

import json
from pathlib import Path

import numpy as np
from sklearn.kernel_ridge import KernelRidge
from sklearn.preprocessing import KernelCenterer

HELD_OUT = 8
RIDGES = [1, 0.1, 0.01, 0.001]


def main() -> None:
    """Write the file. Centring the kernel and the targets is the same as an intercept that is not penalised."""
    rng = np.random.default_rng(1)
    points = rng.normal(size=(60, 2)).round(2)
    values = (5 + np.sin(2 * points[:, 0]) + points[:, 1] + rng.normal(scale=0.2, size=60)).round(2)
    classes = np.digitize(values, [4.5, 5.5])
    gram = np.exp(-((points[:, None] - points[None]) ** 2).sum(axis=2))
    centerer = KernelCenterer().fit(gram[HELD_OUT:, HELD_OUT:])
    train = centerer.transform(gram[HELD_OUT:, HELD_OUT:])
    test = centerer.transform(gram[:HELD_OUT, HELD_OUT:])
    targets = np.column_stack([values, np.eye(3)[classes]])[HELD_OUT:]
    mean = targets.mean(axis=0)
    outputs = [
        KernelRidge(alpha=ridge, kernel="precomputed").fit(train, targets - mean).predict(test) + mean
        for ridge in RIDGES
    ]
    expected = {
        "points": points.tolist(),
        "values": values.tolist(),
        "classes": classes.tolist(),
        "outputs": np.round(outputs, 9).tolist(),
    }
    Path(__file__).with_suffix(".json").write_text(json.dumps(expected, separators=(",", ":")) + "\n")


if __name__ == "__main__":
    main()
