//! Reads a column of times: dates with or without a time of day, Unix times, or plain numbers.

use itertools::Itertools;

use super::{TextTable, date_column, dates, values::number};
use crate::{
    Result,
    base::Time,
    read::{notes::ReadNotes, text::quoted},
    settings::DateOrder,
};

/// The values that are taken for Unix times, in seconds: from 1973 to 2096.
const UNIX: std::ops::Range<f64> = 1e8..4e9;

pub struct TimeColumn {
    /// Whether the values are seconds since the start of 1970, rather than plain numbers.
    pub has_dates: bool,
    pub values: Vec<f64>,
}

/// Whether a cell could be read as a time of some kind.
pub fn may_be_time(cell: &str) -> bool {
    number(cell).is_some() || dates::is_date(cell) || time_of_day(cell).is_some()
}

/// The seconds since midnight of a cell's `14:30`, `14:30:05.2` or `2:30 PM`. Any zone is passed over.
pub fn time_of_day(cell: &str) -> Option<f64> {
    let (before, after) = cell.split_once(':')?;
    let hour: u8 =
        before[before.trim_end_matches(|sign: char| sign.is_ascii_digit()).len()..].parse().ok()?;
    let end = after.find(|sign: char| !sign.is_ascii_digit() && !":.,".contains(sign)).unwrap_or(after.len());
    let (minute, second) = after[..end].split_once(':').unwrap_or((&after[..end], "0"));
    let (minute, second) = (minute.parse::<u8>().ok()?, number(second)?);
    let hour = match after[end..].trim_start().as_bytes() {
        [b'a' | b'A', b'm' | b'M' | b'.', ..] => hour % 12,
        [b'p' | b'P', b'm' | b'M' | b'.', ..] => hour % 12 + 12,
        _ => hour,
    };
    (hour <= 24 && minute < 60 && second < 61.0)
        .then(|| 3600.0 * f64::from(hour) + 60.0 * f64::from(minute) + second)
}

/// Plain numbers, or Unix times in seconds, milliseconds, microseconds or nanoseconds if all could be.
pub fn of_numbers(values: Vec<f64>, notes: &mut ReadNotes) -> TimeColumn {
    let units = [(1.0, "seconds"), (1e3, "milliseconds"), (1e6, "microseconds"), (1e9, "nanoseconds")];
    match units.into_iter().find(|(unit, _)| values.iter().all(|value| UNIX.contains(&(value / unit)))) {
        Some((unit, name)) => {
            notes.note("times read as", format!("Unix {name}, in UTC"));
            TimeColumn { has_dates: true, values: values.into_iter().map(|value| value / unit).collect() }
        }
        None => TimeColumn { has_dates: false, values },
    }
}

/// The time of each of `rows`. `order` is as for [`date_column::read`].
pub fn read(
    table: &TextTable,
    rows: &[u32],
    column: usize,
    order: (&str, Option<DateOrder>),
    notes: &mut ReadNotes,
) -> Result<TimeColumn> {
    let each = |value: &dyn Fn(&str) -> Option<f64>| -> Result<Vec<f64>> {
        let read = |&row: &u32| {
            let row = table.row(row as usize);
            value(row.get(column)).ok_or_else(|| match row.get(column) {
                "" => table.fault(row, "this row has no time"),
                cell => table.fault(row, format!("{} is not a time like the others", quoted(cell))),
            })
        };
        rows.iter().map(read).collect()
    };
    let top = rows.iter().take(25).map(|&row| table.row(row as usize).get(column)).collect_vec();
    let is_mostly = |test: fn(&str) -> bool| 2 * top.iter().filter(|cell| test(cell)).count() > top.len();
    if is_mostly(dates::is_date) {
        let within_days = each(&|cell| if cell.contains(':') { time_of_day(cell) } else { Some(0.0) })?;
        let days = date_column::read(table, rows, column, order, notes)?;
        let values = days.into_iter().zip(within_days).map(|(day, within)| Time::Day(day).value() + within);
        Ok(TimeColumn { has_dates: true, values: values.collect() })
    } else if is_mostly(|cell| cell.contains(':')) {
        notes.note("times read as", "seconds since midnight");
        Ok(TimeColumn { has_dates: false, values: each(&time_of_day)? })
    } else {
        Ok(of_numbers(each(&number)?, notes))
    }
}

/// The seconds since midnight of `15:35`, or of Stooq's `153500`.
pub fn clock_seconds(cell: &str) -> Option<f64> {
    let is_compact = cell.len() == 6 && cell.bytes().all(|byte| byte.is_ascii_digit());
    match is_compact {
        true => time_of_day(&format!("{}:{}:{}", &cell[..2], &cell[2..4], &cell[4..])),
        false => time_of_day(cell),
    }
}
