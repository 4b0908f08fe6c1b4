"""Graphs that were read from files."""

import errno
import os
import re
import warnings
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any, overload

import numpy as np
from numpy.typing import NDArray

from ._lsek import Dataset
from ._settings import as_changes


@dataclass(frozen=True, repr=False)
class Graph:
    """One of the graphs that `read` gave."""

    _dataset: Dataset
    _index: int

    @property
    def labels(self) -> list[str]:
        """The name of each node's label."""
        return self._dataset.graph(self._index)[0]

    @property
    def edges(self) -> list[tuple[int, int]]:
        """Each edge once, with nodes numbered from 0."""
        return self._dataset.graph(self._index)[1]

    def __repr__(self) -> str:
        return f"<lsek.Graph of {len(self.labels)} nodes and {len(self.edges)} edges>"


class Graphs(Sequence[Graph]):
    """A sequence of graphs with their targets. A slice, a list of indices or a mask gives another."""

    def __init__(self, dataset: Dataset, indices: NDArray[np.intp] | None = None) -> None:
        self._dataset = dataset
        self._indices = np.arange(len(dataset)) if indices is None else indices

    def __len__(self) -> int:
        return len(self._indices)

    @overload
    def __getitem__(self, key: int) -> Graph: ...
    @overload
    def __getitem__(self, key: slice | Sequence[int] | NDArray[Any]) -> "Graphs": ...
    def __getitem__(self, key: Any) -> "Graph | Graphs":
        chosen = self._indices[key]
        return Graphs(self._dataset, chosen) if np.ndim(chosen) else Graph(self._dataset, int(chosen))

    def __repr__(self) -> str:
        return f"<lsek.Graphs: {len(self)} of {self._dataset.name()}>"

    @cached_property
    def target(self) -> NDArray[Any] | None:
        """Each graph's class as the files write it, or its value. It is None if no graph has either.

        Classes that are all whole numbers are integers. A missing class is None, and a missing value NaN.
        """
        classes, values = self._dataset.targets()
        if any(value is not None for value in values):
            return np.array(values, dtype=float)[self._indices]
        codes = list(self.target_names)
        if not codes:
            return None
        return np.array(
            [None if it is None else codes[it] for it in (classes[index] for index in self._indices)]
        )

    @property
    def target_names(self) -> dict[int | str, str]:
        """What each class in `target` stands for, such as `{-1: "not mutagenic", 1: "mutagenic"}`."""
        classes = self._dataset.classes()
        are_whole = all(re.fullmatch(r"0|-?[1-9][0-9]{0,17}", code) for code, _ in classes)
        return {int(code) if are_whole else code: name for code, name in classes}

    @property
    def names(self) -> list[str | None]:
        """Each graph's name, where the files give one."""
        names = self._dataset.graph_names()
        return [names[index] for index in self._indices]

    @property
    def notes(self) -> list[tuple[str, str]]:
        """What was assumed and cleaned in reading the files."""
        return [(item, value) for item, value, _ in self._dataset.notes()]


def read(*paths: str | os.PathLike[str], like: Graphs | None = None, **settings: object) -> Graphs:
    """Reads graphs from files, archives or folders that belong together.

    Whatever could change a result, such as a row that was left out, is issued as a warning.

    Parameters
    ----------
    paths
        In any format that the `lsek` command reads.
    like
        A training set. The files are then read as it was, with the same labels, attributes and hydrogens.
    settings
        The reading options of the command line, such as `label="degree"` or `target="pIC50"`.
        Write `class_` for `--class`.

    Raises
    ------
    ValueError
        If a file is faulty, with its name and line; or if it can be read in several ways, with the
        arguments that would decide.
    """
    for path in paths:
        if not os.path.exists(path):
            raise FileNotFoundError(errno.ENOENT, os.strerror(errno.ENOENT), os.fspath(path))
    changes = as_changes({name.rstrip("_"): value for name, value in settings.items()})
    dataset = Dataset.read(paths, changes, None if like is None else like._dataset)
    warn_of(dataset)
    return Graphs(dataset)


def warn_of(dataset: Dataset) -> None:
    """Issues the notes that could change a result."""
    for item, value, is_warning in dataset.notes():
        if is_warning:
            warnings.warn(f"{item}: {value}", stacklevel=3)
