//! What holds for every baseline.

use itertools::Itertools;
use lsek::{
    graph::Graph,
    kernel::methods::{gk, jtqk, sp},
};

use super::{METHODS, against, clique, common, gram, path, random_graphs, try_gram, unlabeled};

#[test]
fn applying_a_fit_agrees_with_fitting_all_the_graphs() {
    // The clique has the largest eigenvalue, so that rw has one decay in both.
    let training = [random_graphs(1, &[3, 8, 14]), vec![clique(15)]].concat();
    let unseen_label = Graph::new(vec![0, 1, 5, 5], &[(0, 1), (1, 2), (2, 3)]);
    let new = [random_graphs(2, &[5, 12]), training[6..9].to_vec(), vec![unseen_label, path(0)]].concat();
    for method in METHODS {
        let whole = gram(method, &[training.clone(), new.clone()].concat());
        let applied = against(method, &training, &new).unwrap();
        for (i, j) in (0..new.len()).cartesian_product(0..training.len()) {
            assert!(
                (applied.row(i)[j] - whole.get(training.len() + i, j)).abs() < 1e-13,
                "{method} at ({i}, {j})"
            );
        }
    }
}

#[test]
fn renumbering_changes_nothing_but_the_samples_of_gk() {
    let graphs = random_graphs(3, &[6, 15, 40]);
    let mut rng = common::rng(3);
    let shuffled = graphs.iter().map(|graph| common::renumbered(&mut rng, graph).0).collect_vec();
    for method in METHODS {
        let (before, after) = (gram(method, &graphs), gram(method, &shuffled));
        let allowed = if method == "gk" { 0.1 } else { 1e-11 };
        for [i, j] in (0..graphs.len()).array_combinations() {
            assert!((before.get(i, j) - after.get(i, j)).abs() < allowed, "{method} at ({i}, {j})");
        }
    }
}

#[test]
fn the_samples_of_gk_follow_the_seed() {
    let graph = &common::mutag().graphs[0];
    assert_eq!(gk::vector(graph, 1), gk::vector(&graph.clone(), 1));
    assert_ne!(gk::vector(graph, 1), gk::vector(graph, 2));
}

#[test]
fn degenerate_graphs_give_a_unit_diagonal_and_values_from_0_to_1() {
    let graphs = [path(0), path(0), path(1), unlabeled(9, []), path(2), clique(8)];
    for (method, size) in METHODS.into_iter().cartesian_product(0..=graphs.len()) {
        let gram = gram(method, &graphs[..size]);
        for i in 0..size {
            assert_eq!(gram.get(i, i), 1.0, "{method}");
            assert!(gram.row(i).all(|value| (0.0..=1.0 + 1e-15).contains(&value)), "{method}");
        }
    }
    // Padded with isolated nodes, a graph with no node is no zero vector to gk.
    for method in METHODS.into_iter().filter(|&method| method != "gk") {
        let gram = gram(method, &graphs);
        assert_eq!((gram.get(0, 1), gram.get(0, 5)), (1.0, 0.0), "{method}");
    }
}

#[test]
fn a_graph_past_a_limit_is_refused_by_number() {
    let refusal =
        |method, nodes: usize| try_gram(method, &[path(3), path(nodes as u32 + 1)]).unwrap_err().to_string();
    assert_eq!(
        refusal("jtqk", jtqk::MAX_NODES),
        "jtqk cannot take graph 2: it has a connected part of 6,001 nodes, and the limit is 6,000"
    );
    for method in ["sp", "core-sp"] {
        let expected = format!("{method} cannot take graph 2: it has 65,537 nodes, and the limit is 65,536");
        assert_eq!(refusal(method, sp::MAX_NODES), expected);
    }
}

#[test]
fn the_limit_of_jtqk_is_on_components_and_not_on_graphs() {
    let pairs = unlabeled(20_000, (0..10_000).map(|pair| (2 * pair, 2 * pair + 1)));
    assert!((gram("jtqk", &[pairs, path(2)]).get(0, 1) - 1.0).abs() < 1e-10);
}
