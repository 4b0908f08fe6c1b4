//! Every figure, described once and rendered to a canvas or to SVG.
//!
//! A [`Figure`] holds data only. Drawn under a [`View`], it gives a [`Drawing`]: a list of marks in
//! floating-point pixels, with the places that can be picked. Plotters draws the frames of the charts.

pub mod classify;
mod curve;
mod figure;
mod heatmap;
pub mod icon;
pub mod ink;
pub mod learn;
pub mod market;
mod network;
pub mod render;
mod scatter;
mod view;

pub use curve::EntropyCurve;
pub use figure::{Figure, FigureData, FigureKind, Pick, Portable};
pub use heatmap::{Heatmap, Side};
pub use ink::Drawing;
pub use network::{Editing, Highlight, Network, Offer, Tints};
pub use scatter::{Colouring, Scatter};
pub use view::{Camera, View};

use crate::base::IS_STARTER;

const FIGURES: &[FigureKind] = &[
    FigureKind::of::<Scatter>(),
    FigureKind::of::<Heatmap>(),
    FigureKind::of::<Network>(),
    FigureKind::of::<EntropyCurve>(),
];

fn figure_named(name: &str) -> Option<&'static FigureKind> {
    const ALL: &[&[FigureKind]] =
        if IS_STARTER { &[FIGURES] } else { &[FIGURES, classify::FIGURES, learn::FIGURES, market::FIGURES] };
    ALL.iter().copied().flatten().find(|kind| kind.name == name)
}
