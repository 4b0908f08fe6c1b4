//! Dates in their usual spellings, and the order of day and month in a column of them.

use itertools::Itertools;
use jiff::{Span, civil::Date};
use strum::VariantArray;

use super::account::{Account, ask};
use crate::{
    Error, Result,
    read::{quoted, sheet::Sheet},
    settings::DateOrder,
};

const MONTHS: [&str; 12] = [
    "january",
    "february",
    "march",
    "april",
    "may",
    "june",
    "july",
    "august",
    "september",
    "october",
    "november",
    "december",
];
const WEEKDAYS: [&str; 7] = ["monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday"];
/// Ordinal endings, and the signs that follow each part of a date in Chinese, Japanese and Korean.
const FILLERS: [&str; 11] = ["st", "nd", "rd", "th", "of", "年", "月", "日", "년", "월", "일"];

/// One part of a date.
#[derive(Clone, Copy)]
enum Part {
    /// A number of one or two digits.
    Short(i16),
    Year(i16),
    Month(i16),
}

/// Whether a cell is a date under some order of its parts.
pub fn is_date(cell: &str) -> bool {
    DateOrder::VARIANTS.iter().any(|&order| spelled(cell, order).is_some())
}

/// Whether a cell under a heading such as `Date` is one. A bare number may be, there.
pub fn may_be_date(cell: &str) -> bool {
    is_date(cell) || counted(cell).is_some()
}

/// The day as written, whatever time and zone follow it.
fn spelled(cell: &str, order: DateOrder) -> Option<Date> {
    use Part::{Month, Short, Year};
    if cell.len() > 80 {
        return None;
    }
    let text = match cell.split_once(':') {
        Some((before, _)) => {
            before.trim_end_matches(|sign: char| sign.is_ascii_digit()).trim_end_matches('T')
        }
        None => cell,
    };
    let full = |year: i16| year + if year < 50 { 2000 } else { 1900 };
    let (year, month, day) = match (parts(text)?, order) {
        ([Some(Year(y)), Some(Short(m) | Month(m)), Some(Short(d))], _)
        | ([Some(Short(d)), Some(Month(m)), Some(Year(y))], _)
        | ([Some(Month(m)), Some(Short(d)), Some(Year(y))], _)
        | ([Some(Short(d)), Some(Short(m)), Some(Year(y))], DateOrder::DayFirst)
        | ([Some(Short(m)), Some(Short(d)), Some(Year(y))], DateOrder::MonthFirst) => (y, m, d),
        ([Some(Short(y)), Some(Short(m) | Month(m)), Some(Short(d))], DateOrder::YearFirst)
        | ([Some(Short(d)), Some(Month(m)), Some(Short(y))], DateOrder::DayFirst)
        | ([Some(Month(m)), Some(Short(d)), Some(Short(y))], _)
        | ([Some(Short(d)), Some(Short(m)), Some(Short(y))], DateOrder::DayFirst)
        | ([Some(Short(m)), Some(Short(d)), Some(Short(y))], DateOrder::MonthFirst) => (full(y), m, d),
        ([Some(Month(m)), Some(Year(y)), None] | [Some(Year(y)), Some(Month(m)), None], _) => (y, m, 1),
        // With a point, a comma or a space between them, two numbers are a price or an edge.
        ([Some(Short(m)), Some(Year(y)), None] | [Some(Year(y)), Some(Short(m)), None], _)
            if !text.contains(['.', ',', ' ']) =>
        {
            (y, m, 1)
        }
        _ => return None,
    };
    Date::new(year, month as i8, day as i8).ok().filter(|_| (1600..2200).contains(&year))
}

/// Up to three parts, with any weekday and punctuation dropped.
fn parts(text: &str) -> Option<[Option<Part>; 3]> {
    let mut parts = [None; 3];
    let mut slots = parts.iter_mut();
    let mut push = |part| slots.next().map(|slot| *slot = Some(part));
    // Three numbers with only spaces between them are a line of some other format.
    if text.contains(' ') && text.bytes().all(|byte| byte.is_ascii_digit() || byte == b' ') {
        return None;
    }
    let mut rest = text;
    while let Some(start) = rest.find(char::is_alphanumeric) {
        rest = &rest[start..];
        let numeric = rest.as_bytes()[0].is_ascii_digit();
        let ends = |sign: char| !sign.is_alphanumeric() || sign.is_ascii_digit() != numeric;
        let word;
        (word, rest) = rest.split_at(rest.find(ends).unwrap_or(rest.len()));
        let abbreviates = |name: &&str| {
            word.len() >= 3 && name.get(..word.len()).is_some_and(|start| start.eq_ignore_ascii_case(word))
        };
        match (numeric, word.len()) {
            (true, 1 | 2) => push(Part::Short(word.parse().ok()?))?,
            (true, 4) => push(Part::Year(word.parse().ok()?))?,
            (true, 8) => {
                push(Part::Year(word[..4].parse().ok()?))?;
                push(Part::Short(word[4..6].parse().ok()?))?;
                push(Part::Short(word[6..].parse().ok()?))?;
            }
            _ if WEEKDAYS.iter().any(abbreviates) => {}
            _ if FILLERS.iter().any(|filler| filler.eq_ignore_ascii_case(word)) => {}
            _ => push(Part::Month(1 + MONTHS.iter().position(abbreviates)? as i16))?,
        }
    }
    Some(parts)
}

/// A date given as one number, and what that number is.
fn counted(cell: &str) -> Option<(Date, &'static str)> {
    let count = cell.parse::<f64>().ok()? as i64;
    let after = |start: Date, days: i64| start.checked_add(Span::new().try_days(days).ok()?).ok();
    let (excel, unix) = (Date::constant(1899, 12, 30), Date::constant(1970, 1, 1));
    match count {
        10_000..80_000 => after(excel, count).zip(Some("Excel's day numbers")),
        180_001..210_000 => Date::new((count / 100) as i16, (count % 100) as i8, 1).ok().zip(Some("YYYYMM")),
        100_000_000..4_000_000_000 => after(unix, count / 86_400).zip(Some("Unix seconds, in UTC")),
        100_000_000_000..4_000_000_000_000 => {
            after(unix, count / 86_400_000).zip(Some("Unix milliseconds, in UTC"))
        }
        _ => None,
    }
}

/// The date of each of `rows`. Asks where the whole column leaves the order of its parts open.
pub fn read_column(
    sheet: &Sheet,
    rows: &[u32],
    column: usize,
    given: Option<DateOrder>,
    account: &mut Account,
) -> Result<Vec<Date>> {
    let cells = rows.iter().map(|&row| sheet.row(row as usize).get(column));
    let row = |place: usize| sheet.row(rows[place] as usize);
    let unreadable = |place: usize, manner: &str| match row(place).get(column) {
        "" => sheet.fault(row(place), "this row has no date"),
        cell if is_date(cell) => sheet
            .fault(row(place), format!("{} is not a date when the column is read {manner}", quoted(cell))),
        cell => sheet.fault(row(place), format!("{} is not a date", quoted(cell))),
    };
    // Each reading gives every date, or the place of the first cell that is none.
    let read = |date: &dyn Fn(&str) -> Option<Date>| -> std::result::Result<Vec<Date>, usize> {
        cells.clone().enumerate().map(|(place, cell)| date(cell).ok_or(place)).collect()
    };
    let in_order = |order| read(&|cell| spelled(cell, order)).map(keep_centuries_together);

    if let Some((_, unit)) = counted(row(0).get(column)) {
        account.note("dates read as", unit);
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
        return Err(ask(sheet.fault(row(place), cause), "date-order", &open));
    }
    let Some((order, dates)) = readings.pop() else {
        let tried = failures.iter().filter(|&&(order, _)| given.is_none_or(|given| given == order));
        let furthest = tried.max_by_key(|&&(_, place)| place);
        return Err(furthest.map_or_else(|| Error::in_file(&sheet.name, "its dates cannot be read"), blame));
    };
    account.note("date order", order);
    account.guess("date-order", order, &options);
    Ok(dates)
}

fn starts_with_year(cell: &str) -> bool {
    cell.as_bytes().get(..4).is_some_and(|start| start.iter().all(u8::is_ascii_digit))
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
