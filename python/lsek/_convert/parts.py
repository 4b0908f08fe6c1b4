"""What every kind of graph is converted to."""

from collections.abc import Callable, Hashable, Iterable, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

import numpy as np


@dataclass(frozen=True)
class Reading:
    """Where graphs in memory keep their labels and attributes. A field of None is still to be guessed."""

    label: str | None = None
    edge_label: str | None = None
    attributes: str | Sequence[str] | None = None
    # How many leading columns of PyTorch Geometric's `x` are attributes, and whether the rest are one-hot.
    x_layout: tuple[int, bool] | None = None

    @property
    def is_computed(self) -> bool:
        """Whether the labels follow from the edges, or are all the same."""
        return self.label in ("degree", "none")

    @property
    def attribute_names(self) -> Sequence[str]:
        return [self.attributes] if isinstance(self.attributes, str) else self.attributes or []


class Parts(NamedTuple):
    """The arguments of `Builder.add`."""

    nodes: dict[Any, int]
    labels: Sequence[Hashable]
    adjacency: Iterable[tuple[Any, Iterable[Any]]]
    edge_label: Callable[[Any, Any], Hashable] | None
    attributes: Sequence[Sequence[float]]


def numbered(nodes: Iterable[Any]) -> dict[Any, int]:
    return {node: number for number, node in enumerate(nodes)}


def as_adjacency(edges: Iterable[Sequence[Any]]) -> Iterable[tuple[Any, Iterable[Any]]]:
    return ((edge[0], (edge[1],)) for edge in edges)


def as_rows(columns: Sequence[Any], nodes: int) -> list[list[float]]:
    """Joins attributes that each have a number or a vector for every node."""
    if not columns or nodes == 0:
        return []
    rows: list[list[float]] = np.hstack([np.asarray(it, float).reshape(nodes, -1) for it in columns]).tolist()
    return rows
