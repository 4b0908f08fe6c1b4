//! The figures of the Market view.

use super::FigureKind;

pub(super) const FIGURES: &[FigureKind] = &[];
