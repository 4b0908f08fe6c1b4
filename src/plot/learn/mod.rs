//! The figures of the Learn view.

mod lift;
mod margin;
mod potential;
mod vectors;

pub use lift::LiftPlot;
pub use margin::MarginPlot;
pub use potential::PotentialPlot;
pub use vectors::VectorPair;

use super::FigureKind;

pub(super) const FIGURES: &[FigureKind] = &[
    FigureKind::of::<PotentialPlot>(),
    FigureKind::of::<VectorPair>(),
    FigureKind::of::<MarginPlot>(),
    FigureKind::of::<LiftPlot>(),
];
