"""The peers that give 3-D coordinates, with scikit-learn's KernelPCA."""

from collections.abc import Callable
from functools import partial

import grakel
import numpy as np
import sklearn
from sklearn.decomposition import KernelPCA

import tu
from agree import coordinates, require_same_picture
from entropy import Counts
from timing import Terms, Timed, Trial, affordable, at_each_width, together, widest_stride

# The dense solver can only win on a small matrix.
DENSE_GRAPHS = 400


def solvers(graphs: int) -> list[str]:
    """The first is exact, and gives the answer that is checked."""
    return ["arpack", "randomized"] + ["dense"] * (graphs <= DENSE_GRAPHS)


def kernel_pca(gram: tu.Doubles, solver: str) -> tu.Doubles:
    with sklearn.config_context(assume_finite=True, skip_parameter_validation=True):
        model = KernelPCA(3, kernel="precomputed", eigen_solver=solver, copy_X=False, random_state=1)
        points: tu.Doubles = model.fit_transform(gram)
    return points


def from_counts(terms: Terms, path: str, start: str) -> Trial:
    table = Counts.read(start, len(tu.load(path)))

    def place(solver: str) -> tu.Doubles:
        exponents = table.exponents()
        return kernel_pca(np.exp(exponents, out=exponents), solver)

    def run(solver: str, threads: int = 1) -> Timed[tu.Doubles]:
        return together([lambda: partial(place, solver)], blas_threads=threads)

    tried = {solver: run(solver) for solver in solvers(len(table.n))}
    fastest = min(tried, key=lambda solver: tried[solver].seconds)

    def check(files: dict[str, str]) -> None:
        for who, file in files.items():
            require_same_picture(who, coordinates(file), tried["arpack"].answers[0])

    return Trial(
        path, "", {"picture": at_each_width(tried[fastest].seconds, partial(run, fastest), terms)}, check
    )


def wl_picture(path: str) -> tu.Doubles:
    """Reads with pandas, and gives GraKeL the dictionaries that its refinement works on."""
    graphs = tu.read(path)
    starts, neighbours = graphs.adjacency.indptr.tolist(), graphs.adjacency.indices.tolist()
    labels = graphs.labels.tolist()

    def structure(nodes: range) -> list[object]:
        edges = {node: dict.fromkeys(neighbours[starts[node] : starts[node + 1]], 1.0) for node in nodes}
        return [edges, {node: labels[node] for node in nodes}]

    kernel = grakel.WeisfeilerLehman(n_iter=2, normalize=True)
    return kernel_pca(kernel.fit_transform([structure(range(*bounds)) for bounds in graphs.bounds]), "arpack")


def from_zip(terms: Terms, path: str) -> Trial:
    """The peer's kernel is not the page's, so it is held to LSEK's `wl`, and the page to the command line."""

    def run(stride: int, threads: int = 1) -> Timed[tu.Doubles]:
        call: Callable[[], tu.Doubles] = partial(wl_picture, tu.subset(path, stride, terms.folder)[0])
        return together([lambda: call], blas_threads=threads)

    stride, timed = affordable(run, widest_stride(len(tu.load(path)), 100), 2.5, terms)

    def check(files: dict[str, str]) -> None:
        require_same_picture("lsek kpca --method wl", coordinates(files.pop("witness")), timed.answers[0])
        first, *_ = files.values()
        for who, file in files.items():
            require_same_picture(who, coordinates(file), coordinates(first))

    seconds = at_each_width(timed.seconds, partial(run, stride), terms)
    return Trial(*tu.subset(path, stride, terms.folder), {"picture": seconds}, check)
