//! A first look at the top of a sheet: whether it holds dated numbers, and where they start.

use super::{dates, headings, numbers::is_number, sectors};
use crate::{
    base::limits,
    read::sheet::{Row, Sheet, TOP_ROWS},
};

/// The most columns in a sheet: each stock may have an open, a high, a low and so on.
pub const COLUMNS: usize = 10 * limits::STOCKS;

/// Whether a sheet has dates down a column or along a row.
pub fn is_dated(sheet: &Sheet) -> bool {
    // A list of companies may give the date on which each joined an index.
    let lists_companies = |header| {
        !sheet
            .row(header)
            .cells()
            .any(|cell| headings::field(cell).is_some() || headings::is_among(cell, &["date"]))
    };
    !sectors::header(sheet).is_some_and(lists_companies)
        && (date_column(sheet).is_some() || dates_across(sheet).is_some())
}

/// Whether a sheet is a header with no rows, as a failed download leaves.
pub fn is_bare_header(sheet: &Sheet) -> bool {
    let first_cells = sheet.rows_from(0).map(|row| row.get(0));
    let has_numbers = sheet.rows_from(0).any(|row| row.cells().any(is_number));
    sheet.height() <= 3
        && !has_numbers
        && first_cells.last().is_some_and(|cell| headings::is_among(cell, &["date"]))
}

/// Whether a sheet's rows are two nodes and then a time, rather than prices and then their date.
pub fn is_of_dated_links(sheet: &Sheet) -> bool {
    let names_prices = |row: Row| row.cells().any(|cell| headings::field(cell).is_some());
    let has_fraction =
        |row: Row| row.cells().take(2).any(|cell| is_number(cell) && cell.contains(['.', ',']));
    date_column(sheet).is_some_and(|date| date >= 2)
        && sectors::header(sheet).is_none()
        && sheet.find_header(|row| names_prices(row) || has_fraction(row)).is_none()
}

/// The rows from the one at `from` to the last of those that are looked at.
pub fn top(sheet: &Sheet, from: usize) -> impl Iterator<Item = Row<'_>> + Clone {
    sheet.rows_from(from).take(TOP_ROWS.saturating_sub(from))
}

/// The column under a heading such as `Date`, or failing that the first that is mostly dates.
pub fn date_column(sheet: &Sheet) -> Option<usize> {
    let headed =
        top(sheet, 0).enumerate().filter(|&(_, row)| headings::has_words(row)).flat_map(|(index, row)| {
            let holds_dates =
                move |&column: &usize| top(sheet, index + 1).any(|row| dates::may_be_date(row.get(column)));
            let cells = row.cells().take(COLUMNS).enumerate();
            let ranked = cells.filter_map(|(column, cell)| Some((column, headings::date_rank(cell)?)));
            ranked.filter(move |(column, _)| holds_dates(column)).map(|(column, rank)| (rank, column))
        });
    let width = top(sheet, 0).map(|row| row.width()).max()?.min(COLUMNS);
    let is_mostly_dates = |&column: &usize| {
        let filled = top(sheet, 0).map(|row| row.get(column)).filter(|cell| !cell.is_empty());
        let dated = filled.clone().filter(|cell| dates::is_date(cell)).count();
        2 * dated >= filled.count().max(top(sheet, 0).count() / 2).max(1)
    };
    // `DAY` is also a ticker, and a price of 40,000 is also Excel's number for a day: spelled dates come first.
    let headed = headed.min().map(|(_, column)| column);
    let plain = || (0..width).find(is_mostly_dates).filter(|_| width > 1);
    headed.filter(is_mostly_dates).or_else(plain).or(headed)
}

/// A row of dates, in a table that lies on its side.
pub fn dates_across(sheet: &Sheet) -> Option<Row<'_>> {
    let dated = |row: &Row| row.cells().filter(|cell| !is_number(cell) && dates::is_date(cell)).count();
    top(sheet, 0).find(|row| dated(row) > (row.filled() / 2).max(2))
}

/// The first row below the header, even if its date is mistyped or it has no prices.
pub fn first_row(sheet: &Sheet, date: usize) -> usize {
    let is_dated = |row: Row| dates::may_be_date(row.get(date));
    let priced = sheet.find_header(|row| is_dated(row) && beside(row, date).any(is_number));
    let known = priced.or_else(|| sheet.find_header(is_dated)).unwrap_or(0);
    // Tickers may be whole numbers, but they have no fractions and no digits stand in the date's place.
    let is_data = |row: Row| {
        let mut numbers = beside(row, date).filter(|cell| is_number(cell)).peekable();
        let has_digits = row.get(date).contains(|sign: char| sign.is_ascii_digit());
        is_dated(row)
            || numbers.peek().is_some() && (has_digits || numbers.any(|cell| cell.contains(['.', ','])))
    };
    (0..known).rev().take_while(|&index| is_data(sheet.row(index))).last().unwrap_or(known)
}

/// The filled cells of a row, apart from its date.
pub fn beside(row: Row<'_>, date: usize) -> impl Iterator<Item = &str> + Clone {
    row.cells()
        .enumerate()
        .filter(move |&(column, cell)| column != date && !cell.is_empty())
        .map(|(_, cell)| cell)
}
