use std::{cell::RefCell, collections::BTreeMap, rc::Rc, sync::Arc};

use itertools::Itertools;

use super::{
    experiment::Experiment,
    given_folds::given_folds,
    predict::{Predictions, TrainedModel},
    saved_model::SavedModel,
    store::ScoreStore,
};
use crate::{
    Error, Result,
    app::Settings,
    base::packed::decode,
    exec::{Cached, Executor},
    graph::Dataset,
    kernel::{GraphKernel, LabelMatch},
    model::{CrossValidation, Learner, Splitter, TrainingSet},
    read::FoldTable,
    settings::{Classify, Protocol, SplitBy, TrainingParams},
};

/// One dataset, with all its scores and the latest training set, experiment and model made from it.
pub struct ModelCache {
    dataset: Rc<Dataset>,
    pub scores: Rc<ScoreStore>,
    /// Tables of folds, keyed by file name.
    fold_tables: RefCell<BTreeMap<String, Rc<FoldTable>>>,
    splitter: Cached<SplitBy, Splitter>,
    /// The key is the size of any sample, with the number of folds and the seed, which also affect it.
    training_set: Cached<Option<(u32, u32, u32)>, TrainingSet>,
    experiment: Cached<ExperimentKey, Experiment>,
    model: Cached<(GraphKernel, ExperimentKey), TrainedModel>,
    /// The key is the packed [`SavedModel`].
    loaded_model: Cached<Vec<u8>, TrainedModel>,
}

/// All that an experiment depends on. The protocol is fixed at `Nested`, since both protocols share their trials.
#[derive(Clone, PartialEq)]
struct ExperimentKey {
    params: Classify,
    training: TrainingParams,
    folds: Option<Rc<FoldTable>>,
    seed: u32,
}

impl ModelCache {
    pub fn new(dataset: impl Into<Rc<Dataset>>) -> Self {
        Self {
            dataset: dataset.into(),
            scores: Rc::default(),
            fold_tables: RefCell::default(),
            splitter: Cached::default(),
            training_set: Cached::default(),
            experiment: Cached::default(),
            model: Cached::default(),
            loaded_model: Cached::default(),
        }
    }

    pub fn dataset(&self) -> &Rc<Dataset> {
        &self.dataset
    }

    /// Makes a table available to the setting `folds`, under its file's name.
    pub fn add_folds(&self, table: FoldTable) {
        self.fold_tables.borrow_mut().insert(table.file.clone(), table.into());
    }

    fn key(&self, settings: &Settings) -> Result<ExperimentKey> {
        let table = |name: &String| {
            let missing =
                || Error::refused(format!("the folds are to come from {name}: choose that file again"));
            self.fold_tables.borrow().get(name).cloned().ok_or_else(missing)
        };
        Ok(ExperimentKey {
            params: Classify { protocol: Protocol::Nested, ..settings.classify.clone() },
            training: settings.training.clone(),
            folds: settings.training.folds.as_ref().map(table).transpose()?,
            seed: settings.seed.seed,
        })
    }

    /// The graphs that have a class or a value, in the folds that the settings ask for.
    pub async fn experiment(&self, executor: &Executor, settings: &Settings) -> Result<Arc<Experiment>> {
        let key = self.key(settings)?;
        self.experiment.get(key.clone(), self.new_experiment(executor, key)).await
    }

    async fn new_experiment(
        &self,
        executor: &Executor,
        ExperimentKey { params, training, folds, seed }: ExperimentKey,
    ) -> Result<Experiment> {
        let group = async {
            match &training.split {
                SplitBy::Random => Ok(Splitter::Random),
                SplitBy::Scaffold => Splitter::by_scaffold_on(executor, &self.dataset).await,
                SplitBy::Column(name) => Splitter::by_column(&self.dataset, name),
            }
        };
        let splitter = Splitter::clone(&*self.splitter.get(training.split.clone(), group).await?);
        let mut plan =
            CrossValidation { params, seed, ..CrossValidation::new(Learner::Svm).splitter(splitter) };
        let (training_set, repeats, note) = match folds {
            Some(table) => {
                let (training_set, repeats, note) = given_folds(&self.dataset, &table, &plan)?;
                (training_set.into(), repeats, Some(note))
            }
            None => {
                let select = async { TrainingSet::new(&self.dataset, &|_| true, &plan.params, seed) };
                let sample = plan.params.sample.map(|size| (size, plan.params.fold_count, seed));
                let training_set = self.training_set.get(sample, select).await?;
                let (repeats, note) = plan.outer_folds(&training_set)?;
                (training_set, repeats, note)
            }
        };
        let suits_svm = !training_set.has_values() && !plan.uses_landmarks(training_set.indices.len());
        plan.learner = training.learner.unwrap_or(if suits_svm { Learner::Svm } else { Learner::Ridge });
        Experiment::new(training_set, &plan, repeats, note, Rc::clone(&self.scores))
    }

    /// A model of all the graphs that have a class or a value, with parameters chosen by cross-validation.
    pub async fn model(&self, executor: &Executor, settings: &Settings) -> Result<Arc<TrainedModel>> {
        let kernel = settings.graph_kernel();
        let make = async {
            let experiment = self.experiment(executor, settings).await?;
            let model = experiment.search(executor).fit(&kernel).await?;
            Ok(TrainedModel { training_set: Arc::clone(&experiment.training_set), model })
        };
        self.model.get((kernel.clone(), self.key(settings)?), make).await
    }

    /// Restores a packed [`SavedModel`]. It need not have been trained on this dataset.
    pub async fn loaded_model(&self, executor: &Executor, packed: Vec<u8>) -> Result<Arc<TrainedModel>> {
        let make = async { decode::<SavedModel>(&packed)?.restore(executor).await };
        self.loaded_model.get(packed.clone(), make).await
    }

    /// Trains on the graphs that have a class or a value, and predicts `new` graphs, or else those that have none.
    pub async fn predict(
        &self,
        executor: &Executor,
        settings: &Settings,
        new: Option<Dataset>,
    ) -> Result<Predictions> {
        let experiment = self.experiment(executor, settings).await?;
        let dataset = new.map_or_else(|| self.without_target(), Ok)?;
        // Matched before training, so that a refusal comes at once.
        LabelMatch::new(&experiment.training_set.dataset, &dataset)?;
        self.model(executor, settings).await?.predict(executor, dataset).await
    }

    /// The dataset's graphs that have neither a class nor a value.
    pub fn without_target(&self) -> Result<Dataset> {
        let name = &self.dataset.name;
        let indices = self.dataset.targets().positions(|target| target.is_none()).collect_vec();
        let target = if self.dataset.has_values() { "value" } else { "class" };
        if indices.is_empty() {
            return Err(Error::refused(format!(
                "every graph in {name} has a {target} already: give new graphs to predict"
            )));
        }
        Ok(Dataset {
            name: format!("the part of {name} with no {target}"),
            ..self.dataset.subset_with_own_labels(&indices)
        })
    }
}
