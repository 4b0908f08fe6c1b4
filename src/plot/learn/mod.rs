//! The figures of the Learn view.

mod street;
mod vectors;
mod well;

pub use street::Street;
pub use vectors::VectorPair;
pub use well::Well;

use super::FigureKind;

pub(super) const FIGURES: &[FigureKind] =
    &[FigureKind::of::<Well>(), FigureKind::of::<VectorPair>(), FigureKind::of::<Street>()];
