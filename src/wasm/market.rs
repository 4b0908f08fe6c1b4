//! The requests of the Market view.

use serde::{Deserialize, Serialize};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::{Reply, given, reply, request::Request};
use crate::{
    app::market::{DayChoice, DayView, MarketOverview, MarketSession, TrajectoryView, ranked_days_table},
    base::Shape,
    plot::{FigureData, SerialFigure, market::curves_table},
    timeline::Event,
};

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
pub fn market_facts(request: Request) -> Reply<MarketFacts> {
    let settings = request.settings()?;
    let session = request.market()?;
    let dates = session.dates(&settings)?.iter().map(ToString::to_string).collect();
    reply(MarketFacts { dates, tickers: session.history().table().tickers.clone(), seed: session.seed() })
}

/// A first and a last window.
#[derive(Serialize, Tsify)]
pub struct DayRange([usize; 2]);

/// The windows to brush round one.
#[wasm_bindgen(js_name = daysAround)]
pub fn days_around(request: Request, window: usize) -> Reply<DayRange> {
    let days = request.market()?.days_around(&request.settings()?, window, MarketSession::DEFAULT_DAYS)?;
    reply(DayRange([days.start, days.end - 1]))
}

/// Computes the chosen shapes' curves and the von Neumann curve, and gives the number of windows.
#[wasm_bindgen(js_name = fillCurves)]
pub async fn fill_curves(request: Request) -> Result<usize, JsValue> {
    let (executor, settings) = request.open()?;
    Ok(request.market()?.curves(&executor, &settings).await?.dates.len())
}

/// Computes the twelve shapes' curves.
#[wasm_bindgen(js_name = fillTwelve)]
pub async fn fill_twelve(request: Request) -> Result<(), JsValue> {
    let (executor, settings) = request.open()?;
    Ok(request.market()?.count(&executor, &settings, Shape::TWELVE).await?)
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
pub async fn market_overview(request: Request, extras: Ts<Extras>, _look: u32) -> Reply<MarketOverview> {
    let (executor, settings) = request.open()?;
    let session = request.market()?;
    let Extras { events, edges } = given(extras)?;
    let timeline = session.timeline(&executor, &settings, &events, edges).await?;
    reply(session.overview(&executor, &settings, &timeline).await?)
}

/// The twelve shapes' curves as far as they are computed.
#[wasm_bindgen]
pub async fn multiples(request: Request, _look: u32) -> Reply<FigureData> {
    let (executor, settings) = request.open()?;
    reply(request.market()?.multiples(&executor, &settings).await?.data())
}

/// One day's network or matrix.
#[wasm_bindgen(js_name = showDay)]
pub async fn show_day(request: Request, choice: Ts<DayChoice>) -> Reply<DayView> {
    let (executor, settings) = request.open()?;
    reply(request.market()?.day(&executor, &settings, given(choice)?).await?)
}

/// The kernel PCA of the windows from `first` to `last`, with `day` marked.
#[wasm_bindgen(js_name = showPath)]
pub async fn show_path(request: Request, first: usize, last: usize, day: usize) -> Reply<TrajectoryView> {
    let (executor, settings) = request.open()?;
    reply(request.market()?.show_path(&executor, &settings, first..last + 1, day).await?)
}

/// A table that belongs to no figure.
#[derive(Deserialize, Tsify)]
#[serde(tag = "of", rename_all = "camelCase")]
pub enum MarketTable {
    Curves,
    RankedDays { extras: Extras },
    Edges { window: usize },
    TopStocks { window: usize, shape: Shape },
}

/// A table as CSV, once all that it needs is computed.
#[wasm_bindgen(js_name = exportMarket)]
pub async fn export_market(request: Request, table: Ts<MarketTable>) -> Result<Vec<u8>, JsValue> {
    let (executor, settings) = request.open()?;
    let session = request.market()?;
    Ok(match given(table)? {
        MarketTable::Curves => curves_table(&session.curves(&executor, &settings).await?).into_csv(),
        MarketTable::RankedDays { extras } => {
            session.count(&executor, &settings, settings.shapes.for_market()).await?;
            ranked_days_table(
                &session.timeline(&executor, &settings, &extras.events, false).await?,
                &settings,
            )
            .into_csv()
        }
        MarketTable::Edges { window } => session.edges_table(&executor, &settings, window).await?.into_csv(),
        MarketTable::TopStocks { window, shape } => {
            session.roots_table(&executor, &settings, window, shape).await?.into_csv()
        }
    }?)
}
