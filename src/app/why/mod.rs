//! Which (shape, label) entries account for a distance, a class, an axis, a group or a prediction.

mod contrast;
mod pair;
mod prediction;
mod ranking;

pub use contrast::Contrast;
pub use prediction::{ClassDecision, Explained};
pub use ranking::{Ranking, check_entries};
