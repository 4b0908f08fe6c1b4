//! From graphlet counts to features (Equations 3 to 5).

mod label_counts;
mod model;
mod scaler;

pub use label_counts::{FeatureKey, LabelCounts, count_by_label};
pub use model::EntropyModel;
pub use scaler::FeatureScaler;
