//! The requests of the Explore view.

use std::rc::Rc;

use serde::{Deserialize, Serialize};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::{Reply, given, reply, request::Request};
use crate::{
    app::explore::{ColourBy, GramFigure, GraphInfo, GraphView, HighlightQuery, Neighbour, Overview},
    base::format::rounded,
    plot::SerialFigure,
};

/// The kernel PCA.
#[wasm_bindgen]
pub async fn overview(request: Request, colour_by: Ts<ColourBy>) -> Reply<Overview> {
    let (executor, settings) = request.open()?;
    reply(request.graphs()?.session.overview(&executor, &settings, &given(colour_by)?).await?)
}

/// The Gram matrix.
#[wasm_bindgen(js_name = gramFigure)]
pub async fn gram_figure(request: Request) -> Reply<GramFigure> {
    let (executor, settings) = request.open()?;
    let (heatmap, caption) = request.graphs()?.session.heatmap(&executor, &settings).await?;
    reply(GramFigure { figure: heatmap.data(), caption })
}

/// Which graph to show, and what to highlight on it.
#[derive(Deserialize, Tsify)]
pub struct GraphQuery {
    number: usize,
    focus: HighlightQuery,
    /// Whether the focus's shape and label are the user's choice.
    chosen: bool,
}

/// One graph, with its table.
#[wasm_bindgen(js_name = showGraph)]
pub async fn show_graph(request: Request, query: Ts<GraphQuery>) -> Reply<GraphView> {
    let (executor, settings) = request.open()?;
    let session = &request.graphs()?.session;
    let GraphQuery { number, focus, chosen } = given(query)?;
    reply(session.show(&executor, &settings, session.dataset().index_of(number), focus, chosen).await?)
}

/// Graphs from the nearest outward.
#[derive(Serialize, Tsify)]
pub struct Neighbours(Vec<Neighbour>);

/// The graphs nearest to the one with this number.
#[wasm_bindgen]
pub async fn neighbours(request: Request, number: usize, count: usize) -> Reply<Neighbours> {
    let (executor, settings) = request.open()?;
    let session = &request.graphs()?.session;
    reply(Neighbours(
        session.neighbours(&executor, &settings, session.dataset().index_of(number), count).await?,
    ))
}

/// The kernel value of the graphs with these numbers.
#[wasm_bindgen]
pub async fn similarity(request: Request, first: usize, second: usize) -> Result<String, JsValue> {
    let (executor, settings) = request.open()?;
    let session = &request.graphs()?.session;
    let indices = [first, second].map(|number| session.dataset().index_of(number));
    Ok(rounded(session.similarity(&executor, &settings, indices).await?, 4))
}

/// Graphs that a search has found.
#[derive(Serialize, Tsify)]
pub struct Found(Vec<GraphInfo>);

/// The first few graphs whose names hold some text.
#[wasm_bindgen(js_name = findGraphs)]
pub fn find_graphs(request: Request, text: &str, most: usize) -> Reply<Found> {
    let dataset = Rc::clone(request.graphs()?.session.dataset());
    reply(Found(
        dataset.search(text).into_iter().take(most).map(|index| GraphInfo::new(&dataset, index)).collect(),
    ))
}
