//! Equations 3 to 5: counts to vectors.

mod model;
mod vector;

pub use model::EntropyModel;
pub use vector::{Entry, FeatureScaler, Tallier, tally};
