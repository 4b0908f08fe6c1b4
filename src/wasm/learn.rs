//! The requests of the Learn view. Its samples are held apart from the visitor's data.

use std::{cell::RefCell, rc::Rc};

use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::{Changes, Reply, given, reply, ticket::Ticket};
use crate::{
    Error,
    base::packed::decode,
    pipeline::{
        Session,
        explore::{Focus, GramFigure, Overview, Paint, Shown},
        learn::{Isomers, Margin, WorkedPair, WorkedWell},
        market::{DayChoice, MarketSession, ShownDay},
    },
    plot::{FigureData, Portable},
    read::Data,
};

thread_local! {
    static MOLECULES: RefCell<Option<Rc<Session>>> = const { RefCell::new(None) };
    static MARKET: RefCell<Option<Rc<MarketSession>>> = const { RefCell::new(None) };
}

fn molecules() -> crate::Result<Rc<Session>> {
    MOLECULES.with_borrow(Clone::clone).ok_or_else(|| Error::refused("the article's molecules are not open"))
}

fn market() -> crate::Result<Rc<MarketSession>> {
    MARKET.with_borrow(Clone::clone).ok_or_else(|| Error::refused("the article's market is not open"))
}

/// Holds for the article what the reader module's `readFiles` gave.
#[wasm_bindgen(js_name = learnFromPacked)]
pub fn learn_from_packed(_ticket: Ticket, bytes: &[u8]) -> Result<(), JsValue> {
    match decode(bytes)? {
        Data::Graphs(dataset) => MOLECULES.set(Some(Rc::new(Session::new(dataset)))),
        Data::Prices(table) => MARKET.set(Some(Rc::new(MarketSession::new(table)))),
    }
    Ok(())
}

/// Two molecules that differ only in their labels. It runs on the page's own thread.
#[wasm_bindgen]
pub fn isomers() -> Reply<Isomers> {
    reply(Isomers::new()?)
}

/// The Lennard-Jones well. It runs on the page's own thread.
#[wasm_bindgen]
pub fn well(changes: Ts<Changes>) -> Reply<WorkedWell> {
    reply(WorkedWell::new(&given(changes)?.settings()?.physics)?)
}

/// The molecule with a number, with its table.
#[wasm_bindgen(js_name = learnGraph)]
pub async fn learn_graph(ticket: Ticket, number: usize, focus: Ts<Focus>) -> Reply<Shown> {
    let ((work, settings), session) = (ticket.open()?, molecules()?);
    reply(session.show(&work, &settings, session.dataset().place_of(number), given(focus)?, true).await?)
}

/// The kernel value of the molecules with these numbers, worked out.
#[wasm_bindgen(js_name = learnPair)]
pub async fn learn_pair(ticket: Ticket, first: usize, second: usize) -> Reply<WorkedPair> {
    let ((work, settings), session) = (ticket.open()?, molecules()?);
    let places = [first, second].map(|number| session.dataset().place_of(number));
    reply(session.worked_pair(&work, &settings, places).await?)
}

/// The molecules' Gram matrix.
#[wasm_bindgen(js_name = learnGram)]
pub async fn learn_gram(ticket: Ticket) -> Reply<GramFigure> {
    let (work, settings) = ticket.open()?;
    let (heatmap, caption) = molecules()?.heatmap(&work, &settings).await?;
    reply(GramFigure { figure: heatmap.data(), caption })
}

/// The molecules' kernel PCA.
#[wasm_bindgen(js_name = learnOverview)]
pub async fn learn_overview(ticket: Ticket, paint: Ts<Paint>) -> Reply<Overview> {
    let (work, settings) = ticket.open()?;
    reply(molecules()?.overview(&work, &settings, &given(paint)?).await?)
}

/// An SVM on the molecules, with C = `cost`.
#[wasm_bindgen(js_name = learnMargin)]
pub async fn learn_margin(ticket: Ticket, cost: f64) -> Reply<Margin> {
    let (work, settings) = ticket.open()?;
    reply(molecules()?.margin(&work, &settings, cost).await?)
}

/// A market's curves.
#[derive(Serialize, Tsify)]
pub struct LearnTimeline {
    figure: FigureData,
    /// Each window's date.
    dates: Vec<String>,
}

/// The market's timeline, with the edge count.
#[wasm_bindgen(js_name = learnTimeline)]
pub async fn learn_timeline(ticket: Ticket) -> Reply<LearnTimeline> {
    let ((work, settings), session) = (ticket.open()?, market()?);
    let dates = session.curves(&work, &settings).await?.dates.iter().map(ToString::to_string).collect();
    reply(LearnTimeline { figure: session.timeline(&work, &settings, &[], true).await?.data(), dates })
}

/// One day's network in the market.
#[wasm_bindgen(js_name = learnDay)]
pub async fn learn_day(ticket: Ticket, choice: Ts<DayChoice>) -> Reply<ShownDay> {
    let (work, settings) = ticket.open()?;
    reply(market()?.day(&work, &settings, given(choice)?).await?)
}
