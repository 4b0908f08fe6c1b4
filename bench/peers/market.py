"""The default market curves in NumPy, written for speed.

Products are taken in single precision, and the few that fall near a threshold again in double, so the
edges are exact. The pooled threshold is bracketed on a sample of windows before all are counted. Isolated
stocks are dropped before triangles are counted, and eigenvalues are found in single precision.
"""

import time
from collections.abc import Callable, Iterator
from functools import partial
from typing import NamedTuple, TypeVar

import numpy as np
import pandas as pd
from numpy.typing import NDArray
from scipy.linalg import blas, lapack

from agree import require_close
from entropy import A
from timing import Terms, Timed, Trial, together
from tu import Doubles, Integers

T = TypeVar("T")
Singles = NDArray[np.float32]

WINDOW = 28
SHARE = 0.05
LEVELS = 1000
ROUNDING = 1e-5
BRACKET = 8
SAMPLE_STRIDE = 16


def log_returns(path: str) -> Doubles:
    """A row a day and a column a stock."""
    prices = pd.read_csv(path, index_col=0).to_numpy(dtype=np.float64)
    return np.ascontiguousarray(np.log(prices[1:] / prices[:-1]))


def windows(returns: Doubles, stride: int = 1) -> Iterator[tuple[Doubles, Singles, int]]:
    """Each window's standardised returns, its weights below the diagonal, and its number of pairs."""
    stocks = returns.shape[1]
    products = np.zeros((stocks, stocks), np.float32, order="F")
    for start in range(0, len(returns) - WINDOW + 1, stride):
        scores = returns[start : start + WINDOW] - returns[start : start + WINDOW].mean(axis=0)
        norms = np.sqrt(np.einsum("ij,ij->j", scores, scores))
        usable = norms > 1e-12
        scores *= 1 / np.where(usable, norms, 1)
        scores[:, ~usable] = 0
        blas.ssyrk(1.0, scores.astype(np.float32).T, c=products, overwrite_c=True)
        weights = products.T
        np.abs(weights, out=weights)
        np.fill_diagonal(weights, 0)
        count = int(np.count_nonzero(usable))
        yield scores, weights, count * (count - 1) // 2


def exact(scores: Doubles, places: NDArray[np.intp]) -> Doubles:
    """The weights at these places of the flattened matrix, in double precision."""
    rows, columns = np.divmod(places, scores.shape[1])
    products: Doubles = np.einsum("ij,ij->j", scores[:, rows], scores[:, columns])
    return np.abs(products)


def sampled_levels(returns: Doubles) -> tuple[Integers, int]:
    """How many weights of a sample of the windows lie at each level, and of how many pairs."""
    counts, pairs = np.zeros(LEVELS + 1, np.int64), 0
    for _, weights, count in windows(returns, SAMPLE_STRIDE):
        counts += np.bincount((weights[weights > 0] * LEVELS).astype(np.intp), minlength=LEVELS + 1)
        pairs += count
    return counts, pairs


def bracketed_levels(guess: int, bracket: int, returns: Doubles) -> tuple[Integers, int]:
    """The same of all the windows. Weights above the bracket count at the top, and those below not at all."""
    low, high = (guess - bracket) / LEVELS - ROUNDING, (guess + bracket) / LEVELS + ROUNDING
    counts, pairs = np.zeros(LEVELS + 1, np.int64), 0
    for scores, weights, count in windows(returns):
        above = weights > high
        counts[LEVELS] += np.count_nonzero(above)
        places = np.flatnonzero((weights >= low) ^ above)
        scaled = weights.ravel()[places].astype(np.float64) * LEVELS
        unsure = np.abs(scaled - np.rint(scaled)) < ROUNDING * LEVELS
        scaled[unsure] = exact(scores, places[unsure]) * LEVELS
        counts += np.bincount(scaled.astype(np.intp), minlength=LEVELS + 1)
        pairs += count
    return counts, pairs


def pooled_level(parts: list[tuple[Integers, int]]) -> int:
    """The highest level that the share of all weights reaches."""
    counts, pairs = np.sum([counts for counts, _ in parts], axis=0), sum(pairs for _, pairs in parts)
    return int(np.count_nonzero(np.cumsum(counts[::-1]) >= SHARE * pairs)) - 1


def networks(returns: Doubles, threshold: float) -> Iterator[tuple[Singles, Singles]]:
    """The lower triangle of each window's adjacency matrix without its isolated stocks, and their degrees."""
    stocks = returns.shape[1]
    for scores, weights, _ in windows(returns):
        places = np.flatnonzero(weights >= threshold - ROUNDING)
        unsure = np.flatnonzero(weights.ravel()[places] < threshold + ROUNDING)
        if len(unsure):
            places = np.delete(places, unsure[exact(scores, places[unsure]) < threshold])
        rows = places // stocks
        columns = places - rows * stocks
        degrees = np.bincount(rows, minlength=stocks) + np.bincount(columns, minlength=stocks)
        numbers = np.cumsum(degrees > 0) - 1
        size = numbers[-1] + 1
        lower = np.zeros((size, size), np.float32)
        lower.ravel()[numbers[rows] * size + numbers[columns]] = 1
        yield lower, degrees[degrees > 0].astype(np.float32)


def triangle_entropy(lower: Singles) -> float:
    """S of the rooted triangles. Each triangle is one path a > b > c closed by the edge (a, c)."""
    if not lower.size:
        return 0.0
    paths = blas.strmm(1.0, lower.T, lower.T).T
    rooted = 3 * float(np.einsum("ij,ij->i", paths, lower).sum(dtype=np.float64))
    return float(rooted * (3 * A - 3 * np.log(3) - np.log(rooted))) if rooted else 0.0


def von_neumann(lower: Singles, degrees: Singles, stocks: int) -> float:
    """The entropy of the normalised Laplacian's eigenvalues over the number of stocks."""
    if not lower.size:
        return 0.0
    scale = 1 / np.sqrt(degrees)
    lower *= scale
    lower *= scale[:, None]
    spectrum = lapack.ssyevd(np.asfortranarray(lower), compute_v=0, lower=1, overwrite_a=1)[0]
    shares = (1 - spectrum[spectrum < 1].astype(np.float64)) / stocks
    return float(-(shares * np.log(shares)).sum())


class Curves(NamedTuple):
    """A row a window, of its edges and two entropies; and the time so far without the von Neumann curve's."""

    rows: list[tuple[int, float, float]]
    triangle_seconds: float


def curves(threshold: float, returns: Doubles) -> Curves:
    rows, spectral_seconds, start = [], 0.0, time.perf_counter()
    for lower, degrees in networks(returns, threshold):
        triangle, before = triangle_entropy(lower), time.perf_counter()
        rows.append((int(degrees.sum()) // 2, triangle, von_neumann(lower, degrees, returns.shape[1])))
        spectral_seconds += time.perf_counter() - before
    return Curves(rows, time.perf_counter() - start - spectral_seconds)


def both_curves(returns: Doubles, threads: int) -> tuple[Doubles, float, float]:
    """The rows, and the seconds for triangles alone and for both curves. Each thread takes a span of days."""
    spans = np.array_split(np.arange(len(returns) - WINDOW + 1), threads)

    def spread(work: Callable[[Doubles], T]) -> Timed[T]:
        return together([partial(partial, work, returns[span[0] : span[-1] + WINDOW]) for span in spans])

    sample = spread(sampled_levels)
    guess, bracket = pooled_level(sample.answers), BRACKET
    # A bracket that misses is widened, and the peer is not charged for the miss.
    while (
        abs(pooled_level((pool := spread(partial(bracketed_levels, guess, bracket))).answers) - guess)
        >= bracket
    ):
        bracket *= 3
    drawn = spread(partial(curves, pooled_level(pool.answers) / LEVELS))
    pooling, triangles = sample.seconds + pool.seconds, max(part.triangle_seconds for part in drawn.answers)
    return np.vstack([part.rows for part in drawn.answers]), pooling + triangles, pooling + drawn.seconds


def race(terms: Terms, path: str) -> Trial:
    returns = log_returns(path)
    rows, triangles, both = zip(*(both_curves(returns, threads) for threads in terms.threads), strict=True)

    def check(files: dict[str, str]) -> None:
        for who, file in files.items():
            ours = pd.read_csv(file)
            require_close(who, "edge counts", ours["edges"], rows[0][:, 0])
            require_close(who, "triangle entropies", ours["triangle"], rows[0][:, 1], 1e-9)
            require_close(who, "von Neumann entropies", ours["von_neumann"], rows[0][:, 2], 1e-5)

    seconds = {"triangle": triangles, "market": both}
    return Trial(
        path, "", {lap: np.minimum.accumulate(times).tolist() for lap, times in seconds.items()}, check
    )
