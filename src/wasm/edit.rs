//! The requests of Explore's editor.

use std::any::Any;

use serde::{Deserialize, Serialize};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::{Reply, given, reply, request::Request};
use crate::{
    app::{
        dataset::OpenGraphs,
        edit::{EditorView, ToolState, edits::EditList},
        explore::HighlightQuery,
    },
    exec::Executor,
    graph::Dataset,
    plot::{FigureData, Scatter, SerialFigure},
};

/// A graph by its number, or with `edits` a copy of it.
#[derive(Deserialize, Tsify)]
pub struct GraphRef {
    number: usize,
    #[tsify(optional)]
    edits: Option<String>,
}

impl GraphRef {
    /// The graph's index in the dataset, and the edits to make to it.
    fn resolve(&self, graphs: &OpenGraphs) -> crate::Result<(usize, EditList)> {
        let edit_list = self.edits.as_deref().map(str::parse).transpose()?.unwrap_or_default();
        Ok((graphs.dataset().index_of(self.number), edit_list))
    }

    /// The graph as a set of one.
    pub(super) async fn to_dataset(
        &self,
        graphs: &OpenGraphs,
        executor: &Executor,
    ) -> crate::Result<Dataset> {
        let (index, edit_list) = self.resolve(graphs)?;
        match self.edits {
            Some(_) => graphs.editor().copy(executor, index, &edit_list).await,
            None => Ok(graphs.dataset().subset(&[index])),
        }
    }
}

/// The copy, with its table and what the chosen tool can do.
#[wasm_bindgen(js_name = showCopy)]
pub async fn show_copy(
    request: Request,
    graph_ref: Ts<GraphRef>,
    tool: Ts<ToolState>,
    focus: Option<Ts<HighlightQuery>>,
) -> Reply<EditorView> {
    let (executor, settings) = request.open()?;
    let graphs = request.graphs()?;
    let (index, edit_list) = given(graph_ref)?.resolve(&graphs)?;
    reply(
        graphs
            .editor()
            .show(&executor, &settings, index, &edit_list, given(tool)?, focus.map(given).transpose()?)
            .await?,
    )
}

/// Points on the principal axes, the latest last.
#[derive(Serialize, Deserialize, Tsify)]
pub struct Trail(Vec<[f64; 3]>);

/// The copy's point after each edit.
#[wasm_bindgen]
pub async fn trail(request: Request, graph_ref: Ts<GraphRef>) -> Reply<Trail> {
    let (executor, settings) = request.open()?;
    let graphs = request.graphs()?;
    let (index, edit_list) = given(graph_ref)?.resolve(&graphs)?;
    reply(Trail(graphs.editor().trail(&executor, &settings, index, &edit_list).await?))
}

/// A figure of one kind after a change, made on the page's own thread.
pub(super) fn altered<F: SerialFigure>(
    figure: Ts<FigureData>,
    change: impl FnOnce(&mut F),
) -> Reply<FigureData> {
    let mut figure: Box<dyn Any> = given(figure)?.open()?;
    let figure = figure.downcast_mut::<F>().ok_or("the figure is of another kind")?;
    change(figure);
    reply(figure.data())
}

/// A kernel PCA with a trail on it, and words at the trail's end.
#[wasm_bindgen(js_name = withTrail)]
pub fn with_trail(figure: Ts<FigureData>, trail: Ts<Trail>, words: String) -> Reply<FigureData> {
    let trail = given(trail)?.0;
    altered(figure, |scatter: &mut Scatter| (scatter.trail, scatter.trail_label) = (trail, words))
}
