//! Choosing parameters from trials, and scoring the choice.

use std::rc::Rc;

use itertools::{Itertools, iproduct};
use serde::{Deserialize, Serialize};

use super::{
    folds::class_sizes,
    metrics::{Confusion, Estimate, FoldErrors, Metric, roc_auc, roc_curve},
    targets::RawPrediction,
    validation::{Split, Trial, Trials, Validation},
};
use crate::settings::Protocol;

/// Scores closer than this differ only by rounding.
const TIE: f64 = 1e-12;

/// A choice of parameters.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct GridPoint {
    /// An index into the learner's grid.
    pub value: usize,
    /// An index into the kernels tried.
    pub kernel: usize,
}

impl GridPoint {
    fn trial<'a>(self, kernels: &'a [Rc<Trials>], split: &Split) -> &'a Trial {
        &kernels[self.kernel][split][self.value]
    }
}

/// How a method did under one protocol. Every list has an entry for each repeat.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Outcome {
    /// The prediction for each graph, from when it was held out.
    pub predictions: Vec<Vec<RawPrediction>>,
    /// The errors on each fold.
    pub errors: Vec<Vec<FoldErrors>>,
    /// The parameters used for each fold.
    pub chosen: Vec<Vec<GridPoint>>,
    /// How many folds were scored by an SVM that stopped at the solver's cap.
    pub capped_folds: usize,
    /// The share of all the SVMs tried that did so.
    pub capped_share: f64,
}

impl Outcome {
    /// A metric on each fold of each repeat.
    pub fn by_fold(&self, metric: Metric) -> Vec<Vec<f64>> {
        self.errors.iter().map(|folds| folds.iter().map(|fold| metric.of(&[fold])).collect()).collect()
    }

    /// A metric's mean, with its standard error over repeats, or over folds where there is one repeat.
    pub fn score(&self, metric: Metric) -> Estimate {
        let by_repeat = self.errors.iter().map(|folds| metric.of(&folds.iter().collect_vec())).collect_vec();
        match by_repeat[..] {
            [mean] => Estimate { mean, ..Estimate::of(&self.by_fold(metric)[0]) },
            _ => Estimate::of(&by_repeat),
        }
    }
}

impl Validation {
    /// Every choice of parameters, in the order of the learner's grid and then by kernel.
    fn grid(&self, kernels: usize) -> impl Iterator<Item = GridPoint> + Clone {
        iproduct!(0..self.learner.grid().len(), 0..kernels).map(|(value, kernel)| GridPoint { value, kernel })
    }

    /// Chooses parameters and scores them. Each kernel's trials must cover the protocol's [`Validation::splits`].
    pub fn outcome(&self, kernels: &[Rc<Trials>], protocol: Protocol) -> Outcome {
        let mut outcome = Outcome::default();
        for repeat in 0..self.repeats.len() {
            let tests = self.outer_splits(repeat);
            let chosen = match protocol {
                Protocol::Nested => {
                    tests.iter().map(|&test| self.choose(kernels, &self.inner_splits(test))).collect()
                }
                Protocol::Best => vec![self.choose(kernels, &tests); tests.len()],
            };
            let trials =
                tests.iter().zip(&chosen).map(|(test, point)| point.trial(kernels, test)).collect_vec();
            outcome.predictions.push(self.held_out(kernels, repeat, &chosen));
            outcome.errors.push(trials.iter().map(|trial| trial.errors.clone()).collect());
            outcome.capped_folds += trials.iter().filter(|trial| trial.capped).count();
            outcome.chosen.push(chosen);
        }
        let tried = iproduct!(self.splits(protocol), self.grid(kernels.len()));
        let capped = tried.map(|(split, point)| f64::from(point.trial(kernels, &split).capped));
        outcome.capped_share = Estimate::of(&capped.collect_vec()).mean;
        outcome
    }

    /// Each graph's prediction from when it was held out in one repeat, given the parameters of each fold.
    pub(super) fn held_out(
        &self,
        kernels: &[Rc<Trials>],
        repeat: usize,
        chosen: &[GridPoint],
    ) -> Vec<RawPrediction> {
        let mut predictions = vec![RawPrediction::default(); self.targets.graph_count()];
        for (test, point) in self.outer_splits(repeat).into_iter().zip(chosen) {
            let of_fold = self.graphs(test).1.into_iter().zip(&point.trial(kernels, &test).predictions);
            of_fold.for_each(|(graph, &prediction)| predictions[graph] = prediction);
        }
        predictions
    }

    /// The parameters that score best on these splits. Ties go to the first in the grid.
    pub(super) fn choose(&self, kernels: &[Rc<Trials>], splits: &[Split]) -> GridPoint {
        let mut best = (f64::NEG_INFINITY, GridPoint { value: 0, kernel: 0 });
        for point in self.grid(kernels.len()) {
            let merit = self
                .metric
                .merit(&splits.iter().map(|split| &point.trial(kernels, split).errors).collect_vec());
            if merit > best.0 + TIE {
                best = (merit, point);
            }
        }
        best.1
    }

    /// The confusion matrix, summed over repeats.
    pub fn confusion(&self, outcome: &Outcome) -> Confusion {
        let pairs = outcome.predictions.iter().flat_map(|predictions| self.classes().iter().zip(predictions));
        Confusion::of(
            class_sizes(self.classes()).len(),
            pairs.map(|(&class, prediction)| (class, prediction.class)),
        )
    }

    /// For two classes, the mean ROC AUC of the folds that hold both. Folds are not pooled, since each has its
    /// own model and so its own scale of decisions.
    pub fn roc_auc(&self, outcome: &Outcome) -> Option<f64> {
        let areas = self
            .decisions_by_class(outcome)
            .filter_map(|[negatives, positives]| roc_auc(negatives, &positives));
        Some(areas.collect_vec()).filter(|areas| !areas.is_empty()).map(|areas| Estimate::of(&areas).mean)
    }

    /// For two classes, the mean of the folds' true positive rates at evenly spaced false positive rates from 0 to 1.
    pub fn roc_curve(&self, outcome: &Outcome) -> Option<Vec<f64>> {
        const STEPS: usize = 200;
        let curves = self
            .decisions_by_class(outcome)
            .map(|[negatives, positives]| roc_curve(negatives, positives, STEPS));
        let curves = curves.collect_vec();
        let mean = |step: usize| curves.iter().map(|curve| curve[step]).sum::<f64>() / curves.len() as f64;
        (!curves.is_empty()).then(|| (0..=STEPS).map(mean).collect())
    }

    /// For each test fold that holds both of two classes, the decisions on its graphs of each.
    fn decisions_by_class(&self, outcome: &Outcome) -> impl Iterator<Item = [Vec<f64>; 2]> {
        let tests =
            if class_sizes(self.classes()).len() == 2 { self.splits(Protocol::Best) } else { Vec::new() };
        let of_fold = move |test: Split| {
            let graphs = self.graphs(test).1;
            [0, 1].map(|class| {
                let members = graphs.iter().filter(|&&graph| self.classes()[graph] == class);
                members.map(|&graph| outcome.predictions[test.repeat][graph].decision).collect_vec()
            })
        };
        tests.into_iter().map(of_fold).filter(|sides| sides.iter().all(|side| !side.is_empty()))
    }
}
