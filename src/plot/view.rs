use serde::{Deserialize, Serialize};

use super::primitives::{Rect, Theme};

/// The viewpoint of a figure.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "bindings", derive(tsify::Tsify))]
pub struct Camera {
    /// The rotation about the vertical axis, in degrees.
    pub yaw: f32,
    /// The elevation, in degrees.
    pub pitch: f32,
    /// The magnification; 1 fits the whole.
    pub zoom: f32,
    /// The shift to the right, as a share of the figure's shorter side.
    pub x: f32,
    /// The shift downward, likewise.
    pub y: f32,
}

impl Default for Camera {
    fn default() -> Self {
        Self { yaw: 0.0, pitch: 0.0, zoom: 1.0, x: 0.0, y: 0.0 }
    }
}

/// All that decides how a figure looks, besides its data. Each figure uses the parts that apply to it.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "bindings", derive(tsify::Tsify))]
#[serde(default)]
pub struct View {
    /// In CSS pixels.
    pub width: f32,
    /// In CSS pixels.
    pub height: f32,
    pub dark: bool,
    /// `None` for the figure's initial camera.
    pub camera: Option<Camera>,
    /// For a flat view of a 3-D figure, the axes that run across and up, from 0.
    pub plane: Option<[usize; 2]>,
    /// The chosen items.
    pub selected: Vec<u32>,
    /// The items being pointed at, here or in a linked figure.
    pub hovered: Vec<u32>,
    /// Items that stand out as a group, the rest being faded.
    pub group: Vec<u32>,
    /// A node that is being dragged, and the point that it has reached.
    pub dragged: Option<(u32, [f32; 2])>,
    /// The part of the horizontal axis that is shown.
    pub span: Option<[f64; 2]>,
    /// The part of the horizontal axis that is brushed.
    pub brush: Option<[f64; 2]>,
    /// Whether the vertical axis is logarithmic.
    pub log: bool,
}

impl Default for View {
    fn default() -> Self {
        Self {
            width: 720.0,
            height: 540.0,
            dark: false,
            camera: None,
            plane: None,
            selected: Vec::new(),
            hovered: Vec::new(),
            group: Vec::new(),
            dragged: None,
            span: None,
            brush: None,
            log: false,
        }
    }
}

impl View {
    /// The whole figure.
    pub fn bounds(&self) -> Rect {
        Rect { left: 0.0, top: 0.0, right: self.width, bottom: self.height }
    }

    pub fn theme(&self) -> &'static Theme {
        Theme::of(self.dark)
    }

    /// Where a point of the unzoomed figure lies under `camera`, which magnifies about the figure's middle.
    pub fn magnified(&self, camera: Camera, [x, y]: [f32; 2]) -> [f32; 2] {
        let ([middle_x, middle_y], side) = (self.bounds().middle(), self.width.min(self.height));
        [
            middle_x + (x - middle_x) * camera.zoom + camera.x * side,
            middle_y + (y - middle_y) * camera.zoom + camera.y * side,
        ]
    }
}
