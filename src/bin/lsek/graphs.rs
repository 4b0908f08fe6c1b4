//! The commands from a set of graphs to its picture.

use std::{
    fs::File,
    io::{self, IsTerminal},
    path::PathBuf,
};

use clap::{Args, Subcommand};
use lsek::{
    Error,
    base::words::percent,
    pipeline::tables,
    settings::Scale,
    write::{Format, Numbers},
};

use crate::context::{Context, Failure};

#[derive(Args)]
pub struct Files {
    /// Files, archives or folders that together hold one dataset
    #[arg(required = true, value_name = "FILE")]
    pub files: Vec<PathBuf>,
}

#[derive(Args)]
pub struct Matrix {
    #[command(flatten)]
    input: Files,
    /// Write to this file instead of standard output
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
    /// csv, npy or libsvm [default: by the output's extension, or else csv]
    #[arg(long, value_name = "WORD")]
    format: Option<Format>,
}

impl Matrix {
    fn write(&self, context: &Context, numbers: Numbers) -> Result<(), Failure> {
        let by_extension = || self.output.as_ref()?.extension()?.to_str()?.parse().ok();
        let format = self.format.or_else(by_extension).unwrap_or(Format::Csv);
        context.clear_progress();
        match &self.output {
            Some(path) => numbers.write(
                format,
                File::create(path).map_err(|cause| Error::in_file(&path.to_string_lossy(), cause))?,
            )?,
            None if format == Format::Npy && io::stdout().is_terminal() => {
                Err(Error::refused("npy is not text: name a file with --output"))?
            }
            None => numbers.write(format, io::stdout().lock())?,
        }
        Ok(())
    }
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
    Embed(Matrix),
    /// Give the kernel value of every pair of graphs
    #[command(after_help = "Example: lsek gram MUTAG.zip --method wl --output gram.npy")]
    Gram {
        #[command(flatten)]
        matrix: Matrix,
        /// Fit on these graphs, and give a column for each of them
        #[arg(long, value_name = "TRAIN")]
        against: Vec<PathBuf>,
    },
    /// Place each graph on the first three axes of kernel PCA
    #[command(after_help = "Example: lsek kpca MUTAG.zip --kernel minmax --context 2")]
    Kpca(Matrix),
}

impl Command {
    pub async fn run(self, context: &Context) -> Result<(), Failure> {
        let Context { work, settings, .. } = context;
        match self {
            Self::Info(input) => context.print(tables::notes(context.read(&input.files)?.summary())),
            Self::Count(input) => {
                context.print(context.session(&input.files)?.count_table(work, settings).await?)
            }
            Self::Embed(matrix) => {
                let mut settings = settings.clone();
                if !context.was_given("scale") {
                    settings.features.scale = Scale::None;
                }
                matrix.write(
                    context,
                    context.session(&matrix.input.files)?.vector_numbers(work, &settings).await?,
                )
            }
            Self::Gram { matrix, against } if against.is_empty() => matrix
                .write(context, context.session(&matrix.input.files)?.gram_numbers(work, settings).await?),
            Self::Gram { matrix, against } => {
                let training = context.session(&against)?;
                let new = context.matched(training.dataset(), &matrix.input.files)?;
                matrix.write(context, training.against_numbers(work, settings, &new).await?)
            }
            Self::Kpca(matrix) => {
                let session = context.session(&matrix.input.files)?;
                let picture = session.picture(work, settings).await?;
                picture.notes.iter().for_each(|note| context.note(note));
                context
                    .note(format_args!("shares of the variance: {}", picture.shares.map(percent).join(", ")));
                matrix.write(context, session.picture_numbers(work, settings).await?)
            }
        }
    }
}
