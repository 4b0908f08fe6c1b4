//! Drawings to a canvas or to SVG.

#[cfg(feature = "web-starter")]
mod canvas;
#[cfg(feature = "web-starter")]
mod raster;
mod svg;

#[cfg(feature = "web-starter")]
pub use canvas::Canvas;
pub use svg::svg;

use super::ink::{Outline, Xy};

fn outline_of(segments: &[[Xy; 2]]) -> Outline {
    segments.iter().fold(Outline::default(), |outline, &segment| outline.line(segment))
}
