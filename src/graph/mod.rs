//! Labeled graphs, sets of them, and where to draw their nodes.

mod dataset;
pub mod edit;
mod labeled;
pub(crate) mod parts;
mod refine;

pub use dataset::{Column, Dataset, Record, Target, Term};
pub use labeled::{Cleaned, Graph};
pub use refine::Refiner;
