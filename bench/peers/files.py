"""Writes a generated input in the format that its name ends in."""

import json
from collections.abc import Callable
from pathlib import Path
from typing import Any

import networkx
import numpy as np
from numpy.random import Generator

import generate
import tu

ELEMENTS = ["C", "N", "O", "S", "P", "B", "I"]
SMILES_PARTS = ["C", "CC", "N", "O", "C(=O)", "C(C)", "c1ccc(cc1)", "C1CCN(CC1)", "c1ccc(nc1)"]


def as_networkx(graphs: tu.Graphs) -> Any:
    network = networkx.Graph()
    network.add_nodes_from((node, {"type": ELEMENTS[label]}) for node, label in enumerate(graphs.labels))
    network.add_edges_from(graphs.edges.tolist())
    return network


def dgcnn(graphs: tu.Graphs) -> str:
    starts, neighbours = graphs.adjacency.indptr, graphs.adjacency.indices
    lines = [str(len(graphs))]
    for (start, end), graph_class in zip(graphs.bounds, graphs.classes, strict=True):
        lines.append(f"{end - start} {graph_class}")
        for node in range(start, end):
            own = neighbours[starts[node] : starts[node + 1]] - start
            lines.append(" ".join(map(str, [graphs.labels[node], len(own), *own])))
    return "\n".join(lines) + "\n"


def sdf(graphs: tu.Graphs) -> str:
    lines, owners = [], graphs.owners[graphs.edges[:, 0]]
    for graph, (start, end) in enumerate(graphs.bounds):
        bonds = graphs.edges[owners == graph] - start + 1
        lines += [f"m{graph}", "", "", f"{end - start:3}{len(bonds):3}  0  0  0  0  0  0  0  0999 V2000"]
        lines += [f"{0:10.4f}" * 3 + f" {ELEMENTS[label]:3} 0  0" for label in graphs.labels[start:end]]
        lines += [f"{first:3}{second:3}  1  0" for first, second in bonds]
        lines += ["M  END", "$$$$"]
    return "\n".join(lines) + "\n"


def smiles(rng: Generator, count: int) -> str:
    return "".join("".join(rng.choice(SMILES_PARTS, 9)) + f" m{number}\n" for number in range(count))


WRITERS: dict[str, Callable[[tu.Graphs, Path], object]] = {
    ".zip": tu.write,
    ".txt": lambda graphs, path: path.write_text(dgcnn(graphs)),
    ".sdf": lambda graphs, path: path.write_text(sdf(graphs)),
    ".graphml": lambda graphs, path: networkx.write_graphml(as_networkx(graphs), path),
    ".gexf": lambda graphs, path: networkx.write_gexf(as_networkx(graphs), path),
    ".gml": lambda graphs, path: networkx.write_gml(as_networkx(graphs), path),
    ".json": lambda graphs, path: path.write_text(json.dumps(networkx.node_link_data(as_networkx(graphs)))),
    ".edges": lambda graphs, path: np.savetxt(path, graphs.edges, "%d"),
    ".csv": lambda graphs, path: np.savetxt(path, graphs.adjacency.toarray(), "%d", ","),
}


def write(path: Path) -> None:
    """Besides the families of graphs there are `smiles-COUNT`, `contacts-NODES-EDGES`, `prices-STOCKS-DAYS` and
    `long-STOCKS-DAYS`."""
    family, *words = path.stem.split("-")
    rng, sizes = np.random.default_rng(1), [int(word) for word in words]
    if family == "smiles":
        path.write_text(smiles(rng, *sizes))
    elif family == "contacts":
        generate.contacts(rng, *sizes).to_csv(path, index=False)
    elif family == "long":
        generate.prices(rng, *sizes).rename_axis(columns="ticker").stack().rename("close").to_csv(path)
    elif family == "prices":
        table = generate.prices(rng, *sizes)
        (table.to_excel if path.suffix == ".xlsx" else table.to_csv)(path)
    else:
        WRITERS[path.suffix](generate.FAMILIES[family](rng, *sizes), path)
