use serde::{Deserialize, Serialize};

use super::choice::NONE;
use crate::{
    Result,
    graph::Dataset,
    settings::{Group, Reading},
};

/// The settings whose values new graphs take from their training set.
const CARRIED: [&str; 5] = ["label-cuts", "attributes", "class", "target", "class-threshold"];
/// Those that they take from it unless the user gives others.
const DEFAULTS: [&str; 6] = ["label", "label-bins", "fragments", "neighbourhoods", "min-weight", "density"];

/// How a training set was read, so that new graphs can be read alike.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "bindings", derive(tsify::Tsify))]
pub struct TrainingFormat {
    /// The settings that gave its graphs, labels, attributes and targets, with their values.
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
            choices: DEFAULTS.into_iter().chain(CARRIED).filter_map(choice).collect(),
            has_hydrogens: set.labels.iter().any(|label| label.name == "H"),
        }
    }

    /// The user's settings for new graphs, completed by those of the training set.
    pub(super) fn applied(&self, given: &Reading) -> Result<Reading> {
        let (texts, defaults) = (given.texts(), Reading::default().texts());
        let is_given = |setting: &str| texts.iter().any(|text| text.0 == setting && !defaults.contains(text));
        let mut reading = given.clone();
        for (setting, value) in &self.choices {
            if !(DEFAULTS.contains(&setting.as_str()) && is_given(setting)) {
                reading.set(setting, value)?;
            }
        }
        Ok(reading)
    }
}
