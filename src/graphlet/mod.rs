//! Counting and listing labeled graphlets. `docs/counting.md` explains the algorithms.
//!
//! The twelve default shapes are computed from a few sums at each node (`sums`). `plan` picks the fastest way
//! to find those sums: `small`, `sparse`, `dense` or `search`. Longer paths and cycles always use `search`.

mod batch;
mod counter;
mod counts;
mod degrees;
mod dense;
mod error;
mod job;
mod list;
mod needs;
mod order;
mod plan;
mod prune;
mod scratch;
mod search;
mod small;
mod sparse;
mod stars;
mod sums;

pub use counter::Counter;
pub use counts::{LabelGroups, NodeCounts};
pub use error::CountError;
pub use job::{JOBS, count};
pub use list::{coverage, occurrence};
pub use plan::seconds;
#[cfg(test)]
pub use {batch::Batch, error::Cause, list::occurrences, plan::CountAlgorithm};
