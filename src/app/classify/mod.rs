//! Scoring methods, ablating them and predicting classes, with the folds spread over workers.
//!
//! A [`TrainingSet`] is the graphs that take part, an [`Experiment`] adds their folds and keeps every trial made on
//! them, and a [`Classifier`] is trained on them all. A [`ClassifierCache`] keeps the latest of each.

mod ablate;
mod experiment;
#[cfg(feature = "formats")]
mod fold_file;
mod grid;
mod jobs;
pub mod page;
mod predict;
mod recent;
mod score;
mod training_set;

use std::rc::Rc;

pub use ablate::{Ablation, Over};
pub use experiment::Experiment;
pub use grid::Variant;
pub(super) use jobs::JOBS;
pub use predict::{Classifier, Predictions, graphs_to_predict};
pub use score::Score;
pub use training_set::TrainingSet;

use super::{Cached, Executor};
use crate::{
    Result,
    graph::Dataset,
    settings::{Classify, Protocol, Seed, Settings},
};

/// One dataset, with the latest cohort, experiment and classifier made from it.
pub struct ClassifierCache {
    dataset: Rc<Dataset>,
    training_set: Cached<(Option<(u32, u32)>, Seed), TrainingSet>,
    experiment: Cached<(Classify, Seed), Experiment>,
    classifier: Cached<(grid::KernelKey, Classify, Seed), Classifier>,
}

impl ClassifierCache {
    /// A study with nothing computed yet.
    pub fn new(dataset: impl Into<Rc<Dataset>>) -> Self {
        Self {
            dataset: dataset.into(),
            training_set: Cached::default(),
            experiment: Cached::default(),
            classifier: Cached::default(),
        }
    }

    /// Its dataset.
    pub fn dataset(&self) -> &Rc<Dataset> {
        &self.dataset
    }

    /// The graphs that have a class, dealt into the folds that the settings ask for.
    pub async fn experiment(&self, settings: &Settings) -> Result<Rc<Experiment>> {
        let Settings { classify, chance, .. } = settings;
        let make = async {
            let choose = async { TrainingSet::new(self.dataset(), |_| true, settings) };
            // A sample keeps a graph of each rare class for each fold.
            let sample = classify.sample.map(|size| (size, classify.fold_count));
            let training_set = self.training_set.get((sample, chance.clone()), choose).await?;
            Ok(Experiment::stratified(training_set, settings))
        };
        // Both protocols read the same trials.
        let key = (Classify { protocol: Protocol::Nested, ..classify.clone() }, chance.clone());
        self.experiment.get(key, make).await
    }

    /// An SVM trained on all the graphs that have a class, with parameters chosen by cross-validation.
    pub async fn classifier(&self, executor: &Executor, settings: &Settings) -> Result<Rc<Classifier>> {
        let make = async { self.experiment(settings).await?.classifier(executor, settings).await };
        let key = (grid::kernel_key(settings), settings.classify.clone(), settings.chance.clone());
        self.classifier.get(key, make).await
    }
}
