use std::any::Any;

use serde::{Deserialize, Serialize, de::DeserializeOwned};

use super::{Camera, Drawing, View, primitives::Xy};
use crate::{
    Error, Result,
    base::packed::{decode, encode},
    write::Table,
};

/// What lies under the pointer.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "bindings", derive(tsify::Tsify))]
pub struct Pick {
    /// The items there: graphs that share a point, the two graphs of a cell, a node, a day.
    pub items: Vec<u32>,
    /// What to say of them, in lines.
    pub text: String,
    /// Where to say it.
    #[cfg_attr(feature = "bindings", tsify(type = "[number, number]"))]
    pub at: Xy,
}

/// Data that can be drawn.
pub trait Figure: Any {
    /// Adds its marks, and its places that can be picked.
    fn draw(&self, view: &View, drawing: &mut Drawing);

    /// The numbers that it shows.
    fn table(&self) -> Table<'_>;

    /// The items that a hit on `item` stands for, and what to say of them.
    fn describe(&self, item: u32) -> (Vec<u32>, String) {
        (vec![item], String::new())
    }

    /// What lies at a point of its latest drawing.
    fn pick(&self, _view: &View, drawing: &Drawing, at: Xy) -> Option<Pick> {
        let hit = drawing.hit_at(at)?;
        let (items, text) = self.describe(hit.item);
        Some(Pick { items, text, at: hit.at })
    }

    /// The camera that it is first seen from.
    fn home(&self) -> Camera {
        Camera::default()
    }

    /// The figure a `share` of the way from `before` to this one, if the one can glide into the other.
    fn glide_from(&self, _before: &dyn Figure, _share: f32) -> Option<Box<dyn Figure>> {
        None
    }
}

/// A figure that can go from the worker that makes it to the page that draws it.
/// Each must be listed in its module's `FIGURES`.
pub trait SerialFigure: Figure + Serialize + DeserializeOwned {
    /// A name that no other figure has.
    const NAME: &'static str;

    /// The figure, packed for the trip.
    fn data(&self) -> FigureData {
        FigureData { kind: Self::NAME.into(), bytes: encode(self) }
    }
}

/// A packed figure, which the page passes on without looking inside.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "bindings", derive(tsify::Tsify))]
pub struct FigureData {
    kind: String,
    #[serde(with = "serde_bytes")]
    #[cfg_attr(feature = "bindings", tsify(type = "Uint8Array"))]
    bytes: Vec<u8>,
}

impl FigureData {
    /// The figure again.
    pub fn open(&self) -> Result<Box<dyn Figure>> {
        let unknown = || Error::refused(format!("there is no figure named {}", self.kind));
        (super::figure_named(&self.kind).ok_or_else(unknown)?.unpack)(&self.bytes)
    }
}

/// How one kind of [`SerialFigure`] figure is unpacked.
pub struct FigureKind {
    pub(super) name: &'static str,
    unpack: fn(&[u8]) -> Result<Box<dyn Figure>>,
}

impl FigureKind {
    /// The entry for a figure.
    pub const fn of<F: SerialFigure>() -> Self {
        Self { name: F::NAME, unpack: |bytes| Ok(Box::new(decode::<F>(bytes)?)) }
    }
}
