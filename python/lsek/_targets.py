"""Telling measurements from classes."""

import numpy as np
from numpy.typing import ArrayLike


def are_measurements(targets: ArrayLike) -> bool:
    """Whether any target has a fractional part, which is how scikit-learn tells values from classes."""
    values = np.asarray(targets)
    return values.dtype.kind == "f" and bool((values % 1 > 0).any())
