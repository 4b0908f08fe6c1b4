use serde::{Deserialize, Serialize};

use super::report::Preview;

/// The result of anything in this crate that can fail.
pub type Result<T> = std::result::Result<T, Error>;

/// Why something could not be done, in words for the user.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, thiserror::Error)]
pub enum Error {
    /// A file cannot be read.
    #[error("{file}{}: {cause}", line.map(|line| format!(", line {line}")).unwrap_or_default())]
    Input {
        /// The file's name.
        file: String,
        /// The line, counted from 1, where one is to blame.
        line: Option<usize>,
        /// What is wrong there.
        cause: String,
    },
    /// A file can be read in more than one way, and a setting must say which.
    #[error("{question}")]
    Undecided {
        /// What is unclear, with its place.
        question: String,
        /// The setting that answers it.
        setting: String,
        /// The values of that setting that would do, each as the setting takes it.
        options: Vec<String>,
        /// What helps to answer it.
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
    /// The data and settings are each valid but do not allow what was asked.
    #[error("{0}")]
    Refused(String),
    /// The work was abandoned.
    #[error("cancelled")]
    Cancelled,
}

impl Error {
    /// A fault in a file as a whole.
    pub fn in_file(file: &str, cause: impl ToString) -> Self {
        Self::Input { file: file.into(), line: None, cause: cause.to_string() }
    }

    /// A fault on one line of a file, counted from 1.
    pub fn at_line(file: &str, line: usize, cause: impl ToString) -> Self {
        Self::Input { file: file.into(), line: Some(line), cause: cause.to_string() }
    }

    /// A question that one of these values of a setting answers.
    pub fn ask(question: impl ToString, setting: &str, options: impl IntoIterator<Item: ToString>) -> Self {
        let options = options.into_iter().map(|option| option.to_string()).collect();
        Self::Undecided { question: question.to_string(), setting: setting.into(), options, preview: None }
    }

    /// A request that the data or settings do not allow.
    pub fn refused(reason: impl ToString) -> Self {
        Self::Refused(reason.to_string())
    }
}
