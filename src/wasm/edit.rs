//! The requests of Explore's editor.

use std::{any::Any, rc::Rc};

use serde::{Deserialize, Serialize};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::{Reply, given, reply, request::Request};
use crate::{
    app::{
        dataset::OpenGraphs,
        edit::{Editor, EditorView, ToolState, edits::EditList},
        explore::{DrawnGraph, HighlightQuery},
    },
    base::packed::decode,
    exec::Executor,
    graph::Dataset,
    plot::{FigureData, Scatter, SerialFigure},
    read::Data,
};

/// A graph by its number, or with `edits` a copy of it.
#[derive(Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct GraphRef {
    number: usize,
    #[tsify(optional)]
    edits: Option<String>,
    /// The id of the new graphs that it is one of, if it is not of the set.
    #[tsify(optional)]
    new_id: Option<u32>,
}

impl GraphRef {
    /// The editor that has the graph, its index there, and the edits to make to it.
    fn resolve(&self, graphs: &OpenGraphs) -> crate::Result<(Rc<Editor>, usize, EditList)> {
        let edit_list = self.edits.as_deref().map(str::parse).transpose()?.unwrap_or_default();
        let editor = graphs.editor(self.new_id)?;
        let index = editor.originals().index_of(self.number);
        Ok((editor, index, edit_list))
    }

    /// Its index in the set, unless it is a copy or a new graph.
    pub(super) fn member(&self, graphs: &OpenGraphs) -> Option<usize> {
        (self.edits.is_none() && self.new_id.is_none()).then(|| graphs.dataset().index_of(self.number))
    }

    /// The graph as a set of one.
    pub(super) async fn to_dataset(
        &self,
        graphs: &OpenGraphs,
        executor: &Executor,
    ) -> crate::Result<Dataset> {
        let (editor, index, edit_list) = self.resolve(graphs)?;
        match self.member(graphs) {
            Some(index) => Ok(graphs.dataset().subset(&[index])),
            None => editor.copy(executor, index, &edit_list).await,
        }
    }

    /// The same, with the positions of its nodes.
    pub(super) async fn to_drawn(
        &self,
        graphs: &OpenGraphs,
        executor: &Executor,
    ) -> crate::Result<DrawnGraph> {
        let (editor, index, edit_list) = self.resolve(graphs)?;
        match self.member(graphs) {
            Some(index) => Ok(DrawnGraph {
                single: graphs.dataset().subset(&[index]),
                positions: graphs.session.layout(executor, index).await?.to_vec(),
            }),
            None => editor.drawn_copy(executor, index, &edit_list).await,
        }
    }
}

/// The numbers of some graphs in their files.
#[derive(Serialize, Tsify)]
pub struct GraphNumbers(Vec<usize>);

/// Keeps the graphs that the reader module's `readBeside` gave, for a `GraphRef` to name by this id.
#[wasm_bindgen(js_name = openNewGraphs)]
pub fn open_new_graphs(request: Request, id: u32, packed: &[u8]) -> Reply<GraphNumbers> {
    reply(GraphNumbers(request.graphs()?.keep_new_graphs(id, decode::<Data>(packed)?.into_graphs()?)?))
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
    let (editor, index, edit_list) = given(graph_ref)?.resolve(&graphs)?;
    reply(
        editor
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
    let (editor, index, edit_list) = given(graph_ref)?.resolve(&graphs)?;
    reply(Trail(editor.trail(&executor, &settings, index, &edit_list).await?))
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
