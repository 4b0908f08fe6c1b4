use approx::assert_abs_diff_eq;
use itertools::Itertools;
use lsek::{graph::Graph, timeline::VonNeumann};

use super::{common, plain};

fn graph(nodes: u32, linked: impl Fn(u32, u32) -> bool) -> Graph {
    let pairs = (0..nodes).flat_map(|a| (0..a).map(move |b| (a, b)));
    Graph::new(vec![0; nodes as usize], &pairs.filter(|&(a, b)| linked(a, b)).collect_vec())
}

#[test]
fn random_graphs_agree_with_their_eigenvalues() {
    let (mut rng, mut solver) = (common::rng(1), VonNeumann::default());
    for nodes in [1, 2, 3, 4, 5, 7, 12, 23, 32, 33, 49, 70, 150] {
        for density in [0.0, 0.01, 0.02, 0.05, 0.1, 0.3, 0.6, 0.95, 1.0] {
            let graph = common::random_graph(&mut rng, nodes, density, 1);
            let epsilon = if nodes < 48 { 1e-6 } else { 1e-5 };
            assert_abs_diff_eq!(
                solver.entropy_among(&graph, graph.node_count()),
                plain::von_neumann(&graph),
                epsilon = epsilon
            );
        }
    }
}

#[test]
fn spectra_that_crowd_the_ends_agree_too() {
    let families: [fn(u32, u32) -> bool; 7] = [
        |a, b| a == b + 1,
        |_, b| b == 0,
        |a, b| a % 2 != b % 2,
        |a, b| (a - 1) / 2 == b,
        |a, b| a / 10 == b / 10 || a == b + 1,
        |a, b| a / 60 == b / 60 || a == b + 1,
        |a, b| a < 40 || a == b + 1,
    ];
    for linked in families {
        for nodes in [2, 3, 4, 6, 20, 47, 120, 200] {
            let graph = graph(nodes, linked);
            assert_abs_diff_eq!(
                VonNeumann::default().entropy_among(&graph, graph.node_count()),
                plain::von_neumann(&graph),
                epsilon = 1e-5
            );
        }
    }
}

#[test]
fn single_precision_holds_on_large_graphs_of_known_spectrum() {
    let entropy = |size: f64, spectrum: Vec<f64>| -> f64 {
        spectrum.iter().filter(|&&x| x > 0.0).map(|x| -x / size * (x / size).ln()).sum()
    };
    let path = (0..1000).map(|k| 1.0 - (std::f64::consts::PI * f64::from(k) / 999.0).cos()).collect();
    let cases = [
        (graph(2000, |_, _| true), entropy(2000.0, vec![2000.0 / 1999.0; 1999])),
        (graph(2000, |_, b| b == 0), entropy(2000.0, [vec![1.0; 1998], vec![2.0]].concat())),
        (graph(1000, |a, b| a == b + 1), entropy(1000.0, path)),
    ];
    for (graph, expected) in cases {
        assert_abs_diff_eq!(
            VonNeumann::default().entropy_among(&graph, graph.node_count()),
            expected,
            epsilon = 1e-5
        );
    }
}

#[test]
fn estimates_are_within_a_thousandth_of_the_exact_entropy() {
    let mut rng = common::rng(5);
    let mut graphs =
        [0.002, 0.004, 0.02, 0.3].map(|density| common::random_graph(&mut rng, 700, density, 1)).to_vec();
    graphs.extend([
        graph(600, |a, b| a == b + 1),
        graph(600, |a, b| b == a / 3),
        graph(600, |a, b| a - b <= 4),
        graph(600, |a, b| a / 20 == b / 20 || a == b + 1),
        graph(600, |_, b| b == 0),
        graph(600, |_, b| b < 3),
        graph(300, |_, _| true),
    ]);
    for graph in graphs {
        let [exact, estimate] =
            [false, true].map(|it| VonNeumann::new(it).entropy_among(&graph, graph.node_count()));
        assert_abs_diff_eq!(exact, estimate, epsilon = 1e-3);
    }
}
