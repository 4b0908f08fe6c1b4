//! The baseline kernels, against GraKeL and against their definitions.

use super::common;
mod definitions;
mod grakel;
mod properties;

use lsek::{Dataset, Gram, Graph, GraphKernel, Matrix, Result};

const METHODS: [&str; 8] = ["labels", "wl", "wl-oa", "sp", "core-sp", "rw", "gk", "jtqk"];

fn try_gram(method: &str, graphs: &[Graph]) -> Result<Gram> {
    GraphKernel::new(method.parse().unwrap()).fit(&Dataset::from_graphs(graphs.to_vec()))?.gram()
}

fn gram(method: &str, graphs: &[Graph]) -> Gram {
    try_gram(method, graphs).unwrap()
}

fn against(method: &str, training: &[Graph], new: &[Graph]) -> Result<Matrix> {
    let kernel = GraphKernel::new(method.parse().unwrap()).fit(&Dataset::from_graphs(training.to_vec()))?;
    kernel.transform(&Dataset::from_graphs(new.to_vec()))
}

/// Checks a Gram matrix against a kernel that is yet to be normalised.
fn assert_normalises(what: &str, gram: &Gram, raw: impl Fn(usize, usize) -> f64) {
    let raw = Gram::from_fn(gram.size(), raw);
    for (i, j) in (0..gram.size()).flat_map(|i| (0..=i).map(move |j| (i, j))) {
        let expected = match (raw.get(i, i), raw.get(j, j)) {
            (0.0, 0.0) => 1.0,
            (0.0, _) | (_, 0.0) => 0.0,
            (a, b) => raw.get(i, j) / (a * b).sqrt(),
        };
        let found = gram.get(i, j);
        assert!((found - expected).abs() < 1e-11, "{what} at ({i}, {j}): {found}, not {expected}");
    }
}

fn unlabeled(nodes: u32, edges: impl IntoIterator<Item = (u32, u32)>) -> Graph {
    Graph::new(vec![0; nodes as usize], &edges.into_iter().collect::<Vec<_>>())
}

fn path(nodes: u32) -> Graph {
    unlabeled(nodes, (1..nodes).map(|node| (node - 1, node)))
}

fn star(leaves: u32) -> Graph {
    unlabeled(leaves + 1, (1..=leaves).map(|leaf| (0, leaf)))
}

fn clique(nodes: u32) -> Graph {
    unlabeled(nodes, (0..nodes).flat_map(|a| (0..a).map(move |b| (a, b))))
}

/// Seeded graphs from nearly empty to nearly complete.
fn random_graphs(seed: u64, sizes: &[u32]) -> Vec<Graph> {
    let mut rng = common::rng(seed);
    let kinds = sizes.iter().flat_map(|&nodes| [0.04, 0.15, 0.4, 0.85].map(|density| (nodes, density)));
    kinds.map(|(nodes, density)| common::random_graph(&mut rng, nodes, density, 2)).collect()
}
