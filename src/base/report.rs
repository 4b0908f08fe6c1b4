//! What the readers tell the user: notes, guesses, and previews for their questions.

use serde::{Deserialize, Serialize};

/// One line of the account of what was read, assumed or cleaned.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "bindings", derive(tsify::Tsify))]
pub struct Note {
    /// What the line is about, such as `loops dropped`.
    pub item: String,
    /// What there is to say, such as `3`.
    pub value: String,
    /// Whether it could change the result, and so must be shown without being asked for.
    pub warning: bool,
}

impl Note {
    /// A line that only informs.
    pub fn new(item: impl ToString, value: impl ToString) -> Self {
        Self { item: item.to_string(), value: value.to_string(), warning: false }
    }

    /// A line about something that could change the result.
    pub fn warning(item: impl ToString, value: impl ToString) -> Self {
        Self { warning: true, ..Self::new(item, value) }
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
    /// Values that suit these files; empty where any text will do.
    pub options: Vec<String>,
    /// What helps to choose another value.
    #[cfg_attr(feature = "bindings", tsify(optional))]
    pub preview: Option<Preview>,
}

impl Guess {
    /// A guess with no preview.
    pub fn new(setting: &str, value: impl ToString, options: impl IntoIterator<Item: ToString>) -> Self {
        let options = options.into_iter().map(|option| option.to_string()).collect();
        Self { setting: setting.into(), value: value.to_string(), options, preview: None }
    }
}

/// A part of the data, shown beside a question or a guess.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "bindings", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum Preview {
    /// For the setting `columns`.
    Columns(ColumnPreview),
    /// For the settings `min-weight` and `density`.
    Weights(WeightPreview),
    /// For each option of a question in turn, a sample of what it would read.
    Examples(Vec<String>),
}

/// The top of a table. One role for each column, joined by commas, is a value of `columns`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "bindings", derive(tsify::Tsify))]
pub struct ColumnPreview {
    /// The file's name.
    pub file: String,
    /// The first rows, with any header. Each has a cell for every entry of `suggested`.
    pub rows: Vec<Vec<String>>,
    /// The likeliest role of each column.
    pub suggested: Vec<String>,
    /// Every role that a column can have.
    pub roles: Vec<String>,
}

/// A histogram of the weights of all edges, before any cut-off.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "bindings", derive(tsify::Tsify))]
pub struct WeightPreview {
    /// The lowest weight, where the first bin starts.
    pub min: f64,
    /// The highest weight, where the last bin ends.
    pub max: f64,
    /// The number of edges in each bin. The bins are equally wide.
    pub counts: Vec<u32>,
    /// Suggested values of `min-weight`.
    pub cutoffs: Vec<f64>,
    /// Suggested values of `density`.
    pub densities: Vec<f64>,
}
