//! What figures are drawn with: shapes, colours, text, axes and legends.

mod axes;
mod drawing;
mod geometry;
pub mod legend;
mod marks;
mod theme;

pub use axes::{Axes, ChartAxis};
pub use drawing::Drawing;
pub use geometry::{Outline, PathCommand, Rect, Symbol, Xy, distance, mix};
pub use marks::{Align, Mark, Marker, Pixels, Stroke, Text};
pub use theme::{Colour, FONT, Ramp, Theme};
