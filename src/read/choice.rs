//! Settings that name one of several things in the files, such as a column.

use itertools::Itertools;

use super::summary::listed;
use crate::{Error, Result, base::Guess};

/// The value of `label`, `class` or `name-column` that asks for none.
pub(super) const NONE: &str = "none";
/// The value of `label` that labels each node by its number of neighbours.
pub(super) const DEGREE: &str = "degree";
/// The attribute that labels the atoms of a molecule.
pub(super) const ELEMENT: &str = "element";
/// The value of `label` that labels each atom by its element, aromaticity, hydrogens and charge.
pub(super) const ATOM_TYPE: &str = "atom-type";

/// The option that a setting names, in any letter case; or else what `automatic` gives.
pub(super) fn choose(
    setting: &str,
    wanted: &Option<String>,
    options: Vec<String>,
    automatic: impl FnOnce() -> Result<String>,
) -> Result<Guess> {
    let options = options.into_iter().unique().collect_vec();
    let Some(wanted) = wanted else { return Ok(Guess::new(setting, automatic()?, options)) };
    let exact = options.iter().find(|option| *option == wanted);
    match exact.or(options.iter().find(|option| option.to_lowercase() == wanted.to_lowercase())).cloned() {
        Some(value) => Ok(Guess::new(setting, value, options)),
        None => Err(invalid_setting(setting, wanted, format!("one of {}", listed(options)))),
    }
}

/// The error for a setting whose value does not fit the files.
pub(super) fn invalid_setting(setting: &str, value: impl ToString, expected: impl ToString) -> Error {
    Error::Setting { name: setting.into(), value: value.to_string(), expected: expected.to_string() }
}
