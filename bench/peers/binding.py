"""The Python package beside GraKeL, from NetworkX graphs to a Gram matrix with each side's conversion."""

from functools import partial
from typing import Any

import grakel
import networkx

import tu
from agree import require_close
from baselines import KERNELS
from timing import Terms, Timed, affordable, together, widest_stride


def as_networkx(graphs: tu.Graphs) -> list[Any]:
    def network(start: int, end: int) -> Any:
        graph = networkx.from_scipy_sparse_array(graphs.adjacency[start:end, start:end])
        networkx.set_node_attributes(graph, dict(enumerate(graphs.labels[start:end].tolist())), "label")
        return graph

    return [network(*bounds) for bounds in graphs.bounds]


def race(terms: Terms, path: str, method: str) -> dict[str, object]:
    """GraKeL gains nothing from threads here. Each side runs in a process of its own."""
    import lsek  # Only this part needs it to be installed.

    networks = as_networkx(tu.load(path))

    def theirs(stride: int) -> tu.Doubles:
        graphs = grakel.graph_from_networkx(networks[::stride], node_labels_tag="label")
        gram: tu.Doubles = KERNELS[method](normalize=True).fit_transform(graphs)
        return gram

    def run(stride: int) -> Timed[tu.Doubles]:
        return together([lambda: partial(theirs, stride)])

    stride, peer = affordable(run, widest_stride(len(networks), 30), 4, terms)
    ours = together([lambda: partial(lsek.GraphKernel(method).fit_transform, networks[::stride])])
    require_close("the Python package", "kernel values", ours.answers[0], peer.answers[0], 1e-8)
    return {"subset": tu.subset(path, stride, terms.folder)[1], "theirs": peer.seconds, "ours": ours.seconds}
