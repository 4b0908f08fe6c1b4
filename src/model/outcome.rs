//! Choosing parameters from trials, and scoring the choice.

use itertools::{Itertools, iproduct};

use super::{
    COSTS, Confusion, Estimate, Prediction, Split, Trials, Validation, class_sizes, roc_auc, validation::Fit,
};
use crate::settings::Protocol;

/// Scores closer than this differ only by rounding.
const TIE: f64 = 1e-12;

/// A choice of parameters.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct GridPoint {
    /// A place in [`COSTS`].
    pub cost: usize,
    /// A place among the kernels tried.
    pub kernel: usize,
}

impl GridPoint {
    /// Every point, by rising C and then by kernel.
    fn all(kernels: &[&Trials]) -> impl Iterator<Item = Self> + Clone {
        iproduct!(0..COSTS.len(), 0..kernels.len()).map(|(cost, kernel)| Self { cost, kernel })
    }

    fn fit<'a>(self, kernels: &[&'a Trials], split: &Split) -> &'a Fit {
        &kernels[self.kernel][split].0[self.cost]
    }
}

/// How a method did under one protocol. Every list has an entry for each repeat.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Outcome {
    /// The verdict on each graph, from when it was held out.
    pub predictions: Vec<Vec<Prediction>>,
    /// The share of each fold that was classified rightly.
    pub accuracies: Vec<Vec<f64>>,
    /// The parameters used for each fold.
    pub chosen: Vec<Vec<GridPoint>>,
    /// How many folds were scored by an SVM that stopped at the solver's cap.
    pub capped_folds: usize,
    /// The share of all the SVMs tried that did so.
    pub capped_share: f64,
}

impl Outcome {
    /// The mean accuracy, with its standard error over repeats, or over folds where there is one repeat.
    pub fn accuracy(&self) -> Estimate {
        match &self.accuracies[..] {
            [folds] => Estimate::of(folds),
            repeats => Estimate::of(&repeats.iter().map(|folds| Estimate::of(folds).mean).collect_vec()),
        }
    }
}

impl Validation {
    /// Reads the trials of each kernel, which must cover the protocol's [`Validation::splits`].
    pub fn outcome(&self, kernels: &[&Trials], protocol: Protocol) -> Outcome {
        let mut outcome = Outcome::default();
        for repeat in 0..self.repeats.len() {
            let tests = self.tests(repeat);
            let chosen = match protocol {
                Protocol::Nested => {
                    tests.iter().map(|&test| self.choose(kernels, &self.inside(test))).collect()
                }
                Protocol::Best => vec![self.choose(kernels, &tests); tests.len()],
            };
            let fits = tests.iter().zip(&chosen).map(|(test, point)| point.fit(kernels, test)).collect_vec();
            let mut predictions = vec![Prediction::default(); self.classes.len()];
            for (&test, fit) in tests.iter().zip(&fits) {
                self.graphs(test)
                    .1
                    .iter()
                    .zip(&fit.predictions)
                    .for_each(|(&graph, &it)| predictions[graph] = it);
            }
            outcome.predictions.push(predictions);
            outcome.accuracies.push(fits.iter().map(|fit| accuracy(fit)).collect());
            outcome.capped_folds += fits.iter().filter(|fit| fit.capped).count();
            outcome.chosen.push(chosen);
        }
        let tried = iproduct!(self.splits(protocol), GridPoint::all(kernels));
        outcome.capped_share = mean(tried.map(|(split, point)| point.fit(kernels, &split).capped.into()));
        outcome
    }

    /// The parameters that score highest on these splits. Ties go to the smallest C, then to the first kernel.
    pub fn choose(&self, kernels: &[&Trials], splits: &[Split]) -> GridPoint {
        let mut best = (f64::NEG_INFINITY, GridPoint { cost: 0, kernel: 0 });
        for point in GridPoint::all(kernels) {
            let fits = splits.iter().map(|split| point.fit(kernels, split)).collect_vec();
            let score = if self.weighted { mean_recall(&fits) } else { mean(fits.into_iter().map(accuracy)) };
            if score > best.0 + TIE {
                best = (score, point);
            }
        }
        best.1
    }

    /// The confusion matrix, summed over repeats.
    pub fn confusion(&self, outcome: &Outcome) -> Confusion {
        let pairs = outcome.predictions.iter().flat_map(|predictions| self.classes.iter().zip(predictions));
        Confusion::of(
            class_sizes(&self.classes).len(),
            pairs.map(|(&class, prediction)| (class, prediction.class)),
        )
    }

    /// For two classes, the mean ROC AUC of the folds that hold both. Folds are not pooled, since each has its
    /// own SVM and so its own scale of decisions.
    pub fn roc_auc(&self, outcome: &Outcome) -> Option<f64> {
        let area = |test: Split| {
            let graphs = self.graphs(test).1;
            let decisions = |class| {
                let members = graphs.iter().filter(|&&graph| self.classes[graph] == class);
                members.map(|&graph| outcome.predictions[test.repeat][graph].decision).collect_vec()
            };
            roc_auc(decisions(0), &decisions(1))
        };
        let areas = self.splits(Protocol::Best).into_iter().filter_map(area).collect_vec();
        (class_sizes(&self.classes).len() == 2 && !areas.is_empty()).then(|| Estimate::of(&areas).mean)
    }
}

fn accuracy(fit: &Fit) -> f64 {
    share(fit.hits.iter().copied()).unwrap_or(0.0)
}

/// Balanced accuracy over several folds together, since one fold alone may lack a rare class.
fn mean_recall(fits: &[&Fit]) -> f64 {
    mean((0..fits[0].hits.len()).filter_map(|class| share(fits.iter().map(|fit| fit.hits[class]))))
}

fn share(hits: impl Iterator<Item = (u32, u32)>) -> Option<f64> {
    let (right, scored) = hits.fold((0, 0), |sum, hits| (sum.0 + hits.0, sum.1 + hits.1));
    (scored > 0).then(|| f64::from(right) / f64::from(scored))
}

fn mean(values: impl Iterator<Item = f64>) -> f64 {
    Estimate::of(&values.collect_vec()).mean
}
