"""From counts to the default Gram matrix, in NumPy."""

from dataclasses import dataclass

import numpy as np
import pandas as pd

from tu import Doubles

A = 12.102275492088793
NODES_AND_EDGES = {
    "wedge": (3, 2),
    "triangle": (3, 3),
    "path4": (4, 3),
    "star3": (4, 3),
    "cycle4": (4, 4),
    "paw": (4, 4),
    "diamond": (4, 5),
    "clique4": (4, 6),
    "path5": (5, 4),
    "star4": (5, 4),
    "cycle5": (5, 5),
    "cycle6": (6, 6),
}


@dataclass
class Counts:
    """A row a graph and a column a labeled graphlet that occurs, with the entropy of one occurrence of each."""

    n: Doubles
    units: Doubles

    @staticmethod
    def read(path: str, graphs: int) -> "Counts":
        """From the output of `lsek count`."""
        table = pd.read_csv(path, dtype={"count": np.float64}, keep_default_na=False)
        table = table.pivot(index="graph", columns=["shape", "label"], values="count")
        nodes, edges = np.array([NODES_AND_EDGES[shape] for shape, _ in table.columns]).T
        n = table.reindex(range(1, graphs + 1)).fillna(0).to_numpy(np.float64)
        return Counts(np.ascontiguousarray(n), edges * A - nodes * np.log(nodes))

    def every(self, stride: int) -> "Counts":
        return Counts(np.ascontiguousarray(self.n[::stride]), self.units)

    def exponents(self) -> Doubles:
        """The logarithm of the default rbf kernel of every pair, by one matrix product."""
        vectors = np.arcsinh(self.n * (self.units - np.log(np.maximum(self.n, 1))) / self.units)
        vectors -= vectors.mean(axis=0)
        squares = np.einsum("ij,ij->i", vectors, vectors)
        gamma = (len(vectors) - 1) / (2 * squares.sum())
        ones = np.ones_like(squares)
        left = np.column_stack([2 * vectors, -squares, -ones])
        exponents: Doubles = gamma * left @ np.column_stack([vectors, ones, squares]).T
        return exponents
