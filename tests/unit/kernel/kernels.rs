//! The sparse kernels against their definitions on dense vectors.

use std::sync::Arc;

use approx::assert_relative_eq;
use itertools::Itertools;
use lsek::{
    app::{Session, Settings},
    entropy::EntropyModel,
    exec::Executor,
    graph::{Category, Dataset, Graph},
    graphlet::Counter,
    kernel::Method,
    settings::{BaseKernelType, Scale},
};
use pollster::block_on;

use super::{
    common::{renumbered, rng, settings},
    gram, random_set,
};

/// Vectors from the definitions, with refined labels spelled out as text.
fn dense_vectors(dataset: &Dataset, settings: &Settings) -> Vec<Vec<f64>> {
    let shapes = settings.shapes.for_graphs();
    let entropy_model = EntropyModel::new(&settings.entropy).unwrap();
    let label_counts = |graph: &Graph| {
        let counts = Counter::new(shapes).count(graph).unwrap();
        let mut labels = graph.labels().iter().map(u32::to_string).collect_vec();
        let mut entries = Vec::new();
        for _ in 0..=settings.graph_kernel().round_count() {
            for (node, &shape) in graph.nodes().cartesian_product(shapes) {
                entries.push(((shape, labels[node as usize].clone()), counts.get(shape, node) as f64));
            }
            let around =
                |node| graph.neighbours(node).iter().map(|&other| &labels[other as usize]).sorted().join(" ");
            labels =
                graph.nodes().map(|node| format!("{}({})", labels[node as usize], around(node))).collect();
        }
        entries.into_iter().into_grouping_map().sum()
    };
    let all_counts = dataset.graphs.iter().map(label_counts).collect_vec();
    let keys = all_counts.iter().flat_map(|label_counts| label_counts.keys()).sorted().dedup().collect_vec();
    let value = |shape, n| {
        if settings.features.method == Method::Counts { n } else { entropy_model.entropy(shape, n) }
    };
    let entry = |shape, n| match settings.features.scale {
        Scale::None => value(shape, n),
        Scale::Asinh => (value(shape, n) / value(shape, 1.0).abs().max(1.0)).asinh(),
    };
    all_counts
        .iter()
        .map(|label_counts| {
            keys.iter().map(|&key| entry(key.0, *label_counts.get(key).unwrap_or(&0.0))).collect()
        })
        .collect()
}

fn sum(x: &[f64], y: &[f64], term: impl Fn(f64, f64) -> f64) -> f64 {
    x.iter().zip(y).map(|(&a, &b)| term(a, b)).sum()
}

#[test]
fn every_base_kernel_matches_its_definition() {
    let dataset = random_set(1, 25);
    let kernels = ["rbf", "linear", "poly", "sigmoid", "minmax"];
    // At depth 1 many entries are negative.
    let features =
        [("depth", "12"), ("depth", "1"), ("scale", "none"), ("context", "2"), ("method", "counts")];
    for (kernel, feature) in kernels.into_iter().cartesian_product(features) {
        let changes = [("kernel", kernel), feature];
        let fast = gram(&dataset, &changes);
        let vectors = dense_vectors(&dataset, &settings(&changes));
        let (dot, apart) = (
            |x: &[f64], y: &[f64]| sum(x, y, |a, b| a * b),
            |x: &[f64], y: &[f64]| sum(x, y, |a, b| (a - b).powi(2)),
        );
        let mean_apart = vectors.iter().array_combinations().map(|[x, y]| apart(x, y)).sum::<f64>() / 300.0;
        let mean_length = vectors.iter().map(|x| dot(x, x)).sum::<f64>() / 25.0;
        let parts = |x: &[f64]| x.iter().flat_map(|&value| [value.max(0.0), (-value).max(0.0)]).collect_vec();
        for ((i, x), (j, y)) in vectors.iter().enumerate().cartesian_product(vectors.iter().enumerate()) {
            let expected = match settings(&changes).base_kernel.base {
                BaseKernelType::Rbf => (-apart(x, y) / mean_apart).exp(),
                BaseKernelType::Linear => dot(x, y),
                BaseKernelType::Poly => (dot(x, y) / mean_length + 1.0).powi(3),
                BaseKernelType::Sigmoid => (dot(x, y) / mean_length).tanh(),
                BaseKernelType::Minmax => match sum(&parts(x), &parts(y), f64::max) {
                    0.0 => 1.0,
                    maxima => sum(&parts(x), &parts(y), f64::min) / maxima,
                },
            };
            assert_relative_eq!(fast.get(i, j), expected, epsilon = 1e-10, max_relative = 1e-10);
        }
    }
}

#[test]
fn lsek_context_is_asinh_and_minmax() {
    let dataset = random_set(2, 20);
    let by_name = gram(&dataset, &[("method", "lsek-context"), ("scale", "none")]);
    assert_eq!(by_name, gram(&dataset, &[("kernel", "minmax"), ("context", "3")]));
}

#[test]
fn renumbering_nodes_changes_nothing() {
    let dataset = random_set(3, 30);
    let mut rng = rng(4);
    let shuffled =
        Dataset::from_graphs(dataset.graphs.iter().map(|graph| renumbered(&mut rng, graph).0).collect());
    assert_eq!(gram(&dataset, &[]), gram(&shuffled, &[]));
    let csv = |dataset: &Dataset| {
        let numbers = block_on(
            Session::new(dataset.clone())
                .vector_numbers(&Executor::default(), &settings(&[("context", "2")])),
        );
        numbers.unwrap().table(lsek::write::ClassText::Code).into_csv().unwrap()
    };
    assert_eq!(csv(&dataset), csv(&shuffled));
}

#[test]
fn new_graphs_are_matched_by_the_names_of_their_labels() {
    let mut training = random_set(5, 12);
    training.labels = ["C", "N", "O"].map(Category::plain).into();
    let recoded =
        |graph: &Graph| graph.clone().relabeled(graph.labels().iter().map(|label| 2 - label).collect());
    let mut new = Dataset::from_graphs(training.graphs.iter().map(recoded).collect());
    new.labels = ["O", "N", "C"].map(Category::plain).into();
    let changes = [("context", "2")];
    let kernel = settings(&changes).graph_kernel().fit(&training).unwrap();
    let against = kernel.transform(&new);
    let gram = gram(&training, &changes);
    assert_eq!(against.unwrap().values(), (0..12).flat_map(|row| gram.row(row)).collect_vec());

    new.labels = ["x", "y", "z"].map(Category::plain).into();
    assert!(matches!(kernel.transform(&new), Err(lsek::Error::LabelMismatch(_))));
}

#[test]
fn a_slider_or_a_shape_switched_off_does_not_recount() {
    let session = Session::new(random_set(6, 5));
    let executor = Executor::default();
    let counts = || block_on(session.counts(&executor, settings(&[]).shapes.for_graphs())).unwrap();
    let before = counts();
    block_on(session.kpca(&executor, &settings(&[("depth", "2"), ("shapes", "wedge,paw")]))).unwrap();
    assert!(Arc::ptr_eq(&before, &counts()));
}
