//! A figure on a canvas of the page.

use std::any::Any;

use serde::{Deserialize, Serialize};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;
use web_sys::HtmlCanvasElement;

use super::{Reply, given, reply};
use crate::{
    app::edit::edits::Edit,
    plot::{Camera, Drawing, Figure, FigureData, Network, Pick, View, render::Canvas},
};

/// Where a point lies in a chart.
#[derive(Serialize, Tsify)]
pub struct ChartPoint {
    /// The chart's index among those of the figure.
    chart: usize,
    /// Whether the point is inside it; if it is in none, the first is used.
    inside: bool,
    x: f64,
    /// The ends of its horizontal axis.
    span: [f64; 2],
}

/// The corners of a closed line.
#[derive(Deserialize, Tsify)]
pub struct Lasso(Vec<[f32; 2]>);

/// A canvas, the figure on it, and what was last drawn.
#[wasm_bindgen]
pub struct CanvasFigure {
    canvas: Canvas,
    figure: Box<dyn Figure>,
    /// The figure that this one is gliding from, and the one between them that was last drawn.
    before: Option<Box<dyn Figure>>,
    between: Option<Box<dyn Figure>>,
    view: View,
    drawing: Drawing,
}

#[wasm_bindgen]
impl CanvasFigure {
    /// Puts a figure on a canvas, to be drawn by `draw`.
    #[wasm_bindgen(constructor)]
    pub fn new(canvas: HtmlCanvasElement, figure: Ts<FigureData>) -> Result<Self, JsValue> {
        let (canvas, figure) = (Canvas::new(canvas)?, given(figure)?.open()?);
        Ok(Self {
            canvas,
            figure,
            before: None,
            between: None,
            view: View::default(),
            drawing: Drawing::default(),
        })
    }

    /// Changes the figure, and says whether the old one can glide into it.
    pub fn replace(&mut self, figure: Ts<FigureData>) -> Result<bool, JsValue> {
        let old = std::mem::replace(&mut self.figure, given(figure)?.open()?);
        let shown = self.between.take().unwrap_or(old);
        self.between = self.figure.interpolate_from(&*shown, 0.0);
        self.before = self.between.is_some().then_some(shown);
        Ok(self.before.is_some())
    }

    /// Draws with `ratio` device pixels to a pixel of the view, a share `glide` of the way from the old figure.
    pub fn draw(&mut self, view: Ts<View>, ratio: f32, glide: f32) -> Result<(), JsValue> {
        self.view = given(view)?;
        self.before.take_if(|_| glide >= 1.0);
        self.between = self.before.as_ref().and_then(|before| self.figure.interpolate_from(&**before, glide));
        self.drawing = Drawing::of(self.between.as_deref().unwrap_or(&*self.figure), &self.view);
        self.canvas.show(&self.drawing, &self.view, ratio)
    }

    /// The camera that the figure is first seen from.
    pub fn home(&self) -> Reply<Camera> {
        reply(self.figure.initial_camera())
    }

    /// What lies at a point.
    pub fn pick(&self, x: f32, y: f32) -> Result<Option<Ts<Pick>>, JsValue> {
        self.figure.pick(&self.view, &self.drawing, [x, y]).map(reply).transpose()
    }

    /// What an arrow key leads to from a point.
    #[wasm_bindgen(js_name = pickTowards)]
    pub fn pick_towards(&self, x: f32, y: f32, right: f32, down: f32) -> Result<Option<Ts<Pick>>, JsValue> {
        // A figure with no separate items to pick is walked in small steps.
        let step = self.view.width / 60.0;
        let hit = self.drawing.hit_towards([x, y], [right, down]);
        let [x, y] = hit.map_or([x + right * step, y + down * step], |hit| hit.at);
        self.pick(x, y)
    }

    /// The items inside a closed line.
    pub fn within(&self, lasso: Ts<Lasso>) -> Result<Vec<u32>, JsValue> {
        Ok(self.drawing.hits_within(&given(lasso)?.0).map(|hit| hit.item).collect())
    }

    /// The edit that moves a node of an edited graph to a point.
    #[wasm_bindgen(js_name = moveEdit)]
    pub fn move_edit(&self, node: u32, x: f32, y: f32) -> Option<String> {
        let network: &Network = (&*self.figure as &dyn Any).downcast_ref()?;
        Some(Edit::moving(network.id_of(node), network.position_at(&self.view, [x, y])).to_string())
    }

    /// Where a point lies in the figure's charts, if it has any.
    pub fn read(&self, x: f32, y: f32) -> Result<Option<Ts<ChartPoint>>, JsValue> {
        let inside = self.drawing.frames().position(|axes| axes.area.contains([x, y]));
        let point = self.drawing.frames().nth(inside.unwrap_or(0)).map(|axes| {
            let [x, _] = axes.values([x, y]);
            ChartPoint {
                chart: inside.unwrap_or(0),
                inside: inside.is_some(),
                x,
                span: [axes.x.from, axes.x.to],
            }
        });
        point.map(reply).transpose()
    }
}
