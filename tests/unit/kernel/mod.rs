//! From counts to the picture: entropy, base kernels and kernel PCA.

use super::common;

mod check_values;
mod degenerate;
mod figures;
mod kernels;
mod kpca;
mod settings;

use std::rc::Rc;

use lsek::{
    app::{KernelPca, Session},
    base::Gram,
    exec::Executor,
    graph::Dataset,
};
use pollster::block_on;

fn gram(dataset: &Dataset, changes: &[(&str, &str)]) -> Rc<Gram> {
    block_on(Session::new(dataset.clone()).gram(&Executor::default(), &common::settings(changes))).unwrap()
}

fn picture(dataset: &Dataset, changes: &[(&str, &str)]) -> Rc<KernelPca> {
    block_on(Session::new(dataset.clone()).picture(&Executor::default(), &common::settings(changes))).unwrap()
}

/// Few labels and small graphs, so that ties and twins occur.
fn random_set(seed: u64, graphs: u32) -> Dataset {
    let mut rng = common::rng(seed);
    let graph =
        |number: u32| common::random_graph(&mut rng, 3 + number % 9, 0.15 + 0.1 * f64::from(number % 7), 3);
    Dataset::from_graphs((0..graphs).map(graph).collect())
}
