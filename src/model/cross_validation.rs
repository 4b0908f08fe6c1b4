use std::rc::Rc;

use itertools::Itertools;

use super::{
    evaluation::Evaluation,
    fitted::Model,
    folds::{Folds, class_sizes},
    learner::Learner,
    metrics::Metric,
    nystrom,
    search::{GridSearch, TrialCache},
    splitter::Splitter,
    targets::Targets,
    training_set::TrainingSet,
    validation::Validation,
};
use crate::{
    Error, Result,
    base::{format::grouped, limits},
    exec::run_blocking,
    graph::Dataset,
    kernel::GraphKernel,
    settings::{ClassWeights, Classify, Protocol, Seed},
};

/// Past this ratio of the largest class to the smallest, an unweighted SVM learns to predict the majority.
const MAX_IMBALANCE: usize = 4;
/// With fewer groups, a training part could not be divided again.
const MIN_GROUPS: usize = 3;
/// The smaller of the two sample sizes that are suggested, since time grows with the square of the size.
const QUICK_SAMPLE: usize = 2_000;

/// Chooses a kernel's and a learner's parameters by cross-validation, to score the kernel or to train a model.
///
/// By default it is nested, with ten random folds and one repeat. Graphs without a target are left out.
///
/// ```
/// use lsek::{CrossValidation, GraphKernel, Learner, Method};
///
/// let mutag = lsek::read_graphs(["www/samples/MUTAG.zip"])?;
/// let evaluation = CrossValidation::new(Learner::Svm).repeats(2)?.evaluate(&GraphKernel::new(Method::Wl), &mutag)?;
/// assert!(evaluation.score().mean > 0.8);
/// assert!(CrossValidation::new(Learner::Svm).folds(0).is_err());
/// # Ok::<(), lsek::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq)]
pub struct CrossValidation {
    pub(crate) learner: Learner,
    pub(crate) splitter: Splitter,
    pub(crate) metric: Option<Metric>,
    pub(crate) params: Classify,
    pub(crate) seed: u32,
}

impl CrossValidation {
    /// The default cross-validation of a learner.
    pub fn new(learner: Learner) -> Self {
        Self {
            learner,
            splitter: Splitter::Random,
            metric: None,
            params: Classify::default(),
            seed: Seed::default().seed,
        }
    }

    /// Sets how the outer and the inner folds are made.
    pub fn splitter(self, splitter: Splitter) -> Self {
        Self { splitter, ..self }
    }

    /// Sets what parameters are chosen by. The default for an SVM is accuracy, or balanced accuracy where classes
    /// are weighted. For kernel ridge it is RMSE.
    pub fn metric(self, metric: Metric) -> Self {
        Self { metric: Some(metric), ..self }
    }

    /// Sets the number of folds, from 2 to 100.
    pub fn folds(self, count: u32) -> Result<Self> {
        Ok(Self { params: self.params.fold_count(count)?, ..self })
    }

    /// Sets how many times it is run with other folds, from 1 to 100.
    pub fn repeats(self, repeats: u32) -> Result<Self> {
        Ok(Self { params: self.params.repeats(repeats)?, ..self })
    }

    /// Approximates the kernel in kernel ridge by 10 to 4,000 landmarks (Nyström's method). By default a set
    /// of over 8,000 graphs gets 2,000.
    pub fn landmarks(self, count: u32) -> Result<Self> {
        Ok(Self { params: self.params.model_landmarks(Some(count))?, ..self })
    }

    /// Uses a stratified sample of 200 to 8,000 graphs. An SVM needs one in a set of over 8,000.
    pub fn sample(self, graphs: u32) -> Result<Self> {
        Ok(Self { params: self.params.sample(Some(graphs))?, ..self })
    }

    /// Sets which folds choose the parameters.
    pub fn protocol(mut self, protocol: Protocol) -> Self {
        self.params.protocol = protocol;
        self
    }

    /// Sets an SVM's class weights. By default they are balanced if one class outnumbers another more than 4 to 1.
    pub fn class_weights(mut self, weights: ClassWeights) -> Self {
        self.params.class_weights = Some(weights);
        self
    }

    /// Sets the seed of the folds and of any sample. The default is 1.
    pub fn seed(self, seed: u32) -> Self {
        Self { seed, ..self }
    }

    /// Scores a kernel on graphs that were held out.
    pub fn evaluate(&self, kernel: &GraphKernel, dataset: &Dataset) -> Result<Evaluation> {
        let (training_set, validation, notes) = self.prepare(dataset)?;
        let splits = validation.splits(self.params.protocol);
        let trials = run_blocking(async |executor| {
            let cache = &TrialCache::with_capacity(1);
            GridSearch { executor, training_set: &training_set, validation: &validation, cache }
                .trials(kernel, &splits, "")
                .await
        })?;
        let outcome = validation.outcome(&trials, self.params.protocol);
        Ok(Evaluation {
            validation,
            outcome,
            indices: training_set.indices,
            classes: training_set.classes,
            notes,
        })
    }

    /// Trains a model on all the graphs that have a target, with the parameters that score best.
    pub fn fit(&self, kernel: &GraphKernel, dataset: &Dataset) -> Result<Model> {
        let (training_set, validation, _) = self.prepare(dataset)?;
        run_blocking(async |executor| {
            let cache = &TrialCache::with_capacity(1);
            GridSearch { executor, training_set: &training_set, validation: &validation, cache }
                .fit(kernel)
                .await
        })
    }

    fn prepare(&self, dataset: &Dataset) -> Result<(TrainingSet, Validation, Vec<String>)> {
        if let Splitter::Grouped(groups) = &self.splitter
            && groups.len() != dataset.graphs.len()
        {
            return Err(Error::InvalidData(format!(
                "{} groups were given for {} graphs",
                groups.len(),
                dataset.graphs.len()
            )));
        }
        let training_set = TrainingSet::new(&Rc::new(dataset.clone()), &|_| true, &self.params, self.seed)?;
        let (repeats, note) = self.outer_folds(&training_set)?;
        let (validation, notes) = self.validation(&training_set, repeats, note)?;
        Ok((training_set, validation, notes))
    }

    /// The folds of each repeat, and a note if there must be fewer than were asked for.
    pub(crate) fn outer_folds(&self, training_set: &TrainingSet) -> Result<(Vec<Folds>, Option<String>)> {
        let splitter = self.splitter.subset(&training_set.indices);
        let graphs = training_set.indices.len();
        let strata = training_set.targets.strata(0..graphs);
        let sizes = class_sizes(&strata);
        let smallest = sizes.iter().position_min().unwrap_or(0);
        let (most, cause) = match (&splitter, training_set.classes.get(smallest)) {
            (Splitter::Random, Some(class)) => {
                (sizes[smallest], format!("Class {} has only {} graphs", class.name, sizes[smallest]))
            }
            (Splitter::Random, None) => (graphs, format!("Only {graphs} graphs have a value")),
            (Splitter::Grouped(_), _) => match splitter.leave_one_out(graphs).count() {
                ..MIN_GROUPS => {
                    return Err(Error::refused(format!(
                        "the graphs fall into too few groups: a split by groups needs {MIN_GROUPS} or more"
                    )));
                }
                groups => (groups, format!("The graphs form only {groups} groups")),
            },
        };
        let asked = self.params.fold_count as usize;
        let note = (most < asked).then(|| format!("{cause}, so there are {most} folds instead of {asked}."));
        let folds = |repeat| splitter.folds(&strata, asked.min(most), self.seed, repeat);
        Ok(((0..self.params.repeats.into()).map(folds).collect(), note))
    }

    /// Whether models of so many graphs need landmarks, or have been told to use them.
    pub(crate) fn uses_landmarks(&self, graphs: usize) -> bool {
        self.params.model_landmarks.is_some() || graphs > limits::EXACT_GRAM
    }

    /// How many landmarks the models get, if any.
    fn landmark_count(&self, graphs: usize, folds: usize) -> Result<Option<usize>> {
        match (self.learner, self.params.model_landmarks) {
            _ if !self.uses_landmarks(graphs) => Ok(None),
            (Learner::Ridge, given) => Ok(Some(
                given.map_or_else(|| nystrom::default_count(folds), |count| count as usize).min(graphs),
            )),
            (Learner::Svm, Some(_)) => Err(Error::refused("only kernel ridge can learn through landmarks")),
            (Learner::Svm, None) => Err(Error::ask(
                format!(
                    "An SVM takes at most {} graphs, and {} have a class. Kernel ridge can use them all. For an SVM, \
                     how large a stratified sample should be used?",
                    grouped(limits::EXACT_GRAM),
                    grouped(graphs),
                ),
                "sample",
                [QUICK_SAMPLE, limits::EXACT_GRAM],
            )),
        }
    }

    /// The validation on some outer folds, with all the notes on its graphs, folds and weights.
    pub(crate) fn validation(
        &self,
        training_set: &TrainingSet,
        repeats: Vec<Folds>,
        note: Option<String>,
    ) -> Result<(Validation, Vec<String>)> {
        let Self { learner, seed, .. } = *self;
        let targets = training_set.targets.clone();
        if learner == Learner::Svm && matches!(targets, Targets::Values(_)) {
            return Err(Error::UnusableTargets(
                "an SVM predicts classes: use kernel ridge for numbers".into(),
            ));
        }
        let (smallest, largest) =
            class_sizes(targets.classes()).into_iter().minmax().into_option().unwrap_or_default();
        let chosen = self.params.class_weights.map(|weights| weights == ClassWeights::Balanced);
        let weighted = learner == Learner::Svm && chosen.unwrap_or(largest > MAX_IMBALANCE * smallest);
        let metric = self.metric.unwrap_or(match learner {
            Learner::Svm if weighted => Metric::BalancedAccuracy,
            Learner::Svm => Metric::Accuracy,
            Learner::Ridge => Metric::Rmse,
        });
        if !metric.suits(learner, &targets) {
            let expected = "an accuracy for classes, or Rmse for kernel ridge".into();
            return Err(Error::Setting { name: "metric".into(), value: format!("{metric:?}"), expected });
        }
        let weighting = weighted.then(|| {
            let choice = if metric == Metric::BalancedAccuracy { " and parameters are chosen by balanced accuracy" } else { "" };
            format!(
                "The largest class has {} graphs and the smallest {}, so C is weighted by inverse class size{choice}.",
                grouped(largest),
                grouped(smallest),
            )
        });
        let graphs = targets.graph_count();
        let landmarks = self.landmark_count(graphs, repeats.iter().map(Folds::count).max().unwrap_or(1))?;
        let approximation = landmarks.map(|count| {
            format!(
                "Approximate: kernel ridge learns from all {} graphs through their similarity to {} landmarks, \
                 drawn at random among them.",
                grouped(graphs),
                grouped(count),
            )
        });
        let notes =
            training_set.notes.iter().cloned().chain(note).chain(weighting).chain(approximation).collect();
        let splitter = self.splitter.subset(&training_set.indices);
        Ok((Validation { targets, repeats, splitter, learner, metric, weighted, landmarks, seed }, notes))
    }
}
