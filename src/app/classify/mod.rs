//! Scoring methods, ablating them and predicting classes or numbers, with the results kept for reuse.

mod ablate;
mod cache;
mod cliffs;
mod experiment;
mod given_folds;
pub mod page;
mod predict;
pub mod published;
mod saved_model;
mod score;
mod score_tables;
mod store;

pub use ablate::{Ablation, Over};
pub use cache::ModelCache;
pub use cliffs::Cliffs;
pub use experiment::Experiment;
pub use predict::{Predictions, TrainedModel};
pub use saved_model::SavedModel;
pub use score::Score;
