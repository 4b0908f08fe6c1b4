//! The commands that cross-validate.

use std::{path::PathBuf, sync::Arc};

use clap::{Args, Subcommand};
use itertools::Itertools;
use strum::VariantArray;

use super::{
    context::{Context, Failure},
    disk::create,
    figures::Figures,
    graphs::Files,
};
use crate::{
    Error,
    app::{
        Settings,
        classify::{Ablation, Experiment, Over, Score},
    },
    graph::Dataset,
    kernel::Method,
    plot::View,
    read::numeric_columns,
    settings::Protocol,
    write::ClassText,
};

#[derive(Subcommand)]
pub enum ClassifyCommand {
    /// Score kernels by how well they predict a class
    #[command(after_help = "Example: lsek classify MUTAG.zip --method lsek,wl --repeats 10")]
    Classify(Scoring),
    /// Score kernels by how well they predict a number
    #[command(after_help = "Example: lsek regress esol.csv --target logS --split scaffold")]
    Regress(Scoring),
    /// Score the kernel with only each shape or part and without it, or as beta or the well depth varies
    #[command(after_help = "Example: lsek ablate MUTAG.zip --over depth")]
    Ablate {
        #[command(flatten)]
        input: Folded,
        /// What to vary
        #[arg(long, value_enum, default_value_t = Over::Shape)]
        over: Over,
    },
    /// List the most similar pairs of graphs whose classes or values disagree
    #[command(after_help = "Example: lsek cliffs esol.csv")]
    Cliffs(Files),
}

#[derive(Args)]
pub struct Folded {
    #[command(flatten)]
    input: Files,
    /// Write the folds used to this file, as --folds reads them
    #[arg(long, value_name = "FILE")]
    save_folds: Option<PathBuf>,
}

#[derive(Args)]
pub struct Scoring {
    #[command(flatten)]
    input: Folded,
    #[arg(long, value_name = "LIST", value_delimiter = ',')]
    #[arg(help = format!("The kernels to score, separated by commas: all, or any of {} [default: lsek, or for a number lsek-multiscale]", Method::VARIANTS.iter().join(", ")))]
    method: Vec<String>,
    /// Add columns for further measures, the parameters chosen and the paper's figure
    #[arg(long)]
    details: bool,
    /// Add a row for each method under the protocol best, which costs nothing more
    #[arg(long, requires = "details", conflicts_with = "setting:protocol")]
    also_best: bool,
    /// Write the prediction for each held-out graph to this file
    #[arg(long, value_name = "FILE")]
    save_verdicts: Option<PathBuf>,
}

impl ClassifyCommand {
    /// The settings of each method that the command runs, as far as they are known before its files are read.
    pub fn runs(&self, context: &Context) -> crate::Result<Vec<Settings>> {
        match self {
            Self::Classify(scoring) => scoring.settings_of_each_method(&context.settings),
            Self::Regress(scoring) => {
                scoring.settings_of_each_method(&context.or_method(Method::LsekMultiscale))
            }
            Self::Ablate { over, .. } => Ok(vec![context.or_method(over.default_method())]),
            Self::Cliffs(_) => Ok(vec![context.settings.clone()]),
        }
    }

    pub async fn run(self, context: &Context, figures: &Figures) -> Result<(), Failure> {
        let runs = self.runs(context)?;
        match self {
            Self::Classify(scoring) => {
                let dataset = context.dataset(&scoring.input.input.files)?;
                if dataset.has_values() {
                    let advice = "use lsek regress, or split it into classes with --class-threshold";
                    Err(Error::UnusableTargets(format!("{} is a number: {advice}", dataset.target_name())))?;
                }
                scoring.run(context, figures, dataset, runs).await
            }
            Self::Regress(scoring) => {
                let dataset = with_values(context, &scoring.input.input.files)?;
                scoring.run(context, figures, dataset, runs).await
            }
            Self::Ablate { input, over } => {
                let dataset = context.dataset(&input.input.files)?;
                let settings =
                    if over == Over::Part { runs[0].clone() } else { context.settings_for(&dataset) };
                let ablation = Ablation::new(input.experiment(context, dataset).await?, &settings, over)?;
                announce(context, ablation.seconds());
                while ablation.advance(&context.executor).await? {}
                ablation.notes().iter().for_each(|note| context.note(note));
                figures.draw("ablation", &View::default(), async { Ok(ablation.shown(1).figure) }).await?;
                context.print(ablation.table())
            }
            Self::Cliffs(input) => {
                let session = context.session(&input.files)?;
                let cliffs =
                    session.cliffs(&context.executor, &context.settings_for(session.dataset())).await?;
                context.note(cliffs.rule());
                context.print(cliffs.table(ClassText::Code))
            }
        }
    }
}

/// Reads graphs with a numeric target, or asks which column holds it.
fn with_values(context: &Context, paths: &[PathBuf]) -> crate::Result<Dataset> {
    let dataset = context.dataset_without_classes(paths)?;
    match numeric_columns(&dataset) {
        _ if dataset.has_values() => Ok(dataset),
        _ if context.settings.reading.class_threshold.is_some() => {
            Err(Error::UnusableTargets("--class-threshold makes classes: use lsek classify".into()))
        }
        columns if columns.is_empty() => {
            Err(Error::UnusableTargets(format!("{} has no column of numbers to predict", dataset.name)))
        }
        columns => Err(Error::ask("Which column is to be predicted?", "target", columns)),
    }
}

impl Folded {
    async fn experiment(&self, context: &Context, dataset: Dataset) -> Result<Arc<Experiment>, Failure> {
        let experiment = context.experiment(&context.models(dataset)?).await?;
        if context.settings.classify.protocol == Protocol::Best {
            context.note("The protocol best lets the test folds choose the parameters, so it is optimistic.");
        }
        if let Some(path) = &self.save_folds {
            experiment.fold_table().write_csv(create(path)?)?;
        }
        Ok(experiment)
    }
}

impl Scoring {
    async fn run(
        self,
        context: &Context,
        figures: &Figures,
        dataset: Dataset,
        runs: Vec<Settings>,
    ) -> Result<(), Failure> {
        if let [settings] = &runs[..] {
            context.note_ignored(&dataset, settings);
        }
        let experiment = self.input.experiment(context, dataset).await?;
        // Opened now, so that a bad path does not cost the whole run.
        let prediction_file = self.save_verdicts.as_deref().map(create).transpose()?;
        announce(context, experiment.seconds(&runs));
        let mut scores = Vec::new();
        for settings in &runs {
            scores.push(experiment.score(&context.executor, settings).await?);
        }
        scores.iter().filter_map(Score::cap_note).for_each(|note| context.note(note));
        scores[1..].iter().for_each(|other| context.note(scores[0].compared_with(other)));
        context.note(experiment.baseline_note());
        if !figures.is_empty() {
            let methods = runs.iter().map(|settings| settings.features.method).collect_vec();
            let dots = experiment.score_table(&runs[0], &methods, 1).figure;
            let details = scores[0].details(&[]);
            let (confusion, roc) = details.classes.map(|of| (of.confusion, of.roc.map(|roc| roc.0))).unzip();
            let parity = details.values.map(|of| of.parity);
            for (name, figure) in [
                (experiment.unit().column(), Some(dots)),
                ("confusion", confusion),
                ("roc", roc.flatten()),
                ("parity", parity),
            ] {
                let figure = figure.ok_or_else(|| Error::refused("a ROC curve needs exactly two classes"));
                figures.draw(name, &View::default(), async { figure }).await?;
            }
        }
        let mut rows = scores.clone();
        for mut settings in runs.into_iter().filter(|_| self.also_best) {
            settings.classify.protocol = Protocol::Best;
            rows.push(experiment.score(&context.executor, &settings).await?);
        }
        prediction_file
            .map(|file| Score::prediction_table(scores, ClassText::Code).write_csv(file))
            .transpose()?;
        context.print(Score::table(&rows, self.details))
    }

    fn settings_of_each_method(&self, settings: &Settings) -> crate::Result<Vec<Settings>> {
        if self.method.is_empty() {
            return Ok(vec![settings.clone()]);
        }
        let spelled_out = |word: &String| match word.eq_ignore_ascii_case("all") {
            true => Method::VARIANTS.iter().map(Method::to_string).collect(),
            false => vec![word.trim().to_lowercase()],
        };
        let with_method = |word: String| {
            let mut settings = settings.clone();
            settings.set("method", &word).map(|()| settings)
        };
        self.method.iter().flat_map(spelled_out).unique().map(with_method).collect()
    }
}

/// Prints the estimated total time if it is over a minute. The progress bar estimates only single stages.
fn announce(context: &Context, thread_seconds: f64) {
    let minutes = thread_seconds / rayon::current_num_threads() as f64 / 60.0;
    if minutes > 1.0 {
        context.note(format_args!("This will take about {:.0} minutes in all.", minutes.ceil()));
    }
}
