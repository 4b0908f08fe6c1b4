"""Sets of graphs as flat arrays, and the TU zip files that hold them."""

import io
import zipfile
from dataclasses import dataclass
from functools import cache, cached_property
from itertools import pairwise
from pathlib import Path

import numpy as np
import pandas as pd
from numpy.typing import NDArray
from scipy import sparse

Integers = NDArray[np.int64]
Doubles = NDArray[np.float64]


@dataclass
class Graphs:
    """Nodes are numbered from 0 through the whole set, graph by graph."""

    edges: Integers
    owners: Integers
    labels: Integers
    classes: Integers

    def __len__(self) -> int:
        return len(self.classes)

    @cached_property
    def adjacency(self) -> sparse.csr_matrix:
        """Of all the graphs side by side, without loops or repeated edges."""
        ends, nodes = self.edges[self.edges[:, 0] != self.edges[:, 1]], len(self.owners)
        matrix = sparse.csr_matrix((np.ones(len(ends)), tuple(ends.T)), shape=(nodes, nodes))
        return ((matrix + matrix.T) > 0).astype(np.float64)

    @cached_property
    def bounds(self) -> list[tuple[int, int]]:
        """Each graph's first node, and that of the next."""
        starts = np.searchsorted(self.owners, np.arange(len(self) + 1)).tolist()
        return list(pairwise(starts))

    def every(self, stride: int, first: int = 0) -> "Graphs":
        """Every stride-th graph. Unlike the first few, these keep the classes of a sorted file in proportion."""
        kept = self.owners % stride == first
        edges = (np.cumsum(kept) - 1)[self.edges[kept[self.edges[:, 0]]]]
        return Graphs(edges, self.owners[kept] // stride, self.labels[kept], self.classes[first::stride])

    def dealt(self, hands: int) -> list["Graphs"]:
        """Shares for some processes."""
        return [self.every(hands, hand) for hand in range(min(hands, len(self)))]


def read(path: str) -> Graphs:
    """A set without node labels gets the label 0 throughout."""
    with zipfile.ZipFile(path) as archive:

        def table(ending: str) -> Integers | None:
            name = next((name for name in archive.namelist() if name.endswith(ending)), None)
            if name is None:
                return None
            numbers: Integers = pd.read_csv(io.BytesIO(archive.read(name)), header=None).to_numpy(np.int64)
            return numbers

        edges, owners, classes = table("_A.txt"), table("_graph_indicator.txt"), table("_graph_labels.txt")
        labels = table("_node_labels.txt")
    if edges is None or owners is None or classes is None:
        raise ValueError(f"{path} is not a TU set with classes")
    owners = owners[:, 0] - 1
    return Graphs(edges - 1, owners, np.zeros_like(owners) if labels is None else labels[:, 0], classes[:, 0])


load = cache(read)


def write(graphs: Graphs, path: Path) -> None:
    tables = {
        "A": graphs.edges + 1,
        "graph_indicator": graphs.owners + 1,
        "node_labels": graphs.labels,
        "graph_labels": graphs.classes,
    }
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        for name, table in tables.items():
            line = "%d\n" if table.ndim == 1 else "%d, %d\n"
            archive.writestr(f"{path.stem}_{name}.txt", line * len(table) % tuple(table.ravel().tolist()))


def subset(path: str, stride: int, folder: str) -> tuple[str, str]:
    """A file of every stride-th graph, and how many those are."""
    if stride == 1:
        return path, ""
    whole, part = load(path), Path(folder, f"{Path(path).stem}-{stride}.zip")
    graphs = whole.every(stride)
    write(graphs, part)
    return str(part), f"{len(graphs):,} of {len(whole):,} graphs"
