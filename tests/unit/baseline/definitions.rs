//! The fast algorithms against their definitions, computed plainly.

use std::collections::HashMap;

use itertools::Itertools;
use lsek::{
    graph::{Graph, Refiner},
    kernel::methods::{gk, jtqk, rw},
};
use nalgebra::{DMatrix, DVector};
use petgraph::{
    algo::dijkstra,
    graph::{NodeIndex, UnGraph},
};

use super::{against, assert_normalises, clique, common, gram, path, random_graphs, star, unlabeled};

fn adjacency(graph: &Graph) -> DMatrix<f64> {
    let nodes = graph.node_count();
    DMatrix::from_fn(nodes, nodes, |a, b| f64::from(graph.has_edge(a as u32, b as u32)))
}

/// Graphs whose eigenvalues repeat or nearly do.
fn symmetric_graphs() -> Vec<Graph> {
    let grid =
        (0..81).flat_map(|v| [(v, if v % 9 < 8 { v + 1 } else { v }), (v, if v < 72 { v + 9 } else { v })]);
    let tree = unlabeled(127, (1..127).map(|node| (node, (node - 1) / 2)));
    let duplicates = unlabeled(9, [(0, 1), (1, 2), (2, 3), (4, 5), (5, 6), (6, 7)]);
    let barbell = clique(6).edges().flat_map(|(a, b)| [(a, b), (a + 20, b + 20)]).collect_vec();
    let barbell = unlabeled(26, barbell.into_iter().chain((5..20).map(|node| (node, node + 1))));
    vec![path(2), path(3), path(150), star(40), clique(9), unlabeled(81, grid), tree, duplicates, barbell]
}

fn dense_probabilities(graph: &Graph) -> Vec<f64> {
    let adjacency = adjacency(graph);
    let degrees = adjacency.column_sum();
    let start =
        if graph.edge_count() == 0 { degrees.add_scalar(1.0) } else { degrees.map(f64::sqrt) }.normalize();
    let eigen = (DMatrix::from_diagonal(&degrees) - adjacency).symmetric_eigen();
    let values = &eigen.eigenvalues;
    let order = (0..values.len()).sorted_by(|&a, &b| values[a].total_cmp(&values[b])).collect_vec();
    let squares = order.chunk_by(|&a, &b| values[b] - values[a] <= 1e-8).map(|eigenspace| {
        let basis = eigen.eigenvectors.select_columns(eigenspace);
        (&basis * basis.tr_mul(&start)).map(|amplitude| amplitude * amplitude)
    });
    squares.sum::<DVector<f64>>().as_slice().to_vec()
}

#[test]
fn the_quantum_walk_agrees_with_dense_algebra() {
    let molecules = common::mutag().graphs;
    for graph in [symmetric_graphs(), random_graphs(1, &[1, 5, 17, 60, 170]), molecules].concat() {
        let found = jtqk::probabilities(&graph).unwrap();
        for (found, expected) in found.iter().zip_eq(dense_probabilities(&graph)) {
            assert!((found - expected).abs() < 1e-10, "{found}, not {expected}, in {graph:?}");
        }
    }
}

#[test]
fn jtqk_is_the_sum_of_exponentials_of_tsallis_differences() {
    let graphs = [random_graphs(2, &[4, 9]), common::mutag().graphs[..6].to_vec()].concat();
    let mut refiner = Refiner::new(10);
    let walks = graphs.iter().map(|graph| (refiner.refine(graph), dense_probabilities(graph))).collect_vec();
    let entropy = |round: usize, mixed: &[usize]| {
        let mut shares = HashMap::<u32, f64>::new();
        for (labels, probabilities) in mixed.iter().map(|&graph| &walks[graph]) {
            for (&label, probability) in labels[round].iter().zip(probabilities) {
                *shares.entry(label).or_default() += probability / mixed.len() as f64;
            }
        }
        1.0 - shares.values().map(|share| share * share).sum::<f64>()
    };
    assert_normalises("jtqk", &gram("jtqk", &graphs), |i, j| {
        let difference =
            |round| entropy(round, &[i, j]) - (entropy(round, &[i]) + entropy(round, &[j])) / 4.0;
        (0..=10).map(|round| (-difference(round)).exp()).sum()
    });
}

#[test]
fn the_radius_is_the_largest_eigenvalue() {
    for graph in [symmetric_graphs(), random_graphs(3, &[1, 2, 6, 30, 90]), common::mutag().graphs].concat() {
        let (found, expected) = (rw::radius(&graph), adjacency(&graph).symmetric_eigenvalues().max());
        assert!((found - expected).abs() <= 1e-12 * expected, "{found}, not {expected}, in {graph:?}");
    }
    let expected = 2.0 * (std::f64::consts::PI / 10_001.0).cos();
    assert!((rw::radius(&path(10_000)) - expected).abs() < 1e-7);
}

#[test]
fn rw_is_right_for_a_new_graph_with_a_larger_eigenvalue_or_refuses_it() {
    let (training, new) = ([star(10), path(4)], star(11));
    let raw = |a: &Graph, b: &Graph| {
        let product = adjacency(a).kronecker(&adjacency(b)) * (0.9 / 10.0);
        (DMatrix::identity(product.nrows(), product.nrows()) - product).try_inverse().unwrap().sum()
    };
    let found = against("rw", &training, std::slice::from_ref(&new)).unwrap();
    for (old, found) in training.iter().zip_eq(found.row(0)) {
        assert!((found - raw(&new, old) / (raw(&new, &new) * raw(old, old)).sqrt()).abs() < 1e-11);
    }
    let message = against("rw", &training, &[path(3), star(12)]).unwrap_err().to_string();
    assert!(message.starts_with("rw cannot take graph 2: its largest eigenvalue is 3.464"), "{message}");
}

#[test]
fn sp_agrees_with_one_search_a_node_where_a_label_has_over_64_nodes() {
    let graphs = [random_graphs(4, &[150]), vec![path(130)]].concat();
    let pairs = |graph: &Graph| {
        let (links, labels) = (UnGraph::<(), ()>::from_edges(graph.edges()), graph.labels());
        let from = |a: NodeIndex| {
            let others = dijkstra(&links, a, None, |_| 1).into_iter().filter(move |&(b, _)| a != b);
            others.map(move |(b, distance)| (labels[a.index()], labels[b.index()], distance))
        };
        links.node_indices().flat_map(from).counts()
    };
    let counts = graphs.iter().map(pairs).collect_vec();
    assert_normalises("sp", &gram("sp", &graphs), |i, j| {
        counts[i].iter().map(|(kind, n)| (n * counts[j].get(kind).unwrap_or(&0)) as f64).sum()
    });
}

/// The smallest bit mask of edges over all orders of seven nodes, of which those past the graph's last are isolated.
fn class_by_search(graph: &Graph, nodes: Vec<u32>) -> u64 {
    let linked = |a: u32, b: u32| (a as usize) < graph.node_count() && graph.has_edge(a, b);
    let pairs = (0..7).flat_map(|a| (0..a).map(move |b| (a, b))).collect_vec();
    let word = |order: Vec<u32>| {
        pairs.iter().rfold(0, |word, &(a, b)| word << 1 | u64::from(linked(order[a], order[b])))
    };
    nodes.into_iter().permutations(7).map(word).min().unwrap()
}

#[test]
fn gk_tends_to_the_frequencies_of_exact_enumeration() {
    const SEEDS: u32 = 40;
    for graph in random_graphs(5, &[0, 3, 7, 9]) {
        let subsets = (0..graph.node_count().max(7) as u32).combinations(7).collect_vec();
        let exact = subsets.iter().map(|nodes| class_by_search(&graph, nodes.clone())).counts();
        let vectors = (0..SEEDS).map(|seed| gk::vector(&graph, seed)).collect_vec();
        assert!(vectors.iter().flat_map(|vector| vector.keys()).all(|class| exact.contains_key(class)));
        for (class, count) in exact {
            let share = count as f64 / subsets.len() as f64;
            let found = vectors.iter().map(|vector| vector.get(class)).sum::<f64>() / f64::from(SEEDS);
            let standard_error = (share * (1.0 - share) / f64::from(1000 * SEEDS)).sqrt();
            assert!((found - share).abs() <= 4.0 * standard_error, "{found}, not {share}, in {graph:?}");
        }
    }
}
