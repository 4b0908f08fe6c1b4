"""NetworkX graphs."""

from collections.abc import Hashable, Iterable
from dataclasses import replace
from numbers import Integral
from typing import Any

from .._lsek import label_among
from .parts import Parts, Reading, as_rows, numbered


def accepts(item: Any) -> bool:
    return hasattr(item, "adjacency") and hasattr(item, "is_multigraph")


def is_discrete(value: object) -> bool:
    return isinstance(value, str | Integral)


def settle(graphs: list[Any], reading: Reading) -> Reading:
    """Guesses from the first node of each graph, and from the first edge of all."""
    if reading.label is None:
        first_nodes: Iterable[Any] = (next(iter(graph.nodes.values()), {}) for graph in graphs)
        names = {name for node in first_nodes for name in node if name == "label" or is_discrete(node[name])}
        candidates = sorted(
            name for name in names if isinstance(name, str) and name not in reading.attribute_names
        )
        reading = replace(reading, label=label_among(candidates) or "none")
    if reading.edge_label is None:
        first_edge: dict[str, Any] = next(
            (edge for graph in graphs for *_, edge in graph.edges(data=True)), {}
        )
        reading = replace(reading, edge_label="label" if "label" in first_edge else "none")
    return reading


def node_values(graph: Any, name: str) -> list[Any]:
    try:
        return [attributes[name] for _, attributes in graph.nodes(data=True)]
    except KeyError:
        node = next(node for node, attributes in graph.nodes(data=True) if name not in attributes)
        raise ValueError(f"node {node!r} has no attribute {name!r}") from None


def parts(graph: Any, reading: Reading) -> Parts:
    def edge_label(a: Any, b: Any) -> Hashable:
        edge = next(iter(graph[a][b].values())) if graph.is_multigraph() else graph[a][b]
        if reading.edge_label not in edge:
            raise ValueError(f"the edge {(a, b)!r} has no attribute {reading.edge_label!r}")
        label: Hashable = edge[reading.edge_label]
        return label

    return Parts(
        numbered(graph),
        [0] * len(graph) if reading.is_computed else node_values(graph, str(reading.label)),
        graph.adjacency(),
        None if reading.edge_label == "none" else edge_label,
        as_rows([node_values(graph, name) for name in reading.attribute_names], len(graph)),
    )
