//! Drawings to a canvas or to SVG.

#[cfg(feature = "web")]
mod canvas;
#[cfg(feature = "web")]
mod raster;
mod svg;

#[cfg(feature = "web")]
pub use canvas::Canvas;
pub use svg::svg;
