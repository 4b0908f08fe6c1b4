//! The timeline figure with its notes, the largest shocks and peaks, and the small multiples.

use itertools::Itertools;
use serde::Serialize;

use super::MarketSession;
use crate::{
    Result,
    app::Settings,
    base::{
        Shape,
        format::{counted, rounded},
    },
    entropy::EntropyModel,
    exec::Executor,
    plot::{
        FigureData, SerialFigure,
        market::{Multiples, TimelineFigure, long_date},
    },
    settings::{EdgeRule, Series},
    timeline::{Curve, Curves, Event, count_seconds, highest, peaks},
    write::Table,
};

/// How many shocks, and how many peaks, are listed.
const LISTED: usize = 7;

/// A day in the list of the largest shocks or peaks.
#[derive(Debug, Serialize)]
#[cfg_attr(feature = "bindings", derive(tsify::Tsify))]
pub struct RankedDay {
    /// The window's index.
    pub window: usize,
    /// Its date in words.
    pub date: String,
    /// Rounded to three digits.
    pub value: String,
    /// The latest event inside its window, or empty.
    pub event: String,
}

/// The timeline figure, with its caption, notes and lists.
#[derive(Debug, Serialize)]
#[cfg_attr(feature = "bindings", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct MarketOverview {
    pub figure: FigureData,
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
    /// The first and the last of the windows round it.
    pub default_brush: [usize; 2],
    /// Roughly how long one worker takes over the twelve shapes' curves.
    pub twelve_seconds: f64,
}

fn is_all_zero(curves: &Curves, curve: &Curve) -> bool {
    curve.len() == curves.dates.len() && curve.iter().flatten().all(|&value| value == 0.0)
}

fn has_no_shape(curves: &Curves) -> bool {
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
            timeline.events.iter().filter_map(|event| Some((event.windows(&timeline.curves.dates)?, event)));
        let inside = dated.filter(|(days, _)| days.start <= window && window + 1 < days.end + window_length);
        inside.max_by_key(|(days, _)| days.start).map_or("", |(_, event)| &event.name)
    };
    let found = highest(curve, window_length, LISTED).into_iter();
    found.map(|window| (window, curve[window].unwrap_or_default(), latest(window))).collect()
}

impl MarketSession {
    /// The curves so far as a figure, with the known events and these others.
    pub async fn timeline(
        &self,
        executor: &Executor,
        settings: &Settings,
        events: &[Event],
        edges: bool,
    ) -> Result<TimelineFigure> {
        let curves = self.so_far(executor, settings, settings.shapes.for_market()).await?;
        Ok(TimelineFigure {
            shows_edges: edges || has_no_shape(&curves),
            events: [self.events(), events.to_vec()].concat(),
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
        let networks = self.networks(executor, settings).await?;
        let window_length = settings.network.window as usize;
        let list = |curve: &Curve| {
            let ranked_day = |(window, value, event): (usize, f64, &str)| RankedDay {
                window,
                date: long_date(curves.dates[window]),
                value: rounded(value, 3),
                event: event.into(),
            };
            top_days(timeline, curve, window_length).into_iter().map(ranked_day).collect()
        };
        let (peaks_of, peak_curve) = leading_peaks(curves, window_length);
        let twelve = (0..curves.dates.len()).map(|window| count_seconds(&networks, window, Shape::TWELVE));
        let default_day = self.default_day(executor, settings).await?;
        let around = self.days_around(settings, default_day, Self::DEFAULT_DAYS)?;
        Ok(MarketOverview {
            figure: timeline.data(),
            caption: self.caption(settings, curves.threshold),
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

    fn caption(&self, settings: &Settings, threshold: Option<f64>) -> String {
        let (market, table) = (&settings.network, self.history().table());
        let share = format!("the strongest {}%", rounded(100.0 * market.share, 4));
        let linked = match threshold {
            Some(threshold) if market.rule == EdgeRule::Pooled => format!(
                "reaches {threshold} in size, as {share} of all windows' pairs do. That one threshold sees the \
                 whole history"
            ),
            Some(threshold) => format!("reaches {threshold} in size"),
            None => format!("is among {share} in that window"),
        };
        let (series, count) = match market.series {
            Series::Returns => ("returns", market.window),
            Series::Prices => ("prices", market.window + 1),
        };
        let rows =
            table.spacing().filter(|&rows| rows != "days").map(|rows| format!(" Here the rows are {rows}."));
        format!(
            "Each day is a network of {}{}. Two are linked when the correlation of their last {count} {series} \
             {linked}.{} None of this is a forecast.",
            if !table.restarts.is_empty() || table.prices.values().iter().any(|price| price.is_nan()) {
                "those with prices then, out of "
            } else {
                ""
            },
            counted(table.tickers.len(), "stock"),
            rows.unwrap_or_default(),
        )
    }

    fn notes(&self, settings: &Settings, timeline: &TimelineFigure) -> Result<Vec<String>> {
        let (curves, mut notes) = (&timeline.curves, Vec::new());
        if self.seed().is_some() {
            let planted = self.events().iter().map(|crisis| long_date(crisis.from)).join(", ");
            notes.push(format!(
                "This market is simulated. The known answer: crises were planted on {planted}."
            ));
        }
        notes.extend(
            self.history()
                .note()
                .map(|note| format!("Dates dropped, as most stocks have no price: {}.", note.value)),
        );
        let own = timeline.events.iter().skip(self.events().len());
        let unseen =
            own.filter(|event| event.windows(&curves.dates).is_none()).map(|event| &event.name).join(", ");
        if !unseen.is_empty() {
            notes.push(format!("Not marked, since these dates do not cover it: {unseen}."));
        }
        let gaps = curves.edges.iter().filter(|edges| edges.is_none()).count();
        if gaps > 0 {
            notes.push(format!(
                "The curves have gaps: in {} of {}, fewer than three stocks have prices that are complete and vary.",
                rounded(gaps as f64, 9),
                counted(curves.dates.len(), "window"),
            ));
        }
        let absent = curves.entropies.iter().filter(|(_, curve)| is_all_zero(curves, curve)).collect_vec();
        if !absent.is_empty() && gaps < curves.dates.len() {
            let most = curves.edges.iter().flatten().copied().fold(0.0, f64::max);
            let instead = if has_no_shape(curves) { " The edge count is shown instead." } else { "" };
            notes.push(format!(
                "No day's network holds a {}: its {} have at most {}.{instead} More stocks or more edges may help.",
                absent.iter().map(|(shape, _)| shape).join(" or a "),
                counted(self.history().stocks(), "stock"),
                counted(most as usize, "edge"),
            ));
        }
        let entropy_model = EntropyModel::new(&settings.entropy)?;
        for shape in &curves.past_turning_point {
            let turning_point = rounded(entropy_model.ln_turning_point(*shape).exp(), 2);
            notes.push(format!(
                "On some days the {shape} count passes {turning_point}, beyond which its entropy falls as it grows."
            ));
        }
        Ok(notes)
    }
}

/// `curve,rank,date,value,event`: the largest shocks, then the highest peaks.
pub fn ranked_days_table<'a>(timeline: &'a TimelineFigure, settings: &Settings) -> Table<'a> {
    let (curves, window_length) = (&timeline.curves, settings.network.window as usize);
    let rows = [("shock".into(), curves.shocks.clone()), leading_peaks(curves, window_length)].map(
        |(name, curve)| {
            let found = top_days(timeline, &curve, window_length).into_iter().zip(1usize..);
            found.map(move |((window, value, event), rank)| {
                let date = curves.dates[window].to_string();
                vec![name.as_str().into(), rank.into(), date.into(), value.into(), event.into()]
            })
        },
    );
    Table::new(["curve", "rank", "date", "value", "event"], rows.into_iter().flatten())
}
