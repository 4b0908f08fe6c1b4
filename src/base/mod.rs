//! What every stage shares: errors, notes, matrices, the table of shapes and the stated limits.

pub(crate) mod bits;
mod error;
pub mod format;
pub mod limits;
mod matrix;
mod order;
pub mod packed;
mod recent;
mod report;
mod saved;
mod shape;
mod time;
mod vector;

pub use error::{Error, Result};
pub use matrix::{Gram, Matrix};
pub use order::Ordered;
pub use recent::RecentValues;
pub use report::{ColumnPreview, Guess, Note, Preview, WeightPreview};
pub use saved::SavedResult;
pub use shape::{Form, Shape};
pub use time::Time;
pub use vector::SparseVector;
