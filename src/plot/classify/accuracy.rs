//! What the accuracy charts share.

use serde::{Deserialize, Serialize};

use crate::{plot::primitives::ChartAxis, write::Cell};

pub(super) const BASELINE_LABEL: &str = "always the largest class";

/// An accuracy, drawn as a dot with one standard error to each side.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct ErrorBar {
    pub mean: f64,
    pub std_error: f64,
}

impl ErrorBar {
    pub(super) fn ends(self) -> [f64; 2] {
        [self.mean - self.std_error, self.mean + self.std_error]
    }

    pub(super) fn label(self) -> String {
        format!("{:.2}% ± {:.2}", self.mean, self.std_error)
    }

    pub(super) fn cells(error_bar: Option<Self>) -> [Cell; 2] {
        let two_decimals = |value: f64| (value * 100.0).round() / 100.0;
        [
            error_bar.map(|it| two_decimals(it.mean)).into(),
            error_bar.map(|it| two_decimals(it.std_error)).into(),
        ]
    }
}

/// An axis that covers the baseline and every error bar, or reaches 100 while there are none.
pub(super) fn accuracy_axis(baseline: f64, error_bars: impl Iterator<Item = ErrorBar>) -> ChartAxis {
    let ends: Vec<f64> = error_bars.flat_map(ErrorBar::ends).collect();
    let low = ends.iter().copied().fold(baseline, f64::min);
    let high = if ends.is_empty() { 100.0 } else { ends.iter().copied().fold(baseline + 5.0, f64::max) };
    let margin = 0.08 * (high - low);
    ChartAxis::new("accuracy (%)", (low - margin).max(0.0), (high + margin).min(101.0))
}
