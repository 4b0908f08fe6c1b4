//! Trying every kernel of a method's grid.

use std::rc::Rc;

use itertools::Itertools;

use super::{
    confidence::{Calibration, greatest_similarities, greatest_similarities_of},
    fitted::{Learnt, Model},
    folds::Folds,
    nystrom::NystromRidge,
    predictor::Predictor,
    training_set::TrainingSet,
    trial_jobs::{run_trials, train},
    validation::{Split, Trials, Validation},
};
use crate::{
    Result,
    base::{Ordered, RecentValues},
    exec::Executor,
    kernel::{FittedKernel, GraphKernel, KernelSum, Landmarks, Vectors},
    settings::Protocol,
};

/// The trials of kernels that were tried before on the same [`Validation`].
pub type TrialCache = RecentValues<GraphKernel, Rc<Trials>>;

/// A search over a method's kernels and a learner's grid.
pub struct GridSearch<'a> {
    pub executor: &'a Executor,
    pub training_set: &'a TrainingSet,
    pub validation: &'a Validation,
    /// Cached trials are not run again, and new ones are added.
    pub cache: &'a TrialCache,
}

impl GridSearch<'_> {
    /// The trials of each of the kernel's variants on some splits. Only one Gram matrix is held at a time.
    /// `subject` is what the progress line calls the kernel.
    pub async fn trials(
        &self,
        kernel: &GraphKernel,
        splits: &[Split],
        subject: &str,
    ) -> Result<Vec<Rc<Trials>>> {
        let variants = self.training_set.variants(kernel);
        let mut all = Vec::new();
        for variant in &variants {
            let stage = match variants.len() {
                1 => format!("Cross-validating {subject}"),
                count => format!("Cross-validating {subject}, kernel {} of {count}", all.len() + 1),
            };
            all.push(
                self.trials_of_variant(self.training_set.adapted(&variant.applied(kernel)), splits, &stage)
                    .await?,
            );
        }
        Ok(all)
    }

    async fn trials_of_variant(
        &self,
        kernel: GraphKernel,
        splits: &[Split],
        stage: &str,
    ) -> Result<Rc<Trials>> {
        let mut trials = self.cache.get(&kernel).unwrap_or_default();
        let missing: Vec<Split> =
            splits.iter().copied().filter(|split| !trials.contains_key(split)).collect();
        if missing.is_empty() {
            return Ok(trials);
        }
        let known = Rc::make_mut(&mut trials);
        let ended = match self.validation.landmarks {
            Some(count) => {
                let TrainingSet { dataset, features, .. } = self.training_set;
                let embedding = features.embedding(self.executor, dataset, &kernel).await?;
                let ridge =
                    self.nystrom(KernelSum::fit(&kernel, &embedding), &embedding.vectors, count).await?;
                ridge.run_trials(stage, &missing, known).await
            }
            None => {
                let gram = self.fit_kernel(&kernel).await?.gram_on(self.executor).await?;
                self.executor.finished("gram");
                run_trials(self.executor, stage, self.validation, gram, &missing, known).await
            }
        };
        // Kept even if cancelled, so that the next run goes on from here.
        self.cache.put(kernel, Rc::clone(&trials));
        ended.map(|()| trials)
    }

    async fn fit_kernel(&self, kernel: &GraphKernel) -> Result<FittedKernel> {
        kernel.fit_on(self.executor, &self.training_set.dataset, &self.training_set.features).await
    }

    async fn nystrom<'b>(
        &'b self,
        sum: KernelSum,
        vectors: &'b Vectors,
        count: usize,
    ) -> Result<NystromRidge<'b>> {
        let Self { executor, validation, .. } = *self;
        let landmarks = Landmarks::sample(executor, sum, vectors, count, validation.seed).await?;
        Ok(NystromRidge { executor, validation, vectors, landmarks })
    }

    /// Trains with one value of the learner's grid. Also gives some graphs' greatest similarity to another.
    async fn train(&self, kernel: &FittedKernel, value: usize) -> Result<(Predictor, Vec<f64>)> {
        let Self { executor, validation, .. } = *self;
        let Some(count) = validation.landmarks else {
            let gram = kernel.gram_on(executor).await?;
            let similarities = greatest_similarities(&gram);
            return Ok((train(executor, validation, gram, value).await?, similarities));
        };
        let ridge = self.nystrom(kernel.index.sum.clone(), &kernel.embedding.vectors, count).await?;
        let similarities = greatest_similarities_of(executor, kernel, &ridge.landmarks.graphs).await?;
        Ok((Predictor::Ridge(ridge.train(validation.learner.grid()[value]).await?), similarities))
    }

    /// Trains on the whole training set, with the parameters that cross-validation chooses.
    pub async fn fit(&self, kernel: &GraphKernel) -> Result<Model> {
        let validation = self.validation;
        let choosing = validation.final_splits();
        let splits = validation
            .splits(Protocol::Best)
            .into_iter()
            .chain(choosing.clone())
            .ordered()
            .dedup()
            .collect_vec();
        let trials = self.trials(kernel, &splits, &kernel.method().to_string()).await?;
        let point = validation.choose(&trials, &choosing);
        let held_out = |(repeat, folds): (usize, &Folds)| {
            validation.held_out(&trials, repeat, &vec![point; folds.count()])
        };
        let held_out = validation.repeats.iter().enumerate().map(held_out).collect_vec();
        let variant = self.training_set.variants(kernel)[point.kernel];
        let chosen = self.training_set.adapted(&variant.applied(kernel));
        let kernel = self.fit_kernel(&chosen).await?;
        let (predictor, similarities) = self.train(&kernel, point.value).await?;
        let learnt = Learnt {
            kernel: chosen,
            parameters: format!("{}{variant}", validation.learner.describe(point.value)),
            calibration: Calibration::fit(&validation.targets, &held_out, similarities),
            predictor,
        };
        Ok(Model { kernel, learnt, classes: self.training_set.classes.clone() })
    }
}
