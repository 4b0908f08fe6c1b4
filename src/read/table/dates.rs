//! Dates in their usual spellings.

use jiff::{Span, civil::Date};
use strum::VariantArray;

use crate::settings::DateOrder;

#[rustfmt::skip]
const MONTHS: [&str; 12] = [
    "january", "february", "march", "april", "may", "june", "july", "august", "september", "october",
    "november", "december",
];
const WEEKDAYS: [&str; 7] = ["monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday"];
/// Ordinal endings, and the signs that follow each part of a date in Chinese, Japanese and Korean.
const FILLERS: [&str; 11] = ["st", "nd", "rd", "th", "of", "年", "月", "日", "년", "월", "일"];

/// One part of a date.
#[derive(Clone, Copy)]
enum DatePart {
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

/// Whether a cell is a month such as `200101`.
pub fn is_month(cell: &str) -> bool {
    counted(cell).is_some_and(|(_, unit)| unit == "YYYYMM")
}

/// The day as written, whatever time and zone follow it.
pub fn spelled(cell: &str, order: DateOrder) -> Option<Date> {
    use DatePart::{Month, Short, Year};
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
fn parts(text: &str) -> Option<[Option<DatePart>; 3]> {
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
            (true, 1 | 2) => push(DatePart::Short(word.parse().ok()?))?,
            (true, 4) => push(DatePart::Year(word.parse().ok()?))?,
            (true, 8) => {
                push(DatePart::Year(word[..4].parse().ok()?))?;
                push(DatePart::Short(word[4..6].parse().ok()?))?;
                push(DatePart::Short(word[6..].parse().ok()?))?;
            }
            _ if WEEKDAYS.iter().any(abbreviates) => {}
            _ if FILLERS.iter().any(|filler| filler.eq_ignore_ascii_case(word)) => {}
            _ => push(DatePart::Month(1 + MONTHS.iter().position(abbreviates)? as i16))?,
        }
    }
    Some(parts)
}

/// A date given as one number, and what that number is.
pub fn counted(cell: &str) -> Option<(Date, &'static str)> {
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
