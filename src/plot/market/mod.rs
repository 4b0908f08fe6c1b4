//! The figures of the Market view. Along their date axes, and in a pick, a day is the number of its window.

mod calendar;
mod multiples;
mod table;
mod timeline;
mod trace;

pub use multiples::Multiples;
pub use table::{curves_table, regimes_table};
pub use timeline::TimelineFigure;

use super::FigureKind;

pub(super) const FIGURES: &[FigureKind] =
    &[FigureKind::of::<TimelineFigure>(), FigureKind::of::<Multiples>()];
