"""The default market curves in NumPy, written for speed: the peer that the benchmark compares with.

    python market.py PRICES.csv

prints JSON with the threshold, the curves and the seconds that each part took, reading left out.

Products are taken in single precision, and the few that fall near a threshold again in double, so the
edges are exact. The pooled threshold is bracketed on a sample of windows before all are counted. Isolated
stocks are dropped before triangles are counted, and eigenvalues are found in single precision.
"""

import json
import sys
import time
from collections.abc import Iterator

import numpy as np
import pandas as pd
from numpy.typing import NDArray
from scipy.linalg import blas, lapack

Doubles = NDArray[np.float64]
Singles = NDArray[np.float32]

WINDOW = 28
SHARE = 0.05
A = 12.102275492088793
LEVELS = 1000
ROUNDING = 1e-5
BRACKET = 8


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


def pooled_threshold(returns: Doubles) -> float:
    """The largest multiple of 0.001 that the share of all weights reaches."""
    sample, pairs = np.zeros(LEVELS + 1, np.int64), 0
    for _, weights, count in windows(returns, 16):
        sample += np.bincount((weights[weights > 0] * LEVELS).astype(np.intp), minlength=LEVELS + 1)
        pairs += count
    guess = int(np.flatnonzero(np.cumsum(sample[::-1])[::-1] >= SHARE * pairs)[-1])
    low, high = (guess - BRACKET) / LEVELS - ROUNDING, (guess + BRACKET) / LEVELS + ROUNDING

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
    level = int(np.flatnonzero(np.cumsum(counts[::-1])[::-1] >= SHARE * pairs)[-1])
    if abs(level - guess) >= BRACKET:
        raise ValueError("the sample did not bracket the threshold")
    return level / LEVELS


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


def curves(returns: Doubles) -> dict[str, object]:
    """The curves, with the seconds to the end of the triangle curve and to the end of both."""
    start = time.perf_counter()
    threshold = pooled_threshold(returns)
    edges, triangle, spectral, spectral_seconds = [], [], [], 0.0
    for lower, degrees in networks(returns, threshold):
        edges.append(int(degrees.sum()) // 2)
        triangle.append(triangle_entropy(lower))
        before = time.perf_counter()
        spectral.append(von_neumann(lower, degrees, returns.shape[1]))
        spectral_seconds += time.perf_counter() - before
    seconds = time.perf_counter() - start
    return {
        "threshold": threshold,
        "edges": edges,
        "triangle": triangle,
        "von_neumann": spectral,
        "seconds": {"triangle": seconds - spectral_seconds, "both": seconds},
    }


if __name__ == "__main__":
    json.dump(curves(log_returns(sys.argv[1])), sys.stdout)
