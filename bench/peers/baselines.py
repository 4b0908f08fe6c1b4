"""GraKeL's Gram matrices."""

import math
from collections.abc import Callable
from dataclasses import replace
from functools import cache, partial
from typing import Any

import grakel
import numpy as np

import tu
from agree import require_alike, require_close
from timing import Terms, Timed, Trial, affordable, at_each_width, together, widest_stride

FORMATS = ["adjacency", "dictionary"]
KERNELS: dict[str, Callable[..., Any]] = {
    "labels": grakel.VertexHistogram,
    "wl": partial(grakel.WeisfeilerLehman, n_iter=2),
    "wl-oa": partial(grakel.WeisfeilerLehmanOptimalAssignment, n_iter=3),
    "sp": grakel.ShortestPath,
    "core-sp": grakel.CoreFramework,
    "rw": partial(grakel.RandomWalk, method_type="fast"),
    "gk": partial(grakel.GraphletSampling, k=7, sampling={"n_samples": 1000}, random_state=1),
}
# The others do nothing with `n_jobs`, and spend their time outside BLAS.
THREADED = {"labels", "wl", "rw"}
EXACT_WALK_GRAPHS = 4


def structures(graphs: tu.Graphs, form: str) -> list[Any]:
    """GraKeL's own graphs. They remember their shortest paths, so each run needs new ones."""
    return [
        grakel.Graph(
            graphs.adjacency[start:end, start:end].toarray(),
            dict(enumerate(graphs.labels[start:end].tolist())),
            graph_format=form,
        )
        for start, end in graphs.bounds
    ]


def decay(graphs: tu.Graphs) -> float:
    """That of LSEK's random walk."""
    blocks = (graphs.adjacency[start:end, start:end].toarray() for start, end in graphs.bounds)
    return float(0.9 / max(np.linalg.eigvalsh(block)[-1] for block in blocks) ** 2)


def gram(method: str, graphs: tu.Graphs, form: str, threads: int) -> Callable[[], tu.Doubles]:
    options = {"lamda": decay(graphs)} if method == "rw" else {}
    kernel = KERNELS[method](normalize=True, n_jobs=threads if threads > 1 else None, **options)
    return partial(kernel.fit_transform, structures(graphs, form))


def exact_walks(graphs: tu.Graphs) -> tuple[tu.Integers, tu.Doubles]:
    """The smallest graphs, and their kernel by GraKeL's slow method: its fast one stops short of the sum."""
    smallest = np.argsort(np.bincount(graphs.owners))[:EXACT_WALK_GRAPHS]
    kernel = grakel.RandomWalk(lamda=decay(graphs), method_type="baseline", normalize=True)
    every = structures(graphs, "adjacency")
    return smallest, kernel.fit_transform([every[graph] for graph in smallest])


def check(method: str, graphs: tu.Graphs, answers: list[tu.Doubles], files: dict[str, str]) -> None:
    """GraKeL draws other samples than LSEK, so for `gk` the page can only be held to the command line."""
    places: tu.Integers = np.arange(len(graphs))
    if method == "rw":
        places, theirs = exact_walks(graphs)
    elif method == "gk" or not answers:
        theirs = np.load(next(iter(files.values())))
    else:
        theirs = answers[0]
    # GraKeL divides 0 by 0 for a graph with nothing to count.
    defined = np.isfinite(theirs)
    for who, file in files.items():
        require_close(
            who, "kernel values", np.load(file)[np.ix_(places, places)][defined], theirs[defined], 1e-8
        )


def baseline(terms: Terms, path: str, method: str) -> Trial:
    whole = tu.load(path)

    @cache
    def run(form: str, stride: int, threads: int = 1) -> Timed[tu.Doubles]:
        return together([partial(gram, method, whole.every(stride), form, threads)], terms.limit, threads)

    widest = widest_stride(len(whole), 4)
    form = min(FORMATS, key=lambda form: run(form, widest).seconds)
    stride, timed = affordable(partial(run, form), widest, 2 if method == "gk" else 4, terms)
    is_threaded = method in THREADED and math.isfinite(timed.seconds)
    seconds = at_each_width(
        timed.seconds, partial(run, form, stride) if is_threaded else lambda _: timed, terms
    )
    checked = partial(check, method, whole.every(stride), timed.answers)
    return Trial(*tu.subset(path, stride, terms.folder), {"gram": seconds}, checked)


def optimal_assignment(terms: Terms, path: str, **_: str) -> Trial:
    """The strongest classical kernel, as the peer of `lsek-multiscale`."""
    return replace(baseline(terms, path, "wl-oa"), check=require_alike)
