//! The spacing of a table's dates, and which of them are trading days.

use std::ops::Range;

use itertools::Itertools;
use jiff::civil::Date;

use crate::base::Ordered;

/// What a row stands for, by the median step between ascending dates.
pub fn spacing(dates: &[Date]) -> Option<&'static str> {
    let steps = dates.array_windows().map(|&[before, date]| date.duration_since(before).as_hours() / 24);
    let steps = steps.ordered().collect_vec();
    Some(match steps.get(steps.len().checked_sub(1)? / 2)? {
        ..=4 => "days",
        5..=9 => "weeks",
        26..=35 => "months",
        85..=95 => "quarters",
        360..=370 => "years",
        _ => "irregular periods",
    })
}

/// Marks the rows on which at least half of the stocks then listed have a value.
/// A stock is listed from its first value to its last.
pub fn trading_days<'a>(
    rows: impl Iterator<Item = &'a [f64]>,
    stocks: usize,
    is_value: impl Fn(f64) -> bool,
) -> Vec<bool> {
    let mut listings: Vec<Option<Range<usize>>> = vec![None; stocks];
    let mut present = Vec::new();
    for (day, row) in rows.enumerate() {
        let mut count = 0;
        for (listing, _) in listings.iter_mut().zip(row).filter(|&(_, &value)| is_value(value)) {
            listing.get_or_insert(day..day).end = day + 1;
            count += 1;
        }
        present.push(count);
    }
    let mut listed = vec![0; present.len()];
    for listing in listings.into_iter().flatten() {
        listed[listing].iter_mut().for_each(|count| *count += 1);
    }
    present.into_iter().zip(listed).map(|(present, listed)| present > 0 && 2 * present >= listed).collect()
}
