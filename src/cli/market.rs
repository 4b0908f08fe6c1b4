//! The commands for networks over time.

use std::path::PathBuf;

use crate::{
    app::{
        Settings,
        explore::HighlightQuery,
        market::{DayChoice, Marks, TimelineSession},
    },
    base::{Shape, Time},
    exec::Executor,
    plot::{
        SerialFigure, View,
        market::{curves_table, regimes_table},
    },
    read::Data,
    settings::EdgeRule,
};
use clap::{Args, Subcommand};

use super::{
    context::{Context, Failure},
    figures::Figures,
};

#[derive(Subcommand)]
pub enum MarketCommand {
    /// Each day's network of correlated stocks: date,edges,von_neumann,shock, then each shape's entropy
    #[command(
        after_help = "Example: lsek market nyse23.csv --figure timeline.svg --figure network=crash.png"
    )]
    Market {
        /// Prices, and if you have one a table of tickers and sectors
        #[arg(value_name = "FILE", required_unless_present = "simulated")]
        files: Vec<PathBuf>,

        /// Use a made-up market with planted crises, drawn from --seed, in the place of files
        #[arg(long, conflicts_with = "files")]
        simulated: bool,

        #[command(flatten)]
        days: DayArgs,
    },
    /// Any network over time: time,nodes,edges,von_neumann,change,regime, then each shape's entropy
    #[command(after_help = "Example: lsek timeline messages.csv --step 1d --figure timeline.svg")]
    Timeline {
        /// Timestamped edges with any table of nodes, snapshots in order, signals or prices
        #[arg(value_name = "FILE", required = true)]
        files: Vec<PathBuf>,

        #[command(flatten)]
        days: DayArgs,
    },
}

/// Which days the figures show.
#[derive(Args)]
#[command(next_help_heading = "Figures")]
pub struct DayArgs {
    /// The day whose network is drawn [default: that of the largest shock, or else of the most edges]
    #[arg(long, value_name = "DATE", requires = "figure")]
    day: Option<Time>,
    /// How many days round it the path covers [default: 90, or all of up to 400 steps of edges]
    #[arg(long, value_name = "N", requires = "figure")]
    days: Option<usize>,
}

impl DayArgs {
    async fn draw(
        &self,
        figures: &Figures,
        executor: &Executor,
        settings: &Settings,
        session: &TimelineSession,
        regimes: bool,
    ) -> crate::Result<()> {
        let timeline = session.timeline(executor, settings, &Marks { regimes, ..Marks::default() }).await?;
        let window = match self.day {
            Some(day) => session.window_at(executor, settings, day).await?,
            None => session.default_day(executor, settings).await?,
        };
        let marked = View { selected: vec![window as u32], ..View::default() };
        figures.draw("timeline", &marked, async { Ok(timeline.data()) }).await?;
        let multiples = async {
            session.count(executor, settings, Shape::TWELVE).await?;
            Ok(session.multiples(executor, settings).await?.data())
        };
        figures.draw("shapes", &marked, multiples).await?;
        let range = session.days_around(executor, settings, window, self.days).await?;
        let path =
            async { Ok(session.show_path(executor, settings, range, Some(window), regimes).await?.figure) };
        figures
            .draw("gram", &View::default(), async {
                Ok(session.show_regimes(executor, settings).await?.figure)
            })
            .await?;
        figures.draw("path", &View::default(), path).await?;
        let focus = HighlightQuery {
            shape: settings.shapes.for_market()[0],
            label: None,
            node: None,
            occurrence: None,
        };
        for (name, matrix) in [("network", false), ("correlations", true)] {
            let choice = DayChoice { focus, matrix, skip_occurrences: false };
            figures
                .draw(name, &View::default(), async {
                    Ok(session.day(executor, settings, window, choice).await?.figure)
                })
                .await?;
        }
        Ok(())
    }
}

/// The settings, where a threshold by itself asks for the fixed rule.
fn with_edge_rule(context: &Context) -> Settings {
    let mut settings = context.settings.clone();
    if context.was_given("threshold") && !context.was_given("edge-rule") {
        settings.network.rule = EdgeRule::Fixed;
    }
    let rule = settings.network.rule;
    for (name, is_used) in [
        ("threshold", rule == EdgeRule::Fixed),
        ("share", matches!(rule, EdgeRule::Pooled | EdgeRule::Window)),
    ] {
        if context.was_given(name) && !is_used {
            context.note(format_args!("--{name} has no effect under the {rule} rule"));
        }
    }
    settings
}

fn open_timeline(context: &Context, files: &[PathBuf]) -> crate::Result<TimelineSession> {
    match context.read(files)? {
        Data::Prices(table) => {
            context.notes(&table.notes);
            Ok(TimelineSession::new(table))
        }
        Data::Graphs(dataset) => {
            context.notes(&dataset.notes);
            if dataset.timed.is_none() && dataset.graphs.len() == 1 {
                context.note("this is one network with no times that differ, so it makes one snapshot");
            }
            Ok(TimelineSession::of_graphs(dataset))
        }
    }
}

impl MarketCommand {
    pub async fn run(self, context: &Context, figures: &Figures) -> Result<(), Failure> {
        let (executor, settings) = (&context.executor, &with_edge_rule(context));
        let has_regimes = matches!(self, Self::Timeline { .. });
        let (session, days) = match self {
            Self::Market { simulated: true, days, .. } => {
                (TimelineSession::simulated(settings.seed.seed), days)
            }
            Self::Market { files, days, .. } => (TimelineSession::new(context.prices(&files)?), days),
            Self::Timeline { files, days } => (open_timeline(context, &files)?, days),
        };
        if let Some(stocks) = session.stocks() {
            if stocks.seed.is_some() {
                context.notes(&stocks.table().notes);
            }
            context.notes(stocks.history.note().as_slice());
        }
        let curves = session.curves(executor, settings).await?;
        if let Some(step) = session.step(executor, settings).await? {
            context.note(format_args!("step: {step}"));
        }
        if let (EdgeRule::Pooled, Some(threshold)) = (settings.network.rule, curves.threshold) {
            context.note(format_args!("threshold: {threshold}, pooled over the whole history"));
        }
        curves.approximation().iter().for_each(|note| context.note(note));
        for shape in &curves.past_turning_point {
            context.note(format_args!(
                "on some {}s the {shape} count is past the point where its entropy starts to fall",
                session.info().step
            ));
        }
        if !figures.is_empty() {
            days.draw(figures, executor, settings, &session, has_regimes).await?;
        }
        if !has_regimes {
            return context.print(curves_table(&curves));
        }
        let regimes = session.regimes(executor, settings).await?;
        context.note("regimes look both ways in time, so they are no forecast");
        context.print(regimes_table(&curves, &regimes))
    }
}
