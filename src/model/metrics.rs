use itertools::Itertools;
use serde::{Deserialize, Serialize};

use super::{learner::Learner, targets::Targets};

/// How predictions are scored.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Metric {
    /// The share of graphs whose class is predicted correctly.
    Accuracy,
    /// The mean of that share over the classes.
    BalancedAccuracy,
    /// The root of the mean squared error. For classes under kernel ridge, it is that of the 0-or-1 columns.
    Rmse,
}

/// What every metric needs to know of the predictions on one fold.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct FoldErrors {
    /// For each class, how many of its graphs were predicted correctly, and how many there are.
    pub hits: Vec<(u32, u32)>,
    pub mean_squared_error: f64,
}

impl FoldErrors {
    /// Counts one graph.
    pub fn add_class(&mut self, actual: u32, predicted: u32) {
        self.hits.resize(self.hits.len().max(actual as usize + 1), (0, 0));
        self.hits[actual as usize].0 += u32::from(actual == predicted);
        self.hits[actual as usize].1 += 1;
    }
}

impl Metric {
    /// Its mean over some folds. Balanced accuracy pools them, since one fold alone may lack a rare class.
    pub(crate) fn of(self, folds: &[&FoldErrors]) -> f64 {
        let values = match self {
            Self::Accuracy => folds.iter().map(|fold| share(fold.hits.iter()).unwrap_or(0.0)).collect_vec(),
            Self::Rmse => folds.iter().map(|fold| fold.mean_squared_error.sqrt()).collect(),
            Self::BalancedAccuracy => {
                let classes = folds.iter().map(|fold| fold.hits.len()).max().unwrap_or(0);
                (0..classes)
                    .filter_map(|class| share(folds.iter().filter_map(|fold| fold.hits.get(class))))
                    .collect()
            }
        };
        Estimate::of(&values).mean
    }

    pub(crate) fn suits(self, learner: Learner, targets: &Targets) -> bool {
        match self {
            Self::Accuracy | Self::BalancedAccuracy => matches!(targets, Targets::Classes(_)),
            Self::Rmse => learner == Learner::Ridge,
        }
    }

    /// The score, signed so that higher is better.
    pub(crate) fn merit(self, folds: &[&FoldErrors]) -> f64 {
        if self == Self::Rmse { -self.of(folds) } else { self.of(folds) }
    }
}

fn share<'a>(hits: impl Iterator<Item = &'a (u32, u32)>) -> Option<f64> {
    let (right, scored) = hits.fold((0, 0), |sum, hits| (sum.0 + hits.0, sum.1 + hits.1));
    (scored > 0).then(|| f64::from(right) / f64::from(scored))
}

/// A mean with its standard error.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Estimate {
    /// The mean.
    pub mean: f64,
    /// The sample standard deviation over the root of the number of values; 0 for one value.
    pub std_error: f64,
}

impl Estimate {
    /// The estimate from at least one value.
    pub(crate) fn of(values: &[f64]) -> Self {
        let count = values.len() as f64;
        let mean = values.iter().sum::<f64>() / count;
        let squares: f64 = values.iter().map(|value| (value - mean).powi(2)).sum();
        Self { mean, std_error: (squares / (count - 1.0).max(1.0) / count).sqrt() }
    }
}

/// How often each class was predicted for each actual class.
#[derive(Clone, Debug, PartialEq)]
pub struct Confusion {
    classes: usize,
    counts: Vec<usize>,
}

impl Confusion {
    /// Counts pairs of an actual and a predicted class, both below `classes`.
    pub fn of(classes: usize, pairs: impl IntoIterator<Item = (u32, u32)>) -> Self {
        let mut counts = vec![0; classes * classes];
        for (actual, predicted) in pairs {
            counts[actual as usize * classes + predicted as usize] += 1;
        }
        Self { classes, counts }
    }

    /// For each actual class, how often each class was predicted.
    pub fn rows(&self) -> impl Iterator<Item = &[usize]> {
        self.counts.chunks(self.classes)
    }

    /// The mean, over the classes that occur, of the share of their graphs that were classified correctly.
    pub fn balanced_accuracy(&self) -> f64 {
        let recall = |(class, row): (usize, &[usize])| {
            let total: usize = row.iter().sum();
            (total > 0).then(|| row[class] as f64 / total as f64)
        };
        Estimate::of(&self.rows().enumerate().filter_map(recall).collect::<Vec<_>>()).mean
    }
}

/// The area under the ROC curve: the chance that a positive outscores a negative, a tie counting half.
/// There is none unless both occur. Takes O(n log n).
pub fn roc_auc(mut negatives: Vec<f64>, positives: &[f64]) -> Option<f64> {
    negatives.sort_unstable_by(f64::total_cmp);
    let beaten = |score: &f64| {
        (negatives.partition_point(|it| it < score) + negatives.partition_point(|it| it <= score)) as f64
            / 2.0
    };
    let pairs = negatives.len() as f64 * positives.len() as f64;
    (pairs > 0.0).then(|| positives.iter().map(beaten).sum::<f64>() / pairs)
}

/// The true positive rate at each of the false positive rates 0, 1/steps, … 1. Both sides must occur.
pub fn roc_curve(mut negatives: Vec<f64>, mut positives: Vec<f64>, steps: usize) -> Vec<f64> {
    for side in [&mut negatives, &mut positives] {
        side.sort_unstable_by(f64::total_cmp);
        side.reverse();
    }
    let at = |step: usize| {
        let false_positives = (step * negatives.len()) as f64 / steps as f64;
        let Some(&threshold) = negatives.get(false_positives as usize) else { return 1.0 };
        let above_and_tied = |side: &[f64]| {
            let above = side.partition_point(|&it| it > threshold);
            (above as f64, (side.partition_point(|&it| it >= threshold) - above) as f64)
        };
        let [negative, positive] = [&negatives[..], &positives].map(above_and_tied);
        // Graphs that tie enter together, along a straight line.
        (positive.0 + positive.1 * (false_positives - negative.0) / negative.1) / positives.len() as f64
    };
    (0..=steps).map(at).collect()
}
