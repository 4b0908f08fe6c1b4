"""GraKeL's graphs: a list of the edges, then any node labels and edge labels; or a `grakel.Graph`."""

from collections.abc import Hashable, Mapping, Sequence
from itertools import chain
from typing import Any

import numpy as np
from scipy import sparse

from .parts import Parts, Reading, as_adjacency, as_rows, numbered


def accepts(item: Any) -> bool:
    return (
        hasattr(item, "get_edge_dictionary")
        or isinstance(item, list | tuple | np.ndarray)
        and 0 < len(item) <= 3
    )


def settle(_: list[Any], reading: Reading) -> Reading:
    return reading


def nodes_and_edges(structure: Any) -> tuple[Sequence[Any], Sequence[Sequence[Any]]]:
    """GraKeL takes a matrix, a dictionary by node or by edge, or tuples. A list of lists is a matrix."""
    is_rows = isinstance(structure, list) and len(structure) > 0 and isinstance(structure[0], list)
    if is_rows or isinstance(structure, np.ndarray) or sparse.issparse(structure):
        matrix = np.asarray(structure) if is_rows else structure
        if len(matrix.shape) != 2 or matrix.shape[0] != matrix.shape[1]:
            raise ValueError(f"its adjacency matrix has the shape {matrix.shape}, which is not square")
        return range(matrix.shape[0]), np.transpose(matrix.nonzero()).tolist()
    if isinstance(structure, Mapping) and not any(map(np.isscalar, structure.values())):
        return list(structure), [
            (node, other) for node, neighbours in structure.items() for other in neighbours
        ]
    return [], list(structure)


def parts(item: Any, reading: Reading) -> Parts:
    if hasattr(item, "get_edge_dictionary"):
        labels_of = (item.get_labels(kind, "dictionary", return_none=True) for kind in ("vertex", "edge"))
        item = [item.get_edge_dictionary(), *labels_of]
    padded: list[Any] = [*item, None, None]
    structure, node_labels, edge_labels = padded[:3]
    listed, edges = nodes_and_edges(structure)
    nodes = numbered(
        dict.fromkeys(chain(listed, node_labels or (), (end for edge in edges for end in edge[:2])))
    )
    if node_labels and len(node_labels) < len(nodes):
        raise ValueError(f"node {next(node for node in nodes if node not in node_labels)!r} has no label")
    values = [node_labels[node] for node in nodes] if node_labels else []
    # GraKeL keeps vectors of attributes where it keeps labels.
    are_labels = bool(values) and isinstance(values[0], Hashable)

    def edge_label(a: Any, b: Any) -> Hashable:
        label: Hashable = edge_labels.get((a, b), edge_labels.get((b, a)))
        return label

    has_edge_labels = bool(edge_labels) and isinstance(next(iter(edge_labels.values())), Hashable)
    return Parts(
        nodes,
        values if are_labels else [0] * len(nodes),
        as_adjacency(edges),
        edge_label if has_edge_labels and reading.edge_label != "none" else None,
        as_rows([values] if values and not are_labels else [], len(nodes)),
    )
