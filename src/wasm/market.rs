//! The requests of the Market view.

use std::rc::Rc;

use serde::{Deserialize, Serialize};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::{
    Reply, given,
    held::{self, Opened},
    reply,
    ticket::Ticket,
};
use crate::{
    base::Shape,
    market::{Event, simulate},
    pipeline::market::{DayChoice, MarketOverview, MarketSession, ShownDay, ShownPath, standouts_table},
    plot::{FigureData, Portable, market::curves_table},
    read::Data,
};

fn session() -> crate::Result<Rc<MarketSession>> {
    Ok(held::prices()?.beside(|table| MarketSession::new(Rc::clone(table))))
}

/// Makes and holds the simulated market of the settings' seed.
#[wasm_bindgen(js_name = holdSimulated)]
pub fn hold_simulated(ticket: Ticket) -> Reply<Opened> {
    let seed = ticket.open()?.1.chance.seed;
    let opened = held::hold(Data::Prices(simulate(seed)))?;
    held::prices()?.beside(|table| MarketSession::new(Rc::clone(table)).simulated_from(seed));
    Ok(opened)
}

/// What the page needs to know of a market before anything is computed.
#[derive(Serialize, Tsify)]
pub struct MarketFacts {
    /// Each window's date.
    dates: Vec<String>,
    tickers: Vec<String>,
    /// What the market was simulated from, if it was.
    seed: Option<u32>,
}

/// The windows' dates and the stocks' names.
#[wasm_bindgen(js_name = marketFacts)]
pub fn market_facts(ticket: Ticket) -> Reply<MarketFacts> {
    let (settings, session) = (ticket.open()?.1, session()?);
    let dates = session.dates(&settings)?.iter().map(ToString::to_string).collect();
    reply(MarketFacts { dates, tickers: session.history().table().tickers.clone(), seed: session.seed() })
}

/// A first and a last window.
#[derive(Serialize, Tsify)]
pub struct DayRange([usize; 2]);

/// The windows to brush round one.
#[wasm_bindgen(js_name = daysAround)]
pub fn days_around(ticket: Ticket, window: usize) -> Reply<DayRange> {
    let days = session()?.days_around(&ticket.open()?.1, window, MarketSession::USUAL_DAYS)?;
    reply(DayRange([days.start, days.end - 1]))
}

/// Computes the chosen shapes' curves and the von Neumann curve, and gives the number of windows.
#[wasm_bindgen(js_name = fillCurves)]
pub async fn fill_curves(ticket: Ticket) -> Result<usize, JsValue> {
    let (work, settings) = ticket.open()?;
    Ok(session()?.curves(&work, &settings).await?.dates.len())
}

/// Computes the twelve shapes' curves.
#[wasm_bindgen(js_name = fillTwelve)]
pub async fn fill_twelve(ticket: Ticket) -> Result<(), JsValue> {
    let (work, settings) = ticket.open()?;
    Ok(session()?.count(&work, &settings, Shape::TWELVE).await?)
}

/// What the user adds to the timeline.
#[derive(Deserialize, Tsify)]
pub struct Extras {
    #[tsify(type = "{ name: string; from: string; to: string }[]")]
    events: Vec<Event>,
    edges: bool,
}

/// The timeline as far as it is computed. A new `_look` makes it a new request.
#[wasm_bindgen(js_name = marketOverview)]
pub async fn market_overview(ticket: Ticket, extras: Ts<Extras>, _look: u32) -> Reply<MarketOverview> {
    let ((work, settings), session, Extras { events, edges }) = (ticket.open()?, session()?, given(extras)?);
    let timeline = session.timeline(&work, &settings, &events, edges).await?;
    reply(session.overview(&work, &settings, &timeline).await?)
}

/// The twelve shapes' curves as far as they are computed.
#[wasm_bindgen]
pub async fn multiples(ticket: Ticket, _look: u32) -> Reply<FigureData> {
    let (work, settings) = ticket.open()?;
    reply(session()?.multiples(&work, &settings).await?.data())
}

/// One day's network or matrix.
#[wasm_bindgen(js_name = showDay)]
pub async fn show_day(ticket: Ticket, choice: Ts<DayChoice>) -> Reply<ShownDay> {
    let (work, settings) = ticket.open()?;
    reply(session()?.day(&work, &settings, given(choice)?).await?)
}

/// The kernel PCA of the windows from `first` to `last`, with `day` marked.
#[wasm_bindgen(js_name = showPath)]
pub async fn show_path(ticket: Ticket, first: usize, last: usize, day: usize) -> Reply<ShownPath> {
    let (work, settings) = ticket.open()?;
    reply(session()?.show_path(&work, &settings, first..last + 1, day).await?)
}

/// A table that belongs to no figure.
#[derive(Deserialize, Tsify)]
#[serde(tag = "of", rename_all = "lowercase")]
pub enum MarketTable {
    Curves,
    Standouts { extras: Extras },
    Edges { window: usize },
    Roots { window: usize, shape: Shape },
}

/// A table as CSV, once all that it needs is computed.
#[wasm_bindgen(js_name = exportMarket)]
pub async fn export_market(ticket: Ticket, table: Ts<MarketTable>) -> Result<Vec<u8>, JsValue> {
    let ((work, settings), session) = (ticket.open()?, session()?);
    Ok(match given(table)? {
        MarketTable::Curves => curves_table(&session.curves(&work, &settings).await?).to_csv(),
        MarketTable::Standouts { extras } => {
            session.count(&work, &settings, settings.counting.for_market()).await?;
            standouts_table(&session.timeline(&work, &settings, &extras.events, false).await?, &settings)
                .to_csv()
        }
        MarketTable::Edges { window } => session.edges_table(&work, &settings, window).await?.to_csv(),
        MarketTable::Roots { window, shape } => {
            session.roots_table(&work, &settings, window, shape).await?.to_csv()
        }
    }?)
}
