//! Cross-validation, ablation and prediction on a session.

use super::work::JobKind;

pub(super) const JOBS: &[JobKind] = &[];
