//! Each learner's work on one Gram matrix, as jobs.

use std::ops::Range;

use itertools::Itertools;
use serde::{Deserialize, Serialize};

use super::{
    learner::Learner,
    predictor::Predictor,
    ridge::RidgeSolution,
    svm::{Distances, Svm},
    validation::{Split, Trial, Trials, Validation},
};
use crate::{
    Result,
    base::Gram,
    exec::{Executor, Job, JobType},
};

pub const JOBS: &[JobType] =
    &[JobType::of::<SvmTrials>(), JobType::of::<RidgeTrials>(), JobType::of::<Training>()];

/// Tries the learner on some splits, and adds the results to `trials`. An SVM adds each as soon as it has it, so
/// a cancelled run can be resumed.
pub async fn run_trials(
    executor: &Executor,
    stage: &str,
    validation: &Validation,
    gram: Gram,
    splits: &[Split],
    trials: &mut Trials,
) -> Result<()> {
    match validation.learner {
        Learner::Svm => {
            let job = SvmTrials { distances: Distances::of(&gram)?, validation: validation.clone() };
            drop(gram);
            let seconds = vec![validation.seconds_per_split(); splits.len()];
            let slice = |indices: Range<usize>| splits[indices].to_vec();
            let merge = |indices, results| trials.extend(slice(indices).into_iter().zip(results));
            executor.run_job(stage, &job, &seconds, slice, merge).await
        }
        Learner::Ridge => {
            let ridges = Learner::Ridge.grid();
            let seconds = vec![validation.seconds_per_ridge(); ridges.len()];
            let job = RidgeTrials { gram, validation: validation.clone(), splits: splits.to_vec() };
            let mut by_split = vec![Vec::new(); splits.len()];
            let merge = |_, by_ridge: Vec<Vec<Trial>>| {
                for results in by_ridge {
                    by_split.iter_mut().zip(results).for_each(|(of_split, trial)| of_split.push(trial));
                }
            };
            executor.run_job(stage, &job, &seconds, |indices| ridges[indices].to_vec(), merge).await?;
            trials.extend(splits.iter().copied().zip(by_split));
            Ok(())
        }
    }
}

/// Trains the learner on all the graphs, with one value of its grid.
pub async fn train(
    executor: &Executor,
    validation: &Validation,
    gram: Gram,
    value: usize,
) -> Result<Predictor> {
    let (job, seconds) = match validation.learner {
        Learner::Svm => (Training::Svm(Distances::of(&gram)?), validation.seconds_per_split()),
        Learner::Ridge => (Training::Ridge(gram), validation.seconds_per_ridge()),
    };
    let mut trained = None;
    executor
        .run_job(
            "Training",
            &job,
            &[seconds],
            |_| (validation.clone(), value),
            |_, predictor| trained = Some(predictor),
        )
        .await?;
    Ok(trained.expect("one slice gives one result"))
}

/// The memory of a Gram matrix's lower triangle.
fn triangle_bytes(gram: &Gram) -> usize {
    gram.size().pow(2) * size_of::<f64>() / 2
}

#[derive(Serialize, Deserialize)]
struct SvmTrials {
    distances: Distances,
    validation: Validation,
}

impl SvmTrials {
    fn try_split(&self, split: Split) -> Vec<Trial> {
        let Self { distances, validation } = self;
        let (training, scored) = validation.graphs(split);
        let machines =
            Svm::train(distances, validation.classes(), &training, validation.weighted, Learner::Svm.grid());
        let mut trials =
            machines.iter().map(|svm| Trial { capped: svm.capped(), ..Trial::default() }).collect_vec();
        for graph in scored {
            let row = distances.kernel_row(graph);
            for (trial, svm) in trials.iter_mut().zip(&machines) {
                let prediction = svm.classify(&row);
                trial.errors.add_class(validation.classes()[graph], prediction.class);
                trial.predictions.extend(split.inner.is_none().then_some(prediction));
            }
        }
        trials
    }
}

impl Job for SvmTrials {
    const NAME: &'static str = "svm trials";
    type Slice = Vec<Split>;
    /// For each split, a trial for each C.
    type Output = Vec<Vec<Trial>>;

    fn run(&self, splits: Vec<Split>) -> Result<Self::Output> {
        Ok(splits.into_iter().map(|split| self.try_split(split)).collect())
    }

    fn bytes(&self) -> usize {
        self.distances.bytes()
    }
}

#[derive(Serialize, Deserialize)]
struct RidgeTrials {
    gram: Gram,
    validation: Validation,
    splits: Vec<Split>,
}

impl RidgeTrials {
    fn try_split(&self, solution: &RidgeSolution, split: Split) -> Result<Trial> {
        let (training, test) = self.validation.graphs(Split { inner: None, ..split });
        let (residuals, scored) = match split.inner {
            None => (solution.held_out_residuals(&test)?, test),
            Some(_) => (
                solution.inner_residuals(&training, &test, &self.validation.inner_folds(split, &training))?,
                training,
            ),
        };
        Ok(self
            .validation
            .ridge_trial(split, &scored, &|column, row, measured| measured - residuals[column][row]))
    }
}

impl Job for RidgeTrials {
    const NAME: &'static str = "ridge trials";
    type Slice = Vec<f64>;
    /// For each ridge, a trial for each split.
    type Output = Vec<Vec<Trial>>;

    fn run(&self, ridges: Vec<f64>) -> Result<Self::Output> {
        let try_ridge = |ridge| {
            let solution = RidgeSolution::new(&self.gram, &self.validation.targets, ridge)?;
            self.splits.iter().map(|&split| self.try_split(&solution, split)).collect()
        };
        ridges.into_iter().map(try_ridge).collect()
    }

    fn bytes(&self) -> usize {
        triangle_bytes(&self.gram)
    }

    /// Inverting takes another triangle and a square.
    fn working_bytes(&self) -> usize {
        3 * triangle_bytes(&self.gram)
    }
}

/// Training on every graph. It has one slice, and is a job only so that the page can cancel it.
#[derive(Serialize, Deserialize)]
enum Training {
    Svm(Distances),
    Ridge(Gram),
}

impl Job for Training {
    const NAME: &'static str = "training";
    /// The targets, and an index into the learner's grid.
    type Slice = (Validation, usize);
    type Output = Predictor;

    fn run(&self, (validation, value): Self::Slice) -> Result<Predictor> {
        let grid = validation.learner.grid();
        Ok(match self {
            Self::Svm(distances) => {
                let all = (0..distances.size()).collect_vec();
                let mut machines =
                    Svm::train(distances, validation.classes(), &all, validation.weighted, &grid[..=value]);
                Predictor::Svm(machines.swap_remove(value))
            }
            Self::Ridge(gram) => {
                Predictor::Ridge(RidgeSolution::new(gram, &validation.targets, grid[value])?.ridge())
            }
        })
    }

    fn bytes(&self) -> usize {
        match self {
            Self::Svm(distances) => distances.bytes(),
            Self::Ridge(gram) => triangle_bytes(gram),
        }
    }
}
