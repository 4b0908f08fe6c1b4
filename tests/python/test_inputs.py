"""Every kind of graph gives the same kernel, and a faulty one is named."""

from functools import partial
from types import SimpleNamespace

import grakel
import lsek
import networkx as nx
import numpy as np
import pytest
from numpy.testing import assert_allclose
from scipy import sparse

ELEMENTS = ["C", "N", "O", "F", "I", "Cl", "Br"]


def both_ways(graph):
    return [*graph.edges, *((b, a) for a, b in graph.edges)]


def adjacency(graph):
    matrix = np.zeros((len(graph.labels),) * 2)
    matrix[tuple(np.transpose(both_ways(graph)))] = 1
    return matrix


def neighbours(graph):
    return {node: row.nonzero()[0].tolist() for node, row in enumerate(adjacency(graph))}


def labels(graph):
    return dict(enumerate(graph.labels))


def codes(graph):
    return np.array([ELEMENTS.index(label) for label in graph.labels])


def data(graph, **more):
    return SimpleNamespace(edge_index=np.transpose(both_ways(graph)), **more)


KINDS = {
    "a set of edges": lambda graph: [set(both_ways(graph)), labels(graph)],
    "a list of edges": lambda graph: (graph.edges, labels(graph), {}),
    "weights by edge": lambda graph: [dict.fromkeys(graph.edges, 1.0), labels(graph)],
    "neighbours by node": lambda graph: [neighbours(graph), labels(graph)],
    "a matrix": lambda graph: [adjacency(graph), labels(graph)],
    "a list of lists": lambda graph: [adjacency(graph).tolist(), labels(graph)],
    "a sparse matrix": lambda graph: [sparse.csr_matrix(adjacency(graph)), labels(graph)],
    "grakel.Graph": lambda graph: grakel.Graph(adjacency(graph), labels(graph)),
    "one-hot x": lambda graph: data(graph, x=np.eye(7)[codes(graph)]),
    "whole x": lambda graph: data(graph, x=np.column_stack([codes(graph) + 5, codes(graph) % 2 + 2])),
}


@pytest.mark.parametrize("kind", KINDS)
def test_other_libraries_graphs(kind, mutag):
    expected = lsek.GraphKernel().fit(mutag[:150]).transform(mutag[150:])
    graphs = [KINDS[kind](graph) for graph in mutag]
    assert_allclose(lsek.GraphKernel().fit(graphs[:150]).transform(graphs[150:]), expected, atol=1e-12)


@pytest.mark.parametrize("kind", [nx.Graph, nx.DiGraph, nx.MultiGraph])
def test_networkx_graphs_match_read_ones_by_name(kind, mutag, networks):
    kernel = lsek.GraphKernel().fit(kind(graph) for graph in networks)
    assert kernel.label_ == "element"
    assert_allclose(kernel.transform(mutag), lsek.GraphKernel().fit_transform(mutag), atol=1e-12)


def test_grakel_gives_the_same_matrix_for_its_own_input(networks):
    graphs = list(grakel.graph_from_networkx(networks[:40], node_labels_tag="element"))
    for method, theirs in [("wl", partial(grakel.WeisfeilerLehman, n_iter=2)), ("sp", grakel.ShortestPath)]:
        expected = theirs(normalize=True).fit_transform(graphs)
        assert_allclose(lsek.GraphKernel(method).fit_transform(graphs), expected, atol=1e-9)


def ring(bond, charges):
    graph = nx.cycle_graph(4)
    nx.set_edge_attributes(graph, bond, "label")
    nx.set_node_attributes(graph, dict(enumerate(charges)), "charge")
    return graph


def test_edge_labels_and_attributes_agree_between_libraries():
    bonds, charges = [1, 2, 1], [[0.1, 0.2, 0.3, 0.4], [0.1, 0.2, 0.3, 0.4], [0.9, 0.8, 0.7, 0.65]]
    rings = [ring(*pair) for pair in zip(bonds, charges, strict=True)]
    gram = lsek.GraphKernel("lsek-multiscale", attributes="charge").fit_transform(rings)
    assert gram[0, 1] < 0.9 and gram[0, 2] < 0.9
    assert lsek.GraphKernel("lsek-multiscale").fit_transform(rings)[0, 2] == pytest.approx(1)

    edges = list(rings[0].edges)
    for convert in [
        lambda bond, row: [edges, {node: [it] for node, it in enumerate(row)}, dict.fromkeys(edges, bond)],
        lambda bond, row: SimpleNamespace(
            edge_index=np.transpose(edges),
            x=np.column_stack([row, np.ones(4)]),
            edge_attr=np.eye(3)[[bond] * 4],
        ),
    ]:
        assert_allclose(lsek.GraphKernel("lsek-multiscale").fit_transform(map(convert, bonds, charges)), gram)


def test_labels_can_be_degrees_or_none_and_graphs_can_be_empty():
    star, path = nx.star_graph(3), nx.path_graph(4)
    assert lsek.GraphKernel("labels").fit_transform([star, path])[0, 1] == pytest.approx(1)
    by_degree = lsek.GraphKernel("labels", label="degree").fit_transform([star, path, nx.Graph()])
    assert by_degree[0].tolist() == pytest.approx([1, 6 / np.sqrt(80), 0])


def labeled(*nodes):
    graph = nx.path_graph(len(nodes))
    nx.set_node_attributes(graph, dict(enumerate(nodes)))
    return graph


@pytest.mark.parametrize(
    ("graphs", "words"),
    [
        (["CC", "C(("], r'graph 2: "C\(\(" is not SMILES'),
        (["CC", float("nan")], r"graph 2 \(at index 1\) is not a string of SMILES"),
        ([labeled({"label": 1}), labeled({"label": 1}, {})], "graph 2 .* node 1 has no attribute 'label'"),
        ([labeled({"label": float("nan")})], "graph 1 .* a label is nan"),
        ([labeled({"colour": 1, "team": "a"})], 'Answer with label="colour" or label="team"'),
        ([nx.path_graph(2), None], "graph 2 .* is not a graph of the same kind"),
        ([[np.ones((2, 3))]], "graph 1 .* not square"),
        ([[{(0, 1)}, {0: "a"}]], "graph 1 .* node 1 has no label"),
        ([[{(0, 1)}, {}, {(0, 1): "a"}], [{(0, 1)}]], "graph 2 has no edge labels"),
        ([SimpleNamespace(edge_index=[[0], [7]], x=[[1], [1]])], "graph 1 .* an edge names 7"),
        ([7], "graph 1 .* is not a graph"),
        ([], "no graph"),
        ("CCO", "a sequence of graphs"),
        (nx.path_graph(3), "a sequence of graphs"),
    ],
)
def test_bad_input_is_an_ordinary_exception_that_names_the_graph(graphs, words):
    with pytest.raises((ValueError, TypeError), match=words):
        lsek.GraphKernel().fit(graphs)


def test_reading(mutag, samples, tmp_path):
    assert (len(mutag), mutag.target.sum(), mutag.target_names[1]) == (188, 125 - 63, "mutagenic")
    assert (mutag[mutag.target == 1].target == 1).all() and mutag[-1] == mutag[[187]][0]
    esol = lsek.read(samples / "esol.csv")
    assert (esol.target[0], esol.names[0]) == (-0.77, "Amigdalin")

    path = tmp_path / "two.csv"
    path.write_text("smiles,active,toxic\nCC,1,0\nCO,0,0\nC((,1,1\nCN,0,1\nCCC,1,1\n")
    with pytest.raises(ValueError, match='class_="active" or class_="toxic"'):
        lsek.read(path)
    with pytest.warns(UserWarning, match="left out as unreadable: row 3"):
        assert lsek.read(path, class_="toxic").target.tolist() == [0, 0, 1, 1]
    with pytest.raises(FileNotFoundError):
        lsek.read(tmp_path / "absent.zip")
    with pytest.raises(TypeError, match="graph 2 .* same call of lsek.read"):
        lsek.GraphKernel().fit([mutag[0], esol[0]])


def test_an_impossible_molecule_is_warned_of():
    with pytest.warns(UserWarning, match="impossible aromatic rings or carbons.*molecule 2"):
        lsek.GraphKernel().fit(["CCO", "c1cccc1"])
