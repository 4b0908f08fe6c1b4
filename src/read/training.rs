use serde::{Deserialize, Serialize};

use super::choice::{NONE, guessed};
use crate::graph::Dataset;

/// How a training set was read, so that new graphs can be read alike.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "bindings", derive(tsify::Tsify))]
pub struct TrainingFormat {
    /// The column that gave its classes.
    pub class_column: Option<String>,
    /// The attribute that gave its node labels.
    pub label_attribute: Option<String>,
    /// Whether hydrogen atoms are among its nodes.
    pub has_hydrogens: bool,
}

impl TrainingFormat {
    /// The format of a set that one of the readers gave.
    pub fn of(set: &Dataset) -> Self {
        Self {
            class_column: guessed(set, "class").filter(|column| column != NONE),
            label_attribute: guessed(set, "label"),
            has_hydrogens: set.labels.iter().any(|label| label.name == "H"),
        }
    }
}
