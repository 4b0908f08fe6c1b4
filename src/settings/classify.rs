//! The settings of cross-validation.

use super::{domain::between, table::settings};

settings! {
    /// How classifiers are trained and scored.
    Classify {
        /// How many times cross-validation is run, each with other folds.
        repeats: u32 = 1, "repeats", "Repeats", between(1.0, 100.0).slider(1.0, 10.0, 1.0);
    }
}
