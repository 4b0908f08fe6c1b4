//! The requests of Explore for a dataset that is a single network.

use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::{Reply, given, reply, request::Request};
use crate::{
    app::explore::{MotifView, Neighbourhood, NodeMatches},
    base::Shape,
    plot::FigureData,
};

/// The counts of the graph with this number, against chance.
#[wasm_bindgen]
pub async fn motifs(request: Request, number: usize) -> Reply<MotifView> {
    let (executor, settings) = request.open()?;
    let session = &request.graphs()?.session;
    reply(MotifView::new(&session.motifs(&executor, &settings, session.dataset().index_of(number)).await?))
}

/// The network, with its nodes coloured and sized by their counts of a shape.
#[wasm_bindgen(js_name = showCounts)]
pub async fn show_counts(request: Request, shape: Ts<Shape>) -> Reply<FigureData> {
    let (executor, settings) = request.open()?;
    reply(request.graphs()?.session.show_counts(&executor, &settings, 0, given(shape)?).await?)
}

/// The nodes whose names hold some text.
#[wasm_bindgen(js_name = findNodes)]
pub async fn find_nodes(request: Request, text: String) -> Reply<NodeMatches> {
    let (executor, _) = request.open()?;
    reply(NodeMatches::find(&executor, request.graphs()?.dataset(), 0, &text).await?)
}

#[derive(Serialize, Tsify)]
pub struct ChosenNode {
    /// Undefined if there is no such node.
    neighbourhood: Option<Neighbourhood>,
}

/// The node at this index, with its neighbours.
#[wasm_bindgen(js_name = showNode)]
pub fn show_node(request: Request, node: u32) -> Reply<ChosenNode> {
    reply(ChosenNode { neighbourhood: Neighbourhood::new(request.graphs()?.dataset(), 0, node) })
}
