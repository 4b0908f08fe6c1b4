//! The command for prices.

use std::path::PathBuf;

use clap::Subcommand;
use lsek::{
    market::{Cut, simulate},
    pipeline::market::MarketSession,
    plot::market::curves_table,
    settings::EdgeRule,
};

use crate::context::{Context, Failure};

#[derive(Subcommand)]
pub enum Command {
    /// Each day's network of correlated stocks: date,edges,von_neumann,shock, then each shape's entropy
    Market {
        /// Prices, and if you have one a table of tickers and sectors
        #[arg(value_name = "FILE", required_unless_present = "simulated")]
        files: Vec<PathBuf>,

        /// Use a made-up market with planted crises, drawn from --seed, in the place of files
        #[arg(long, conflicts_with = "files")]
        simulated: bool,
    },
}

impl Command {
    pub async fn run(self, context: &Context) -> Result<(), Failure> {
        let (Self::Market { files, simulated }, settings) = (self, &mut context.settings.clone());
        if context.was_given("threshold") && !context.was_given("edge-rule") {
            settings.market.rule = EdgeRule::Fixed;
        }
        let unused = if settings.market.rule == EdgeRule::Fixed { "share" } else { "threshold" };
        if context.was_given(unused) {
            context.note(format_args!("--{unused} has no effect under the {} rule", settings.market.rule));
        }
        let session = MarketSession::new(match simulated {
            true => simulate(settings.chance.seed),
            false => context.prices(&files)?,
        });
        if simulated {
            context.notes(&session.history().table().notes);
        }
        context.notes(session.history().note().as_slice());
        let curves = session.curves(&context.work, settings).await?;
        if let (EdgeRule::Pooled, Cut::At(threshold)) = (settings.market.rule, curves.cut) {
            context.note(format_args!("threshold: {threshold}, pooled over the whole history"));
        }
        for shape in &curves.past_turn {
            context.note(format_args!(
                "on some days the {shape} count is past the point where its entropy starts to fall"
            ));
        }
        context.print(curves_table(&curves))
    }
}
