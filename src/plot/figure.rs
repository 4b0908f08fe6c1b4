use std::any::Any;

use serde::{Deserialize, Serialize, de::DeserializeOwned};

use super::{Camera, Drawing, View, primitives::Xy};
use crate::{
    Result,
    base::packed::{decode, encode},
    write::Table,
};

/// What lies under the pointer.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "bindings", derive(tsify::Tsify))]
pub struct Pick {
    /// The items there: graphs that share a point, the two graphs of a cell, a node, a day.
    pub items: Vec<u32>,
    /// The tooltip's lines.
    pub text: String,
    /// The tooltip's position.
    #[cfg_attr(feature = "bindings", tsify(type = "[number, number]"))]
    pub at: Xy,
}

/// Data that can be drawn.
pub trait Figure: Any {
    /// Adds its marks and hit targets.
    fn draw(&self, view: &View, drawing: &mut Drawing);

    /// The numbers that it shows.
    fn table(&self) -> Table<'_>;

    /// The items that a hit on `item` stands for, and their tooltip.
    fn describe(&self, item: u32) -> (Vec<u32>, String) {
        (vec![item], String::new())
    }

    /// What lies at a point of its latest drawing.
    fn pick(&self, _view: &View, drawing: &Drawing, at: Xy) -> Option<Pick> {
        let hit = drawing.hit_at(at)?;
        let (items, text) = self.describe(hit.item);
        Some(Pick { items, text, at: hit.at })
    }

    /// The size at which it is saved, whatever room it has on the screen.
    fn export_size(&self) -> Xy {
        [800.0, 560.0]
    }

    /// The camera that is used when the [`View`] has none.
    fn initial_camera(&self) -> Camera {
        Camera::default()
    }

    /// The figure a `share` of the way from `before` to this one, if the change can be animated.
    fn interpolate_from(&self, _before: &dyn Figure, _share: f32) -> Option<Box<dyn Figure>> {
        None
    }
}

/// A figure that can go from the worker that makes it to the page that draws it.
/// Each must be listed in its module's `FIGURES`.
pub trait SerialFigure: Figure + Serialize + DeserializeOwned {
    /// A name that no other figure has.
    const NAME: &'static str;

    /// The figure, serialised.
    fn data(&self) -> FigureData {
        FigureData { kind: Self::NAME.into(), bytes: encode(self) }
    }
}

/// A serialised figure, which the page passes on unread.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "bindings", derive(tsify::Tsify))]
pub struct FigureData {
    pub(super) kind: String,
    #[serde(with = "serde_bytes")]
    #[cfg_attr(feature = "bindings", tsify(type = "Uint8Array"))]
    pub(super) bytes: Vec<u8>,
}

/// How one kind of [`SerialFigure`] is unpacked.
pub struct FigureKind {
    pub(super) name: &'static str,
    pub(super) unpack: fn(&[u8]) -> Result<Box<dyn Figure>>,
}

impl FigureKind {
    pub const fn of<F: SerialFigure>() -> Self {
        Self { name: F::NAME, unpack: |bytes| Ok(Box::new(decode::<F>(bytes)?)) }
    }
}

impl Drawing {
    pub fn of(figure: &dyn Figure, view: &View) -> Self {
        let mut drawing = Self::default();
        figure.draw(view, &mut drawing);
        drawing
    }
}
