//! Whether one method's lead over another is larger than the noise between folds.

use std::f64::consts::FRAC_PI_2;

use super::metrics::Estimate;

const CONFIDENCE: f64 = 0.95;

/// The difference in score between two methods on the same folds.
///
/// Folds share most of their training graphs, so a plain paired t-test finds gaps that are not there. This is
/// the corrected test of Nadeau and Bengio (2003): over J folds in all, k to a repeat, the variance of the mean
/// difference is taken to be s² (1/J + 1/(k − 1)).
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct ScoreGap {
    /// The first method's mean score less the second's.
    pub difference: f64,
    /// Half the width of the 95% confidence interval around it.
    pub noise: f64,
    /// The two-sided p-value.
    pub p_value: f64,
}

impl ScoreGap {
    /// Compares two methods' scores, given for each repeat and fold.
    pub fn between(first: &[Vec<f64>], second: &[Vec<f64>]) -> Self {
        let pairs = first.iter().flatten().zip(second.iter().flatten());
        let differences: Vec<f64> = pairs.map(|(first, second)| first - second).collect();
        let Estimate { mean, std_error } = Estimate::of(&differences);
        let all_folds = differences.len() as f64;
        let freedom = differences.len() - 1;
        let corrected = std_error * (1.0 + all_folds / (all_folds / first.len() as f64 - 1.0)).sqrt();
        let scale = corrected * (freedom as f64).sqrt();
        Self {
            difference: mean,
            noise: scale * critical_angle(freedom).tan(),
            p_value: (1.0 - student_within(mean.abs().atan2(scale), freedom)).max(0.0),
        }
    }

    /// Whether the confidence interval leaves out zero.
    pub fn exceeds_noise(&self) -> bool {
        self.difference.abs() > self.noise
    }
}

/// P(|T| ≤ √freedom tan(angle)) for Student's T, by the finite series that whole degrees of freedom allow.
fn student_within(angle: f64, freedom: usize) -> f64 {
    let (sin, cos) = angle.sin_cos();
    let odd = freedom % 2;
    let (mut sum, mut term) = (0.0, if odd == 1 { cos } else { 1.0 });
    for power in (odd..freedom - 1).step_by(2) {
        sum += term;
        term *= cos * cos * (power + 1) as f64 / (power + 2) as f64;
    }
    if odd == 1 { (angle + sin * sum) / FRAC_PI_2 } else { sin * sum }
}

/// The angle at which [`student_within`] reaches the confidence level, by bisection.
fn critical_angle(freedom: usize) -> f64 {
    let halve = |(low, high): (f64, f64), _| match low.midpoint(high) {
        middle if student_within(middle, freedom) < CONFIDENCE => (middle, high),
        middle => (low, middle),
    };
    (0..50).fold((0.0, FRAC_PI_2), halve).0
}
