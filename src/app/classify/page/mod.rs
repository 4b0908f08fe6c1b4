//! What the Classify view shows. None of this trains a model: it describes the scores that are known.

mod ablation;
mod cliffs;
mod details;
mod predicted;
mod prediction_card;
mod score_table;

pub use ablation::AblationView;
pub use cliffs::CliffList;
pub use details::ScoreDetails;
use itertools::Itertools;
pub use predicted::{PredictedRow, PredictionTable};
pub use prediction_card::PredictionCard;
pub use score_table::ScoreTable;
use serde::Serialize;

use super::{cache::ModelCache, experiment::Experiment};
use crate::{
    Error,
    app::Settings,
    base::{
        format::{counted, grouped, percent, rounded},
        limits,
    },
    exec::Executor,
    model::{Learner, Splitter, TrainingSet},
    settings::SplitBy,
};

/// Whether a dataset can be classified, and on what terms.
#[derive(Debug, Default, Serialize)]
#[cfg_attr(feature = "bindings", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct ClassifyOverview {
    /// Why the dataset cannot be classified, if it cannot.
    pub refusal: Option<String>,
    /// The sample sizes to offer, where the refusal can be lifted by taking a sample.
    pub samples: Vec<String>,
    /// The graphs, classes and folds, in a sentence.
    pub about: String,
    /// The baseline score, of always predicting the largest class or the mean, in a sentence.
    pub floor: String,
    /// What else a reader should know.
    pub notes: Vec<String>,
    /// The graphs that have no class or value, in words, if there are any.
    pub unclassed: Option<String>,
    /// Whether the learner is kernel ridge, which has no class weights.
    pub is_ridge: bool,
    /// Whether the set is small enough to compare every pair of graphs.
    pub has_gram: bool,
}

impl ModelCache {
    /// Whether the dataset can be classified under these settings.
    pub async fn readiness(&self, executor: &Executor, settings: &Settings) -> ClassifyOverview {
        let experiment = match self.experiment(executor, settings).await {
            Ok(experiment) => experiment,
            Err(Error::Undecided { question, options, .. }) => {
                return ClassifyOverview {
                    refusal: Some(question),
                    samples: options,
                    ..ClassifyOverview::default()
                };
            }
            Err(error) => {
                return ClassifyOverview { refusal: Some(error.to_string()), ..ClassifyOverview::default() };
            }
        };
        let unclassed = self.dataset().targets().filter(Option::is_none).count();
        ClassifyOverview {
            about: experiment.about(&settings.training.split),
            floor: experiment.baseline_note(),
            notes: experiment.notes.clone(),
            unclassed: (unclassed > 0).then(|| counted(unclassed, "graph")),
            is_ridge: experiment.validation.learner == Learner::Ridge,
            has_gram: limits::check_gram_size(self.dataset().graphs.len()).is_ok(),
            ..ClassifyOverview::default()
        }
    }
}

/// A class as the page marks it.
#[derive(Debug, Serialize)]
#[cfg_attr(feature = "bindings", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct ClassTag {
    /// Its number in the whole dataset, which gives its colour.
    pub class: usize,
    /// The class as it reads in a sentence.
    pub class_name: String,
}

impl ClassTag {
    pub(crate) fn of(training_set: &TrainingSet, class: u32) -> Self {
        let category = &training_set.classes[class as usize];
        let class = training_set.dataset.classes.iter().position(|other| other == category).unwrap_or(0);
        Self { class, class_name: category.title("class") }
    }
}

/// A decision value with its sign.
fn signed(decision: f64) -> String {
    format!("{decision:+.2}").replace('-', "−")
}

impl Experiment {
    /// The graphs, the folds and the learner, in sentences.
    fn about(&self, split: &SplitBy) -> String {
        let Self { training_set, validation, .. } = self;
        let classes = match training_set.classes.len() {
            0 => String::new(),
            count => format!(" in {count} classes"),
        };
        let repeats = validation.repeats.len();
        let times = if repeats > 1 { format!(", {repeats} times over") } else { String::new() };
        let learner =
            if validation.learner == Learner::Svm { "A support vector machine" } else { "Kernel ridge" };
        format!(
            "{}{classes} are split into {} folds{times}. {}{learner} learns from all but one fold and is tested on that one.",
            counted(training_set.indices.len(), "graph"),
            validation.repeats[0].count(),
            self.groups_note(split).map(|note| note + " ").unwrap_or_default(),
        )
    }

    /// How the graphs are grouped, in a sentence, if they are.
    pub fn groups_note(&self, split: &SplitBy) -> Option<String> {
        let Splitter::Grouped(groups) = &self.validation.splitter else { return None };
        let sizes = groups.iter().counts();
        let kind =
            if let SplitBy::Column(name) = split { format!("groups by {name}") } else { "scaffolds".into() };
        let largest = counted(sizes.values().copied().max().unwrap_or(0), "graph");
        Some(format!(
            "Each of {} {kind} stays within one fold; the largest has {largest}.",
            grouped(sizes.len())
        ))
    }

    /// The baseline score, of always predicting the largest class or the mean, in a sentence.
    pub fn baseline_note(&self) -> String {
        match self.training_set.has_values() {
            true => format!(
                "Always predicting the mean has an RMSE of {}.",
                rounded(self.validation.baseline(), 3)
            ),
            false => {
                format!("Always naming the largest class scores {}.", percent(self.validation.baseline()))
            }
        }
    }

    /// A warning of the wait for some work, if it is long enough to mention.
    fn wait(&self, thread_seconds: f64, workers: usize) -> Option<String> {
        // Each worker holds about two copies of the matrix, and so does the thread that hands out the jobs.
        let size = self.validation.landmarks.unwrap_or(self.training_set.indices.len());
        let affordable = limits::WORKER_BYTES / (2 * size_of::<f32>() * size.pow(2)) - 1;
        match thread_seconds / workers.min(affordable).max(1) as f64 {
            ..8.0 => None,
            seconds @ ..55.0 => Some(format!("about {} s", (seconds / 10.0).round() * 10.0)),
            seconds => Some(format!("about {} min", (seconds / 60.0).round())),
        }
    }
}
