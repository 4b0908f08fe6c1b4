//! Which stages a request needs, their caches, and the splitting of work into slices.
//!
//! A [`Session`] holds one dataset and gives each stage's result, computing only what has changed.

pub mod baseline;
mod cached;
pub mod classify;
pub mod compare;
pub mod count;
#[cfg(feature = "web")]
pub mod dataset;
pub mod edit;
mod embed;
pub mod explore;
pub mod learn;
pub mod market;
mod picture;
#[cfg(any(feature = "bindings", test))]
pub mod sample;
mod session;
pub mod tables;
pub mod why;

use crate::exec::{Executor, Job, JobType};
pub use cached::Cached;
pub use embed::{Embedding, Encoder, LabelCounts, MatchedGraphs};
pub use picture::KernelPca;
pub use session::{Model, Session};

/// The job of this name, for a worker that has been sent one.
pub fn job_named(name: &str) -> Option<&'static JobType> {
    let jobs = [
        count::JOBS,
        explore::JOBS,
        compare::JOBS,
        baseline::JOBS,
        classify::JOBS,
        market::JOBS,
        crate::timeline::JOBS,
    ];
    jobs.into_iter().flatten().find(|kind| kind.name == name)
}
