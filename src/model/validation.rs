//! Cross-validation over a grid of kernels and values of C.
//!
//! A [`Validation`] lists its [`Split`]s. Each is tried on each kernel, in any order and on any thread, and the
//! [`Trial`]s are then read under either protocol. Nesting only adds splits, so its trials serve both.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{Distances, Folds, Prediction, Svm, class_sizes};
use crate::settings::Protocol;

/// The values of C that are tried.
pub const COSTS: [f64; 5] = [0.1, 1.0, 10.0, 100.0, 1000.0];
const INNER_FOLDS: usize = 5;

/// The classes and folds on which every method is scored.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Validation {
    /// Each graph's class.
    pub classes: Vec<u32>,
    /// The folds of each repeat: at least one repeat, of at least two folds.
    pub repeats: Vec<Folds>,
    /// Whether C is weighted by inverse class size, and parameters are chosen by balanced accuracy.
    pub weighted: bool,
    /// What the inner folds are drawn from.
    pub seed: u32,
}

/// One division into graphs to train on and graphs to score.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Split {
    /// The repeat, from 0.
    pub repeat: usize,
    /// The test fold, from 0.
    pub fold: usize,
    /// The inner fold that is scored in the test fold's place, which then takes no part at all.
    pub inner: Option<usize>,
}

/// How one kernel did on one split, with each of [`COSTS`].
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Trial(pub(super) Vec<Fit>);

/// The trials of one kernel.
pub type Trials = BTreeMap<Split, Trial>;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Fit {
    /// For each class, its graphs that were classified rightly and those that were scored.
    pub hits: Vec<(u32, u32)>,
    /// The verdicts on a test fold. Those on inner folds are not kept.
    pub predictions: Vec<Prediction>,
    pub capped: bool,
}

impl Validation {
    /// The splits that a protocol needs.
    pub fn splits(&self, protocol: Protocol) -> Vec<Split> {
        let mut splits: Vec<Split> = (0..self.repeats.len()).flat_map(|repeat| self.tests(repeat)).collect();
        if protocol == Protocol::Nested {
            splits.extend(splits.clone().into_iter().flat_map(|test| self.inside(test)));
        }
        splits
    }

    /// The splits that score the folds of one repeat.
    pub(super) fn tests(&self, repeat: usize) -> Vec<Split> {
        (0..self.repeats[repeat].count()).map(|fold| Split { repeat, fold, inner: None }).collect()
    }

    /// The splits of one split's training part.
    pub(super) fn inside(&self, test: Split) -> Vec<Split> {
        let inner_folds = INNER_FOLDS.min(self.graphs(test).0.len());
        (0..inner_folds).map(|inner| Split { inner: Some(inner), ..test }).collect()
    }

    /// The graphs that a split trains on, and those that it scores.
    pub fn graphs(&self, split: Split) -> (Vec<usize>, Vec<usize>) {
        let (training, test) = self.repeats[split.repeat].split(split.fold);
        let Some(inner) = split.inner else { return (training, test) };
        let classes: Vec<u32> = training.iter().map(|&graph| self.classes[graph]).collect();
        // The streams below 2³² belong to the repeats' own folds.
        let stream = (split.fold as u64 + 1) << 32 | split.repeat as u64;
        let (kept, scored) = Folds::stratified(&classes, INNER_FOLDS, self.seed, stream).split(inner);
        let graphs = |places: Vec<usize>| places.into_iter().map(|place| training[place]).collect();
        (graphs(kept), graphs(scored))
    }

    /// Trains and scores on one split.
    pub fn try_split(&self, distances: &Distances, split: Split) -> Trial {
        let (training, scored) = self.graphs(split);
        let machines = Svm::train(distances, &self.classes, &training, self.weighted, &COSTS);
        let hits = vec![(0, 0); class_sizes(&self.classes).len()];
        let blank = |svm: &Svm| Fit { hits: hits.clone(), predictions: Vec::new(), capped: svm.capped() };
        let mut fits: Vec<Fit> = machines.iter().map(blank).collect();
        for graph in scored {
            let (row, class) = (distances.kernel_row(graph), self.classes[graph]);
            for (fit, svm) in fits.iter_mut().zip(&machines) {
                let prediction = svm.classify(&row);
                fit.hits[class as usize].0 += u32::from(prediction.class == class);
                fit.hits[class as usize].1 += 1;
                fit.predictions.extend(split.inner.is_none().then_some(prediction));
            }
        }
        Trial(fits)
    }

    /// The accuracy of always naming the largest class.
    pub fn majority_rate(&self) -> f64 {
        class_sizes(&self.classes).into_iter().max().unwrap_or(0) as f64 / self.classes.len() as f64
    }
}
