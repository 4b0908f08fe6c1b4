//! Which stages a request needs, their caches, and the splitting of work into slices.
//!
//! A [`Session`] holds one dataset and gives each stage's result, computing only what has changed.

pub mod baseline;
pub mod classify;
pub mod compare;
pub mod count;
pub mod edit;
mod embed;
pub mod explore;
pub mod learn;
pub mod market;
mod memo;
mod picture;
mod rehearsal;
mod session;
pub mod tables;
pub mod why;
pub mod work;

pub use embed::{Embedding, Encoder, Matched, Tallies};
pub use memo::Memo;
pub use picture::Picture;
pub use rehearsal::rehearse;
pub use session::{Model, Session};
pub use work::{Job, JobKind, Work};

/// The job of this name, for a worker that has been sent one.
pub fn job_named(name: &str) -> Option<&'static JobKind> {
    let jobs = [count::JOBS, explore::JOBS, compare::JOBS, baseline::JOBS, classify::JOBS, market::JOBS];
    jobs.into_iter().flatten().find(|kind| kind.name == name)
}
