//! The figures of the Classify view. Accuracies are in percent.

mod confusion;
mod dots;
mod sweep;

pub use confusion::ConfusionGrid;
pub use dots::{DotPlot, DotRow};
use serde::{Deserialize, Serialize};
pub use sweep::{Series, Stops, Sweep};

use super::{FigureKind, primitives::Axis};
use crate::write::Cell;

pub(super) const FIGURES: &[FigureKind] =
    &[FigureKind::of::<DotPlot>(), FigureKind::of::<ConfusionGrid>(), FigureKind::of::<Sweep>()];

const FLOOR_NAME: &str = "always the largest class";

/// An accuracy, drawn as a dot with one standard error to each side.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Whisker {
    /// The mean.
    pub mean: f64,
    /// Its standard error.
    pub std_error: f64,
}

impl Whisker {
    fn ends(self) -> [f64; 2] {
        [self.mean - self.std_error, self.mean + self.std_error]
    }

    fn words(self) -> String {
        format!("{:.2}% ± {:.2}", self.mean, self.std_error)
    }

    fn cells(whisker: Option<Self>) -> [Cell; 2] {
        let two_decimals = |value: f64| (value * 100.0).round() / 100.0;
        [whisker.map(|it| two_decimals(it.mean)).into(), whisker.map(|it| two_decimals(it.std_error)).into()]
    }
}

/// An axis that holds the floor and every whisker; up to 100 while there are none.
fn accuracy_axis(floor: f64, whiskers: impl Iterator<Item = Whisker>) -> Axis {
    let ends: Vec<f64> = whiskers.flat_map(Whisker::ends).collect();
    let low = ends.iter().copied().fold(floor, f64::min);
    let high = if ends.is_empty() { 100.0 } else { ends.iter().copied().fold(floor + 5.0, f64::max) };
    let margin = 0.08 * (high - low);
    Axis::new("accuracy (%)", (low - margin).max(0.0), (high + margin).min(101.0))
}
