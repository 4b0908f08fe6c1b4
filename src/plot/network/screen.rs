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
    /// Whether nodes are so many and small that they would hide a highlight beneath them.
    pub is_crowded: bool,
}

/// How positions, in edge lengths, map to pixels.
pub(super) struct Placement {
    /// The position that is drawn at `origin`.
    pub middle: [f32; 2],
    pub origin: Xy,
    /// The pixels to one edge length.
    pub scale: f32,
    /// A further factor on each axis of the positions.
    pub stretch: [f32; 2],
    /// Whether the drawing is turned by 90°.
    pub is_rotated: bool,
}

impl Placement {
    pub fn pixel(&self, position: [f32; 2]) -> Xy {
        let [across, down] =
            [0, 1].map(|axis| (position[axis] - self.middle[axis]) * self.scale * self.stretch[axis]);
        let [x, y] = self.origin;
        if self.is_rotated { [x - down, y + across] } else { [x + across, y + down] }
    }

    pub fn position(&self, pixel: Xy) -> [f32; 2] {
        let [right, below] = [0, 1].map(|axis| (pixel[axis] - self.origin[axis]) / self.scale);
        let [x, y] = self.middle;
        let [across, down] = if self.is_rotated { [below, -right] } else { [right, below] };
        [x + across / self.stretch[0], y + down / self.stretch[1]]
    }
}
