//! Counting and listing labeled graphlets.

mod counter;
mod counts;
mod error;
mod list;

pub use counter::{Counter, seconds};
pub use counts::NodeCounts;
pub use error::{Cause, CountError};
pub use list::{Heat, heat, occurrence, occurrences};
