//! The timeline figure with its notes, the largest shocks and peaks, and the small multiples.

use serde::{Deserialize, Serialize};

use super::TimelineSession;
use crate::{
    Result,
    app::Settings,
    base::{Shape, Time, format::rounded},
    exec::Executor,
    plot::{
        FigureData, SerialFigure,
        market::{Multiples, TimelineFigure},
    },
    timeline::{Curve, Curves, Event, count_seconds, highest, peaks},
    write::Table,
};

/// How many shocks, and how many peaks, are listed.
pub(super) const LISTED: usize = 7;

/// What the user adds to the timeline.
#[derive(Default, Deserialize)]
#[cfg_attr(feature = "bindings", derive(tsify::Tsify))]
#[serde(default, rename_all = "camelCase")]
pub struct Marks {
    #[cfg_attr(feature = "bindings", tsify(type = "{ name: string; from: string; to: string }[]"))]
    pub events: Vec<Event>,
    pub hides_known_events: bool,
    /// Whether the number of edges has a chart.
    pub edges: bool,
    /// Whether the regimes are marked. If so, the figure is not made until they are computed.
    pub regimes: bool,
}

/// A snapshot in a list of those that stand out.
#[derive(Debug, Serialize)]
#[cfg_attr(feature = "bindings", derive(tsify::Tsify))]
pub struct RankedDay {
    /// Its time, as a link has it.
    pub time: String,
    /// Its time in words.
    pub date: String,
    /// Rounded to three digits.
    pub value: String,
    /// The latest event inside its window, or empty.
    pub event: String,
}

impl RankedDay {
    pub(super) fn new(time: Time, value: String, event: &str) -> Self {
        Self { time: time.to_string(), date: time.in_words(), value, event: event.into() }
    }
}

/// The timeline figure, with its caption, notes and lists.
#[derive(Debug, Serialize)]
#[cfg_attr(feature = "bindings", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct MarketOverview {
    pub figure: FigureData,
    /// The time of each window that the figure numbers.
    pub times: Vec<String>,
    /// The length of a step, where timestamped edges are cut into steps.
    pub step: Option<String>,
    /// How its networks were made.
    pub caption: String,
    pub notes: Vec<String>,
    /// The largest shocks.
    pub shocks: Vec<RankedDay>,
    /// The highest peaks.
    pub peaks: Vec<RankedDay>,
    /// The name of the curve whose peaks are listed.
    pub peaks_of: String,
    /// Whether the edge count is shown because no chosen shape occurs.
    pub shows_edges_instead: bool,
    /// The window to show until another is chosen.
    pub default_day: usize,
    /// The first and last window of the range that is selected by default, around `default_day`.
    pub default_brush: [usize; 2],
    /// Roughly how long one worker takes over the twelve shapes' curves.
    pub twelve_seconds: f64,
}

pub(super) fn is_all_zero(curves: &Curves, curve: &Curve) -> bool {
    curve.len() == curves.times.len() && curve.iter().flatten().all(|&value| value == 0.0)
}

pub(super) fn has_no_shape(curves: &Curves) -> bool {
    curves.entropies.iter().all(|(_, curve)| is_all_zero(curves, curve))
}

/// The name and the peaks of the first chosen shape that occurs, or else of the edges.
fn leading_peaks(curves: &Curves, radius: usize) -> (String, Curve) {
    match curves.entropies.iter().find(|(_, curve)| !is_all_zero(curves, curve)) {
        Some((shape, curve)) => (format!("{shape} entropy"), peaks(curve, radius)),
        None => ("edges".into(), peaks(&curves.edges, radius)),
    }
}

/// The highest days of a curve, each with its value and the name of the latest event in its window.
fn top_days<'a>(
    timeline: &'a TimelineFigure,
    curve: &Curve,
    window_length: usize,
) -> Vec<(usize, f64, &'a str)> {
    let latest = |window: usize| {
        let dated =
            timeline.events.iter().filter_map(|event| Some((event.windows(&timeline.curves.times)?, event)));
        let inside = dated.filter(|(days, _)| days.start <= window && window + 1 < days.end + window_length);
        inside.max_by_key(|(days, _)| days.start).map_or("", |(_, event)| &event.name)
    };
    let found = highest(curve, window_length, LISTED).into_iter();
    found.map(|window| (window, curve[window].unwrap_or_default(), latest(window))).collect()
}

impl TimelineSession {
    /// How many snapshots must lie between two that are listed, so that they share no data.
    pub(super) fn spacing(&self, settings: &Settings) -> usize {
        let window = self.stocks().map(|stocks| stocks.spec(settings).window);
        window.map_or(1, |window| window.returns.div_ceil(window.stride))
    }

    /// The curves so far as a figure.
    pub async fn timeline(
        &self,
        executor: &Executor,
        settings: &Settings,
        marks: &Marks,
    ) -> Result<TimelineFigure> {
        let curves = self.so_far(executor, settings, settings.shapes.for_market()).await?;
        Ok(TimelineFigure {
            shows_edges: marks.edges || has_no_shape(&curves),
            events: [marks.events.clone(), if marks.hides_known_events { Vec::new() } else { self.events() }]
                .concat(),
            own_events: marks.events.len(),
            regimes: if marks.regimes { self.regimes(executor, settings).await?.starts } else { Vec::new() },
            simulated: self.seed().is_some(),
            curves,
        })
    }

    /// The twelve shapes' curves so far as a figure.
    pub async fn multiples(&self, executor: &Executor, settings: &Settings) -> Result<Multiples> {
        let curves = self.so_far(executor, settings, Shape::TWELVE).await?;
        Ok(Multiples { curves, simulated: self.seed().is_some() })
    }

    pub async fn overview(
        &self,
        executor: &Executor,
        settings: &Settings,
        timeline: &TimelineFigure,
    ) -> Result<MarketOverview> {
        let curves = &timeline.curves;
        let source = self.source(executor, settings).await?;
        let window_length = self.spacing(settings);
        let list = |curve: &Curve| {
            let ranked_day = |(window, value, event): (usize, f64, &str)| {
                RankedDay::new(curves.times[window], rounded(value, 3), event)
            };
            top_days(timeline, curve, window_length).into_iter().map(ranked_day).collect()
        };
        let (peaks_of, peak_curve) = leading_peaks(curves, window_length);
        let twelve = (0..curves.times.len()).map(|window| count_seconds(&*source, window, Shape::TWELVE));
        let default_day = self.default_day(executor, settings).await?;
        let around = self.days_around(executor, settings, default_day, None).await?;
        Ok(MarketOverview {
            figure: timeline.data(),
            times: curves.times.iter().map(Time::to_string).collect(),
            step: self.step(executor, settings).await?,
            caption: self.caption(executor, settings).await?,
            notes: self.notes(settings, timeline)?,
            shocks: list(&curves.shocks),
            peaks: list(&peak_curve),
            peaks_of,
            shows_edges_instead: has_no_shape(curves),
            default_day,
            default_brush: [around.start, around.end - 1],
            twelve_seconds: twelve.sum(),
        })
    }
}

/// `curve,rank,date,value,event`: the largest shocks, then the highest peaks.
pub fn ranked_days_table<'a>(
    session: &TimelineSession,
    timeline: &'a TimelineFigure,
    settings: &Settings,
) -> Table<'a> {
    let (curves, window_length) = (&timeline.curves, session.spacing(settings));
    let rows = [("shock".into(), curves.shocks.clone()), leading_peaks(curves, window_length)].map(
        |(name, curve)| {
            let found = top_days(timeline, &curve, window_length).into_iter().zip(1usize..);
            found.map(move |((window, value, event), rank)| {
                let date = curves.times[window].to_string();
                vec![name.as_str().into(), rank.into(), date.into(), value.into(), event.into()]
            })
        },
    );
    Table::new(["curve", "rank", "date", "value", "event"], rows.into_iter().flatten())
}
