//! The requests of the Explore view.

use std::rc::Rc;

use serde::{Deserialize, Serialize};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::{Reply, given, held, reply, request::Request};
use crate::{
    app::explore::{ColourBy, GramFigure, GraphInfo, GraphView, HighlightQuery, Neighbour, Overview},
    base::words::rounded,
    plot::SerialFigure,
};

/// The kernel PCA.
#[wasm_bindgen]
pub async fn overview(request: Request, paint: Ts<ColourBy>) -> Reply<Overview> {
    let (executor, settings) = request.open()?;
    reply(held::graphs()?.data.overview(&executor, &settings, &given(paint)?).await?)
}

/// The Gram matrix.
#[wasm_bindgen(js_name = gramFigure)]
pub async fn gram_figure(request: Request) -> Reply<GramFigure> {
    let (executor, settings) = request.open()?;
    let (heatmap, caption) = held::graphs()?.data.heatmap(&executor, &settings).await?;
    reply(GramFigure { figure: heatmap.data(), caption })
}

/// Which graph to show, and what to light on it.
#[derive(Deserialize, Tsify)]
pub struct Showing {
    number: usize,
    focus: HighlightQuery,
    /// Whether the focus's shape and label are the user's choice.
    chosen: bool,
}

/// One graph, with its table.
#[wasm_bindgen(js_name = showGraph)]
pub async fn show_graph(request: Request, showing: Ts<Showing>) -> Reply<GraphView> {
    let ((executor, settings), session) = (request.open()?, &held::graphs()?.data);
    let Showing { number, focus, chosen } = given(showing)?;
    reply(session.show(&executor, &settings, session.dataset().place_of(number), focus, chosen).await?)
}

/// Graphs from the nearest outward.
#[derive(Serialize, Tsify)]
pub struct Neighbours(Vec<Neighbour>);

/// The graphs nearest to the one with this number.
#[wasm_bindgen]
pub async fn neighbours(request: Request, number: usize, count: usize) -> Reply<Neighbours> {
    let ((executor, settings), session) = (request.open()?, &held::graphs()?.data);
    reply(Neighbours(
        session.neighbours(&executor, &settings, session.dataset().place_of(number), count).await?,
    ))
}

/// The kernel value of the graphs with these numbers.
#[wasm_bindgen]
pub async fn similarity(request: Request, first: usize, second: usize) -> Result<String, JsValue> {
    let ((executor, settings), session) = (request.open()?, &held::graphs()?.data);
    let places = [first, second].map(|number| session.dataset().place_of(number));
    Ok(rounded(session.similarity(&executor, &settings, places).await?, 4))
}

/// Graphs that a search has found.
#[derive(Serialize, Tsify)]
pub struct Found(Vec<GraphInfo>);

/// The first few graphs whose names hold some text.
#[wasm_bindgen(js_name = findGraphs)]
pub fn find_graphs(_request: Request, text: &str, most: usize) -> Reply<Found> {
    let dataset = Rc::clone(held::graphs()?.data.dataset());
    reply(Found(
        dataset.search(text).into_iter().take(most).map(|place| GraphInfo::new(&dataset, place)).collect(),
    ))
}
