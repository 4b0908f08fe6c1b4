//! The commands from a set of graphs to its picture.

use std::path::PathBuf;

use clap::{Args, Subcommand};
use lsek::{base::words::percent, pipeline::tables, settings::Scale};

use crate::context::{Context, Failure};

#[derive(Args)]
pub struct Files {
    /// Files, archives or folders that together hold one dataset
    #[arg(required = true, value_name = "FILE")]
    pub files: Vec<PathBuf>,
}

#[derive(Subcommand)]
pub enum Command {
    /// Say what was read, assumed and cleaned
    #[command(after_help = "Example: lsek info MUTAG.zip")]
    Info(Files),
    /// Count labeled graphlets in each graph
    #[command(after_help = "Example: lsek count MUTAG.zip --shapes cycle5,cycle6")]
    Count(Files),
    /// Give each graph's entropy vector, unscaled unless --scale is given
    #[command(after_help = "Example: lsek embed MUTAG.zip --scale asinh")]
    Embed(Files),
    /// Give the kernel value of every pair of graphs
    #[command(after_help = "Example: lsek gram MUTAG.zip --method wl")]
    Gram {
        #[command(flatten)]
        input: Files,
        /// Fit on these graphs, and give a column for each of them
        #[arg(long, value_name = "TRAIN")]
        against: Vec<PathBuf>,
    },
    /// Place each graph on the first three axes of kernel PCA
    #[command(after_help = "Example: lsek kpca MUTAG.zip --kernel minmax --context 2")]
    Kpca(Files),
}

impl Command {
    pub async fn run(self, context: &Context) -> Result<(), Failure> {
        let Context { work, settings, .. } = context;
        let table = match self {
            Self::Info(input) => tables::notes(context.read(&input.files)?.summary()),
            Self::Count(input) => context.session(&input.files)?.count_table(work, settings).await?,
            Self::Embed(input) => {
                let mut settings = settings.clone();
                if !context.was_given("scale") {
                    settings.features.scale = Scale::None;
                }
                context.session(&input.files)?.vector_table(work, &settings).await?
            }
            Self::Gram { input, against } if against.is_empty() => {
                context.session(&input.files)?.gram_table(work, settings).await?
            }
            Self::Gram { input, against } => {
                let training = context.session(&against)?;
                let new = context.matched(training.dataset(), &input.files)?;
                tables::matrix(training.against(work, settings, &new).await?)
            }
            Self::Kpca(input) => {
                let session = context.session(&input.files)?;
                let picture = session.picture(work, settings).await?;
                picture.notes.iter().for_each(|note| context.note(note));
                context
                    .note(format_args!("shares of the variance: {}", picture.shares.map(percent).join(", ")));
                session.picture_table(work, settings).await?
            }
        };
        context.print(table)
    }
}
