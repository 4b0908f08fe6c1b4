//! Reading a column of text as numbers.

use super::text::{is_missing, quoted};
use crate::{Error, Result};

pub(super) fn finite(text: &str) -> Option<f64> {
    text.trim().parse().ok().filter(|number: &f64| number.is_finite())
}

/// A number with a point, or with a comma in its place.
fn with_either_mark(cell: &str) -> Option<f64> {
    finite(cell)
        .or_else(|| cell.contains([',', '−']).then(|| finite(&cell.replace(',', ".").replace('−', "-")))?)
}

/// Whether a cell's commas could separate thousands, as in `1,021` or `12,345.6`.
fn could_be_grouped(cell: &str) -> bool {
    let whole = cell.trim_start_matches(['-', '−', '+']).split('.').next().unwrap_or_default();
    let mut groups = whole.split(',');
    let is_digits = |group: &str| group.bytes().all(|byte| byte.is_ascii_digit());
    let leads = groups
        .next()
        .is_some_and(|first| (1..=3).contains(&first.len()) && is_digits(first) && !first.starts_with('0'));
    leads && whole.contains(',') && groups.all(|group| group.len() == 3 && is_digits(group))
}

fn shows_decimal_comma(cell: &str) -> bool {
    cell.contains(',') && !could_be_grouped(cell) && with_either_mark(cell).is_some()
}

/// Whether a column holds only numbers, and shows that their commas are decimal marks.
#[cfg(feature = "formats")]
pub(super) fn has_decimal_commas<'a>(mut cells: impl Iterator<Item = &'a str> + Clone) -> bool {
    cells.clone().all(|cell| is_missing(cell) || with_either_mark(cell).is_some())
        && cells.any(shows_decimal_comma)
}

/// Whether most of a column's values are numbers.
pub fn is_numeric(cells: &[String]) -> bool {
    let filled = cells.iter().filter(|cell| !is_missing(cell));
    let numbers = filled.clone().filter(|cell| with_either_mark(cell).is_some() || could_be_grouped(cell));
    2 * numbers.count() > filled.count()
}

/// Each cell's number, if it has one. The whole column decides whether a comma is the decimal mark.
pub(super) fn numbers(name: &str, cells: &[String]) -> Result<Vec<Option<f64>>> {
    let has_decimal_comma = cells.iter().any(|cell| shows_decimal_comma(cell));
    let has_point =
        || cells.iter().any(|cell| cell.contains('.') && finite(&cell.replace(',', "")).is_some());
    match cells.iter().find(|cell| could_be_grouped(cell)).filter(|_| !has_decimal_comma) {
        Some(cell) if !has_point() => Err(Error::refused(format!(
            "in the column {name}, the comma in {} could mark thousands or decimals: save the numbers without it",
            quoted(cell)
        ))),
        Some(_) => Ok(cells.iter().map(|cell| with_either_mark(&cell.replace(',', ""))).collect()),
        None => Ok(cells.iter().map(|cell| with_either_mark(cell)).collect()),
    }
}

/// The numbers in a node's attribute: one, or a list such as `0.5, 2` or `[0.5 2]`.
pub(super) fn list(cell: &str) -> Option<Vec<f64>> {
    if let Some(number) = finite(cell) {
        return Some(vec![number]);
    }
    let items =
        cell.trim_matches(['[', ']', '(', ')']).split([',', ';', ' ']).filter(|item| !item.is_empty());
    items.map(finite).collect::<Option<Vec<_>>>().filter(|numbers| !numbers.is_empty())
}
