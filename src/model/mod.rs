//! Learning from a Gram matrix, or for a large set from landmarks (`nystrom`).
//!
//! A `learner` (an SVM or kernel ridge), a `splitter` and a `metric` are independent choices. A `validation`
//! combines them into the splits of a cross-validation, and `search` tries every kernel of a method's grid on
//! those. `cross_validation` is the public estimator.

mod compare;
mod confidence;
mod cross_validation;
mod evaluation;
mod fitted;
mod folds;
mod learner;
mod metrics;
pub mod nystrom;
mod outcome;
mod predictor;
mod regression;
mod ridge;
mod search;
mod splitter;
pub mod svm;
mod targets;
mod training_set;
mod trial_jobs;
mod validation;

pub use compare::ScoreGap;
pub use confidence::{Confidence, similarity};
pub use cross_validation::CrossValidation;
pub use evaluation::Evaluation;
pub use fitted::{Learnt, Model, Prediction};
pub use folds::Folds;
pub use learner::Learner;
pub use metrics::{Confusion, Estimate, Metric};
pub use outcome::{GridPoint, Outcome};
pub use predictor::DecisionFunction;
pub use regression::RegressionErrors;
pub use search::{GridSearch, TrialCache};
pub use splitter::Splitter;
pub use targets::RawPrediction;
pub use training_set::TrainingSet;
pub use trial_jobs::JOBS;
pub use validation::Validation;
#[cfg(test)]
pub use {
    folds::{class_sizes, stratified_sample},
    metrics::{roc_auc, roc_curve},
    ridge::RidgeSolution,
    targets::Targets,
    validation::Split,
};
