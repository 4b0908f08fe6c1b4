//! Which fragments account for a distance, a class, a value, an axis, a group or a prediction.

mod contrast;
mod occurrences;
mod pair;
mod prediction;
mod ranking;

pub use contrast::Contrast;
pub use prediction::{ClassDecision, ExplainedPrediction};
pub use ranking::{FragmentExample, Ranking, check_rankable};
