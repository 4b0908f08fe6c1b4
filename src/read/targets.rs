//! Taking a numeric column as what is to be predicted.

use itertools::Itertools;

use super::{
    choice::{NONE, choose, invalid_setting},
    numeric::{is_numeric, numbers},
    summary,
    text::is_missing,
};
use crate::{
    Result,
    base::{Guess, Note},
    graph::{Category, Column, Dataset, Target},
    settings::Reading,
};

/// The names of the columns that could be the target.
pub fn numeric_columns(set: &Dataset) -> Vec<String> {
    set.columns.iter().filter(|column| is_numeric(&column.values)).map(|column| column.name.clone()).collect()
}

/// Gives each graph its value, or with a threshold its class, if a column is chosen or only one could be meant.
pub(super) fn take(set: &mut Dataset, reading: &Reading) -> Result<()> {
    let options = numeric_columns(set).into_iter().chain([NONE.into()]).collect();
    let guess =
        choose("target", &reading.target, options, || Ok(only_measurement(set).unwrap_or(NONE).into()))?;
    match (set.columns.iter().find(|column| column.name == guess.value), reading.class_threshold) {
        (Some(column), threshold) => {
            let values = numbers(&column.name, &column.values)?;
            let unread = column
                .values
                .iter()
                .zip(&values)
                .filter(|(cell, value)| value.is_none() && !is_missing(cell));
            let unread = summary::listed(unread.map(|(cell, _)| cell.clone()));
            set.notes.extend(
                (!unread.is_empty()).then(|| Note::warning("targets left out for not being numbers", unread)),
            );
            let target = |value: f64| {
                threshold.map_or(Target::Value(value), |least| Target::Class((value >= least).into()))
            };
            set.records.iter_mut().zip(values).for_each(|(record, value)| record.target = value.map(target));
            set.classes = threshold.map(classes_at).unwrap_or_default();
        }
        (None, Some(threshold)) => {
            return Err(invalid_setting("class-threshold", threshold, "given together with a target"));
        }
        (None, None) => {}
    }
    set.guesses
        .extend(reading.class_threshold.map(|threshold| Guess::new("class-threshold", threshold, [""; 0])));
    set.guesses.extend((guess.options.len() > 1).then_some(guess));
    Ok(())
}

fn classes_at(threshold: f64) -> Vec<Category> {
    let names = [format!("below {threshold}"), format!("{threshold} or more")];
    (0..).zip(names).map(|(code, name)| Category { code: code.to_string(), name }).collect()
}

/// In a set without classes, the one column whose numbers have fractions. Whole numbers may be ids or counts.
fn only_measurement(set: &Dataset) -> Option<&str> {
    let is_measured = |column: &&Column| {
        let values = || numbers(&column.name, &column.values).into_iter().flatten().flatten();
        is_numeric(&column.values) && values().any(|value| value.fract() != 0.0)
    };
    let candidates = set.columns.iter().filter(|_| set.classes.is_empty() && set.graphs.len() > 1);
    candidates.filter(is_measured).exactly_one().ok().map(|column| column.name.as_str())
}
