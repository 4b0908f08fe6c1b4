//! Prices as they are written: with currency signs, grouped digits and either decimal mark.

use itertools::Itertools;
use strum::VariantArray;

use crate::{
    Error, Result,
    base::Guess,
    read::{
        notes::ReadNotes,
        table::{TableRow, TextTable},
        text::quoted,
    },
    settings::DecimalMark,
};

const MISSING: [&str; 17] = [
    "", "NA", "N/A", "#N/A", "#N/A N/A", "#NA", "<NA>", "n.a.", "#NV", "NaN", "null", "\\N", "None", ".",
    "-", "--", "—",
];
const CURRENCY_SIGNS: [char; 11] = ['$', '€', '£', '¥', '￥', '₹', '₩', '₽', '₺', '₪', '฿'];
const CURRENCY_NAMES: [&str; 24] = [
    "USD", "EUR", "GBP", "JPY", "CHF", "CAD", "AUD", "CNY", "HKD", "INR", "BRL", "SEK", "NOK", "DKK", "PLN",
    "US$", "HK$", "CA$", "A$", "C$", "R$", "zł", "kr", "Kč",
];
/// How many unambiguous cells decide the decimal mark. A majority is used, so that an error names the odd cell.
const VOTES: usize = 100;

/// Whether a cell says that there is no value.
pub fn is_missing(cell: &str) -> bool {
    MISSING.iter().any(|word| word.eq_ignore_ascii_case(cell))
}

/// Whether a cell is just the sign or name of a currency.
pub fn is_currency(cell: &str) -> bool {
    without_units(cell.trim_matches(['(', ')', '[', ']'])).is_empty()
}

/// Whether a cell is a number under either decimal mark.
pub fn is_number(cell: &str) -> bool {
    DecimalMark::VARIANTS.iter().any(|&mark| parse(cell, mark).is_some())
}

/// A cell's finite value. A percent sign is dropped and does not scale it.
#[inline]
pub fn parse(cell: &str, mark: DecimalMark) -> Option<f64> {
    let plain = if mark == DecimalMark::Point { cell.parse().ok() } else { None };
    plain.or_else(|| parse_formatted(cell, mark)).filter(|value: &f64| value.is_finite())
}

fn parse_formatted(cell: &str, mark: DecimalMark) -> Option<f64> {
    // Blanks and words are common, and cheap to tell.
    cell.bytes().find(u8::is_ascii_digit)?;
    let bracketed = without_units(cell).strip_prefix('(').and_then(|rest| rest.strip_suffix(')'));
    let text = without_units(bracketed.unwrap_or(cell));
    let negative = bracketed.is_some() || text.starts_with(['-', '−']);
    let text = without_units(text.strip_prefix(['-', '−', '+']).unwrap_or(text));

    let (decimal, grouping) = if mark == DecimalMark::Point { ('.', ',') } else { (',', '.') };
    let (whole, fraction) = text.split_once(decimal).unwrap_or((text, ""));
    let groups = whole.split([grouping, ' ', '\u{a0}', '\u{202f}', '\u{2009}', '\'', '’']);
    let last = groups.clone().count() - 1;
    // Groups of two are India's: 1,23,456.
    let fits = |(place, group): (usize, &str)| match place {
        0 => last == 0 || (1..=3).contains(&group.len()) && !group.starts_with('0'),
        _ => group.len() == 3 || group.len() == 2 && place < last,
    };
    if !groups.clone().enumerate().all(fits) || text.starts_with(['-', '+']) {
        return None;
    }
    let point = (whole.len() < text.len()).then_some(".");
    let (mut plain, mut length) = ([0; 64], 0);
    for piece in groups.chain(point).chain([fraction]) {
        plain.get_mut(length..length + piece.len())?.copy_from_slice(piece.as_bytes());
        length += piece.len();
    }
    let size: f64 = str::from_utf8(&plain[..length]).ok()?.parse().ok()?;
    Some(if negative { -size } else { size })
}

fn without_units(text: &str) -> &str {
    let is_digit = |byte: &u8| byte.is_ascii_digit();
    if text.as_bytes().first().is_some_and(is_digit) && text.as_bytes().last().is_some_and(is_digit) {
        return text;
    }
    let unnamed = CURRENCY_NAMES.iter().find_map(|name| text.strip_prefix(name).or(text.strip_suffix(name)));
    let is_unit = |sign: char| sign.is_whitespace() || CURRENCY_SIGNS.contains(&sign);
    unnamed.unwrap_or(text).trim_end_matches('%').trim_matches(is_unit)
}

/// The decimal mark of a table's prices. Where all are like `1,234`, the table's other numbers decide,
/// and failing those the user.
pub fn decimal_mark<'a>(
    table: &TextTable,
    cells: impl Iterator<Item = (TableRow<'a>, &'a str)> + Clone,
    given: Option<DecimalMark>,
    notes: &mut ReadNotes,
) -> Result<DecimalMark> {
    let (mut points, mut commas, unclear) = votes(cells.clone());
    let unclear = unclear.filter(|_| points + commas == 0);
    if unclear.is_some() {
        let rows = cells.clone().map(|(row, _)| row).dedup_by(|a, b| a.line == b.line).take(VOTES);
        // In a volume such as 1,234,567 or a change such as 0,11%, the mark is clear.
        (points, commas, _) = votes(rows.flat_map(|row| row.cells().map(move |cell| (row, cell))));
    }
    // `1.003` may mean 1003 if semicolons separate the cells, or if other prices are like `988`.
    let is_doubtful = |cell: &str| {
        let mut others = cells.clone().map(|(_, other)| other);
        cell.contains(',')
            || table.separator == Some(';')
            || others.any(|other| other.len() == 3 && other.parse::<u16>().is_ok())
    };
    let mark = match (given, unclear) {
        (Some(given), _) => given,
        (None, Some((row, cell))) if points + commas == 0 && is_doubtful(cell) => {
            let [point, comma] =
                [DecimalMark::Point, DecimalMark::Comma].map(|mark| parse(cell, mark).unwrap_or_default());
            let cause = format!("is {} {point} (decimal point) or {comma} (decimal comma)?", quoted(cell));
            return Err(Error::ask(table.fault(row, cause), "decimal-mark", DecimalMark::VARIANTS));
        }
        _ if commas > points => DecimalMark::Comma,
        _ => DecimalMark::Point,
    };
    if mark == DecimalMark::Comma || unclear.is_some() {
        notes.note("decimal mark", mark);
        notes.guess(Guess::new("decimal-mark", mark, DecimalMark::VARIANTS));
    }
    Ok(mark)
}

/// How many cells are numbers only with a decimal point, how many only with a comma, and the first that is both.
fn votes<'a>(
    cells: impl Iterator<Item = (TableRow<'a>, &'a str)>,
) -> (usize, usize, Option<(TableRow<'a>, &'a str)>) {
    let (mut points, mut commas, mut unclear) = (0, 0, None);
    for (row, cell) in cells.filter(|(_, cell)| cell.contains(['.', ','])) {
        match (parse(cell, DecimalMark::Point), parse(cell, DecimalMark::Comma)) {
            (Some(_), None) => points += 1,
            (None, Some(_)) => commas += 1,
            (Some(_), Some(_)) => unclear = unclear.or(Some((row, cell))),
            (None, None) => {}
        }
        if points + commas == VOTES {
            break;
        }
    }
    (points, commas, unclear)
}
