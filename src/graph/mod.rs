//! Labeled graphs, datasets of them, and Weisfeiler-Lehman refinement.

mod dataset;
mod labeled;
pub(crate) mod parts;
mod refine;

pub use dataset::{Column, Dataset, Record, Target, Term};
pub use labeled::{Cleaned, Graph};
pub use refine::Refiner;
