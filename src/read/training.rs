use serde::{Deserialize, Serialize};

use super::choice::NONE;
use crate::graph::Dataset;

/// The settings whose values new graphs take from their training set.
const CARRIED: [&str; 6] = ["label", "label-cuts", "attributes", "class", "target", "class-threshold"];

/// How a training set was read, so that new graphs can be read alike.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "bindings", derive(tsify::Tsify))]
pub struct TrainingFormat {
    /// The settings that gave its labels, attributes and targets, with their values.
    pub choices: Vec<(String, String)>,
    /// Whether hydrogen atoms are among its nodes.
    pub has_hydrogens: bool,
}

impl TrainingFormat {
    /// The format of a set that one of the readers gave.
    pub fn of(set: &Dataset) -> Self {
        let choice = |setting: &str| {
            let value = match set.guessed(setting) {
                // New graphs may have more attributes than these.
                Some(_) if setting == "attributes" && !set.attribute_names.is_empty() => {
                    set.attribute_names.join(",")
                }
                // If the training set had no such column, none is guessed for the new graphs.
                None if matches!(setting, "class" | "target") => NONE.into(),
                value => value?.into(),
            };
            Some((setting.into(), value))
        };
        Self {
            choices: CARRIED.into_iter().filter_map(choice).collect(),
            has_hydrogens: set.labels.iter().any(|label| label.name == "H"),
        }
    }
}
