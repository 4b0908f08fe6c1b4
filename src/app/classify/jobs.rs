//! The SVM work that is sent to workers.

use serde::{Deserialize, Serialize};

use crate::{
    Result,
    exec::{Job, JobType},
    model::{COSTS, Distances, Split, Svm, Trial, Validation, class_sizes},
};

pub(in crate::app) const JOBS: &[JobType] = &[JobType::of::<TrySplits>(), JobType::of::<TrainOnAll>()];

/// Training and scoring on the splits of one Gram matrix.
#[derive(Serialize, Deserialize)]
pub(super) struct TrySplits {
    pub distances: Distances,
    pub validation: Validation,
}

impl Job for TrySplits {
    const NAME: &'static str = "try splits";
    type Slice = Vec<Split>;
    type Output = Vec<Trial>;

    fn run(&self, splits: Vec<Split>) -> Result<Vec<Trial>> {
        Ok(splits.into_iter().map(|split| self.validation.try_split(&self.distances, split)).collect())
    }

    fn bytes(&self) -> usize {
        self.distances.bytes()
    }
}

/// Training on every graph. It is one slice, and a job only so that the page can cancel it.
#[derive(Serialize, Deserialize)]
pub(super) struct TrainOnAll(pub TrySplits);

impl Job for TrainOnAll {
    const NAME: &'static str = "train on all";
    /// A place in [`COSTS`].
    type Slice = usize;
    type Output = Svm;

    fn run(&self, cost: usize) -> Result<Svm> {
        let TrySplits { distances, validation: Validation { classes, weighted, .. } } = &self.0;
        let all: Vec<usize> = (0..classes.len()).collect();
        Ok(Svm::train(distances, classes, &all, *weighted, &COSTS[..=cost]).swap_remove(cost))
    }

    fn bytes(&self) -> usize {
        self.0.bytes()
    }
}

/// Roughly how long one split takes. Kernels differ by a few times either way.
pub(super) fn seconds_per_split(validation: &Validation) -> f64 {
    let (graphs, rivals) =
        (validation.classes.len() as f64, class_sizes(&validation.classes).len() as f64 - 1.0);
    graphs * (1e-8 * graphs + rivals * (2e-6 + 2e-10 * graphs))
}
