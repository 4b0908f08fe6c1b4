//! How far a prediction can be trusted, judged from held-out predictions and from the training set's Gram matrix.

use itertools::Itertools;
use nalgebra::{Matrix2, Vector2};
use serde::{Deserialize, Serialize};

use super::{
    folds::class_sizes,
    targets::{RawPrediction, Targets},
};
use crate::{Result, base::Gram, exec::Executor, kernel::FittedKernel};

/// The share of values that an interval should cover.
const COVERAGE: f64 = 0.9;
/// The share of training graphs that would themselves be marked as unlike the rest.
const UNLIKE_SHARE: f64 = 0.01;
/// Graphs that are this similar are duplicates.
const DUPLICATE: f64 = 1.0 - 1e-9;

/// How far one prediction can be trusted.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Confidence {
    /// The probability that a predicted class is right, by Platt's sigmoid on held-out decisions.
    pub probability: Option<f64>,
    /// For a predicted number, an interval that covered 90% of held-out values.
    pub interval: Option<[f64; 2]>,
    /// The graph's greatest similarity to a training graph, under the kernel normalised to a unit diagonal.
    pub similarity: f64,
    /// Whether that is lower than for 99% of the training graphs, or the graph has a node label that none of
    /// them has. The prediction is then an extrapolation.
    pub unlike: bool,
    /// The three most similar training graphs, each as its index among those trained on, with its similarity.
    pub nearest: Vec<(usize, f64)>,
}

/// What a model keeps in order to give a [`Confidence`].
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Calibration {
    errors: ErrorModel,
    least_similarity: f64,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
enum ErrorModel {
    /// The probability of the second class, from the decision.
    TwoClasses(Sigmoid),
    /// The probability that the predicted class is right, from its lead.
    ManyClasses(Sigmoid),
    /// Half the interval's width.
    Values(f64),
}

impl Calibration {
    /// `held_out` has a prediction for each graph in each repeat. `similarities` are as [`greatest_similarities`].
    pub fn fit(targets: &Targets, held_out: &[Vec<RawPrediction>], similarities: Vec<f64>) -> Self {
        let pairs = || held_out.iter().flat_map(|predictions| predictions.iter().enumerate());
        let errors = match targets {
            Targets::Values(values) => ErrorModel::Values(quantile(
                pairs().map(|(graph, it)| (it.decision - values[graph]).abs()).collect(),
                COVERAGE,
            )),
            Targets::Classes(classes) if class_sizes(classes).len() == 2 => ErrorModel::TwoClasses(
                Sigmoid::fit(&pairs().map(|(graph, it)| (it.decision, classes[graph] == 1)).collect_vec()),
            ),
            Targets::Classes(classes) => ErrorModel::ManyClasses(Sigmoid::fit(
                &pairs().map(|(graph, it)| (it.decision, classes[graph] == it.class)).collect_vec(),
            )),
        };
        Self { errors, least_similarity: quantile(similarities, UNLIKE_SHARE) }
    }

    pub fn confidence(
        &self,
        RawPrediction { class, decision }: RawPrediction,
        nearest: Vec<(usize, f64)>,
        has_unseen_label: bool,
    ) -> Confidence {
        let similarity = nearest.first().map_or(0.0, |graph| graph.1);
        let (probability, interval) = match self.errors {
            ErrorModel::TwoClasses(sigmoid) if class == 0 => (Some(1.0 - sigmoid.at(decision)), None),
            ErrorModel::TwoClasses(sigmoid) | ErrorModel::ManyClasses(sigmoid) => {
                (Some(sigmoid.at(decision)), None)
            }
            ErrorModel::Values(half_width) => (None, Some([decision - half_width, decision + half_width])),
        };
        Confidence {
            probability,
            interval,
            similarity,
            unlike: has_unseen_label || similarity < self.least_similarity.min(DUPLICATE),
            nearest,
        }
    }
}

/// A kernel value normalised by the two graphs' values with themselves.
pub fn similarity(value: f64, first: f64, second: f64) -> f64 {
    if first > 0.0 && second > 0.0 { value / (first * second).sqrt() } else { f64::from(first == second) }
}

/// Each graph's greatest similarity to another that is not its duplicate, or 1 if all are its duplicates.
pub fn greatest_similarities(gram: &Gram) -> Vec<f64> {
    let diagonal = (0..gram.size()).map(|graph| gram.get(graph, graph)).collect_vec();
    let mut greatest = vec![f64::NEG_INFINITY; gram.size()];
    for (i, j) in (0..gram.size()).flat_map(|i| (0..i).map(move |j| (i, j))) {
        let value = similarity(gram.get(i, j), diagonal[i], diagonal[j]);
        if value < DUPLICATE {
            greatest[i] = greatest[i].max(value);
            greatest[j] = greatest[j].max(value);
        }
    }
    greatest.into_iter().map(|value| if value.is_finite() { value } else { 1.0 }).collect()
}

/// The same for only some graphs of a set that has no Gram matrix.
pub async fn greatest_similarities_of(
    executor: &Executor,
    kernel: &FittedKernel,
    graphs: &[usize],
) -> Result<Vec<f64>> {
    let diagonal = kernel.index.diagonal();
    let greatest = |index: usize| {
        let (own, row) = (diagonal[graphs[index]], kernel.training_row(graphs[index])?);
        let similarities = row.iter().zip(&diagonal).map(|(&value, &other)| similarity(value, own, other));
        Ok(similarities.filter(|&value| value < DUPLICATE).reduce(f64::max).unwrap_or(1.0))
    };
    executor.each("Finding nearest graphs", graphs.iter().map(|_| diagonal.len()), greatest).await
}

/// The quantile of at least one value, interpolated linearly as in NumPy.
fn quantile(mut values: Vec<f64>, share: f64) -> f64 {
    values.sort_unstable_by(f64::total_cmp);
    let position = share * (values.len() - 1) as f64;
    let (below, above) = (values[position.floor() as usize], values[position.ceil() as usize]);
    below + position.fract() * (above - below)
}

/// 1 / (1 + exp(−slope x − offset)).
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
struct Sigmoid {
    slope: f64,
    offset: f64,
}

impl Sigmoid {
    fn at(self, x: f64) -> f64 {
        1.0 / (1.0 + (-self.slope * x - self.offset).exp())
    }

    /// Platt's (1999) maximum likelihood fit, by Newton's method. His softened targets keep the slope finite where
    /// the two sides do not overlap.
    fn fit(points: &[(f64, bool)]) -> Self {
        let positives = points.iter().filter(|point| point.1).count() as f64;
        let negatives = points.len() as f64 - positives;
        let target = |is_positive| {
            if is_positive { (positives + 1.0) / (positives + 2.0) } else { 1.0 / (negatives + 2.0) }
        };
        let loss = |Self { slope, offset }| -> f64 {
            let of_point = |&(x, is_positive): &(f64, bool)| {
                let z: f64 = slope * x + offset;
                z.max(0.0) + (-z.abs()).exp().ln_1p() - target(is_positive) * z
            };
            points.iter().map(of_point).sum()
        };
        let mut sigmoid = Self { slope: 0.0, offset: ((positives + 1.0) / (negatives + 1.0)).ln() };
        for _ in 0..100 {
            let (mut gradient, mut hessian) = (Vector2::zeros(), Matrix2::identity() * 1e-9);
            for &(x, is_positive) in points {
                let (p, direction) = (sigmoid.at(x), Vector2::new(x, 1.0));
                gradient += direction * (p - target(is_positive));
                hessian += direction * direction.transpose() * (p * (1.0 - p));
            }
            let step = hessian.try_inverse().unwrap_or_default() * gradient;
            let moved = |halvings| {
                let length = 0.5_f64.powi(halvings);
                Self { slope: sigmoid.slope - length * step.x, offset: sigmoid.offset - length * step.y }
            };
            let before = loss(sigmoid);
            match (0..30).map(moved).find(|&next| loss(next) < before - 1e-10) {
                Some(next) => sigmoid = next,
                None => break,
            }
        }
        sigmoid
    }
}
