use serde::{Deserialize, Serialize};

use super::report::Preview;

/// The result of anything in this crate that can fail.
pub type Result<T> = std::result::Result<T, Error>;

/// Why something could not be done. The message is written for the user.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// A file cannot be read.
    #[error("{file}{}: {cause}", line.map(|line| format!(", line {line}")).unwrap_or_default())]
    Input {
        /// The file's name.
        file: String,
        /// The line, counted from 1, if the fault lies on one line.
        line: Option<usize>,
        /// What is wrong there.
        cause: String,
    },
    /// A file can be read in more than one way, and a setting must say which.
    #[error("{question}")]
    Undecided {
        /// What is ambiguous, and where.
        question: String,
        /// The setting that answers it.
        setting: String,
        /// The possible answers, spelled as that setting takes them.
        options: Vec<String>,
        /// An excerpt of the data that helps the user to choose.
        preview: Option<Box<Preview>>,
    },
    /// A setting has a value outside its range.
    #[error("{name} cannot be \"{value}\": it must be {expected}")]
    Setting {
        /// The setting's name.
        name: String,
        /// The value given.
        value: String,
        /// The values allowed.
        expected: String,
    },
    /// The parts of a graph or a dataset do not fit together, as when an edge names a node that does not exist.
    #[error("{0}")]
    InvalidData(String),
    /// One graph is past a method's limits or its work budget. The rest might succeed without it.
    #[error("{message}")]
    Graph {
        /// The graph's number, counted from 1.
        number: usize,
        /// The whole message, which names the graph.
        message: String,
    },
    /// The dataset or the result is past a stated limit.
    #[error("{0}")]
    TooLarge(String),
    /// The labels of new graphs cannot be matched with those of the training set.
    #[error("{0}")]
    LabelMismatch(String),
    /// The classes or values are missing, or too few to learn from.
    #[error("{0}")]
    UnusableTargets(String),
    /// The data and settings are each valid but do not allow what was asked.
    #[error("{0}")]
    Refused(String),
    /// The work was cancelled.
    #[error("cancelled")]
    Cancelled,
}

impl Error {
    /// A fault in a file as a whole.
    pub(crate) fn in_file(file: &str, cause: impl ToString) -> Self {
        Self::Input { file: file.into(), line: None, cause: cause.to_string() }
    }

    /// A fault on one line of a file, counted from 1.
    pub(crate) fn at_line(file: &str, line: usize, cause: impl ToString) -> Self {
        Self::Input { file: file.into(), line: Some(line), cause: cause.to_string() }
    }

    /// Asks the user to set `setting` to one of `options`.
    pub(crate) fn ask(
        question: impl ToString,
        setting: &str,
        options: impl IntoIterator<Item: ToString>,
    ) -> Self {
        let options = options.into_iter().map(|option| option.to_string()).collect();
        Self::Undecided { question: question.to_string(), setting: setting.into(), options, preview: None }
    }

    /// The same question, with a preview to show beside it.
    pub(crate) fn with_preview(mut self, shown: Preview) -> Self {
        if let Self::Undecided { preview, .. } = &mut self {
            *preview = Some(Box::new(shown));
        }
        self
    }

    /// A request that the data or settings do not allow.
    pub(crate) fn refused(reason: impl ToString) -> Self {
        Self::Refused(reason.to_string())
    }
}
