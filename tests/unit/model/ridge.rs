//! Kernel ridge's closed forms against refitting, and the matrix inverse under them.

use approx::assert_abs_diff_eq;
use itertools::Itertools;
use lsek::{CrossValidation, Dataset, Gram, GraphKernel, Learner, Prediction, Splitter, linalg::Cholesky};
use nalgebra::{DMatrix, DVector};
use rand::RngExt;

use super::{common, dataset_with_classes};

#[test]
fn the_banded_cholesky_inverts_and_solves_as_nalgebra_does() {
    let mut rng = common::rng(1);
    for size in [0, 1, 2, 13, 48, 49, 131, 310] {
        let root = DMatrix::from_fn(size, size, |_, _| rng.random_range(-1.0..1.0));
        let matrix = &root * root.transpose() + DMatrix::identity(size, size) * 0.01;
        let lower = |sign: f64| (0..size).map(|i| (0..=i).map(|j| sign * matrix[(i, j)]).collect()).collect();
        assert_eq!(Cholesky::new(lower(-1.0)).is_none(), size > 0);

        let (factor, expected) = (Cholesky::new(lower(1.0)).unwrap(), matrix.clone().try_inverse().unwrap());
        let mut solved = [(0..size).map(|i| i as f64).collect_vec()];
        let product: DVector<f64> = &expected * DVector::from_column_slice(&solved[0]);
        factor.solve(&mut solved);
        assert_abs_diff_eq!(&solved[0][..], product.as_slice(), epsilon = 1e-6);
        for (i, row) in factor.inverse().iter().enumerate() {
            assert_abs_diff_eq!(&row[..], &expected.column(i).as_slice()[..=i], epsilon = 1e-8);
        }
    }
}

/// Solves the bordered system [[K + ridge I, 1], [1ᵀ, 0]], and predicts one graph.
fn refit(gram: &Gram, y: &[f64], training: &[usize], ridge: f64, graph: usize) -> f64 {
    let size = training.len();
    let entry = |i: usize, j: usize| match (training.get(i), training.get(j)) {
        (Some(&a), Some(&b)) => gram.get(a, b) + ridge * f64::from(i == j),
        _ => f64::from(i != j),
    };
    let right = DVector::from_fn(size + 1, |i, _| training.get(i).map_or(0.0, |&it| y[it]));
    let solution = DMatrix::from_fn(size + 1, size + 1, entry).lu().solve(&right).unwrap();
    training.iter().zip(&solution).map(|(&other, weight)| weight * gram.get(graph, other)).sum::<f64>()
        + solution[size]
}

/// The ridge with the least squared error when each group is left out in turn.
fn best_ridge(gram: &Gram, y: &[f64], training: &[usize], groups: &[u32]) -> f64 {
    let error = |ridge: f64| -> f64 {
        let squared = |&graph: &usize| {
            let rest = training.iter().copied().filter(|&other| groups[other] != groups[graph]).collect_vec();
            (refit(gram, y, &rest, ridge, graph) - y[graph]).powi(2)
        };
        training.iter().map(squared).sum()
    };
    Learner::Ridge.grid().iter().copied().min_by(|&a, &b| error(a).total_cmp(&error(b))).unwrap()
}

fn with_values() -> (Dataset, Vec<f64>) {
    let dataset = dataset_with_classes(&[12, 12, 12]);
    let mut rng = common::rng(2);
    let values = dataset
        .graphs
        .iter()
        .map(|graph| graph.edge_count() as f64 + rng.random_range(-1.0..1.0))
        .collect_vec();
    (dataset.with_values(&values).unwrap(), values)
}

#[test]
fn nested_predictions_match_refitting_with_and_without_groups() {
    let (dataset, y) = with_values();
    let kernel = GraphKernel::default().gamma(0.01).unwrap();
    let gram = kernel.fit(&dataset).unwrap().gram().unwrap();
    let pairs = (0..36).map(|graph| graph / 2).collect_vec();
    for (splitter, groups) in
        [(Splitter::Random, (0..36).collect()), (Splitter::Grouped(pairs.clone()), pairs)]
    {
        let plan = CrossValidation::new(Learner::Ridge).folds(3).unwrap().splitter(splitter);
        let held_out = plan.evaluate(&kernel, &dataset).unwrap().held_out().next().unwrap();
        for fold in 0..3 {
            let training = held_out.iter().filter(|row| row.1 != fold).map(|row| row.0).collect_vec();
            let ridge = best_ridge(&gram, &y, &training, &groups);
            for (graph, _, prediction) in held_out.iter().filter(|row| row.1 == fold) {
                let &Prediction::Value(value) = prediction else { panic!("{prediction:?}") };
                assert_abs_diff_eq!(value, refit(&gram, &y, &training, ridge, *graph), epsilon = 1e-7);
            }
        }

        let all = (0..36).collect_vec();
        let Prediction::Value(value) = plan.fit(&kernel, &dataset).unwrap().predict(&dataset).unwrap()[5]
        else {
            panic!()
        };
        assert_abs_diff_eq!(
            value,
            refit(&gram, &y, &all, best_ridge(&gram, &y, &all, &groups), 5),
            epsilon = 1e-7
        );
    }
}

#[test]
fn ridge_classifies_mutag_and_signs_its_decisions_as_an_svm_does() {
    let mutag = common::mutag();
    let evaluation = CrossValidation::new(Learner::Ridge).evaluate(&GraphKernel::default(), &mutag).unwrap();
    assert!(
        evaluation.score().mean > 0.82 && evaluation.roc_auc().unwrap() > 0.88,
        "{:?}",
        evaluation.score()
    );
}
