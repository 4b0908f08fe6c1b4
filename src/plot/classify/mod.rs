//! The figures of the Classify view.

mod confusion;
mod dots;
mod parity;
mod roc;
mod scores;
mod sweep;

pub use confusion::ConfusionGrid;
pub use dots::{DotPlot, DotRow};
pub use parity::{ParityPlot, ParityPoint};
pub use roc::RocCurve;
pub use scores::ScoreUnit;
pub use sweep::{SweepAxis, SweepPlot, SweepSeries};

use super::FigureKind;

pub(super) const FIGURES: &[FigureKind] = &[
    FigureKind::of::<DotPlot>(),
    FigureKind::of::<ConfusionGrid>(),
    FigureKind::of::<SweepPlot>(),
    FigureKind::of::<ParityPlot>(),
    FigureKind::of::<RocCurve>(),
];
