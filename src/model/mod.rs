//! A C-SVM on a Gram matrix, with folds and model selection.
//!
//! Graphs are known here only by their rows in the Gram matrix, and classes by numbers from 0.

mod compare;
mod distances;
mod folds;
mod metrics;
mod outcome;
mod published;
mod solver;
mod svm;
mod validation;

pub use compare::Gap;
pub use distances::Distances;
pub use folds::{Folds, class_sizes, stratified_sample};
pub use metrics::{Confusion, Estimate, roc_auc};
pub use outcome::{GridPoint, Outcome};
pub use published::published;
pub use svm::{BinarySvm, Prediction, Svm};
pub use validation::{COSTS, Split, Trial, Trials, Validation};
