"""The peers that count: FGlT and igraph. Each gets a whole set as one graph, in one call."""

from collections.abc import Callable
from functools import partial
from typing import Any

import igraph
import numpy as np
import pandas as pd
from pyfglt import _fglt_c
from scipy import sparse

import tu
from agree import require_close
from timing import Terms, Timed, Trial, affordable, at_each_width, together, widest_stride

FGLT_ORBITS = {
    "wedge": 2,
    "triangle": 4,
    "path4": 5,
    "star3": 8,
    "cycle4": 12,
    "paw": 11,
    "diamond": 14,
    "clique4": 15,
}
# For each connected shape of four nodes, igraph's number for it and how many of its nodes are roots.
IGRAPH_MOTIFS = {
    "star3": (4, 1),
    "path4": (6, 2),
    "paw": (7, 1),
    "cycle4": (8, 4),
    "diamond": (9, 2),
    "clique4": (10, 4),
}


def fglt(graphs: tu.Graphs) -> Callable[[], Any]:
    """The compiled routine itself, without the wrapper's checks and data frames."""
    matrix = sparse.csc_matrix(graphs.adjacency)
    return lambda: _fglt_c.count(matrix)[1]


def motifs(graphs: tu.Graphs) -> Callable[[], Any]:
    upper = sparse.triu(graphs.adjacency)
    graph = igraph.Graph(len(graphs.owners), np.column_stack([upper.row, upper.col]))
    return lambda: graph.motifs_randesu(size=4)


def check_orbits(graphs: tu.Graphs, orbits: tu.Doubles, files: dict[str, str]) -> None:
    """Each of the eight shapes, by graph and label."""
    by_node = pd.DataFrame({shape: orbits[orbit] for shape, orbit in FGLT_ORBITS.items()})
    theirs = by_node.groupby([graphs.owners + 1, graphs.labels]).sum()
    for who, file in files.items():
        counts = pd.read_csv(file)
        if not graphs.labels.any():
            counts["label"] = 0
        ours = counts.pivot(index=["graph", "label"], columns="shape", values="count")
        require_close(who, "counts", ours.reindex_like(theirs).fillna(0), theirs)


def check_motifs(totals: list[float], files: dict[str, str]) -> None:
    """The shapes of four nodes, over the whole set, which is all that igraph gives."""
    theirs = [totals[motif] * roots for motif, roots in IGRAPH_MOTIFS.values()]
    for who, file in files.items():
        ours = pd.read_csv(file).groupby("shape")["count"].sum()
        require_close(who, "totals", ours.reindex(list(IGRAPH_MOTIFS), fill_value=0), theirs)


def race(
    terms: Terms, path: str, peer: Callable[[tu.Graphs], Callable[[], Any]]
) -> tuple[int, list[float], list[Any]]:
    """The stride, the seconds at each number of threads, and the answer unless the peer ran out of time."""
    whole = tu.load(path)

    def run(stride: int, threads: int = 1) -> Timed[Any]:
        return together([partial(peer, hand) for hand in whole.every(stride).dealt(threads)], terms.limit)

    stride, timed = affordable(run, widest_stride(len(whole), 2), 2, terms)
    again = partial(run, stride) if len(whole) > 1 else lambda _: timed
    return stride, at_each_width(timed.seconds, again, terms), timed.answers


def untimed_orbits(graphs: tu.Graphs) -> tu.Doubles:
    orbits: tu.Doubles = together([partial(fglt, graphs)]).answers[0]
    return orbits


def eight(terms: Terms, path: str) -> Trial:
    stride, seconds, answers = race(terms, path, fglt)
    graphs = tu.load(path).every(stride)
    check = partial(check_orbits, graphs, answers[0] if answers else untimed_orbits(graphs))
    return Trial(*tu.subset(path, stride, terms.folder), {"count": seconds}, check)


def twelve(terms: Terms, path: str) -> Trial:
    """Where igraph does not finish, FGlT checks the counts."""
    stride, seconds, answers = race(terms, path, motifs)
    graphs = tu.load(path).every(stride)
    check = (
        partial(check_motifs, answers[0])
        if answers
        else partial(check_orbits, graphs, untimed_orbits(graphs))
    )
    return Trial(*tu.subset(path, stride, terms.folder), {"count": seconds}, check)
