//! The errors of predicted numbers, beside those of always predicting the mean.

use itertools::Itertools;

use super::{
    metrics::Estimate,
    outcome::Outcome,
    validation::{Split, Validation},
};
use crate::settings::Protocol;

/// How far held-out predictions lie from the measured values.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct RegressionErrors {
    /// The root of the mean squared error, as a mean over the folds.
    pub rmse: f64,
    /// The mean absolute error, as a mean over the folds.
    pub mae: f64,
    /// The share of the values' variance that is explained, over all folds together. There is none if they are all equal.
    pub r2: Option<f64>,
}

fn mean(values: impl Iterator<Item = f64>) -> f64 {
    Estimate::of(&values.collect_vec()).mean
}

impl Validation {
    /// The errors of an outcome. The target must be numeric.
    pub fn regression_errors(&self, outcome: &Outcome) -> RegressionErrors {
        self.errors_of(&|repeat, _, graph| outcome.predictions[repeat][graph].decision)
    }

    /// The errors of giving each test fold the mean of its training part. The target must be numeric.
    pub fn errors_of_the_mean(&self) -> RegressionErrors {
        let values = self.targets.values();
        let of_fold = |split| mean(self.graphs(split).0.into_iter().map(|graph| values[graph]));
        let of_repeat = |repeat| self.outer_splits(repeat).into_iter().map(of_fold).collect_vec();
        let means = (0..self.repeats.len()).map(of_repeat).collect_vec();
        self.errors_of(&|repeat, fold, _| means[repeat][fold])
    }

    /// `predicted` takes a repeat, a fold and a graph.
    fn errors_of(&self, predicted: &dyn Fn(usize, usize, usize) -> f64) -> RegressionErrors {
        let values = self.targets.values();
        let residuals = |split: Split| {
            let test = self.graphs(split).1.into_iter();
            test.map(|graph| predicted(split.repeat, split.fold, graph) - values[graph]).collect_vec()
        };
        let folds = self.splits(Protocol::Best).into_iter().map(residuals).collect_vec();
        let squared = |residual: &f64| residual * residual;
        let middle = mean(values.iter().copied());
        let variance = mean(values.iter().map(|value| squared(&(value - middle))));
        RegressionErrors {
            rmse: mean(folds.iter().map(|fold| mean(fold.iter().map(squared)).sqrt())),
            mae: mean(folds.iter().map(|fold| mean(fold.iter().map(|residual| residual.abs())))),
            r2: (!values.iter().all_equal())
                .then(|| 1.0 - mean(folds.iter().flatten().map(squared)) / variance),
        }
    }

    /// The score of knowing nothing of a graph: the largest class's share, or the RMSE of the mean.
    pub fn baseline(&self) -> f64 {
        if self.targets.values().is_empty() { self.majority_rate() } else { self.errors_of_the_mean().rmse }
    }
}
