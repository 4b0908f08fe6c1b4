"""Writes the Gram matrices under expected/ with GraKeL 0.1.11: python tests/unit/baseline/expected.py"""

import json
import zipfile
from collections.abc import Callable
from pathlib import Path
from typing import Any, NamedTuple

import grakel  # type: ignore[import-untyped]
import numpy as np
from numpy.typing import NDArray

HERE = Path(__file__).parent
MUTAG_GRAPHS = 12


class Graph(NamedTuple):
    labels: list[int]
    edges: list[tuple[int, int]]

    def adjacency(self) -> NDArray[np.float64]:
        matrix = np.zeros((len(self.labels), len(self.labels)))
        for a, b in self.edges:
            matrix[a, b] = matrix[b, a] = 1
        return matrix


def made_graphs() -> list[Graph]:
    """Graphs with no edge, with isolated nodes, in several parts, and with many cores."""
    graphs = [
        Graph([0], []),
        Graph([0, 1, 1], []),
        Graph([0, 1], [(0, 1)]),
        Graph([0, 0, 0, 2], [(0, 1), (1, 2), (0, 2)]),
        Graph([0, 1, 0, 1, 2, 2, 0], [(0, 1), (1, 2), (2, 3), (0, 3), (4, 5)]),
    ]
    rng = np.random.default_rng(1)
    for nodes, density in [(9, 0.2), (10, 0.5), (8, 0.9), (14, 0.15), (13, 0.4)]:
        edges = [(a, b) for a in range(nodes) for b in range(a) if rng.random() < density]
        graphs.append(Graph(rng.integers(0, 3, nodes).tolist(), edges))
    return graphs


def mutag_graphs() -> list[Graph]:
    with zipfile.ZipFile(HERE / "../../www/samples/MUTAG.zip") as archive:

        def table(ending: str) -> NDArray[np.int64]:
            name = next(name for name in archive.namelist() if name.endswith(ending))
            return np.loadtxt(archive.open(name), delimiter=",", dtype=np.int64)

        owners, labels = table("_graph_indicator.txt"), table("_node_labels.txt")
        edges = table("_A.txt") - 1
    graphs = []
    for number in range(1, MUTAG_GRAPHS + 1):
        nodes = np.flatnonzero(owners == number)
        own_edges = edges[owners[edges[:, 0]] == number] - nodes[0]
        graphs.append(Graph(labels[nodes].tolist(), [(a, b) for a, b in own_edges.tolist()]))
    return graphs


def matrices(graphs: list[Graph]) -> dict[str, NDArray[np.float64]]:
    """Each kernel before normalising."""
    radius = max(np.linalg.eigvalsh(graph.adjacency())[-1] for graph in graphs)
    kernels: dict[str, Callable[[], Any]] = {
        "labels": grakel.VertexHistogram,
        "wl": lambda: grakel.WeisfeilerLehman(n_iter=2),
        "wl-oa": lambda: grakel.WeisfeilerLehmanOptimalAssignment(n_iter=3),
        "sp": grakel.ShortestPath,
        "core-sp": grakel.CoreFramework,
        "rw": lambda: grakel.RandomWalk(lamda=0.9 / radius**2, method_type="baseline"),
    }

    # Adjacency matrices, since GraKeL drops the isolated nodes of a set of edges.
    def inputs() -> list[list[Any]]:
        return [[graph.adjacency(), dict(enumerate(graph.labels))] for graph in graphs]

    return {name: kernel().fit_transform(inputs()) for name, kernel in kernels.items()}


def main() -> None:
    made = made_graphs()
    lines = ",\n".join(json.dumps(graph) for graph in made)
    (HERE / "expected/graphs.json").write_text(f"[\n{lines}\n]\n")
    for name, graphs in [("made", made), ("mutag", mutag_graphs())]:
        for method, matrix in matrices(graphs).items():
            np.savetxt(HERE / f"expected/{name}-{method}.csv", matrix, fmt="%.15g", delimiter=",")


if __name__ == "__main__":
    main()
