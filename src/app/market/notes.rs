//! What is written under the timeline.

use itertools::Itertools;

use super::{
    overview::{has_no_shape, is_all_zero},
    session::{Origin, TimelineInfo, TimelineSession},
    stocks::Stocks,
};
use crate::{
    Result,
    app::Settings,
    base::{
        Time,
        format::{counted, grouped, rounded},
    },
    entropy::EntropyModel,
    exec::Executor,
    plot::market::TimelineFigure,
    settings::{EdgeRule, Series},
};

fn describe_correlations(stocks: &Stocks, step: &str, settings: &Settings, threshold: Option<f64>) -> String {
    let (market, table, window) = (&settings.network, stocks.table(), stocks.spec(settings).window);
    let share = format!("the strongest {}%", rounded(100.0 * market.share, 4));
    let linked = match threshold {
        Some(threshold) if market.rule == EdgeRule::Pooled => format!(
            "reaches {threshold} in size, as {share} of all windows' pairs do. That one threshold sees the \
             whole history"
        ),
        Some(threshold) => format!("reaches {threshold} in size"),
        None if market.rule == EdgeRule::Tree => "is among the highest that join them all in a tree".into(),
        None => format!("is among {share} in that window"),
    };
    let values = if table.holds_signals { "readings" } else { "prices" };
    let series = if window.series == Series::Returns { "returns" } else { values };
    let rows =
        table.spacing().filter(|&rows| rows != "days").map(|rows| format!(" Here the rows are {rows}."));
    let stride =
        (window.stride > 1).then(|| format!(" Windows start {} rows apart.", grouped(window.stride)));
    let has_gaps = !table.restarts.is_empty() || table.prices.values().iter().any(|price| price.is_nan());
    format!(
        "Each {step} is a network of {}{}. Two are linked when the correlation of their last {} {series} \
         {linked}.{}{} None of this is a forecast.",
        if has_gaps { format!("those with {values} then, out of ") } else { String::new() },
        counted(table.tickers.len(), table.noun()),
        window.length(),
        rows.unwrap_or_default(),
        stride.unwrap_or_default(),
    )
}

impl TimelineSession {
    /// The length of a step as the setting takes it, where timestamped edges are cut into steps.
    pub async fn step(&self, executor: &Executor, settings: &Settings) -> Result<Option<String>> {
        let Origin::Networks(networks) = &self.origin else { return Ok(None) };
        Ok(networks.sequence(executor, settings).await?.snapshots.step.map(|step| step.to_string()))
    }

    /// How the networks were made.
    pub(super) async fn caption(&self, executor: &Executor, settings: &Settings) -> Result<String> {
        let source = self.source(executor, settings).await?;
        let count = grouped(source.times().len());
        Ok(match (self.stocks(), self.step(executor, settings).await?) {
            (Some(stocks), _) => {
                describe_correlations(stocks, self.info().step, settings, source.threshold())
            }
            (None, Some(step)) => format!(
                "Each of the {count} steps is the network of the edges within {step} of its start. Direction and \
                 repeats are ignored."
            ),
            (None, None) => format!("Each step is one of the {count} graphs, in the order of the files."),
        })
    }

    pub(super) fn notes(&self, settings: &Settings, timeline: &TimelineFigure) -> Result<Vec<String>> {
        let (curves, mut notes) = (&timeline.curves, Vec::new());
        let TimelineInfo { step, node, .. } = self.info();
        if self.seed().is_some() {
            let planted = self.events().iter().map(|crisis| Time::Day(crisis.from).in_words()).join(", ");
            notes.push(format!(
                "This market is simulated. The known answer: crises were planted on {planted}."
            ));
        }
        if let Some(note) = self.stocks().and_then(|stocks| stocks.history.note()) {
            notes.push(format!("{}{}: {}.", note.item[..1].to_uppercase(), &note.item[1..], note.value));
        }
        notes.extend(curves.approximation());
        let own = timeline.events[..timeline.own_events].iter();
        let unseen =
            own.filter(|event| event.windows(&curves.times).is_none()).map(|event| &event.name).join(", ");
        if !unseen.is_empty() {
            notes.push(format!("Not marked, since these dates do not cover it: {unseen}."));
        }
        let gaps = curves.edges.iter().filter(|edges| edges.is_none()).count();
        if gaps > 0 {
            notes.push(format!(
                "The curves have gaps: in {} of {}, fewer than three {node}s have {} that are complete and vary.",
                grouped(gaps),
                counted(curves.times.len(), "window"),
                if node == "stock" { "prices" } else { "readings" },
            ));
        }
        let absent = curves.entropies.iter().filter(|(_, curve)| is_all_zero(curves, curve)).collect_vec();
        if !absent.is_empty() && gaps < curves.times.len() {
            let most = counted(curves.edges.iter().flatten().copied().fold(0.0, f64::max) as usize, "edge");
            let instead = if has_no_shape(curves) { " The edge count is shown instead." } else { "" };
            let reason = match self.stocks() {
                Some(_) if settings.network.rule == EdgeRule::Tree => {
                    "a tree has no cycles. Choose a star or a path among the shapes.".into()
                }
                Some(stocks) => format!(
                    "its {} have at most {most}.{instead} More {node}s or more edges may help.",
                    counted(stocks.history.stocks(), node)
                ),
                None => format!("it has at most {most}.{instead} A longer step or another shape may help."),
            };
            let shapes = absent.iter().map(|(shape, _)| shape).join(" or a ");
            notes.push(format!("No {step}'s network holds a {shapes}: {reason}"));
        }
        let empty = curves.edges.iter().filter(|&&edges| edges == Some(0.0)).count();
        if self.stocks().is_some() && absent.is_empty() && 2 * empty > curves.times.len() {
            notes.push(format!(
                "{} of the {} networks have no edge, so they cannot show a change. A larger share of pairs may help.",
                grouped(empty),
                grouped(curves.times.len())
            ));
        }
        let entropy_model = EntropyModel::new(&settings.entropy)?;
        for shape in &curves.past_turning_point {
            let turning_point = rounded(entropy_model.ln_turning_point(*shape).exp(), 2);
            notes.push(format!(
                "On some {step}s the {shape} count passes {turning_point}, beyond which its entropy falls as it grows."
            ));
        }
        Ok(notes)
    }
}
