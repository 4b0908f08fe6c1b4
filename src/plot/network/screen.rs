use crate::plot::primitives::{Rect, Xy};

/// Where a network's nodes fall on the screen.
pub(super) struct ScreenLayout {
    pub pixels: Vec<Xy>,
    /// The pixels to one edge length.
    pub scale: f32,
    /// The radius of a node.
    pub radius: f32,
    /// The visible area, with a small margin.
    pub visible: Rect,
    /// One edge in this many is drawn.
    pub edge_stride: usize,
}
