//! The requests of Explore's editor.

use std::{any::Any, rc::Rc};

use serde::{Deserialize, Serialize};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::{Reply, given, held, reply, ticket::Ticket};
use crate::{
    graph::{Dataset, edit::Script},
    pipeline::{
        Work,
        edit::{Edited, Hand, Workshop},
        explore::Focus,
    },
    plot::{FigureData, Portable, Scatter},
};

/// A graph by its number, or with `edits` a copy of it.
#[derive(Deserialize, Tsify)]
pub struct Specimen {
    number: usize,
    #[tsify(optional)]
    edits: Option<String>,
}

impl Specimen {
    fn open(&self) -> crate::Result<(Rc<Workshop>, usize, Script)> {
        let held = held::graphs()?;
        let script = self.edits.as_deref().map(str::parse).transpose()?.unwrap_or_default();
        let workshop = held.beside(|session| Workshop::new(Rc::clone(session)));
        Ok((workshop, held.data.dataset().place_of(self.number), script))
    }

    /// The graph as a set of one.
    pub(super) async fn as_set(&self, work: &Work) -> crate::Result<Dataset> {
        let (workshop, place, script) = self.open()?;
        match self.edits {
            Some(_) => workshop.copy(work, place, &script).await,
            None => Ok(held::graphs()?.data.dataset().subset(&[place])),
        }
    }
}

/// The copy, with its table and what the tool in hand can do.
#[wasm_bindgen(js_name = showCopy)]
pub async fn show_copy(
    ticket: Ticket,
    specimen: Ts<Specimen>,
    hand: Ts<Hand>,
    focus: Option<Ts<Focus>>,
) -> Reply<Edited> {
    let ((work, settings), (workshop, place, script)) = (ticket.open()?, given(specimen)?.open()?);
    reply(workshop.show(&work, &settings, place, &script, given(hand)?, focus.map(given).transpose()?).await?)
}

/// Points on the principal axes, the latest last.
#[derive(Serialize, Deserialize, Tsify)]
pub struct Trail(Vec<[f64; 3]>);

/// Where the copy has been.
#[wasm_bindgen]
pub async fn trail(ticket: Ticket, specimen: Ts<Specimen>) -> Reply<Trail> {
    let ((work, settings), (workshop, place, script)) = (ticket.open()?, given(specimen)?.open()?);
    reply(Trail(workshop.trail(&work, &settings, place, &script).await?))
}

/// A figure of one kind after a change, made on the page's own thread.
pub(super) fn altered<F: Portable>(figure: Ts<FigureData>, change: impl FnOnce(&mut F)) -> Reply<FigureData> {
    let mut figure: Box<dyn Any> = given(figure)?.open()?;
    let figure = figure.downcast_mut::<F>().ok_or("the figure is of another kind")?;
    change(figure);
    reply(figure.data())
}

/// A kernel PCA with a trail on it, and words at the trail's end.
#[wasm_bindgen(js_name = withTrail)]
pub fn with_trail(figure: Ts<FigureData>, trail: Ts<Trail>, words: String) -> Reply<FigureData> {
    let trail = given(trail)?.0;
    altered(figure, |scatter: &mut Scatter| (scatter.trail, scatter.trail_words) = (trail, words))
}
