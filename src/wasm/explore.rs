//! The requests of the Explore view.

use serde::{Deserialize, Serialize};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::{Reply, edit::GraphRef, given, reply, request::Request};
use crate::{
    app::Session,
    app::explore::{
        Centre, ColourBy, FeatureQuery, FeatureView, GramFigure, GraphRow, GraphView, HighlightQuery,
        ListQuery, Neighbours, Overview, Thumbnail, graph_table,
    },
    base::{Shape, format::rounded},
    plot::SerialFigure,
};

async fn overview_in(session: &Session, request: &Request, colour_by: Ts<ColourBy>) -> Reply<Overview> {
    let (executor, settings) = request.open()?;
    let colouring =
        session.colouring(&executor, &settings, request.graphs()?.models(), &given(colour_by)?).await?;
    reply(session.overview(&executor, &settings, colouring).await?)
}

/// The kernel PCA.
#[wasm_bindgen]
pub async fn overview(request: Request, colour_by: Ts<ColourBy>) -> Reply<Overview> {
    overview_in(&request.graphs()?.session, &request, colour_by).await
}

/// The kernel PCA of a second method, which leaves the results of the first in place.
#[wasm_bindgen(js_name = secondOverview)]
pub async fn second_overview(request: Request, colour_by: Ts<ColourBy>) -> Reply<Overview> {
    overview_in(request.graphs()?.second_session(), &request, colour_by).await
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

/// The graphs of the set that are nearest to one.
#[wasm_bindgen]
pub async fn neighbours(request: Request, graph_ref: Ts<GraphRef>, count: usize) -> Reply<Neighbours> {
    let (executor, settings) = request.open()?;
    let (graphs, graph_ref) = (request.graphs()?, given(graph_ref)?);
    let single = graph_ref.to_dataset(&graphs, &executor).await?;
    let centre = graph_ref.member(&graphs).map_or(Centre::Outsider(&single), Centre::Member);
    reply(graphs.session.neighbours(&executor, &settings, centre, count).await?)
}

/// A small drawing of the graph at this index.
#[wasm_bindgen]
pub async fn thumbnail(request: Request, index: usize) -> Reply<Thumbnail> {
    let (executor, _) = request.open()?;
    let session = &request.graphs()?.session;
    reply(session.thumbnail(&executor, index.min(session.dataset().graphs.len() - 1)).await?)
}

#[derive(Serialize, Tsify)]
pub struct LargestCounts(Vec<(Shape, f64)>);

/// The largest count of each shape in the set.
#[wasm_bindgen(js_name = largestCounts)]
pub async fn largest_counts(request: Request) -> Reply<LargestCounts> {
    let (executor, settings) = request.open()?;
    reply(LargestCounts(request.graphs()?.session.largest_counts(&executor, &settings).await?))
}

#[derive(Deserialize, Tsify)]
pub struct GraphRefs(Vec<GraphRef>);

/// What a baseline counts in some graphs.
#[wasm_bindgen(js_name = showFeatures)]
pub async fn show_features(
    request: Request,
    graph_refs: Ts<GraphRefs>,
    query: Ts<FeatureQuery>,
) -> Reply<FeatureView> {
    let (executor, settings) = request.open()?;
    let graphs = request.graphs()?;
    let mut drawn = Vec::new();
    for graph_ref in given(graph_refs)?.0 {
        drawn.push(graph_ref.to_drawn(&graphs, &executor).await?);
    }
    reply(FeatureView::new(&executor, &settings, &drawn, given(query)?).await?)
}

/// The kernel value of the graphs with these numbers.
#[wasm_bindgen]
pub async fn similarity(request: Request, first: usize, second: usize) -> Result<String, JsValue> {
    let (executor, settings) = request.open()?;
    let session = &request.graphs()?.session;
    let indices = [first, second].map(|number| session.dataset().index_of(number));
    Ok(rounded(session.similarity(&executor, &settings, indices).await?, 4))
}

/// The indices of the graphs that meet a query, in its order.
#[wasm_bindgen(js_name = listGraphs)]
pub async fn list_graphs(request: Request, query: Ts<ListQuery>) -> Result<Vec<u32>, JsValue> {
    let (executor, settings) = request.open()?;
    Ok(request.graphs()?.session.list(&executor, &settings, &given(query)?).await?)
}

/// Some cells of the table of all graphs.
#[derive(Deserialize, Tsify)]
pub struct RowQuery {
    indices: Vec<usize>,
    /// The keys of the fields.
    keys: Vec<String>,
}

#[derive(Serialize, Tsify)]
pub struct GraphRows(Vec<GraphRow>);

#[wasm_bindgen(js_name = graphRows)]
pub fn graph_rows(request: Request, query: Ts<RowQuery>) -> Reply<GraphRows> {
    let (graphs, RowQuery { indices, keys }) = (request.graphs()?, given(query)?);
    let dataset = graphs.dataset();
    let known = indices.into_iter().filter(|&index| index < dataset.graphs.len());
    reply(GraphRows(known.map(|index| GraphRow::new(dataset, index, &keys)).collect()))
}

/// Every field of the graphs at these indices, as CSV.
#[wasm_bindgen(js_name = exportGraphs)]
pub async fn export_graphs(request: Request, indices: Vec<u32>) -> Result<Vec<u8>, JsValue> {
    let ((executor, _), graphs) = (request.open()?, request.graphs()?);
    Ok(graph_table(graphs.dataset(), &indices).csv().download(&executor).await?)
}
