//! What a single cell holds.

use std::borrow::Cow;

use chematic_core::Molecule;

use super::{cells::TextTable, dates};
use crate::read::text::quoted;

/// A cell's finite value, with either decimal mark.
pub fn number(cell: &str) -> Option<f64> {
    let with_comma = || cell.contains(',').then(|| cell.replace(',', ".").parse().ok())?;
    cell.parse().ok().or_else(with_comma).filter(|number: &f64| number.is_finite())
}

pub fn is_number(cell: &str) -> bool {
    number(cell).is_some()
}

pub fn is_fraction(cell: &str) -> bool {
    number(cell).is_some_and(|number| number.fract() != 0.0)
}

/// Whether a cell is a date or a Unix time.
pub fn is_time(cell: &str) -> bool {
    number(cell).is_some_and(|number| number >= 1e8) || dates::is_date(cell)
}

/// A cell, with a decimal comma made a point in a table that semicolons separate.
pub fn with_point<'a>(table: &TextTable, cell: &'a str) -> Cow<'a, str> {
    let has_comma = table.separator == Some(';') && cell.contains(',') && is_number(cell);
    if has_comma { cell.replace(',', ".").into() } else { cell.into() }
}

pub fn is_smiles(cell: &str) -> bool {
    cell.len() < 2_000 && molecule(cell).is_ok()
}

/// Valences are not checked: the graph of a nitrogen written without its charge is still clear.
pub fn molecule(cell: &str) -> Result<Molecule, String> {
    // What follows in bars is CXSMILES, which adds no atoms or bonds.
    let smiles = cell.split_once(" |").map_or(cell, |(smiles, _)| smiles);
    if smiles.is_empty() {
        return Err("there is no SMILES".into());
    }
    // Older programs wrote a hydrogen without its brackets, as in `n(H)`.
    chematic_smiles::parse_template(&smiles.replace("(H)", "([H])"))
        .map_err(|cause| format!("{} is not SMILES: {cause}", quoted(smiles)))
}
