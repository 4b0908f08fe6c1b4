//! The commands that describe, count, embed and compare graphs.

use std::{
    io::{self, IsTerminal},
    path::PathBuf,
};

use crate::{
    Error,
    app::{
        Session,
        explore::{Formula, GraphView, HighlightQuery, by_target},
        tables,
    },
    base::{Shape, format::percent, limits},
    kernel::LabelMatch,
    plot::{SerialFigure, View},
    read::TrainingFormat,
    settings::Scale,
    write::{ClassText, Format, Numbers},
};
use clap::{Args, Subcommand};

use super::{
    context::{Context, Failure},
    disk::{create, is_standard},
    figures::Figures,
    options::one_of,
};

#[derive(Args)]
pub struct Files {
    /// Files, archives or folders that together hold one dataset; - is standard input
    #[arg(required = true, value_name = "FILE")]
    pub files: Vec<PathBuf>,
}

#[derive(Args)]
pub struct MatrixArgs {
    #[command(flatten)]
    input: Files,
    /// Write to this file instead of standard output
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
    /// csv, npy or libsvm [default: by the output's extension, or else csv]
    #[arg(long, value_name = "WORD", value_parser = one_of::<Format>)]
    format: Option<Format>,
}

impl MatrixArgs {
    fn write(&self, context: &Context, numbers: Numbers) -> Result<(), Failure> {
        let output = self.output.as_deref().filter(|path| !is_standard(path));
        let by_extension = || output?.extension()?.to_str()?.parse().ok();
        let chosen = self.format.or_else(by_extension);
        if let (None, Some(path)) = (chosen, output) {
            context
                .note(format_args!("{} is written as CSV; --format chooses npy or libsvm", path.display()));
        }
        let format = chosen.unwrap_or(Format::Csv);
        if format == Format::Libsvm {
            context.notes(numbers.libsvm_note().as_slice());
        }
        let file = numbers.file(format, ClassText::Code, limits::DENSE_BYTES)?;
        context.clear_progress();
        match output {
            Some(path) => file.write(create(path)?)?,
            None if format == Format::Npy && io::stdout().is_terminal() => {
                Err(Error::refused("npy is not text: name a file with --output"))?
            }
            None => file.write(io::stdout().lock())?,
        }
        Ok(())
    }
}

/// What the figures of `count` show.
#[derive(Args)]
#[command(next_help_heading = "Figures")]
pub struct HighlightArgs {
    /// The number of the graph to draw
    #[arg(long, value_name = "N", default_value_t = 1, requires = "figure")]
    graph: usize,
    /// The shape to light [default: the one with the most edges that occurs]
    #[arg(long, value_name = "SHAPE", value_parser = one_of::<Shape>, requires = "figure")]
    lit: Option<Shape>,
    /// The name or code of its root's label [default: any]
    #[arg(long, value_name = "LABEL", requires = "lit")]
    root: Option<String>,
    /// Light this occurrence alone, counted from 1
    #[arg(long, value_name = "K", value_parser = clap::value_parser!(u64).range(1..), requires = "figure")]
    occurrence: Option<u64>,
}

impl HighlightArgs {
    async fn draw(&self, context: &Context, figures: &Figures, session: &Session) -> crate::Result<()> {
        let (Context { executor, settings, .. }, dataset) = (context, session.dataset());
        let lacking = |what: String| Error::refused(format!("there is no {what} to draw"));
        let index = dataset.records.iter().position(|record| record.number == self.graph);
        let index = index.ok_or_else(|| lacking(format!("graph {}", self.graph)))?;
        let label = self.root.as_ref().map(|root| {
            let label = dataset.labels.iter().position(|label| label.name == *root || label.code == *root);
            label.map(|label| label as u32).ok_or_else(|| lacking(format!("label {root}")))
        });
        if let Some(shape) = self.lit.filter(|shape| !settings.shapes.for_graphs().contains(shape)) {
            return Err(Error::refused(format!("{shape} cannot be lit unless it is among --shapes")));
        }
        let (shape, occurrence) = (self.lit.unwrap_or(Shape::Wedge), self.occurrence.map(|k| k as f64));
        let focus = HighlightQuery { shape, label: label.transpose()?, node: None, occurrence };
        let GraphView { figure, highlight, .. } =
            session.show(executor, settings, index, focus, self.lit.is_some()).await?;
        if let Some(wanted) = occurrence.filter(|&wanted| wanted > highlight.count) {
            let (shape, count) = (highlight.focus.shape, highlight.count);
            return Err(Error::refused(format!(
                "there is no occurrence {wanted} to draw: the count of {shape} is {count}"
            )));
        }
        figures.draw("graph", &View::default(), async { Ok(figure) }).await?;
        let curve = async { Ok(Formula::new(settings, highlight.focus.shape, highlight.count)?.curve) };
        figures.draw("curve", &View::default(), curve).await
    }
}

#[derive(Subcommand)]
pub enum GraphCommand {
    /// Say what was read, assumed and cleaned
    #[command(after_help = "Example: lsek info MUTAG.zip")]
    Info(Files),
    /// Count labeled graphlets in each graph
    #[command(after_help = "Example: lsek count MUTAG.zip --shapes cycle5,cycle6")]
    Count {
        #[command(flatten)]
        input: Files,
        /// Give the counts at each node, instead of their sums by label
        #[arg(long)]
        per_node: bool,
        #[command(flatten)]
        highlight: HighlightArgs,
    },
    /// Give each graph's feature vector, unscaled unless --scale is given
    #[command(after_help = "Example: lsek embed MUTAG.zip --scale asinh")]
    Embed(MatrixArgs),
    /// Give the kernel value of every pair of graphs
    #[command(after_help = "Example: lsek gram MUTAG.zip --method wl --output gram.npy")]
    Gram {
        #[command(flatten)]
        matrix: MatrixArgs,
        /// Fit on these graphs, and give a column for each of them
        #[arg(long, value_name = "TRAIN", conflicts_with = "figure")]
        against: Vec<PathBuf>,
    },
    /// Place each graph on the first three axes of kernel PCA
    #[command(after_help = "Example: lsek kpca MUTAG.zip --kernel minmax --context 2")]
    Kpca(MatrixArgs),
}

impl GraphCommand {
    pub async fn run(self, context: &Context, figures: &Figures) -> Result<(), Failure> {
        let Context { executor, settings, .. } = context;
        match self {
            Self::Info(input) => context.print(tables::notes(context.read(&input.files)?.summary())),
            Self::Count { input, per_node, highlight } => {
                let session = context.session(&input.files)?;
                if !figures.is_empty() {
                    highlight.draw(context, figures, &session).await?;
                }
                context.print(match per_node {
                    true => session.node_count_table(executor, settings).await?,
                    false => session.count_table(executor, settings).await?,
                })
            }
            Self::Embed(matrix) => {
                let mut settings = settings.clone();
                if !context.was_given("scale") {
                    settings.features.scale = Scale::None;
                }
                matrix.write(
                    context,
                    context.session(&matrix.input.files)?.vector_numbers(executor, &settings).await?,
                )
            }
            Self::Gram { matrix, against } if against.is_empty() => {
                let session = context.session(&matrix.input.files)?;
                let heatmap = async { Ok(session.heatmap(executor, settings).await?.0.data()) };
                figures.draw("gram", &View::default(), heatmap).await?;
                matrix.write(context, session.gram_numbers(executor, settings).await?)
            }
            Self::Gram { matrix, against } => {
                let training = context.session(&against)?;
                let new = context.new_graphs(&matrix.input.files, &TrainingFormat::of(training.dataset()))?;
                context.notes(&[LabelMatch::new(training.dataset(), &new)?.note()]);
                matrix.write(context, training.against_numbers(executor, settings, new).await?)
            }
            Self::Kpca(matrix) => {
                let session = context.session(&matrix.input.files)?;
                let kpca = session.kpca(executor, settings).await?;
                kpca.notes.iter().for_each(|note| context.note(note));
                context.note(format_args!("shares of the variance: {}", kpca.shares.map(percent).join(", ")));
                let scatter = async {
                    Ok(session.scatter(executor, settings, by_target(session.dataset())).await?.data())
                };
                figures.draw("kpca", &View::default(), scatter).await?;
                matrix.write(context, session.kpca_numbers(executor, settings).await?)
            }
        }
    }
}
