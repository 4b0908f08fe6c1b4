"""Counts of labeled graphlets."""

from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple

from ._convert import Reading, to_dataset
from ._settings import as_changes


class Count(NamedTuple):
    """A row of `lsek count`. Graphs are numbered from 1, and labels are as their files write them."""

    graph: int
    shape: str
    label: str
    count: int  # type: ignore[assignment]  # It hides the tuple's method of that name.


def count(
    graphs: Iterable[Any], *, shapes: str | Sequence[str] | None = None, label: str | None = None
) -> list[Count]:
    """Counts each shape in each graph by the label of its root, and gives the counts above 0.

    `pandas.DataFrame(lsek.count(graphs))` is the table that the command `lsek count` prints.
    The arguments are those of `GraphKernel`.
    """
    dataset, _ = to_dataset(graphs, Reading(label))
    return [Count(*row) for row in dataset.count(as_changes({"shapes": shapes}))]
