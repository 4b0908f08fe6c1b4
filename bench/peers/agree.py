"""What it means for two answers to agree."""

import numpy as np
import pandas as pd
from numpy.typing import ArrayLike
from scipy.spatial import procrustes

from tu import Doubles

# Axes whose variances nearly tie may turn into each other, so pictures are compared up to a rotation.
MOST_DISPARITY = 1e-6


class Disagreement(Exception):
    """LSEK and its peer gave different answers."""


def require_close(who: str, what: str, ours: ArrayLike, theirs: ArrayLike, tolerance: float = 0) -> None:
    """The tolerance is absolute up to 1, and relative above."""
    ours, theirs = np.asarray(ours, np.float64), np.asarray(theirs, np.float64)
    if ours.shape != theirs.shape:
        raise Disagreement(f"{who} gives {ours.shape} {what}, where {theirs.shape} were expected")
    wrong = ~(np.abs(ours - theirs) <= tolerance * np.maximum(1, np.abs(theirs)))
    if wrong.any():
        example = f"{ours[wrong][0]} for {theirs[wrong][0]}"
        raise Disagreement(f"{who} differs in {wrong.sum()} of {wrong.size} {what}, such as {example}")


def coordinates(path: str) -> Doubles:
    points: Doubles = pd.read_csv(path)[["pc1", "pc2", "pc3"]].to_numpy(np.float64)
    return points


def disparity(first: Doubles, second: Doubles) -> float:
    """The share of one picture's variance that the other, turned, mirrored and scaled to fit, leaves over."""
    return float(procrustes(first, second)[2])


def require_same_picture(who: str, ours: Doubles, theirs: Doubles) -> None:
    require_close(who, "spreads along the axes", ours.std(axis=0), theirs.std(axis=0), 1e-5)
    if not (found := disparity(ours, theirs)) <= MOST_DISPARITY:
        raise Disagreement(f"{who} gives another picture: its Procrustes disparity is {found:.2g}")


def require_alike(files: dict[str, str]) -> None:
    """Where the peer computes another kernel, LSEK's matrices can only be held to each other."""
    first = np.load(next(iter(files.values())))
    for who, file in files.items():
        require_close(who, "kernel values", np.load(file), first, 1e-8)
