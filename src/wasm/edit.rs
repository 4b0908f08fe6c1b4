//! The requests of Explore's editor.

use std::{any::Any, rc::Rc};

use serde::{Deserialize, Serialize};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::{Reply, given, held, reply, request::Request};
use crate::{
    app::{
        edit::{Edited, Editor, ToolState},
        explore::HighlightQuery,
    },
    exec::Executor,
    graph::{Dataset, edit::Script},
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
    fn open(&self) -> crate::Result<(Rc<Editor>, usize, Script)> {
        let held = held::graphs()?;
        let script = self.edits.as_deref().map(str::parse).transpose()?.unwrap_or_default();
        let editor = held.beside(|session| Editor::new(Rc::clone(session)));
        Ok((editor, held.data.dataset().place_of(self.number), script))
    }

    /// The graph as a set of one.
    pub(super) async fn as_set(&self, executor: &Executor) -> crate::Result<Dataset> {
        let (editor, place, script) = self.open()?;
        match self.edits {
            Some(_) => editor.copy(executor, place, &script).await,
            None => Ok(held::graphs()?.data.dataset().subset(&[place])),
        }
    }
}

/// The copy, with its table and what the tool in hand can do.
#[wasm_bindgen(js_name = showCopy)]
pub async fn show_copy(
    request: Request,
    graph_ref: Ts<GraphRef>,
    hand: Ts<ToolState>,
    focus: Option<Ts<HighlightQuery>>,
) -> Reply<Edited> {
    let ((executor, settings), (editor, place, script)) = (request.open()?, given(graph_ref)?.open()?);
    reply(
        editor
            .show(&executor, &settings, place, &script, given(hand)?, focus.map(given).transpose()?)
            .await?,
    )
}

/// Points on the principal axes, the latest last.
#[derive(Serialize, Deserialize, Tsify)]
pub struct Trail(Vec<[f64; 3]>);

/// Where the copy has been.
#[wasm_bindgen]
pub async fn trail(request: Request, graph_ref: Ts<GraphRef>) -> Reply<Trail> {
    let ((executor, settings), (editor, place, script)) = (request.open()?, given(graph_ref)?.open()?);
    reply(Trail(editor.trail(&executor, &settings, place, &script).await?))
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
