//! Which stages a request needs, their caches, and the splitting of work into slices.

pub mod baseline;
pub mod classify;
pub mod market;
mod memo;
pub mod work;

pub use memo::Memo;
pub use work::{Job, JobKind, Work};

/// The job of this name, for a worker that has been sent one.
pub fn job_named(name: &str) -> Option<&'static JobKind> {
    [baseline::JOBS, classify::JOBS, market::JOBS].into_iter().flatten().find(|kind| kind.name == name)
}
