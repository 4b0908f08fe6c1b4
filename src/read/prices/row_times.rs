//! When each row's prices were taken: on a day, or at a moment if a stock has several prices a day.

use itertools::Itertools;
use jiff::civil::Date;
use rustc_hash::FxHashMap;

use super::layout::PriceLayout;
use crate::{
    Result,
    base::Time,
    read::{
        notes::ReadNotes,
        table::{TableRow, TextTable, date_column, times},
        text::quoted,
    },
    settings::DateOrder,
};

/// The time of each of `rows`. A time of day beside a stock's only price of that day is dropped.
pub fn read(
    table: &TextTable,
    layout: &PriceLayout,
    rows: &[u32],
    order: Option<DateOrder>,
    notes: &mut ReadNotes,
) -> Result<Vec<Time>> {
    let order = ("date-order", order);
    let dates = date_column::read(table, rows, layout.date, order, notes)?;
    let body = rows.iter().map(|&row| table.row(row as usize)).zip(dates.iter().copied());
    if !is_intraday(layout, body.clone()) {
        return Ok(dates.into_iter().map(Time::Day).collect());
    }
    let seconds = match layout.clock {
        Some(column) => {
            let at = |(row, date): (TableRow, Date)| {
                let fault = || table.fault(row, format!("{} is not a time of day", quoted(row.get(column))));
                Ok(Time::Day(date).value() + times::clock_seconds(row.get(column)).ok_or_else(fault)?)
            };
            body.map(at).try_collect()?
        }
        None => match times::read(table, rows, layout.date, order, &mut ReadNotes::default())? {
            column if column.has_dates => column.values,
            _ => return Ok(dates.into_iter().map(Time::Day).collect()),
        },
    };
    Ok(seconds.into_iter().map(|seconds| Time::Moment(Time::moment(seconds))).collect())
}

/// Whether some stock's next row has the same day and another time of day.
fn is_intraday<'a>(layout: &PriceLayout, mut body: impl Iterator<Item = (TableRow<'a>, Date)>) -> bool {
    let mut latest = FxHashMap::default();
    let clock = |text: &str| times::time_of_day(text).or_else(|| text.parse().ok());
    body.any(|(row, date)| {
        let stock = layout.permno.or(layout.ticker).map(|column| row.get(column));
        let text = row.get(layout.clock.unwrap_or(layout.date));
        latest
            .insert(stock, (date, text))
            .is_some_and(|before| before.0 == date && clock(before.1) != clock(text))
    })
}
