//! Market curves on a session.

use super::work::JobKind;

pub(super) const JOBS: &[JobKind] = &[];
