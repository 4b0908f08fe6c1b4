//! The figures of the Classify view. Accuracies are in percent.

mod accuracy;
mod confusion;
mod dots;
mod sweep;

pub use accuracy::ErrorBar;
pub use confusion::ConfusionGrid;
pub use dots::{DotPlot, DotRow};
pub use sweep::{SweepAxis, SweepPlot, SweepSeries};

use super::FigureKind;

pub(super) const FIGURES: &[FigureKind] =
    &[FigureKind::of::<DotPlot>(), FigureKind::of::<ConfusionGrid>(), FigureKind::of::<SweepPlot>()];
