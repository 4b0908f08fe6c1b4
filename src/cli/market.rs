//! The command for prices.

use std::path::PathBuf;

use crate::{
    app::{
        Settings,
        explore::HighlightQuery,
        market::{DayChoice, MarketSession},
    },
    base::Shape,
    exec::Executor,
    plot::{SerialFigure, View, market::curves_table},
    settings::EdgeRule,
    timeline::simulate,
};
use clap::{Args, Subcommand};
use jiff::civil::Date;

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
}

/// Which days the figures show.
#[derive(Args)]
#[command(next_help_heading = "Figures")]
pub struct DayArgs {
    /// The day whose network is drawn [default: that of the largest shock, or else of the most edges]
    #[arg(long, value_name = "DATE", requires = "figure")]
    day: Option<Date>,
    /// How many days round it the path covers
    #[arg(long, value_name = "N", default_value_t = MarketSession::DEFAULT_DAYS, requires = "figure")]
    days: usize,
}

impl DayArgs {
    async fn draw(
        &self,
        figures: &Figures,
        executor: &Executor,
        settings: &Settings,
        session: &MarketSession,
    ) -> crate::Result<()> {
        let timeline = session.timeline(executor, settings, &[], false).await?;
        let dates = &timeline.curves.dates;
        let window = match self.day {
            Some(day) => dates.partition_point(|date| *date < day).min(dates.len() - 1),
            None => session.default_day(executor, settings).await?,
        };
        let marked = View { selected: vec![window as u32], ..View::default() };
        figures.draw("timeline", &marked, async { Ok(timeline.data()) }).await?;
        let multiples = async {
            session.count(executor, settings, Shape::TWELVE).await?;
            Ok(session.multiples(executor, settings).await?.data())
        };
        figures.draw("shapes", &marked, multiples).await?;
        let range = session.days_around(settings, window, self.days)?;
        let path = async { Ok(session.show_path(executor, settings, range, window).await?.figure) };
        figures.draw("path", &View::default(), path).await?;
        let focus = HighlightQuery {
            shape: settings.shapes.for_market()[0],
            label: None,
            node: None,
            occurrence: None,
        };
        for (name, matrix) in [("network", false), ("correlations", true)] {
            let choice = DayChoice { window, focus, matrix, skip_occurrences: false };
            figures
                .draw(name, &View::default(), async {
                    Ok(session.day(executor, settings, choice).await?.figure)
                })
                .await?;
        }
        Ok(())
    }
}

impl MarketCommand {
    pub async fn run(self, context: &Context, figures: &Figures) -> Result<(), Failure> {
        let (Self::Market { files, simulated, days }, settings) = (self, &mut context.settings.clone());
        if context.was_given("threshold") && !context.was_given("edge-rule") {
            settings.network.rule = EdgeRule::Fixed;
        }
        let unused = if settings.network.rule == EdgeRule::Fixed { "share" } else { "threshold" };
        if context.was_given(unused) {
            context.note(format_args!("--{unused} has no effect under the {} rule", settings.network.rule));
        }
        let seed = settings.seed.seed;
        let session = match simulated {
            true => MarketSession::new(simulate(seed)).simulated_from(seed),
            false => MarketSession::new(context.prices(&files)?),
        };
        if simulated {
            context.notes(&session.history().table().notes);
        }
        context.notes(session.history().note().as_slice());
        let curves = session.curves(&context.executor, settings).await?;
        if let (EdgeRule::Pooled, Some(threshold)) = (settings.network.rule, curves.threshold) {
            context.note(format_args!("threshold: {threshold}, pooled over the whole history"));
        }
        for shape in &curves.past_turning_point {
            context.note(format_args!(
                "on some days the {shape} count is past the point where its entropy starts to fall"
            ));
        }
        if !figures.is_empty() {
            days.draw(figures, &context.executor, settings, &session).await?;
        }
        context.print(curves_table(&curves))
    }
}
