//! The solver's answers, checked against the conditions that define an optimum.

use approx::assert_abs_diff_eq;
use lsek::{
    base::Gram,
    model::{
        Learner,
        svm::{Distances, Svm},
    },
};
use rand::RngExt;

use super::{assert_refused, common, gram_of, rbf};

/// Two overlapping classes on a coarse grid, so that some points coincide.
fn points(seed: u64, count: usize) -> (Vec<[f64; 2]>, Vec<u32>) {
    let mut rng = common::rng(seed);
    let mut coordinate = |class: u32| f64::from(rng.random_range(0..20) + 5 * class) / 5.0;
    (0..count as u32)
        .map(|index| index % 2)
        .map(|class| ([coordinate(class), coordinate(class)], class))
        .unzip()
}

fn dot(x: [f64; 2], y: [f64; 2]) -> f64 {
    x[0] * y[0] + x[1] * y[1]
}

fn train(gram: &Gram, classes: &[u32], costs: &[f64]) -> Vec<Svm> {
    let all: Vec<usize> = (0..classes.len()).collect();
    Svm::train(&Distances::of(gram).unwrap(), classes, &all, false, costs)
}

/// The worst violation of the Karush-Kuhn-Tucker conditions. Panics if the coefficients are not feasible.
fn kkt_violation(gram: &Gram, classes: &[u32], svm: &Svm, cost: f64) -> f64 {
    let binary = &svm.machines()[0];
    let mut coefficients = vec![0.0; classes.len()];
    binary.support.iter().for_each(|&(graph, coefficient)| coefficients[graph as usize] = coefficient);
    assert_abs_diff_eq!(coefficients.iter().sum::<f64>(), 0.0, epsilon = 1e-9 * cost);
    let of_graph = |graph: usize| {
        let sign = 2.0 * f64::from(classes[graph]) - 1.0;
        let alpha = sign * coefficients[graph];
        let beyond_margin = sign * binary.decision(&gram.row(graph).collect::<Vec<_>>()) - 1.0;
        assert!((0.0..=cost).contains(&alpha));
        f64::max(
            if alpha > 0.0 { beyond_margin } else { 0.0 },
            if alpha < cost { -beyond_margin } else { 0.0 },
        )
    };
    (0..classes.len()).map(of_graph).fold(0.0, f64::max)
}

#[test]
fn every_solution_along_c_is_optimal() {
    for (seed, count) in (0..).zip([2, 3, 7, 8, 9, 17, 64, 65, 130, 400]) {
        let (points, classes) = points(seed, count);
        let gram = gram_of(&points, rbf);
        for (svm, &cost) in train(&gram, &classes, Learner::Svm.grid()).iter().zip(Learner::Svm.grid()) {
            assert!(!svm.capped(), "{count} points at C = {cost}");
            // Rounding the distances to single precision adds a little at the largest C.
            assert!(kkt_violation(&gram, &classes, svm, cost) < 1.5e-3, "{count} points at C = {cost}");
        }
    }
}

#[test]
fn a_kernel_without_a_unit_diagonal_gives_the_right_bias() {
    let (points, classes) = points(1, 60);
    let gram = gram_of(&points, dot);
    assert!(kkt_violation(&gram, &classes, &train(&gram, &classes, &[1.0])[0], 1.0) < 1.1e-3);
}

#[test]
fn a_nearly_constant_kernel_loses_no_precision() {
    let (points, classes) = points(2, 60);
    let gram = gram_of(&points, |x, y| 1.0 + 1e-7 * rbf(x, y));
    assert!(kkt_violation(&gram, &classes, &train(&gram, &classes, &[1e7])[0], 1e7) < 1.1e-3);
}

#[test]
fn an_indefinite_kernel_ends_at_a_stationary_point() {
    let (points, classes) = points(3, 120);
    for gram in [gram_of(&points, |x, y| (0.3 * dot(x, y) - 2.0).tanh()), gram_of(&points, |x, y| -rbf(x, y))]
    {
        for (svm, &cost) in train(&gram, &classes, Learner::Svm.grid()).iter().zip(Learner::Svm.grid()) {
            assert!(!svm.capped() && kkt_violation(&gram, &classes, svm, cost) < 5e-3, "C = {cost}");
        }
    }
}

#[test]
fn a_badly_scaled_kernel_is_capped_and_marked() {
    let (points, classes) = points(4, 40);
    let gram = gram_of(&points, |x, y| 1e12 * dot(x, y));
    let svm = &train(&gram, &classes, &[1000.0])[0];
    assert!(svm.capped() && svm.classify(&gram.row(0).collect::<Vec<_>>()).decision.is_finite());
}

#[test]
fn a_constant_kernel_predicts_the_majority() {
    for svm in train(&Gram::from_fn(5, |_, _| 1.0), &[1, 0, 1, 0, 1], Learner::Svm.grid()) {
        assert_eq!(svm.classify(&[1.0; 5]).class, 1);
    }
}

#[test]
fn the_only_training_class_is_always_predicted() {
    let prediction =
        train(&Gram::from_fn(2, |i, j| f64::from(i == j)), &[3, 3], &[1.0])[0].classify(&[0.0; 2]);
    assert_eq!((prediction.class, prediction.decision), (3, 0.0));
}

#[test]
fn values_too_large_to_train_on_are_refused() {
    for value in [1e30, f64::INFINITY, f64::NAN] {
        assert_refused(
            Distances::of(&Gram::from_fn(3, |i, j| if i == j { value } else { 0.0 })),
            "too large",
        );
    }
}
