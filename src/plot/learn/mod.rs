//! The figures of the Learn view.

mod margin;
mod potential;
mod vectors;

pub use margin::Street;
pub use potential::Well;
pub use vectors::VectorPair;

use super::FigureKind;

pub(super) const FIGURES: &[FigureKind] =
    &[FigureKind::of::<Well>(), FigureKind::of::<VectorPair>(), FigureKind::of::<Street>()];
