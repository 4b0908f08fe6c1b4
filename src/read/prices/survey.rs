//! A first look at the top of a table: whether it holds dated numbers, and where they start.

use itertools::Itertools;

use super::{
    headings::{self, has_words},
    numbers::is_number,
};
use crate::{
    base::limits,
    read::table::{
        TOP_ROWS, TableRow, TextTable, dates,
        header::{SECTOR, TICKER, is_among},
    },
};

/// The most columns in a table: each stock may have an open, a high, a low and so on.
pub const COLUMNS: usize = 10 * limits::STOCKS;

/// Whether a table has dates down a column or along a row.
pub fn is_dated(table: &TextTable) -> bool {
    // A list of companies may give the date on which each joined an index.
    let lists_companies = |header| {
        !table.row(header).cells().any(|cell| headings::field(cell).is_some() || is_among(cell, &["date"]))
    };
    !sector_header(table).is_some_and(lists_companies)
        && (date_column(table).is_some() || dates_across(table).is_some())
}

/// The row that heads a column of tickers and one of sectors.
pub fn sector_header(table: &TextTable) -> Option<usize> {
    table.find_header(|row| has_words(row) && row.find(SECTOR).is_some() && row.find(TICKER).is_some())
}

/// Whether a table of sectors has only a few rows for each stock, so that its dates are those of purchases.
pub fn is_holdings(table: &TextTable) -> bool {
    sector_header(table).is_some_and(|index| {
        let (header, rows) = (table.row(index), table.rows_from(index + 1));
        let ticker = header.find(TICKER).unwrap_or(0);
        let has_closes =
            header.cells().filter_map(headings::field).any(|field| field <= headings::PriceField::Close);
        let counts_shares = header.find(&["shares", "quantity", "qty", "units"]).is_some();
        let is_short = rows.len() <= 3 * rows.map(|row| row.get(ticker)).unique().count();
        !has_closes && (counts_shares || is_short)
    })
}

/// Whether a table is a header with no rows, as a failed download leaves.
pub fn is_bare_header(table: &TextTable) -> bool {
    let first_cells = table.rows_from(0).map(|row| row.get(0));
    let has_numbers = table.rows_from(0).any(|row| row.cells().any(is_number));
    table.height() <= 3 && !has_numbers && first_cells.last().is_some_and(|cell| is_among(cell, &["date"]))
}

/// Whether a table's rows are two nodes and then a time, rather than prices and then their date.
pub fn is_of_dated_links(table: &TextTable) -> bool {
    let names_prices = |row: TableRow| row.cells().any(|cell| headings::field(cell).is_some());
    let has_fraction =
        |row: TableRow| row.cells().take(2).any(|cell| is_number(cell) && cell.contains(['.', ',']));
    date_column(table).is_some_and(|date| date >= 2)
        && sector_header(table).is_none()
        && table.find_header(|row| names_prices(row) || has_fraction(row)).is_none()
}

/// The rows from the one at `from` to the last of those that are looked at.
pub fn top(table: &TextTable, from: usize) -> impl Iterator<Item = TableRow<'_>> + Clone {
    table.rows_from(from).take(TOP_ROWS.saturating_sub(from))
}

/// The column under a heading such as `Date`, or failing that the first that is mostly dates.
pub fn date_column(table: &TextTable) -> Option<usize> {
    let headed = top(table, 0).enumerate().filter(|&(_, row)| has_words(row)).flat_map(|(index, row)| {
        let holds_dates =
            move |&column: &usize| top(table, index + 1).any(|row| dates::may_be_date(row.get(column)));
        let cells = row.cells().take(COLUMNS).enumerate();
        let ranked = cells.filter_map(|(column, cell)| Some((column, headings::date_rank(cell)?)));
        ranked.filter(move |(column, _)| holds_dates(column)).map(|(column, rank)| (rank, column))
    });
    let width = top(table, 0).map(|row| row.width()).max()?.min(COLUMNS);
    let is_mostly_dates = |&column: &usize| {
        let filled = top(table, 0).map(|row| row.get(column)).filter(|cell| !cell.is_empty());
        let dated = filled.clone().filter(|cell| dates::is_date(cell)).count();
        2 * dated >= filled.count().max(top(table, 0).count() / 2).max(1)
    };
    // `DAY` is also a ticker, and a price of 40,000 is also Excel's number for a day: spelled dates come first.
    let headed = headed.min().map(|(_, column)| column);
    let plain = || (0..width).find(is_mostly_dates).filter(|_| width > 1);
    headed.filter(is_mostly_dates).or_else(plain).or(headed).or_else(|| has_bare_months(table).then_some(0))
}

/// Whether months such as `200101` run down from a blank heading, as in Kenneth French's files.
fn has_bare_months(table: &TextTable) -> bool {
    let is_month = |row: TableRow| dates::is_month(row.get(0));
    let first = table.find_header(is_month).filter(|&first| first > 0);
    first.is_some_and(|first| {
        table.row(first - 1).get(0).is_empty() && table.rows_from(first).take(3).all(is_month)
    })
}

/// A row of dates, in a table that lies on its side.
pub fn dates_across(table: &TextTable) -> Option<TableRow<'_>> {
    let dated = |row: &TableRow| row.cells().filter(|cell| !is_number(cell) && dates::is_date(cell)).count();
    top(table, 0).find(|row| dated(row) > (row.filled() / 2).max(2))
}

/// The first row below the header, even if its date is mistyped or it has no prices.
pub fn first_row(table: &TextTable, date: usize) -> usize {
    let is_dated = |row: TableRow| dates::may_be_date(row.get(date));
    let priced = table.find_header(|row| is_dated(row) && beside(row, date).any(is_number));
    let known = priced.or_else(|| table.find_header(is_dated)).unwrap_or(0);
    // Tickers may be whole numbers, but they have no fractions and no digits stand in the date's place.
    let is_data = |row: TableRow| {
        let mut numbers = beside(row, date).filter(|cell| is_number(cell)).peekable();
        let has_digits = row.get(date).contains(|sign: char| sign.is_ascii_digit());
        is_dated(row)
            || numbers.peek().is_some() && (has_digits || numbers.any(|cell| cell.contains(['.', ','])))
    };
    (0..known).rev().take_while(|&index| is_data(table.row(index))).last().unwrap_or(known)
}

/// The filled cells of a row, apart from its date.
pub fn beside(row: TableRow<'_>, date: usize) -> impl Iterator<Item = &str> + Clone {
    row.cells()
        .enumerate()
        .filter(move |&(column, cell)| column != date && !cell.is_empty())
        .map(|(_, cell)| cell)
}
