use std::{rc::Rc, sync::Arc};

use itertools::Itertools;

use super::{
    experiment::Experiment,
    predict::{Classifier, Predictions},
    store::ScoreStore,
};
use crate::{
    Error, Result,
    app::Settings,
    exec::{Cached, Executor},
    graph::Dataset,
    kernel::{GraphKernel, LabelMatch},
    model::{CrossValidation, TrainingSet},
    settings::Protocol,
};

/// One dataset, with all its scores and the latest training set, experiment and classifier made from it.
pub struct ClassifierCache {
    dataset: Rc<Dataset>,
    pub scores: Rc<ScoreStore>,
    /// The key is the size of any sample, with the number of folds and the seed, which also affect it.
    training_set: Cached<Option<(u32, u32, u32)>, TrainingSet>,
    experiment: Cached<CrossValidation, Experiment>,
    classifier: Cached<(GraphKernel, CrossValidation), Classifier>,
}

impl ClassifierCache {
    pub fn new(dataset: impl Into<Rc<Dataset>>) -> Self {
        Self {
            dataset: dataset.into(),
            scores: Rc::default(),
            training_set: Cached::default(),
            experiment: Cached::default(),
            classifier: Cached::default(),
        }
    }

    pub fn dataset(&self) -> &Rc<Dataset> {
        &self.dataset
    }

    /// The graphs that have a class, in the folds that the settings ask for.
    pub async fn experiment(&self, settings: &Settings) -> Result<Arc<Experiment>> {
        let plan = cross_validation(settings);
        let make = async {
            let CrossValidation { params, seed, .. } = &plan;
            let select = async { TrainingSet::new(&self.dataset, &|_| true, params, *seed) };
            let training_set = self
                .training_set
                .get(params.sample.map(|size| (size, params.fold_count, *seed)), select)
                .await?;
            let (repeats, note) = plan.outer_folds(&training_set)?;
            Experiment::new(training_set, &plan, repeats, note, Rc::clone(&self.scores))
        };
        self.experiment.get(plan.clone(), make).await
    }

    /// An SVM trained on all the graphs that have a class, with parameters chosen by cross-validation.
    pub async fn classifier(&self, executor: &Executor, settings: &Settings) -> Result<Arc<Classifier>> {
        let kernel = settings.graph_kernel();
        let make = async {
            let experiment = self.experiment(settings).await?;
            let model = experiment.search(executor).fit(&kernel).await?;
            Ok(Classifier { training_set: Arc::clone(&experiment.training_set), model })
        };
        self.classifier.get((kernel.clone(), cross_validation(settings)), make).await
    }

    /// Trains on the graphs that have a class, and classifies `new` graphs, or else those that have none.
    pub async fn predict(
        &self,
        executor: &Executor,
        settings: &Settings,
        new: Option<Dataset>,
    ) -> Result<Predictions> {
        let experiment = self.experiment(settings).await?;
        let dataset = new.map_or_else(|| self.without_class(), Ok)?;
        // Matched before training, so that a refusal comes at once.
        let labels = LabelMatch::new(&experiment.training_set.dataset, &dataset)?;
        let classifier = self.classifier(executor, settings).await?;
        let (predictions, confidences) =
            classifier.model.predict_on(executor, &dataset).await?.into_iter().unzip();
        executor.finished("classify");
        Ok(Predictions { classifier, dataset, labels, predictions, confidences })
    }

    fn without_class(&self) -> Result<Dataset> {
        let name = &self.dataset.name;
        let indices = self.dataset.targets().positions(|target| target.is_none()).collect_vec();
        if indices.is_empty() {
            return Err(Error::refused(format!(
                "every graph in {name} has a class already: give new graphs to predict"
            )));
        }
        Ok(Dataset {
            name: format!("the unclassed part of {name}"),
            ..self.dataset.subset_with_own_labels(&indices)
        })
    }
}

/// The settings' cross-validation without its protocol, since both protocols read the same trials.
fn cross_validation(settings: &Settings) -> CrossValidation {
    settings.cross_validation().protocol(Protocol::Nested)
}
