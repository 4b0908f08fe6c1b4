//! The splits of a cross-validation.
//!
//! Each [`Split`] is tried on each kernel, in any order and on any thread, and a protocol then computes its score
//! from the [`Trials`]. The nested protocol only adds splits, so its trials serve both protocols.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{
    folds::{Folds, class_sizes},
    learner::Learner,
    metrics::{FoldErrors, Metric},
    ridge::decide,
    splitter::Splitter,
    targets::{RawPrediction, Targets},
};
use crate::{linalg::SECONDS_PER_PRODUCT, settings::Protocol};

const INNER_FOLDS: usize = 5;

/// The targets, folds and learner with which every method is scored.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Validation {
    pub targets: Targets,
    /// The outer folds of each repeat. There is at least one repeat, of at least two folds.
    pub repeats: Vec<Folds>,
    /// Makes the inner folds.
    pub splitter: Splitter,
    pub learner: Learner,
    /// What parameters are chosen by.
    pub metric: Metric,
    /// Whether C is weighted by inverse class size.
    pub weighted: bool,
    /// How many landmarks stand in for the graphs, if the models are approximate.
    pub landmarks: Option<usize>,
    pub seed: u32,
}

/// One division into graphs to train on and graphs to score.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Split {
    pub repeat: usize,
    /// The test fold. If there is no such fold, no graph is held out.
    pub fold: usize,
    /// The inner fold that is scored instead of the test fold, which then takes no part at all.
    /// Kernel ridge has only the number 0, which stands for leaving out each graph or group in turn, or with
    /// landmarks for the outer fold that follows the test fold.
    pub inner: Option<usize>,
}

/// How one kernel did on one split, with one value of the learner's grid.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Trial {
    pub errors: FoldErrors,
    /// The predictions on a test fold. Those on inner folds are not kept.
    pub predictions: Vec<RawPrediction>,
    /// Whether the solver stopped at its cap on steps.
    pub capped: bool,
}

/// One kernel's trials: for each split, one for each value of the learner's grid.
pub type Trials = BTreeMap<Split, Vec<Trial>>;

impl Validation {
    pub fn classes(&self) -> &[u32] {
        self.targets.classes()
    }

    /// The splits that a protocol needs.
    pub fn splits(&self, protocol: Protocol) -> Vec<Split> {
        let mut splits: Vec<Split> =
            (0..self.repeats.len()).flat_map(|repeat| self.outer_splits(repeat)).collect();
        if protocol == Protocol::Nested {
            splits.extend(splits.clone().into_iter().flat_map(|test| self.inner_splits(test)));
        }
        splits
    }

    /// The splits that choose the parameters of a model of all the graphs.
    pub(super) fn final_splits(&self) -> Vec<Split> {
        match (self.learner, self.landmarks) {
            (Learner::Ridge, None) => {
                self.inner_splits(Split { repeat: 0, fold: self.repeats[0].count(), inner: None })
            }
            _ => self.splits(Protocol::Best),
        }
    }

    pub(super) fn outer_splits(&self, repeat: usize) -> Vec<Split> {
        (0..self.repeats[repeat].count()).map(|fold| Split { repeat, fold, inner: None }).collect()
    }

    /// The splits of an outer split's training part.
    pub(super) fn inner_splits(&self, outer: Split) -> Vec<Split> {
        let count = match self.learner {
            Learner::Svm => self.inner_folds(outer, &self.graphs(outer).0).count(),
            Learner::Ridge => 1,
        };
        (0..count).map(|inner| Split { inner: Some(inner), ..outer }).collect()
    }

    /// The folds of an outer split's training part.
    pub(super) fn inner_folds(&self, outer: Split, training: &[usize]) -> Folds {
        let splitter = self.splitter.subset(training);
        // The streams below 2³² belong to the repeats' own folds.
        let stream = (outer.fold as u64 + 1) << 32 | outer.repeat as u64;
        match self.learner {
            Learner::Svm => {
                splitter.folds(&self.targets.strata(training.iter().copied()), INNER_FOLDS, self.seed, stream)
            }
            Learner::Ridge => splitter.leave_one_out(training.len()),
        }
    }

    /// The graphs that a split trains on, and those that it scores.
    pub fn graphs(&self, split: Split) -> (Vec<usize>, Vec<usize>) {
        let (training, test) = self.repeats[split.repeat].split(split.fold);
        let Some(inner) = split.inner else { return (training, test) };
        let (kept, scored) = self.inner_folds(split, &training).split(inner);
        let graphs = |indices: Vec<usize>| indices.into_iter().map(|index| training[index]).collect();
        (graphs(kept), graphs(scored))
    }

    /// Scores kernel ridge on some graphs. `output` is given a column of the targets, a graph's place among
    /// those scored, and its target there.
    pub(super) fn ridge_trial(
        &self,
        split: Split,
        scored: &[usize],
        output: &dyn Fn(usize, usize, f64) -> f64,
    ) -> Trial {
        let (mut trial, columns) = (Trial::default(), self.targets.columns());
        for (row, &graph) in scored.iter().enumerate() {
            let outputs = columns.iter().enumerate().map(|(column, measured)| {
                let value = output(column, row, measured[graph]);
                trial.errors.mean_squared_error += (value - measured[graph]).powi(2) / scored.len() as f64;
                value
            });
            let prediction = decide(outputs);
            if let Some(&class) = self.classes().get(graph) {
                trial.errors.add_class(class, prediction.class);
            }
            trial.predictions.extend(split.inner.is_none().then_some(prediction));
        }
        trial
    }

    /// The accuracy of always predicting the largest class.
    pub fn majority_rate(&self) -> f64 {
        class_sizes(self.classes()).into_iter().max().unwrap_or(0) as f64 / self.targets.graph_count() as f64
    }

    /// The metric that a score is reported in: accuracy, or for numbers RMSE.
    pub fn reported_metric(&self) -> Metric {
        if matches!(self.targets, Targets::Values(_)) { Metric::Rmse } else { Metric::Accuracy }
    }

    /// Roughly how long one kernel takes under a protocol.
    pub fn seconds(&self, protocol: Protocol) -> f64 {
        let (splits, ridges) = (self.splits(protocol).len() as f64, self.learner.grid().len() as f64);
        match (self.learner, self.landmarks) {
            (_, Some(landmarks)) => {
                let graphs = (self.repeats.len() * self.targets.graph_count()) as f64;
                let landmarks = landmarks as f64;
                SECONDS_PER_PRODUCT * landmarks.powi(2) * (graphs / 2.0 + splits * ridges * landmarks / 6.0)
            }
            (Learner::Svm, None) => splits * self.seconds_per_split(),
            (Learner::Ridge, None) => ridges * self.seconds_per_ridge(),
        }
    }

    /// Roughly how long kernel ridge takes with one ridge, on all the splits.
    pub fn seconds_per_ridge(&self) -> f64 {
        SECONDS_PER_PRODUCT * 0.6 * (self.targets.graph_count() as f64).powi(3)
    }

    /// Roughly how long an SVM takes on one split. Kernels differ by a few times either way.
    pub fn seconds_per_split(&self) -> f64 {
        let graphs = self.targets.graph_count() as f64;
        let other_classes = class_sizes(self.classes()).len() as f64 - 1.0;
        graphs * (1e-8 * graphs + other_classes * (2e-6 + 2e-10 * graphs))
    }
}
