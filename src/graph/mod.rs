//! Labeled graphs, datasets of them, and Weisfeiler-Lehman refinement.

mod atom;
mod dataset;
mod labeled;
pub(crate) mod parts;
mod refine;
mod scaffold;
mod timed;

pub use atom::AtomState;
pub use dataset::{Category, Column, Dataset, Record, Target};
pub use labeled::{Cleaned, Graph};
pub use refine::Refiner;
pub use scaffold::{scaffold_groups, scaffold_numbering};
pub use timed::{TimedEdge, TimedEdges};
