//! Kernel ridge on a set that is too large for a Gram matrix, by Nyström's method.
//!
//! The model has a coefficient for each landmark, and is fitted to every training graph. With R for the graphs'
//! kernel values with the landmarks and K for the landmarks' own, it solves (Rᵀ R + ridge K) a = Rᵀ y.
//! Rᵀ R is a sum over graphs, so one pass gives it for each fold, and R is never held whole.

mod moments;
mod solve;

use std::ops::Range;

use itertools::Itertools;
use moments::{Moments, MomentsJob};
use solve::SolveJob;

use super::{
    learner::Learner,
    ridge::Ridge,
    validation::{Split, Trials, Validation},
};
use crate::{
    Error, Result,
    exec::{Executor, JobType},
    kernel::{Landmarks, Vectors, rows},
    linalg::SECONDS_PER_PRODUCT,
};

pub const JOBS: &[JobType] = &[JobType::of::<MomentsJob>(), JobType::of::<SolveJob>()];

/// The memory for the sums of all the folds.
const MOMENT_BYTES: usize = 320 << 20;
/// Enough graphs that their work outweighs sending their sums to another worker.
const GRAPHS_PER_SLICE: usize = 2400;

/// The number of landmarks for a cross-validation with so many folds, unless the user gives one.
pub fn default_count(folds: usize) -> usize {
    Landmarks::DEFAULT_COUNT.min((2 * MOMENT_BYTES / size_of::<f64>() / folds).isqrt())
}

/// A training set's vectors under one kernel, with its landmarks.
pub struct NystromRidge<'a> {
    pub executor: &'a Executor,
    pub validation: &'a Validation,
    pub vectors: &'a Vectors,
    pub landmarks: Landmarks,
}

impl NystromRidge<'_> {
    /// Tries each ridge on some splits, and adds the results to `trials`.
    pub async fn run_trials(&self, stage: &str, splits: &[Split], trials: &mut Trials) -> Result<()> {
        let ridges = Learner::Ridge.grid();
        for (repeat, folds) in self.validation.repeats.iter().enumerate() {
            let splits = splits.iter().copied().filter(|split| split.repeat == repeat).collect_vec();
            if splits.is_empty() {
                continue;
            }
            if folds.count() < 3 && splits.iter().any(|split| split.inner.is_some()) {
                return Err(Error::refused(
                    "with landmarks, nested cross-validation needs three folds or more",
                ));
            }
            let scored_fold =
                |split: &Split| (split.fold + usize::from(split.inner.is_some())) % folds.count();
            let members = folds.members();
            let by_fold = self.moments(&format!("{stage}: summing"), &members).await?;
            let equations = |split: &Split| {
                let is_trained_on = |fold: &usize| ![split.fold, scored_fold(split)].contains(fold);
                Moments::sum((0..folds.count()).filter(is_trained_on).map(|fold| &by_fold[fold]))
            };
            let solving = format!("{stage}: solving");
            let models =
                self.solve(&solving, splits.len(), &|index| equations(&splits[index]), ridges).await?;
            drop(by_fold);
            for (fold, graphs) in members.iter().enumerate() {
                let scoring = splits.iter().zip(&models).filter(|(split, _)| scored_fold(split) == fold);
                let outputs = scoring.clone().flat_map(|(_, models)| models).flat_map(|model| &model.outputs);
                let weights = outputs.map(|(coefficients, _)| Vec::clone(coefficients)).collect();
                let vectors = self.vectors.select(graphs.iter().copied());
                let sums =
                    rows::times(self.executor, stage, &self.landmarks.index, &vectors, weights).await?;
                let mut first = 0;
                for (&split, models) in scoring {
                    let mut trial = |Ridge { outputs }: &Ridge| {
                        let own = first;
                        first += outputs.len();
                        let output = |column: usize, row, _| sums.row(row)[own + column] + outputs[column].1;
                        self.validation.ridge_trial(split, graphs, &output)
                    };
                    trials.insert(split, models.iter().map(&mut trial).collect());
                }
            }
        }
        Ok(())
    }

    /// Trains on all the graphs. Those that are not landmarks get coefficients of zero.
    pub async fn train(&self, ridge: f64) -> Result<Ridge> {
        let graphs = self.vectors.graph_count();
        let all = self.moments("Training", &[(0..graphs).collect()]).await?;
        let mut model = self.solve("Training", 1, &|_| all[0].clone(), &[ridge]).await?.remove(0).remove(0);
        for (coefficients, _) in &mut model.outputs {
            let of_landmarks = std::mem::replace(coefficients, vec![0.0; graphs]);
            self.landmarks.graphs.iter().zip(of_landmarks).for_each(|(&graph, it)| coefficients[graph] = it);
        }
        Ok(model)
    }

    /// The sums over each group of graphs.
    async fn moments(&self, stage: &str, groups: &[Vec<usize>]) -> Result<Vec<Moments>> {
        let (job, targets) = (MomentsJob::new(&self.landmarks), self.validation.targets.columns());
        let of_group = |(group, graphs): (usize, &'_ Vec<usize>)| {
            let size = graphs.len().div_ceil(graphs.len().div_ceil(GRAPHS_PER_SLICE));
            graphs.chunks(size).map(|graphs| (group, graphs.to_vec())).collect_vec()
        };
        let batches = groups.iter().enumerate().flat_map(of_group).collect_vec();
        let seconds = batches.iter().map(|(_, graphs)| job.seconds_per_graph() * graphs.len() as f64);
        let batch = |(_, graphs): &(usize, Vec<usize>)| {
            let of_column = |column: &Vec<f64>| graphs.iter().map(|&graph| column[graph]).collect();
            (self.vectors.select(graphs.iter().copied()), targets.iter().map(of_column).collect())
        };
        let mut by_group: Vec<Moments> = Vec::new();
        let merge = |items: Range<usize>, results: Vec<Moments>| {
            for (&(group, _), moments) in batches[items].iter().zip(results) {
                match by_group.get_mut(group) {
                    Some(sum) => sum.add(&moments),
                    None => by_group.push(moments),
                }
            }
        };
        let slice = |items: Range<usize>| batches[items].iter().map(batch).collect();
        self.executor.run_job(stage, &job, &seconds.collect_vec(), slice, merge).await?;
        Ok(by_group)
    }

    /// For each of `count` training parts, a model for each ridge.
    async fn solve(
        &self,
        stage: &str,
        count: usize,
        moments: &dyn Fn(usize) -> Moments,
        ridges: &[f64],
    ) -> Result<Vec<Vec<Ridge>>> {
        let job = SolveJob::new(&self.landmarks, ridges);
        let each =
            SECONDS_PER_PRODUCT * ridges.len() as f64 * (self.landmarks.graphs.len() as f64).powi(3) / 6.0;
        let slice = |parts: Range<usize>| parts.map(moments).collect();
        let mut models = Vec::new();
        self.executor.run_job(stage, &job, &vec![each; count], slice, |_, more| models.extend(more)).await?;
        Ok(models)
    }
}
