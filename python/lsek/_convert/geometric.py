"""PyTorch Geometric's `Data`, by its attributes, so that torch need not be installed."""

from collections.abc import Hashable
from dataclasses import replace
from typing import Any

import numpy as np
from numpy.typing import NDArray

from .parts import Parts, Reading, as_adjacency, as_rows, numbered


def accepts(item: Any) -> bool:
    """Whether it is one graph. A whole dataset has an `edge_index` too, but also an `index_select`."""
    return hasattr(item, "edge_index") and not hasattr(item, "index_select")


def table(item: Any, name: str) -> NDArray[np.float64] | None:
    """An attribute with a row for each node or edge. `tolist` works on any device."""
    values = getattr(item, name, None)
    if values is None:
        return None
    rows = np.array(values.tolist() if hasattr(values, "tolist") else values, dtype=float)
    return rows[:, None] if rows.ndim == 1 else rows


def one_hot_start(rows: NDArray[np.float64]) -> int | None:
    """Where the widest one-hot block of trailing columns starts. A `TUDataset` keeps its labels there."""
    is_binary = np.atleast_1d(np.isin(rows, (0, 1)).all(axis=0))
    starts = (start for start in range(rows.shape[1]) if is_binary[start:].all())
    return next((start for start in starts if (rows[:, start:].sum(axis=1) == 1).all()), None)


def are_whole(rows: NDArray[np.float64]) -> bool:
    return bool((rows == np.round(rows)).all())


def stacked(graphs: list[Any], name: str) -> NDArray[np.float64] | None:
    found = ((index, table(graph, name)) for index, graph in enumerate(graphs))
    tables = [(index, rows) for index, rows in found if rows is not None and rows.size > 0]
    for index, rows in tables:
        if rows.shape[1:] != tables[0][1].shape[1:]:
            raise ValueError(
                f"graph {index + 1} (at index {index}): its {name} is not as wide as the others'"
            )
    return np.vstack([rows for _, rows in tables]) if tables else None


def settle(graphs: list[Any], reading: Reading) -> Reading:
    """`x` is labels if it is one-hot or whole numbers. Other columns are attributes."""
    if reading.label is None:
        reading = replace(reading, label="none" if getattr(graphs[0], "x", None) is None else "x")
    if reading.label == "x" and reading.x_layout is None and (rows := stacked(graphs, "x")) is not None:
        start = one_hot_start(rows)
        if start is None or start > 0 and are_whole(rows):
            reading = replace(reading, x_layout=(0 if are_whole(rows) else rows.shape[1], False))
        else:
            reading = replace(reading, x_layout=(start, True))
    if reading.edge_label is None:
        rows = stacked(graphs, "edge_attr")
        reading = replace(reading, edge_label="edge_attr" if rows is not None and are_whole(rows) else "none")
    return reading


def required(item: Any, name: str) -> NDArray[np.float64]:
    rows = table(item, name)
    if rows is None:
        raise ValueError(f"it has no {name}")
    return rows


def row_names(rows: NDArray[np.float64]) -> list[Hashable]:
    return [",".join(f"{value:.17g}" for value in row) or "0" for row in rows.tolist()]


def parts(item: Any, reading: Reading) -> Parts:
    ends = required(item, "edge_index").astype(int)
    if ends.size > 0 and len(ends) != 2:
        raise ValueError(f"its edge_index has {len(ends)} rows, not 2")
    edges = [(a, b) for a, b in ends.T.tolist()] if ends.size > 0 else []
    attributes = [required(item, name) for name in reading.attribute_names]
    labels: list[Hashable]
    if reading.is_computed:
        x = table(item, "x")
        labels = [0] * (
            getattr(item, "num_nodes", None) or (ends.max(initial=-1) + 1 if x is None else len(x))
        )
    else:
        rows = required(item, str(reading.label))
        split, is_one_hot = reading.x_layout or (0, False)
        attributes += [rows[:, :split]] * (split > 0)
        labels = (
            rows[:, split:].argmax(axis=1).tolist()
            if is_one_hot and len(rows)
            else row_names(rows[:, split:])
        )
    by_edge = {}
    if edges and reading.edge_label != "none":
        by_edge = dict(zip(edges, row_names(required(item, str(reading.edge_label))), strict=True))
    return Parts(
        numbered(range(len(labels))),
        labels,
        as_adjacency(edges),
        (lambda a, b: by_edge[a, b]) if by_edge else None,
        as_rows(attributes, len(labels)),
    )
