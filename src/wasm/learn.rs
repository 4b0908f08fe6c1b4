//! The requests of the Learn view. Its samples are held apart from the visitor's data.

use std::{cell::RefCell, rc::Rc};

use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::{Changes, Reply, given, reply, request::Request};
use crate::{
    Error,
    app::{
        Session,
        explore::{ColourBy, GramFigure, GraphView, HighlightQuery, Overview},
        learn::{Isomers, Margin, WorkedPair, WorkedWell},
        market::{DayChoice, MarketSession, ShownDay},
    },
    base::packed::decode,
    plot::{FigureData, SerialFigure},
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
pub fn learn_from_packed(_request: Request, bytes: &[u8]) -> Result<(), JsValue> {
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
pub async fn learn_graph(request: Request, number: usize, focus: Ts<HighlightQuery>) -> Reply<GraphView> {
    let ((executor, settings), session) = (request.open()?, molecules()?);
    reply(session.show(&executor, &settings, session.dataset().place_of(number), given(focus)?, true).await?)
}

/// The kernel value of the molecules with these numbers, worked out.
#[wasm_bindgen(js_name = learnPair)]
pub async fn learn_pair(request: Request, first: usize, second: usize) -> Reply<WorkedPair> {
    let ((executor, settings), session) = (request.open()?, molecules()?);
    let places = [first, second].map(|number| session.dataset().place_of(number));
    reply(session.worked_pair(&executor, &settings, places).await?)
}

/// The molecules' Gram matrix.
#[wasm_bindgen(js_name = learnGram)]
pub async fn learn_gram(request: Request) -> Reply<GramFigure> {
    let (executor, settings) = request.open()?;
    let (heatmap, caption) = molecules()?.heatmap(&executor, &settings).await?;
    reply(GramFigure { figure: heatmap.data(), caption })
}

/// The molecules' kernel PCA.
#[wasm_bindgen(js_name = learnOverview)]
pub async fn learn_overview(request: Request, paint: Ts<ColourBy>) -> Reply<Overview> {
    let (executor, settings) = request.open()?;
    reply(molecules()?.overview(&executor, &settings, &given(paint)?).await?)
}

/// An SVM on the molecules, with C = `cost`.
#[wasm_bindgen(js_name = learnMargin)]
pub async fn learn_margin(request: Request, cost: f64) -> Reply<Margin> {
    let (executor, settings) = request.open()?;
    reply(molecules()?.margin(&executor, &settings, cost).await?)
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
pub async fn learn_timeline(request: Request) -> Reply<LearnTimeline> {
    let ((executor, settings), session) = (request.open()?, market()?);
    let dates = session.curves(&executor, &settings).await?.dates.iter().map(ToString::to_string).collect();
    reply(LearnTimeline { figure: session.timeline(&executor, &settings, &[], true).await?.data(), dates })
}

/// One day's network in the market.
#[wasm_bindgen(js_name = learnDay)]
pub async fn learn_day(request: Request, choice: Ts<DayChoice>) -> Reply<ShownDay> {
    let (executor, settings) = request.open()?;
    reply(market()?.day(&executor, &settings, given(choice)?).await?)
}
