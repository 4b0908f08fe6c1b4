//! The requests of the Market and Timeline views.
//!
//! Snapshots are named by their times, since a snapshot's number changes with the settings.

use serde::{Deserialize, Serialize};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::{Reply, given, reply, request::Request};
use crate::{
    app::market::{DayChoice, DayView, MarketOverview, Marks, RegimeView, TrajectoryView, ranked_days_table},
    base::{Shape, Time},
    plot::{
        FigureData, SerialFigure,
        market::{curves_table, regimes_table},
    },
    write::Table,
};

async fn window_at(request: &Request, time: &str) -> Result<usize, JsValue> {
    let (executor, settings) = request.open()?;
    Ok(request.timeline()?.window_at(&executor, &settings, time.parse::<Time>()?).await?)
}

#[derive(Serialize, Tsify)]
pub struct MarketFacts {
    nodes: Vec<String>,
    /// What the market was simulated from, if it was.
    seed: Option<u32>,
}

/// The nodes' names.
#[wasm_bindgen(js_name = marketFacts)]
pub async fn market_facts(request: Request) -> Reply<MarketFacts> {
    let ((executor, settings), session) = (request.open()?, request.timeline()?);
    reply(MarketFacts { nodes: session.node_names(&executor, &settings).await?, seed: session.seed() })
}

/// A first and a last time.
#[derive(Serialize, Tsify)]
pub struct DayRange([String; 2]);

/// The snapshots to brush round one.
#[wasm_bindgen(js_name = daysAround)]
pub async fn days_around(request: Request, time: String) -> Reply<DayRange> {
    let ((executor, settings), session) = (request.open()?, request.timeline()?);
    let days = session.days_around(&executor, &settings, window_at(&request, &time).await?, None).await?;
    let curves = session.so_far(&executor, &settings, &[]).await?;
    reply(DayRange([days.start, days.end - 1].map(|window| curves.times[window].to_string())))
}

/// Computes the chosen shapes' curves and the von Neumann curve, and gives the number of windows.
#[wasm_bindgen(js_name = fillCurves)]
pub async fn fill_curves(request: Request) -> Result<usize, JsValue> {
    let (executor, settings) = request.open()?;
    Ok(request.timeline()?.curves(&executor, &settings).await?.times.len())
}

/// Computes the twelve shapes' curves.
#[wasm_bindgen(js_name = fillTwelve)]
pub async fn fill_twelve(request: Request) -> Result<(), JsValue> {
    let (executor, settings) = request.open()?;
    Ok(request.timeline()?.count(&executor, &settings, Shape::TWELVE).await?)
}

/// The timeline as far as it is computed. A new `_look` makes it a new request.
#[wasm_bindgen(js_name = marketOverview)]
pub async fn market_overview(request: Request, marks: Ts<Marks>, _look: u32) -> Reply<MarketOverview> {
    let ((executor, settings), session) = (request.open()?, request.timeline()?);
    let timeline = session.timeline(&executor, &settings, &given(marks)?).await?;
    reply(session.overview(&executor, &settings, &timeline).await?)
}

#[derive(Serialize, Tsify)]
pub struct MultiplesView {
    figure: FigureData,
    /// The time of each window that the figure numbers.
    times: Vec<String>,
}

/// The twelve shapes' curves as far as they are computed.
#[wasm_bindgen]
pub async fn multiples(request: Request, _look: u32) -> Reply<MultiplesView> {
    let (executor, settings) = request.open()?;
    let multiples = request.timeline()?.multiples(&executor, &settings).await?;
    reply(MultiplesView {
        figure: multiples.data(),
        times: multiples.curves.times.iter().map(Time::to_string).collect(),
    })
}

#[wasm_bindgen(js_name = showRegimes)]
pub async fn show_regimes(request: Request) -> Reply<RegimeView> {
    let (executor, settings) = request.open()?;
    reply(request.timeline()?.show_regimes(&executor, &settings).await?)
}

/// One snapshot's network or matrix.
#[wasm_bindgen(js_name = showDay)]
pub async fn show_day(request: Request, time: String, choice: Ts<DayChoice>) -> Reply<DayView> {
    let ((executor, settings), window) = (request.open()?, window_at(&request, &time).await?);
    reply(request.timeline()?.day(&executor, &settings, window, given(choice)?).await?)
}

/// The kernel PCA of the snapshots from `first` to `last`, with one of them marked.
#[wasm_bindgen(js_name = showPath)]
pub async fn show_path(
    request: Request,
    first: String,
    last: String,
    marked: Option<String>,
    by_regime: bool,
) -> Reply<TrajectoryView> {
    let (executor, settings) = request.open()?;
    let range = window_at(&request, &first).await?..window_at(&request, &last).await? + 1;
    let marked = match marked {
        Some(time) => Some(window_at(&request, &time).await?),
        None => None,
    };
    reply(request.timeline()?.show_path(&executor, &settings, range, marked, by_regime).await?)
}

/// A table that belongs to no figure.
#[derive(Deserialize, Tsify)]
#[serde(tag = "of", rename_all = "camelCase")]
pub enum MarketTable {
    Curves,
    Regimes,
    RankedDays { marks: Marks },
    Edges { time: String },
    Roots { time: String, shape: Shape },
}

/// A table as CSV, once all that it needs is computed.
#[wasm_bindgen(js_name = exportMarket)]
pub async fn export_market(request: Request, table: Ts<MarketTable>) -> Result<Vec<u8>, JsValue> {
    let ((executor, settings), session) = (request.open()?, request.timeline()?);
    let download = async |table: Table<'_>| table.csv().download(&executor).await;
    Ok(match given(table)? {
        MarketTable::Curves => download(curves_table(&session.curves(&executor, &settings).await?)).await,
        MarketTable::Regimes => {
            let curves = session.curves(&executor, &settings).await?;
            download(regimes_table(&curves, &session.regimes(&executor, &settings).await?)).await
        }
        MarketTable::RankedDays { marks } => {
            session.count(&executor, &settings, settings.shapes.for_market()).await?;
            let timeline = session.timeline(&executor, &settings, &marks).await?;
            download(ranked_days_table(&session, &timeline, &settings)).await
        }
        MarketTable::Edges { time } => {
            download(session.edges_table(&executor, &settings, window_at(&request, &time).await?).await?)
                .await
        }
        MarketTable::Roots { time, shape } => {
            let window = window_at(&request, &time).await?;
            download(session.roots_table(&executor, &settings, window, shape).await?).await
        }
    }?)
}
