//! Which (shape, label) entries account for a distance, a class, an axis, a group or a prediction.

mod contrast;
mod pair;
mod prediction;
mod ranking;

pub use contrast::Contrast;
pub use prediction::{ClassDecision, ExplainedPrediction};
pub use ranking::{Ranking, check_rankable};
