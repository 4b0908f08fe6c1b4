//! The requests of the Explore view.

use std::rc::Rc;

use serde::{Deserialize, Serialize};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::{Reply, given, held, reply, ticket::Ticket};
use crate::{
    base::words::rounded,
    pipeline::explore::{About, Focus, GramFigure, Neighbour, Overview, Paint, Shown},
    plot::Portable,
};

/// The kernel PCA.
#[wasm_bindgen]
pub async fn overview(ticket: Ticket, paint: Ts<Paint>) -> Reply<Overview> {
    let (work, settings) = ticket.open()?;
    reply(held::graphs()?.data.overview(&work, &settings, &given(paint)?).await?)
}

/// The Gram matrix.
#[wasm_bindgen(js_name = gramFigure)]
pub async fn gram_figure(ticket: Ticket) -> Reply<GramFigure> {
    let (work, settings) = ticket.open()?;
    let (heatmap, caption) = held::graphs()?.data.heatmap(&work, &settings).await?;
    reply(GramFigure { figure: heatmap.data(), caption })
}

/// Which graph to show, and what to light on it.
#[derive(Deserialize, Tsify)]
pub struct Showing {
    number: usize,
    focus: Focus,
    /// Whether the focus's shape and label are the user's choice.
    chosen: bool,
}

/// One graph, with its table.
#[wasm_bindgen(js_name = showGraph)]
pub async fn show_graph(ticket: Ticket, showing: Ts<Showing>) -> Reply<Shown> {
    let ((work, settings), session) = (ticket.open()?, &held::graphs()?.data);
    let Showing { number, focus, chosen } = given(showing)?;
    reply(session.show(&work, &settings, session.dataset().place_of(number), focus, chosen).await?)
}

/// Graphs from the nearest outward.
#[derive(Serialize, Tsify)]
pub struct Neighbours(Vec<Neighbour>);

/// The graphs nearest to the one with this number.
#[wasm_bindgen]
pub async fn neighbours(ticket: Ticket, number: usize, count: usize) -> Reply<Neighbours> {
    let ((work, settings), session) = (ticket.open()?, &held::graphs()?.data);
    reply(Neighbours(session.neighbours(&work, &settings, session.dataset().place_of(number), count).await?))
}

/// The kernel value of the graphs with these numbers.
#[wasm_bindgen]
pub async fn similarity(ticket: Ticket, first: usize, second: usize) -> Result<String, JsValue> {
    let ((work, settings), session) = (ticket.open()?, &held::graphs()?.data);
    let places = [first, second].map(|number| session.dataset().place_of(number));
    Ok(rounded(session.similarity(&work, &settings, places).await?, 4))
}

/// Graphs that a search has found.
#[derive(Serialize, Tsify)]
pub struct Found(Vec<About>);

/// The first few graphs whose names hold some text.
#[wasm_bindgen(js_name = findGraphs)]
pub fn find_graphs(_ticket: Ticket, text: &str, most: usize) -> Reply<Found> {
    let dataset = Rc::clone(held::graphs()?.data.dataset());
    reply(Found(
        dataset.search(text).into_iter().take(most).map(|place| About::new(&dataset, place)).collect(),
    ))
}

/// Runs the common stages on made-up graphs, so that the browser optimises them.
#[cfg(feature = "web")]
#[wasm_bindgen]
pub async fn rehearse(ticket: Ticket) -> Result<(), JsValue> {
    Ok(crate::pipeline::rehearse(&ticket.open()?.0).await?)
}
