//! The SVM, cross-validation, ablation and prediction.

use super::common;

mod confidence;
mod experiment;
mod folds;
mod landmarks;
mod libsvm;
mod predict;
mod regression;
mod ridge;
mod saved;
mod scaffolds;
mod solver;
mod statistics;

use lsek::{
    app::classify::{ModelCache, Score},
    base::Gram,
    exec::Executor,
    graph::{Category, Dataset, Target},
};
use pollster::block_on;

fn score(cache: &ModelCache, changes: &[(&str, &str)]) -> lsek::Result<Score> {
    let settings = common::settings(changes);
    block_on(async {
        cache.experiment(&Executor::default(), &settings).await?.score(&Executor::default(), &settings).await
    })
}

/// Small random graphs in classes of these sizes, each class denser than the last.
fn dataset_with_classes(sizes: &[usize]) -> Dataset {
    let mut rng = common::rng(7);
    let classes: Vec<u32> = (0..).zip(sizes).flat_map(|(class, &size)| vec![class; size]).collect();
    let graph =
        |&class: &u32| common::random_graph(&mut rng, 8, (0.25 + 0.12 * f64::from(class)).min(0.6), 2);
    let mut dataset = Dataset::from_graphs(classes.iter().map(graph).collect());
    dataset
        .records
        .iter_mut()
        .zip(classes)
        .for_each(|(record, class)| record.target = Some(Target::Class(class)));
    Dataset {
        name: "toy".into(),
        classes: (0..sizes.len()).map(|it| Category::plain(format!("c{it}"))).collect(),
        ..dataset
    }
}

fn gram_of(points: &[[f64; 2]], kernel: impl Fn([f64; 2], [f64; 2]) -> f64) -> Gram {
    Gram::from_fn(points.len(), |i, j| kernel(points[i], points[j]))
}

fn rbf(x: [f64; 2], y: [f64; 2]) -> f64 {
    (-(x[0] - y[0]).powi(2) - (x[1] - y[1]).powi(2)).exp()
}

#[track_caller]
fn assert_refused<T>(result: lsek::Result<T>, words: &str) {
    let message = result.err().expect("a refusal").to_string();
    assert!(message.contains(words), "{message:?} should say {words:?}");
}
