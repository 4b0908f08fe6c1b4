//! Drawings to a canvas or to SVG.

#[cfg(feature = "web")]
mod canvas;
#[cfg(feature = "web")]
mod raster;
mod svg;

#[cfg(feature = "web")]
pub use canvas::Canvas;
pub use svg::svg;

use super::primitives::{Outline, Xy};

fn outline_of(segments: &[[Xy; 2]]) -> Outline {
    segments.iter().fold(Outline::default(), |outline, &segment| outline.line(segment))
}
