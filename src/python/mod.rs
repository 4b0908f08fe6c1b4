//! The extension module of the Python package: convert and forward. The package itself is in `python/`.

mod builder;
mod dataset;
mod kernel;
mod work;

use std::collections::BTreeMap;

use itertools::Itertools;
use pyo3::{exceptions::PyValueError, prelude::*};

use crate::{Error, Result, app::Settings};

/// Settings by their names on the command line, as text.
type Changes = BTreeMap<String, String>;

fn settings(changes: &Changes) -> Result<Settings> {
    Settings::with(changes.iter().map(|(name, text)| (name.as_str(), text.as_str())))
}

impl From<Error> for PyErr {
    fn from(error: Error) -> Self {
        match &error {
            Error::Undecided { question, setting, options, .. } => {
                let keyword = if setting == "class" { "class_".into() } else { setting.replace('-', "_") };
                let answers = options.iter().map(|option| format!("{keyword}={option:?}"));
                PyValueError::new_err(format!("{question} Answer with {}.", answers.format(" or ")))
            }
            _ => PyValueError::new_err(error.to_string()),
        }
    }
}

#[pymodule(name = "_lsek")]
mod module {
    use pyo3::prelude::*;

    #[pymodule_export]
    use super::{builder::Builder, dataset::PyDataset, kernel::Kernel};
    use crate::{app::Settings, read::in_memory};

    /// The name, group and meaning of every setting.
    #[pyfunction]
    fn settings() -> Vec<(&'static str, &'static str, &'static str)> {
        Settings::specs().into_iter().map(|spec| (spec.name, spec.group, spec.meaning)).collect()
    }

    /// Which of some attributes of nodes is their label, if any.
    #[pyfunction]
    fn label_among(names: Vec<String>) -> PyResult<Option<String>> {
        Ok(in_memory::label_among(&names)?.map(String::from))
    }
}
