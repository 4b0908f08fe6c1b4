//! Reads a column of dates, whose cells together settle the order of day and month.

use itertools::Itertools;
use jiff::{Span, civil::Date};
use strum::VariantArray;

use crate::{
    Error, Result,
    base::Guess,
    read::{
        notes::ReadNotes,
        table::{
            TextTable,
            dates::{counted, is_date, spelled},
        },
        text::quoted,
    },
    settings::DateOrder,
};

/// The date of each of `rows`. Asks where the whole column leaves the order of its parts open, unless the
/// setting of this name has given it.
pub fn read(
    table: &TextTable,
    rows: &[u32],
    column: usize,
    (setting, given): (&str, Option<DateOrder>),
    notes: &mut ReadNotes,
) -> Result<Vec<Date>> {
    let cells = rows.iter().map(|&row| table.row(row as usize).get(column));
    let row = |place: usize| table.row(rows[place] as usize);
    let unreadable = |place: usize, manner: &str| match row(place).get(column) {
        "" => table.fault(row(place), "this row has no date"),
        cell if is_date(cell) => table
            .fault(row(place), format!("{} is not a date when the column is read {manner}", quoted(cell))),
        cell => table.fault(row(place), format!("{} is not a date", quoted(cell))),
    };
    // Each reading gives every date, or the place of the first cell that is none.
    let read = |date: &dyn Fn(&str) -> Option<Date>| -> std::result::Result<Vec<Date>, usize> {
        cells.clone().enumerate().map(|(place, cell)| date(cell).ok_or(place)).collect()
    };
    let has_short_years = !cells.clone().all(has_full_year);
    let in_order = |order| {
        let dates = read(&|cell| spelled(cell, order))?;
        Ok(if has_short_years { keep_centuries_together(dates) } else { dates })
    };

    if let Some((_, unit)) = counted(row(0).get(column)) {
        notes.note("dates read as", unit);
        let date = |cell: &str| counted(cell).filter(|&(_, other)| other == unit).map(|(date, _)| date);
        return read(&date).map_err(|place| unreadable(place, &format!("as {unit}")));
    }
    let depends_on_order = |cell| {
        !starts_with_year(cell) && !DateOrder::VARIANTS.iter().map(|&order| spelled(cell, order)).all_equal()
    };
    let Some(example) = cells.clone().position(depends_on_order) else {
        return in_order(DateOrder::DayFirst).map_err(|place| unreadable(place, ""));
    };
    let (mut readings, failures): (Vec<_>, Vec<_>) = (DateOrder::VARIANTS.iter())
        .map(|&order| in_order(order).map(|dates| (order, dates)).map_err(|place| (order, place)))
        .partition_result();
    let blame = |&(order, place): &(DateOrder, usize)| unreadable(place, &order.to_string());
    let options = readings.iter().map(|&(order, _)| order).collect_vec();
    match given {
        Some(given) => readings.retain(|&(order, _)| order == given),
        None => drop_unlikely(&mut readings),
    }
    if readings.len() > 1 {
        let place = (0..rows.len()).find(|&place| readings[0].1[place] != readings[1].1[place]);
        let place = place.unwrap_or(example);
        let dates = readings.iter().map(|(_, dates)| dates[place].strftime("%-d %B %Y").to_string());
        let cause = format!("is {} {}?", quoted(row(place).get(column)), dates.unique().join(" or "));
        let open = readings.iter().map(|&(order, _)| order).collect_vec();
        return Err(Error::ask(table.fault(row(place), cause), setting, &open));
    }
    let Some((order, dates)) = readings.pop() else {
        let tried = failures.iter().filter(|&&(order, _)| given.is_none_or(|given| given == order));
        let furthest = tried.max_by_key(|&&(_, place)| place);
        return Err(furthest.map_or_else(|| Error::in_file(&table.name, "its dates cannot be read"), blame));
    };
    notes.note("date order", order);
    notes.guess(Guess::new(setting, order, &options));
    Ok(dates)
}

fn starts_with_year(cell: &str) -> bool {
    cell.as_bytes().get(..4).is_some_and(|start| start.iter().all(u8::is_ascii_digit))
}

fn has_full_year(cell: &str) -> bool {
    cell.split(|sign: char| !sign.is_ascii_digit()).any(|digits| matches!(digits.len(), 4 | 8))
}

/// Drops readings that repeat another, and year-first where it scatters the rows over a longer time.
fn drop_unlikely(readings: &mut Vec<(DateOrder, Vec<Date>)>) {
    let length = |dates: &[Date]| dates.iter().minmax().into_option().map(|(a, b)| b.duration_since(*a));
    let shortest = readings.iter().map(|(_, dates)| length(dates)).min();
    readings.retain(|(order, dates)| *order != DateOrder::YearFirst || Some(length(dates)) == shortest);
    readings.dedup_by(|(_, dates), (_, others)| dates == others);
}

/// Two-digit years are taken as 1950 to 2049. A series that holds both ends began before 1950.
fn keep_centuries_together(mut dates: Vec<Date>) -> Vec<Date> {
    let holds = |year| dates.iter().any(|date| date.year() == year);
    if holds(2049) && holds(1950) {
        let first = (2001..2049).rev().take_while(|&year| holds(year)).last().unwrap_or(2049);
        for date in dates.iter_mut().filter(|date| date.year() >= first) {
            *date = date.saturating_sub(Span::new().years(100));
        }
    }
    dates
}
