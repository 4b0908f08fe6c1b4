//! What the charts of scores share.

use serde::{Deserialize, Serialize};

use crate::{base::format::rounded, model::Estimate, plot::primitives::ChartAxis, write::Cell};

/// What a score is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum ScoreUnit {
    /// In percent.
    Accuracy,
    Rmse,
}

/// A score in its unit, drawn as a dot with one standard error to each side.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct ErrorBar {
    pub mean: f64,
    pub std_error: f64,
}

impl ErrorBar {
    pub(super) fn ends(self) -> [f64; 2] {
        [self.mean - self.std_error, self.mean + self.std_error]
    }
}

impl ScoreUnit {
    /// Its name in a table's header.
    pub fn column(self) -> &'static str {
        if self == Self::Rmse { "rmse" } else { "accuracy" }
    }

    pub fn scaled(self, score: f64) -> f64 {
        if self == Self::Rmse { score } else { 100.0 * score }
    }

    pub fn error_bar(self, estimate: Estimate) -> ErrorBar {
        ErrorBar { mean: self.scaled(estimate.mean), std_error: self.scaled(estimate.std_error) }
    }

    /// A mean and its standard error, to the same number of decimals.
    pub fn texts(self, ErrorBar { mean, std_error }: ErrorBar) -> [String; 2] {
        match self {
            Self::Accuracy => [mean, std_error].map(|value| format!("{value:.2}")),
            Self::Rmse if (1e-3..1e3).contains(&mean) => {
                [mean, std_error].map(|value| format!("{value:.*}", (2.0 - mean.log10().floor()) as usize))
            }
            Self::Rmse => [rounded(mean, 3), rounded(std_error, 2)],
        }
    }

    pub(super) fn label(self, error_bar: ErrorBar) -> String {
        let [mean, std_error] = self.texts(error_bar);
        format!("{mean}{} ± {std_error}", if self == Self::Rmse { "" } else { "%" })
    }

    pub(super) fn cells(self, error_bar: Option<ErrorBar>) -> [Cell; 2] {
        let kept = |value: f64| if self == Self::Rmse { value } else { (value * 100.0).round() / 100.0 };
        [error_bar.map(|it| kept(it.mean)).into(), error_bar.map(|it| kept(it.std_error)).into()]
    }

    pub(super) fn baseline_label(self) -> &'static str {
        if self == Self::Rmse { "always the mean" } else { "always the largest class" }
    }

    /// An axis that covers the baseline and every error bar. While there are none, it reaches the perfect score.
    pub(super) fn axis(self, baseline: f64, error_bars: impl Iterator<Item = ErrorBar>) -> ChartAxis {
        let ends: Vec<f64> = error_bars.flat_map(ErrorBar::ends).collect();
        if self == Self::Rmse {
            return ChartAxis::new(
                "RMSE (lower is better)",
                0.0,
                1.08 * ends.into_iter().fold(baseline, f64::max),
            );
        }
        let low = ends.iter().copied().fold(baseline, f64::min);
        let high = if ends.is_empty() { 100.0 } else { ends.iter().copied().fold(baseline + 5.0, f64::max) };
        let margin = 0.08 * (high - low);
        ChartAxis::new("accuracy (%)", (low - margin).max(0.0), (high + margin).min(100.0))
    }
}
