//! Predicting numbers: the check values, scikit-learn's answers, and the measures.

use approx::assert_abs_diff_eq;
use itertools::Itertools;
use lsek::{
    File,
    app::{Session, classify::ModelCache},
    exec::Executor,
    model::{Learner, RidgeSolution, Targets, roc_auc, roc_curve},
    read::FoldTable,
};
use pollster::block_on;
use serde::Deserialize;

use super::{common, gram_of, rbf, score};

/// What `ridge.py` wrote.
#[derive(Deserialize)]
struct Expected {
    points: Vec<[f64; 2]>,
    values: Vec<f64>,
    classes: Vec<u32>,
    /// For each ridge and each held-out point: its value, then its score for each class.
    outputs: Vec<Vec<Vec<f64>>>,
}

#[test]
fn kernel_ridge_agrees_with_scikit_learn_for_numbers_and_for_classes() {
    let Expected { points, values, classes, outputs } =
        serde_json::from_str(include_str!("ridge.json")).unwrap();
    let (test, training) = points.split_at(outputs[0].len());
    let gram = gram_of(training, rbf);
    for (&ridge, outputs) in Learner::Ridge.grid().iter().zip_eq(outputs) {
        let [for_values, for_classes] =
            [Targets::Values(values[test.len()..].into()), Targets::Classes(classes[test.len()..].into())]
                .map(|targets| RidgeSolution::new(&gram, &targets, ridge).unwrap().ridge());
        for (&point, theirs) in test.iter().zip(outputs) {
            let row = training.iter().map(|&other| rbf(point, other)).collect_vec();
            assert_abs_diff_eq!(for_values.predict(&row).decision, theirs[0], epsilon = 1e-7);
            let ranked = (0..3).sorted_by(|&a, &b| theirs[1 + b].total_cmp(&theirs[1 + a])).collect_vec();
            assert_eq!(for_classes.predict(&row).class as usize, ranked[0]);
            assert_abs_diff_eq!(
                for_classes.predict(&row).decision,
                theirs[1 + ranked[0]] - theirs[1 + ranked[1]],
                epsilon = 1e-7
            );
        }
    }
}

#[test]
fn esol_gives_its_check_values() {
    let cache = ModelCache::new(common::esol());
    let folds = (0..1128).map(|graph| graph % 10).join("\n");
    cache.add_folds(FoldTable::read(&File { name: "f".into(), bytes: folds.into() }).unwrap());
    let scored = score(&cache, &[("method", "lsek-multiscale"), ("folds", "f")]).unwrap();
    assert_abs_diff_eq!(scored.estimate().mean, 0.562, epsilon = 5e-4);
    let predicted = scored.predicted_values();
    assert_eq!(Learner::Ridge.grid()[scored.outcome.chosen[0][0].value], 0.01);
    assert_abs_diff_eq!([predicted[0], predicted[10]][..], [-2.00, 0.39][..], epsilon = 5e-3);
}

fn some_of_esol() -> lsek::Dataset {
    common::esol().subset(&(0..120).collect_vec())
}

#[test]
fn the_measures_follow_from_the_held_out_predictions() {
    let scored = score(&ModelCache::new(some_of_esol()), &[("method", "wl")]).unwrap();
    let validation = &scored.experiment.validation;
    let values = validation.targets.values();
    let residuals = scored
        .predicted_values()
        .iter()
        .zip(values)
        .map(|(predicted, value)| predicted - value)
        .collect_vec();
    let mean = values.iter().sum::<f64>() / 120.0;
    let errors = validation.regression_errors(&scored.outcome);
    assert_abs_diff_eq!(errors.rmse, scored.estimate().mean, epsilon = 1e-9);
    // The folds are equally large, so their mean is the mean of all.
    assert_abs_diff_eq!(
        errors.mae,
        residuals.iter().map(|it| it.abs()).sum::<f64>() / 120.0,
        epsilon = 1e-12
    );
    let total: f64 = values.iter().map(|value| (value - mean).powi(2)).sum();
    assert_abs_diff_eq!(
        errors.r2.unwrap(),
        1.0 - residuals.iter().map(|it| it * it).sum::<f64>() / total,
        epsilon = 1e-12
    );
    assert!((-0.05..0.0).contains(&validation.errors_of_the_mean().r2.unwrap()));
}

#[test]
fn equal_values_give_no_nan() {
    let dataset = some_of_esol().with_values(&[2.5; 120]).unwrap();
    let scores = ["lsek", "lsek-multiscale"]
        .map(|method| score(&ModelCache::new(dataset.clone()), &[("method", method)]).unwrap());
    let details = format!("{:?}", scores[0].details(&scores));
    assert!(!details.contains("NaN") && !details.contains("inf"), "{details}");
}

#[test]
fn the_area_under_the_roc_curve_is_the_auc() {
    let (negatives, positives) = (vec![0.1, 0.4, 0.4, 0.7, -1.0], vec![0.4, 0.9, 0.3, 0.8]);
    let rates = roc_curve(negatives.clone(), positives.clone(), 10_000);
    assert_eq!((rates[0], rates[10_000]), (0.5, 1.0));
    assert_abs_diff_eq!(
        rates.iter().sum::<f64>() / 10_001.0,
        roc_auc(negatives, &positives).unwrap(),
        epsilon = 1e-3
    );
}

#[test]
fn cliffs_are_the_most_similar_pairs_that_disagree() {
    let (executor, settings) = (Executor::default(), common::settings(&[("method", "lsek-multiscale")]));
    for dataset in [some_of_esol(), common::mutag()] {
        let values = dataset.records.iter().filter_map(|record| record.value()).collect_vec();
        let mean = values.iter().sum::<f64>() / 120.0;
        let deviation = (values.iter().map(|value| (value - mean).powi(2)).sum::<f64>() / 119.0).sqrt();
        let disagree = |&(a, b): &(usize, usize)| match values.is_empty() {
            true => dataset.class_of(a) != dataset.class_of(b),
            false => (values[a] - values[b]).abs() > deviation,
        };
        let session = Session::new(dataset.clone());
        let gram = block_on(session.gram(&executor, &settings)).unwrap();
        let pairs = (0..gram.size()).array_combinations().map(|[a, b]| (a, b)).filter(disagree);
        let expected =
            pairs.map(|(a, b)| gram.get(a, b)).sorted_by(|a, b| b.total_cmp(a)).take(100).collect_vec();
        let found = block_on(session.cliffs(&executor, &settings)).unwrap().pairs;
        assert!(found.iter().all(|&([a, b], _)| disagree(&(a, b))));
        assert_abs_diff_eq!(found.iter().map(|pair| pair.1).collect_vec()[..], expected[..], epsilon = 1e-12);
    }
}
