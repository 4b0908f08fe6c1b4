//! The figures of the Learn view.

use super::FigureKind;

pub(super) const FIGURES: &[FigureKind] = &[];
