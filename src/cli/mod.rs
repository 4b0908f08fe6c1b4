//! The command line: parse, call, print.

mod classify;
mod context;
mod disk;
mod failure;
mod figures;
mod graphs;
mod market;
mod motifs;
mod options;
mod predict;
mod progress;

use std::{path::PathBuf, process::ExitCode};

use crate::{Error, kernel::Method};
use clap::{CommandFactory, FromArgMatches, Parser, Subcommand};
use context::{Context, Failure};
use itertools::Itertools;

const EXAMPLES: &str = "\
Examples:
  lsek info MUTAG.zip                        what a dataset holds
  lsek count MUTAG.zip --shapes cycle5,cycle6
  lsek motifs karate.graphml                 counts against chance
  lsek kpca MUTAG.zip --figure kpca.svg > coordinates.csv
  lsek gram new.smi --against MUTAG.zip      new molecules against known ones
  lsek classify MUTAG.zip --method lsek,wl   nested cross-validation
  lsek regress esol.csv --split scaffold     the same for a number
  lsek market nyse23.csv                     entropy for each trading day
  lsek timeline messages.csv --step 1d       entropy and regimes of timestamped edges

Results go to standard output as CSV; progress, notes and errors go to standard error.
The exit status is 1 for bad input and 2 for bad usage.";

/// The Labeled Subgraph Entropy Kernel: graphlet counts, graph kernels, classification and market networks.
#[derive(Parser)]
#[command(version, after_help = EXAMPLES, max_term_width = 110)]
struct Cli {
    #[command(subcommand)]
    command: Command,

    /// How many threads to use [default: all cores]
    #[arg(long, global = true, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=1024))]
    threads: Option<u16>,
}

#[derive(Subcommand)]
enum Command {
    #[command(flatten)]
    Graphs(graphs::GraphCommand),
    /// Compare each shape's count with its counts in rewired copies of the graph
    #[command(after_help = "Example: lsek motifs karate.graphml --figure profile.svg")]
    Motifs(motifs::MotifArgs),
    #[command(flatten)]
    Classify(classify::ClassifyCommand),
    #[command(flatten)]
    Predict(predict::PredictCommand),
    #[command(flatten)]
    Market(market::MarketCommand),
}

async fn run() -> Result<(), Failure> {
    let matches = Cli::command()
        .mut_subcommands(figures::add_options)
        .mut_subcommands(options::add_settings)
        .get_matches();
    let cli = Cli::from_arg_matches(&matches).unwrap_or_else(|error| error.exit());
    let threads = cli.threads.map_or(0, usize::from);
    rayon::ThreadPoolBuilder::new().num_threads(threads).build_global().map_err(Error::refused)?;
    let (name, given) = matches.subcommand().expect("a command is required");
    let paths = |option| given.try_get_many::<PathBuf>(option).into_iter().flatten().flatten().cloned();
    let inputs: Vec<_> = paths("against").chain(paths("files")).collect();
    let context = Context::new(options::given_settings(given), &inputs)?;
    let runs = match &cli.command {
        Command::Classify(command) => command.runs(&context)?,
        // Which of the two is the default depends on the files.
        Command::Predict(_) => [Method::Lsek, Method::LsekMultiscale]
            .map(|method| context.or_method(method))
            .into_iter()
            .dedup()
            .collect(),
        _ => vec![context.settings.clone()],
    };
    options::ignored_option_notes(name, |setting| context.was_given(setting), &runs)
        .iter()
        .for_each(|note| context.note(note));
    let figures = figures::Figures::given(given);
    figures.check_destinations()?;
    paths("output").try_for_each(|path| disk::check_destination(&path))?;
    match cli.command {
        Command::Graphs(command) => command.run(&context, &figures).await,
        Command::Classify(command) => command.run(&context, &figures).await,
        Command::Motifs(command) => command.run(&context, &figures).await,
        Command::Predict(command) => command.run(&context).await,
        Command::Market(command) => command.run(&context, &figures).await,
    }
}

/// Runs the `lsek` command on the arguments of this process.
pub fn main() -> ExitCode {
    pollster::block_on(run()).map_or_else(Failure::report, |()| ExitCode::SUCCESS)
}
