"""Telling measurements from classes."""

import numpy as np
from numpy.typing import ArrayLike


def are_measurements(targets: ArrayLike) -> bool:
    """As in scikit-learn, they are if any has a fraction."""
    values = np.asarray(targets)
    return values.dtype.kind == "f" and bool((values % 1 > 0).any())
