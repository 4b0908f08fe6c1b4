//! Fitting and applying the baseline kernels.

use super::work::JobKind;

pub(super) const JOBS: &[JobKind] = &[];
