"""Seeded inputs. A name such as `molecules-10000` is a family and a size."""

from collections.abc import Callable

import networkx
import numpy as np
import pandas as pd
from numpy.random import Generator
from scipy.spatial import KDTree

from tu import Graphs, Integers

LABEL_SHARES = [0.6, 0.15, 0.12, 0.06, 0.04, 0.02, 0.01]


def labeled(rng: Generator, sizes: Integers, edges: Integers) -> Graphs:
    """Gives the edges' graphs random labels, and two classes in turn of no meaning."""
    owners = np.repeat(np.arange(len(sizes)), sizes)
    labels = rng.choice(len(LABEL_SHARES), len(owners), p=LABEL_SHARES)
    return Graphs(edges[edges[:, 0] != edges[:, 1]], owners, labels, rng.permutation(len(sizes)) % 2)


def ringed_trees(rng: Generator, sizes: Integers, ring_span: int) -> Graphs:
    """Chains that branch now and then, with some of their nodes linked back to close rings."""
    nodes = np.arange(sizes.sum())
    places = nodes - np.repeat(np.cumsum(sizes) - sizes, sizes)
    parents = nodes - np.minimum(places, rng.choice([1, 2, 3], len(nodes), p=[0.75, 0.2, 0.05]))
    closing = nodes[(places >= ring_span) & (rng.random(len(nodes)) < 0.12)]
    edges = np.vstack([np.column_stack([nodes, parents]), np.column_stack([closing, closing - ring_span])])
    return labeled(rng, sizes, edges)


def tiny(rng: Generator, graphs: int) -> Graphs:
    return ringed_trees(rng, rng.integers(3, 10, graphs), 2)


def molecules(rng: Generator, graphs: int) -> Graphs:
    return ringed_trees(rng, rng.integers(12, 41, graphs), 5)


def network(rng: Generator, edges: int) -> Graphs:
    """One uniformly random graph, of mean degree 10."""
    return labeled(rng, np.array([edges // 5]), rng.integers(0, edges // 5, (edges, 2)))


def hubs(rng: Generator, graphs: int, nodes: int = 1000) -> Graphs:
    """Chung and Lu's graphs, of mean degree about 6, whose degrees follow a power law of exponent 2.4."""
    weights = np.arange(1, nodes + 1) ** (-1 / 1.4)
    ends = rng.choice(nodes, (graphs, 3 * nodes, 2), p=weights / weights.sum())
    return labeled(
        rng, np.full(graphs, nodes), (ends + nodes * np.arange(graphs)[:, None, None]).reshape(-1, 2)
    )


def dense(rng: Generator, graphs: int, nodes: int = 80) -> Graphs:
    """Each pair of nodes is linked with probability one half."""
    graph, first, second = np.nonzero(np.triu(rng.random((graphs, nodes, nodes)) < 0.5, 1))
    return labeled(rng, np.full(graphs, nodes), np.column_stack([first, second]) + nodes * graph[:, None])


def geometric(rng: Generator, nodes: int) -> Graphs:
    """One graph of random points in a square, linked where they are near enough for a mean degree of 16."""
    pairs = KDTree(rng.random((nodes, 2))).query_pairs(np.sqrt(16 / np.pi / nodes), output_type="ndarray")
    return labeled(rng, np.array([nodes]), pairs)


def clustered(rng: Generator, nodes: int) -> Graphs:
    """One of Holme and Kim's graphs, whose degrees follow a power law and whose new edges mostly close triangles."""
    graph = networkx.powerlaw_cluster_graph(nodes, 6, 0.7, seed=int(rng.integers(1 << 30)))
    return labeled(rng, np.array([nodes]), np.array(graph.edges))


FAMILIES: dict[str, Callable[[Generator, int], Graphs]] = {
    family.__name__: family for family in (tiny, molecules, network, hubs, dense, geometric, clustered)
}


def contacts(rng: Generator, nodes: int, edges: int) -> pd.DataFrame:
    """Random pairs at random Unix times over sixty days."""
    source, target = rng.integers(0, nodes, (2, edges))
    time = 1_600_000_000 + np.sort(rng.integers(0, 60 * 86_400, edges))
    return pd.DataFrame({"source": source, "target": target, "time": time})


def prices(rng: Generator, stocks: int, days: int) -> pd.DataFrame:
    """Returns made of a market's with heavy tails, a sector's and a stock's own."""
    market = rng.standard_t(4, (days, 1)) * rng.uniform(0.2, 0.8, stocks)
    sectors = rng.normal(0, 0.5, (days, 10))[:, rng.integers(0, 10, stocks)]
    returns = 0.01 * (market + sectors + rng.normal(size=(days, stocks)))
    dates = pd.bdate_range("1990-01-01", periods=days, name="date")
    tickers = [f"S{stock:04}" for stock in range(stocks)]
    return pd.DataFrame(100 * np.exp(returns.cumsum(axis=0)), dates, tickers).round(5)
