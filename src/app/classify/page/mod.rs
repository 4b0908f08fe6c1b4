//! What the Classify view shows. None of this trains an SVM: it describes the scores that are known.

mod ablation;
mod details;
mod predicted;
mod score_table;

pub use ablation::AblationView;
pub use details::ScoreDetails;
pub use predicted::PredictionTable;
pub use score_table::ScoreTable;
use serde::Serialize;

use super::{cache::ClassifierCache, experiment::Experiment};
use crate::{
    Error,
    app::Settings,
    base::{
        format::{counted, percent},
        limits,
    },
    model::{Estimate, TrainingSet},
    plot::classify::ErrorBar,
};

/// Whether a dataset can be classified, and on what terms.
#[derive(Debug, Default, Serialize)]
#[cfg_attr(feature = "bindings", derive(tsify::Tsify))]
pub struct ClassifyOverview {
    /// Why it cannot be, if so.
    pub refusal: Option<String>,
    /// The sizes of sample with which it could be.
    pub samples: Vec<String>,
    /// The graphs, classes and folds, in a sentence.
    pub about: String,
    /// The accuracy of always naming the largest class.
    pub floor: String,
    /// What else a reader should know.
    pub notes: Vec<String>,
    /// The graphs that have no class, in words, if there are any.
    pub unclassed: Option<String>,
}

impl ClassifierCache {
    /// Whether the dataset can be classified under these settings.
    pub async fn readiness(&self, settings: &Settings) -> ClassifyOverview {
        let experiment = match self.experiment(settings).await {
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
        let (training_set, repeats) = (&experiment.training_set, &experiment.validation.repeats);
        let times = if repeats.len() > 1 { format!(", {} times over", repeats.len()) } else { String::new() };
        let unclassed = self.dataset().records.iter().filter(|record| record.class().is_none()).count();
        ClassifyOverview {
            about: format!(
                "{} in {} classes are dealt into {} folds{times}. A support vector machine learns from all but one \
                 fold and is tested on that one.",
                counted(training_set.indices.len(), "graph"),
                training_set.classes.len(),
                repeats[0].count(),
            ),
            floor: percent(experiment.validation.majority_rate()),
            notes: experiment.notes.clone(),
            unclassed: (unclassed > 0).then(|| counted(unclassed, "graph")),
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
    /// Its name.
    pub class_name: String,
}

impl ClassTag {
    fn of(training_set: &TrainingSet, class: u32) -> Self {
        let category = &training_set.classes[class as usize];
        let class = training_set.dataset.classes.iter().position(|other| other == category).unwrap_or(0);
        Self { class, class_name: category.title("class") }
    }
}

fn error_bar(accuracy: Estimate) -> ErrorBar {
    ErrorBar { mean: 100.0 * accuracy.mean, std_error: 100.0 * accuracy.std_error }
}

/// A decision value with its sign.
fn signed(decision: f64) -> String {
    format!("{decision:+.2}").replace('-', "−")
}

impl Experiment {
    /// A warning of the wait for some work, if it is long enough to mention.
    fn wait(&self, thread_seconds: f64, workers: usize) -> Option<String> {
        // Each worker, and the owner, holds the matrix about twice over.
        let affordable =
            limits::WORKER_BYTES / (2 * size_of::<f32>() * self.training_set.indices.len().pow(2)) - 1;
        match thread_seconds / workers.min(affordable).max(1) as f64 {
            ..8.0 => None,
            seconds @ ..55.0 => Some(format!("about {} s", (seconds / 10.0).round() * 10.0)),
            seconds => Some(format!("about {} min", (seconds / 60.0).round())),
        }
    }
}
