//! Counting and listing labeled graphlets. `docs/counting.md` explains the algorithms.
//!
//! The twelve default shapes all follow from a few sums at each node (`tally`), which `small`, `sparse`,
//! `dense` or `search` finds, whichever `plan` expects to be fastest. The longer paths and cycles are always searched for.

mod batch;
mod counter;
mod counts;
mod degrees;
mod dense;
mod error;
mod list;
mod order;
mod plan;
mod prune;
mod search;
mod small;
mod sparse;
mod stars;
mod tally;

pub use batch::{Batch, Joined};
pub use counter::Counter;
pub use counts::{LabelGroups, NodeCounts};
pub use error::{Cause, CountError};
pub use list::{Heat, heat, occurrence, occurrences};
pub use plan::{Method, seconds};

/// Makes scratch memory hold `length` zeros.
fn zeroed<T: Copy + Default>(scratch: &mut Vec<T>, length: usize) -> &mut [T] {
    scratch.clear();
    scratch.resize(length, T::default());
    scratch
}

/// Makes scratch memory hold at least `length` values of no importance.
fn at_least<T: Copy + Default>(scratch: &mut Vec<T>, length: usize) -> &mut [T] {
    if scratch.len() < length {
        scratch.resize(length, T::default());
    }
    scratch
}

/// A product of two counts. WebAssembly multiplies 128 bits in software, so small ones avoid that.
#[inline]
fn wide_product(a: i64, b: i64) -> i128 {
    if (a | b) >> 31 == 0 { (a * b).into() } else { i128::from(a) * i128::from(b) }
}
