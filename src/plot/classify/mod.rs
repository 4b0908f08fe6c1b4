//! The figures of the Classify view.

use super::FigureKind;

pub(super) const FIGURES: &[FigureKind] = &[];
