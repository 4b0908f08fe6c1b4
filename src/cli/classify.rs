//! The commands that train classifiers.

use std::{path::PathBuf, sync::Arc};

use crate::{
    app::{
        Settings,
        classify::{Ablation, ClassifierCache, Experiment, Over, Predictions, Score},
    },
    base::format::percent,
    kernel::Method,
    plot::View,
    settings::Protocol,
    write::ClassText,
};
use clap::{Args, Subcommand};
use itertools::Itertools;
use strum::VariantArray;

use super::{
    context::{Context, Failure},
    disk::{create, fault, files},
    figures::Figures,
    graphs::Files,
};

#[derive(Subcommand)]
pub enum ClassifyCommand {
    /// Score kernels by cross-validating a C-SVM
    #[command(after_help = "Example: lsek classify MUTAG.zip --method lsek,wl --repeats 10")]
    Classify(Classify),
    /// Train on the graphs that have a class, and classify the rest
    #[command(after_help = "Example: lsek predict new.smi --against MUTAG.zip")]
    Predict {
        #[command(flatten)]
        input: Files,
        /// Train on these graphs instead, and classify every graph in FILE
        #[arg(long, value_name = "TRAIN")]
        against: Vec<PathBuf>,
    },
    /// Score the kernel with only each shape and without it, or as beta or the well depth varies
    #[command(after_help = "Example: lsek ablate MUTAG.zip --over depth")]
    Ablate {
        #[command(flatten)]
        input: Folded,
        /// What to vary
        #[arg(long, value_enum, default_value_t = Over::Shape)]
        over: Over,
    },
}

#[derive(Args)]
pub struct Folded {
    #[command(flatten)]
    input: Files,
    /// Use the folds in this table: graph,fold or graph,repeat,fold
    #[arg(long, value_name = "FILE", conflicts_with_all = ["setting:repeats", "setting:fold-count"])]
    folds: Option<PathBuf>,
    /// Write the folds used to this file, as --folds reads them
    #[arg(long, value_name = "FILE")]
    save_folds: Option<PathBuf>,
}

#[derive(Args)]
pub struct Classify {
    #[command(flatten)]
    input: Folded,
    #[arg(long, value_name = "LIST", value_delimiter = ',')]
    #[arg(help = format!("The kernels to score, separated by commas: all, or any of {} [default: lsek]", Method::VARIANTS.iter().join(", ")))]
    method: Vec<String>,
    /// Add columns for balanced accuracy, ROC AUC, the parameters chosen and the paper's figure
    #[arg(long)]
    details: bool,
    /// Add a row for each method under the protocol best, which costs nothing more
    #[arg(long, requires = "details", conflicts_with = "setting:protocol")]
    also_best: bool,
    /// Write the verdict on each held-out graph to this file
    #[arg(long, value_name = "FILE")]
    save_verdicts: Option<PathBuf>,
}

impl ClassifyCommand {
    /// The settings of each method that the command runs.
    pub fn runs(&self, settings: &Settings) -> crate::Result<Vec<Settings>> {
        match self {
            Self::Classify(classify) => classify.settings_of_each_method(settings),
            _ => Ok(vec![settings.clone()]),
        }
    }

    pub async fn run(self, context: &Context, figures: &Figures) -> Result<(), Failure> {
        match self {
            Self::Classify(classify) => classify.run(context, figures).await,
            Self::Predict { input, against } => {
                context.print(predict(context, &input.files, &against).await?.table(ClassText::Code))
            }
            Self::Ablate { input, over } => {
                let ablation = Ablation::new(input.experiment(context).await?, &context.settings, over)?;
                announce(context, ablation.seconds());
                while ablation.advance(&context.executor).await? {}
                ablation.notes().iter().for_each(|note| context.note(note));
                figures.draw("ablation", &View::default(), async { Ok(ablation.shown(1).figure) }).await?;
                context.print(ablation.table())
            }
        }
    }
}

impl Folded {
    async fn experiment(&self, context: &Context) -> Result<Arc<Experiment>, Failure> {
        let cache = ClassifierCache::new(context.dataset(&self.input.files)?);
        let experiment = match &self.folds {
            None => cache.experiment(&context.settings).await?,
            Some(path) => {
                let not_one = |_| fault(path, "the folds must be in one file");
                let file = files(std::slice::from_ref(path))?.into_iter().exactly_one().map_err(not_one)?;
                Experiment::with_folds(cache.dataset(), &file, &context.settings)?.into()
            }
        };
        experiment.notes.iter().for_each(|note| context.note(note));
        if context.settings.classify.protocol == Protocol::Best {
            context.note("The protocol best lets the test folds choose the parameters, so it is optimistic.");
        }
        if let Some(path) = &self.save_folds {
            experiment.fold_table().write_csv(create(path)?)?;
        }
        Ok(experiment)
    }
}

impl Classify {
    async fn run(self, context: &Context, figures: &Figures) -> Result<(), Failure> {
        let runs = self.settings_of_each_method(&context.settings)?;
        let experiment = self.input.experiment(context).await?;
        // Opened now, so that a bad path does not cost the whole run.
        let prediction_file = self.save_verdicts.as_deref().map(create).transpose()?;
        announce(context, experiment.seconds(&runs));
        let mut scores = Vec::new();
        for settings in &runs {
            scores.push(experiment.score(&context.executor, settings).await?);
        }
        scores.iter().filter_map(Score::cap_note).for_each(|note| context.note(note));
        scores[1..].iter().for_each(|other| context.note(scores[0].compared_with(other)));
        let floor = percent(experiment.validation.majority_rate());
        context.note(format_args!("Always naming the largest class would score {floor}."));
        let methods = runs.iter().map(|settings| settings.features.method).collect_vec();
        let dots = async { Ok(experiment.score_table(&runs[0], &methods, 1).figure) };
        figures.draw("accuracy", &View::default(), dots).await?;
        figures.draw("confusion", &View::default(), async { Ok(scores[0].details(&[]).confusion) }).await?;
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

async fn predict(context: &Context, paths: &[PathBuf], against: &[PathBuf]) -> crate::Result<Predictions> {
    let dataset = context.dataset(if against.is_empty() { paths } else { against })?;
    let new = (!against.is_empty()).then(|| context.new_graphs(paths, &dataset)).transpose()?;
    let training = ClassifierCache::new(dataset);
    training.experiment(&context.settings).await?.notes.iter().for_each(|note| context.note(note));
    let prediction = training.predict(&context.executor, &context.settings, new).await?;
    prediction.classifier.cap_note().iter().for_each(|note| context.note(note));
    context.notes(&prediction.summary());
    Ok(prediction)
}

/// Warns of a long run made of stages that are each too short to.
fn announce(context: &Context, thread_seconds: f64) {
    let minutes = thread_seconds / rayon::current_num_threads() as f64 / 60.0;
    if minutes > 1.0 {
        context.note(format_args!("This will take about {:.0} minutes in all.", minutes.ceil()));
    }
}
