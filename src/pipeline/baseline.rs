//! Fitting and applying the baseline kernels.

use super::{JobKind, Work};
use crate::{Error, Result, base::SparseVector, graph::Dataset, kernel::Rule, settings::Settings};

pub(super) const JOBS: &[JobKind] = &[];

/// What a baseline keeps from its training graphs.
pub struct Baseline(Rule);

impl Baseline {
    /// Fits the method of the settings, and gives each graph's vector.
    pub async fn fit(_: &Work, _: &Dataset, settings: &Settings) -> Result<(Self, Vec<SparseVector>)> {
        Err(Error::refused(format!("{} is not available", settings.features.method)))
    }

    /// The vectors of new graphs, whose labels are numbered as in training.
    pub async fn apply(&self, _: &Work, _: &Dataset) -> Result<Vec<SparseVector>> {
        Err(Error::refused("not available"))
    }

    /// How its vectors are compared.
    pub fn rule(&self) -> Rule {
        self.0
    }
}
