import io
import os
import subprocess
from pathlib import Path

import lsek
import networkx as nx
import numpy as np
import pytest

ROOT = Path(__file__).parents[2]


@pytest.fixture(scope="session")
def command():
    """Runs the command line in the samples' folder. Unless `npm test` has built it, Cargo may have to."""
    program = (
        [os.environ["LSEK_BINARY"]] if "LSEK_BINARY" in os.environ else ["cargo", "run", "--quiet", "--"]
    )

    def run(*args):
        return subprocess.run(
            [*program, *map(str, args)], cwd=ROOT / "www/samples", check=True, capture_output=True
        ).stdout

    return run


@pytest.fixture(scope="session")
def command_gram(command):
    return lambda *args: np.load(io.BytesIO(command("gram", "--format", "npy", *args)))


@pytest.fixture(scope="session")
def samples():
    return ROOT / "www/samples"


@pytest.fixture(scope="session")
def mutag(samples):
    return lsek.read(samples / "MUTAG.zip")


@pytest.fixture(scope="session")
def networks(mutag):
    """MUTAG in NetworkX, without its bonds."""

    def network(graph):
        result = nx.Graph()
        result.add_nodes_from(
            (f"n{node}", {"element": label, "x": 0.5}) for node, label in enumerate(graph.labels)
        )
        result.add_edges_from((f"n{a}", f"n{b}") for a, b in graph.edges)
        return result

    return [network(graph) for graph in mutag]
