use serde::{Deserialize, Serialize};

/// One line of the account of what was read, assumed or cleaned.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "bindings", derive(tsify::Tsify))]
pub struct Note {
    /// What the line is about, such as `loops dropped`.
    pub item: String,
    /// What there is to say, such as `3`.
    pub value: String,
}

impl Note {
    /// A line from anything printable.
    pub fn new(item: impl ToString, value: impl ToString) -> Self {
        Self { item: item.to_string(), value: value.to_string() }
    }
}

/// A choice that a reader made for the user, which a setting can overrule.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "bindings", derive(tsify::Tsify))]
pub struct Guess {
    /// The name of that setting.
    pub setting: String,
    /// The value that was used.
    pub value: String,
    /// The values that these files allow; empty where any text will do.
    pub options: Vec<String>,
}
