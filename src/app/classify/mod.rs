//! Scoring methods, ablating them and predicting classes, with the results kept for reuse.

mod ablate;
mod cache;
mod experiment;
#[cfg(feature = "formats")]
mod fold_file;
pub mod page;
mod predict;
pub mod published;
mod score;
mod store;

pub use ablate::{Ablation, Over};
pub use cache::ClassifierCache;
pub use experiment::Experiment;
pub use predict::{Classifier, Predictions, graphs_to_predict};
pub use score::Score;
