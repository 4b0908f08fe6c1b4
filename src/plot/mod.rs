//! Every figure, described once and rendered to a canvas or to SVG.
//!
//! A [`Figure`] holds data only. Drawn under a [`View`], it gives a [`Drawing`]: a list of marks in
//! floating-point pixels, with the points that can be picked. Plotters draws the frames of the charts.

pub mod classify;
mod curve;
mod figure;
mod heatmap;
mod histogram;
pub mod icon;
pub mod learn;
pub mod market;
mod network;
pub mod primitives;
pub mod render;
mod scatter;
mod significance;
mod view;

pub use curve::EntropyCurve;
pub use figure::{Figure, FigureData, FigureKind, Pick, SerialFigure};
pub use heatmap::{Heatmap, HeatmapItems};
pub use histogram::WeightHistogram;
pub use network::{EditOverlay, EditTarget, Highlight, Network, NodeContributions, RootedCounts};
pub use primitives::Drawing;
pub use scatter::{Colouring, Scatter};
pub use significance::SignificanceProfile;
pub use view::{Camera, View};

use crate::{Error, Result};

const FIGURES: &[FigureKind] = &[
    FigureKind::of::<Scatter>(),
    FigureKind::of::<Heatmap>(),
    FigureKind::of::<Network>(),
    FigureKind::of::<EntropyCurve>(),
    FigureKind::of::<SignificanceProfile>(),
    FigureKind::of::<WeightHistogram>(),
];

impl FigureData {
    pub fn open(&self) -> Result<Box<dyn Figure>> {
        let mut kinds = [FIGURES, classify::FIGURES, learn::FIGURES, market::FIGURES].into_iter().flatten();
        let unknown = || Error::refused(format!("there is no figure named {}", self.kind));
        (kinds.find(|kind| kind.name == self.kind).ok_or_else(unknown)?.unpack)(&self.bytes)
    }
}
