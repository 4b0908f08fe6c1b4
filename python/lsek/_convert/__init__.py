"""Any sequence of graphs as a dataset."""

from collections.abc import Callable, Iterable
from typing import Any

from .._graphs import Graph, warn_of
from .._lsek import Builder, Dataset, Kernel
from . import geometric, grakel, networkx
from .parts import Parts, Reading

__all__ = ["Reading", "to_dataset"]


def to_dataset(
    graphs: Iterable[Any], reading: Reading, kernel: Kernel | None = None
) -> tuple[Dataset, Reading]:
    """Returns the dataset, and `reading` with its guesses filled in so that new graphs can be read alike."""
    items = as_list(graphs)
    if isinstance(items[0], Graph):
        if kernel is None and reading != Reading():
            raise ValueError("these graphs have been read already: give label and attributes to lsek.read")
        return subset(items), reading
    if isinstance(items[0], str):
        require_all(items, lambda item: isinstance(item, str), "is not a string of SMILES, as graph 1 is")
        dataset = kernel.read_smiles(items) if kernel else Dataset.from_smiles(items, reading.label)
        warn_of(dataset)
        return dataset, reading
    source = next((source for source in (networkx, geometric, grakel) if source.accepts(items[0])), None)
    if source is None:
        raise TypeError(
            f"graph 1 (at index 0) is not a graph that lsek knows, but of the type {type(items[0])}"
        )
    require_all(items, source.accepts, "is not a graph of the same kind as graph 1")
    reading = source.settle(items, reading)
    builder = Builder()
    for index, item in enumerate(items):
        try:
            parts: Parts = source.parts(item, reading)
            builder.add(*parts)
        except (ValueError, TypeError, KeyError, IndexError) as error:
            raise ValueError(f"graph {index + 1} (at index {index}): {error}") from error
    return builder.finish(reading.label if reading.is_computed else None), reading


def as_list(graphs: Any) -> list[Any]:
    is_one = isinstance(graphs, str | Graph) or networkx.accepts(graphs) or geometric.accepts(graphs)
    if is_one or not isinstance(graphs, Iterable) and not hasattr(graphs, "__getitem__"):
        raise TypeError(f"expected a sequence of graphs, but got one {type(graphs).__name__}")
    if hasattr(graphs, "columns"):
        raise TypeError("expected a sequence of graphs, but got a table: give one of its columns")
    items = list(graphs)
    if not items:
        raise ValueError("no graph was given")
    return items


def require_all(items: list[Any], holds: Callable[[Any], bool], fault: str) -> None:
    for index, item in enumerate(items):
        if not holds(item):
            raise TypeError(f"graph {index + 1} (at index {index}) {fault}")


def subset(graphs: list[Graph]) -> Dataset:
    dataset = graphs[0]._dataset
    fault = "is not from the same call of lsek.read as graph 1: read all their files in one call"
    require_all(graphs, lambda item: isinstance(item, Graph) and item._dataset is dataset, fault)
    indices = [graph._index for graph in graphs]
    return dataset if indices == list(range(len(dataset))) else dataset.subset(indices)
