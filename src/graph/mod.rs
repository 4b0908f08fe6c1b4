//! Labeled graphs, datasets of them, and Weisfeiler-Lehman refinement.

mod dataset;
mod labeled;
pub(crate) mod parts;
mod refine;

pub use dataset::{Category, Column, Dataset, Record, Target};
pub use labeled::{Cleaned, Graph};
pub use refine::Refiner;
