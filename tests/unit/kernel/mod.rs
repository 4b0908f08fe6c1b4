//! From counts to entropies, base kernels and kernel PCA.

use super::common;

mod base_kernels;
mod check_values;
mod degenerate;
mod features;
mod figures;
mod kernels;
mod kpca;
mod multiscale;
mod settings;

use std::sync::Arc;

use lsek::{app::Session, base::Gram, exec::Executor, graph::Dataset, kpca::KpcaFit};
use pollster::block_on;

fn gram(dataset: &Dataset, changes: &[(&str, &str)]) -> Arc<Gram> {
    block_on(Session::new(dataset.clone()).gram(&Executor::default(), &common::settings(changes))).unwrap()
}

fn kpca(dataset: &Dataset, changes: &[(&str, &str)]) -> Arc<KpcaFit> {
    block_on(Session::new(dataset.clone()).kpca(&Executor::default(), &common::settings(changes))).unwrap()
}

/// Few labels and small graphs, so that ties and duplicates occur.
fn random_set(seed: u64, graphs: u32) -> Dataset {
    let mut rng = common::rng(seed);
    let graph =
        |number: u32| common::random_graph(&mut rng, 3 + number % 9, 0.15 + 0.1 * f64::from(number % 7), 3);
    Dataset::from_graphs((0..graphs).map(graph).collect())
}

/// Labels each edge by the parity of its ends.
fn with_edge_labels(dataset: Dataset) -> Dataset {
    let labeled = |graph: lsek::Graph| {
        let labels = graph.edges().map(|(a, b)| (a + b) % 2).collect();
        graph.with_edge_labels(labels).unwrap()
    };
    Dataset::from_graphs(dataset.graphs.into_iter().map(labeled).collect())
}
