//! Scoring methods, ablating them and predicting classes, with the folds spread over workers.
//!
//! A [`Cohort`] is the graphs that take part, an [`Experiment`] adds their folds and keeps every trial made on
//! them, and a [`Classifier`] is trained on them all. A [`Study`] keeps the latest of each.

mod ablate;
mod cohort;
mod experiment;
#[cfg(feature = "formats")]
mod fold_file;
mod grid;
mod jobs;
pub mod page;
mod predict;
mod recent;
mod score;

use std::rc::Rc;

pub use ablate::{Ablation, Over};
pub use cohort::Cohort;
pub use experiment::Experiment;
pub use grid::Variant;
pub(super) use jobs::JOBS;
pub use predict::{Classifier, Prediction, graphs_to_predict};
pub use score::Score;

use super::{Memo, Work};
use crate::{
    Result,
    graph::Dataset,
    settings::{Chance, Classify, Protocol, Settings},
};

/// One dataset, with the latest cohort, experiment and classifier made from it.
pub struct Study {
    dataset: Rc<Dataset>,
    cohort: Memo<(Option<(u32, u32)>, Chance), Cohort>,
    experiment: Memo<(Classify, Chance), Experiment>,
    classifier: Memo<(grid::KernelKey, Classify, Chance), Classifier>,
}

impl Study {
    /// A study with nothing computed yet.
    pub fn new(dataset: impl Into<Rc<Dataset>>) -> Self {
        Self {
            dataset: dataset.into(),
            cohort: Memo::default(),
            experiment: Memo::default(),
            classifier: Memo::default(),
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
            let choose = async { Cohort::new(self.dataset(), |_| true, settings) };
            // A sample keeps a graph of each rare class for each fold.
            let sample = classify.sample.map(|size| (size, classify.fold_count));
            let cohort = self.cohort.get((sample, chance.clone()), choose).await?;
            Ok(Experiment::stratified(cohort, settings))
        };
        // Both protocols read the same trials.
        let key = (Classify { protocol: Protocol::Nested, ..classify.clone() }, chance.clone());
        self.experiment.get(key, make).await
    }

    /// An SVM trained on all the graphs that have a class, with parameters chosen by cross-validation.
    pub async fn classifier(&self, work: &Work, settings: &Settings) -> Result<Rc<Classifier>> {
        let make = async { self.experiment(settings).await?.classifier(work, settings).await };
        let key = (grid::kernel_key(settings), settings.classify.clone(), settings.chance.clone());
        self.classifier.get(key, make).await
    }
}
