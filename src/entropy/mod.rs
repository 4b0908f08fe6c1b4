//! Equations 3 to 5: counts to vectors.

mod law;
mod vector;

pub use law::Law;
pub use vector::{Entry, Tallier, Weigher, tally};
