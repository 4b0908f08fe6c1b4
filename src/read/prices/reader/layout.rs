//! Where a sheet keeps its dates, its stocks' names and their numbers.

use itertools::Itertools;

use super::{
    dates,
    headings::{self, Field, SECTOR, TICKER},
    numbers::{is_missing, is_number},
};
use crate::{
    Result,
    base::{limits, words::grouped},
    read::sheet::{Row, Sheet, TOP_ROWS},
};

/// The most columns in a sheet: each stock may have an open, a high, a low and so on.
const COLUMNS: usize = 10 * limits::STOCKS;

/// A column that may hold prices.
#[derive(Clone, Copy)]
pub struct Column<'a> {
    pub index: usize,
    /// The stock, where the header names it.
    pub stock: Option<&'a str>,
    /// Its heading, where it is one of several for a stock.
    pub field: Option<&'a str>,
}

/// The plan of one sheet.
pub struct Layout<'a> {
    /// The first row below the header.
    pub first: usize,
    /// The number of columns that the header covers.
    pub width: usize,
    pub date: usize,
    /// The columns that give each row's stock and sector, in a long table.
    pub ticker: Option<usize>,
    pub sector: Option<usize>,
    pub columns: Vec<Column<'a>>,
}

/// Whether a sheet has dates down a column or along a row.
pub fn is_dated(sheet: &Sheet) -> bool {
    // A list of companies may give the date on which each joined an index.
    let lists_companies = |header| {
        !sheet
            .row(header)
            .cells()
            .any(|cell| headings::field(cell).is_some() || headings::is_among(cell, &["date"]))
    };
    !super::sectors::header(sheet).is_some_and(lists_companies)
        && (date_column(sheet).is_some() || dates_across(sheet).is_some())
}

/// Whether a sheet's rows are two nodes and then a time, rather than prices and then their date.
pub fn is_of_dated_links(sheet: &Sheet) -> bool {
    let names_prices = |row: Row| row.cells().any(|cell| headings::field(cell).is_some());
    let has_fraction =
        |row: Row| row.cells().take(2).any(|cell| is_number(cell) && cell.contains(['.', ',']));
    date_column(sheet).is_some_and(|date| date >= 2)
        && super::sectors::header(sheet).is_none()
        && sheet.find_header(|row| names_prices(row) || has_fraction(row)).is_none()
}

fn top(sheet: &Sheet, from: usize) -> impl Iterator<Item = Row<'_>> + Clone {
    sheet.rows_from(from).take(TOP_ROWS.saturating_sub(from))
}

/// The column under a heading such as `Date`, or failing that the first that is mostly dates.
fn date_column(sheet: &Sheet) -> Option<usize> {
    let headed = top(sheet, 0).enumerate().flat_map(|(index, row)| {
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

fn dates_across(sheet: &Sheet) -> Option<Row<'_>> {
    let dated = |row: &Row| row.cells().filter(|cell| !is_number(cell) && dates::is_date(cell)).count();
    top(sheet, 0).find(|row| dated(row) > (row.filled() / 2).max(2))
}

/// The first row below the header, even if its date is mistyped or it has no prices.
fn first_row(sheet: &Sheet, date: usize) -> usize {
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
fn beside(row: Row<'_>, date: usize) -> impl Iterator<Item = &str> + Clone {
    row.cells()
        .enumerate()
        .filter(move |&(column, cell)| column != date && !cell.is_empty())
        .map(|(_, cell)| cell)
}

impl<'a> Layout<'a> {
    /// Finds the plan of a sheet that [`is_dated`].
    pub fn of(sheet: &'a Sheet) -> Result<Self> {
        let Some(date) = date_column(sheet) else {
            let cause = "the dates run along this row: turn the table, so that each date has a row";
            return Err(sheet.fault(dates_across(sheet).unwrap_or(sheet.row(0)), cause));
        };
        let first = first_row(sheet, date);
        let mut layout = Self { first, width: 2, date, ticker: None, sector: None, columns: Vec::new() };
        let mut above =
            (0..first).rev().map(|index| sheet.row(index)).filter(|&row| beside(row, date).next().is_some());
        let Some(lower) = above.next() else {
            if top(sheet, first).any(|row| row.filled() > 2) || date > 1 {
                return Err(
                    sheet.fault(sheet.row(first), "a header row that names the columns must come first")
                );
            }
            layout.columns.push(Column { index: 1 - date, stock: None, field: None });
            return Ok(layout);
        };
        if lower.width() > COLUMNS {
            let (columns, stocks) = (grouped(lower.width()), grouped(limits::STOCKS));
            return Err(
                sheet.fault(lower, format!("{columns} columns are past the limit of {stocks} stocks"))
            );
        }
        let heads_dates = |row: Row| headings::date_rank(row.get(date)).is_some();
        match above.next() {
            Some(upper) if layout.read_two_rows(upper, lower) => {}
            // The lower row gives units or long names.
            Some(upper) if heads_dates(upper) && !heads_dates(lower) && upper.filled() >= lower.filled() => {
                if beside(lower, date).any(is_number) {
                    return Err(sheet.fault(lower, "this row has numbers but no date"));
                }
                layout.read_one_row(sheet, upper);
            }
            _ => layout.read_one_row(sheet, lower),
        }
        Ok(layout)
    }

    /// Reads a row of fields and a row of tickers, in either order, as pandas writes them; if that is what they are.
    fn read_two_rows(&mut self, upper: Row<'a>, lower: Row<'a>) -> bool {
        let date = self.date;
        let is_of_fields = |row| {
            let fields = beside(row, date).take(COLUMNS).filter_map(headings::field).collect_vec();
            2 * fields.len() > beside(row, date).count() && fields.iter().any(|&field| field != Field::Other)
        };
        let repeats = |row| !beside(row, date).all_unique();
        let fields_above = is_of_fields(upper) && !is_of_fields(lower);
        let names_tickers = repeats(lower) || headings::is_among(upper.get(date), TICKER);
        let tickers_above = is_of_fields(lower) && !is_of_fields(upper) && names_tickers;
        if !(fields_above || tickers_above) || lower.find(&TICKER[..4]).is_some_and(|column| column != date) {
            return false;
        }
        self.width = lower.width();
        // A merged cell in the upper row has its text in its first column only.
        let mut over = "";
        for index in date + 1..self.width {
            over = Some(upper.get(index)).filter(|cell| !cell.is_empty()).unwrap_or(over);
            let (field, stock) =
                if fields_above { (over, lower.get(index)) } else { (lower.get(index), over) };
            if !field.is_empty() && !stock.is_empty() {
                self.columns.push(Column { index, stock: Some(stock), field: Some(field) });
            }
        }
        true
    }

    fn read_one_row(&mut self, sheet: &'a Sheet, header: Row<'a>) {
        let (date, body) = (self.date, top(sheet, self.first));
        // R writes no cell at all above its row names.
        let corner = header.get(0);
        let lacks_corner = !corner.is_empty()
            && (date > 0 || headings::date_rank(corner).is_none())
            && body.clone().all(|row| row.width() == header.width() + 1)
            && body.clone().any(|row| !row.get(header.width()).is_empty());
        let shift = usize::from(lacks_corner);
        self.width = header.width() + shift;
        let heading = |index: usize| index.checked_sub(shift).map_or("", |index| header.get(index));
        let numbers_rows = |index: usize| {
            index < date
                && headings::is_among(heading(index), &["", "unnamed0", "index", "no", "row", "id", "x"])
        };
        let indices = (0..self.width).filter(|&index| index != date && !numbers_rows(index)).collect_vec();

        let find = |keys| header.find(keys).map(|index| index + shift).filter(|&index| index != date);
        let holds_text =
            |index| body.clone().map(|row| row.get(index)).any(|cell| !is_missing(cell) && !is_number(cell));
        let named = indices.iter().filter(|&&index| !heading(index).is_empty());
        let fields = named.clone().filter_map(|&index| headings::field(heading(index))).collect_vec();
        let ticker = find(TICKER);
        // LOW, OPEN and RET are tickers too, so a few such words among many others prove nothing.
        let (known, count) = (fields.len() + usize::from(ticker.is_some()), named.clone().count());
        let has_fields = match fields.iter().min() {
            Some(Field::AdjustedClose | Field::Close) => true,
            Some(Field::Other) | None => known >= 3 && 2 * known > count,
            Some(_) => 2 * known >= count,
        };
        if has_fields || ticker.is_some_and(holds_text) {
            (self.ticker, self.sector) = (ticker, find(SECTOR));
            let values = named.filter(|&&index| ![self.ticker, self.sector].contains(&Some(index)));
            self.columns =
                values.map(|&index| Column { index, stock: None, field: Some(heading(index)) }).collect();
            return;
        }
        let halves = named.filter_map(|&index| headings::split(heading(index))).collect_vec();
        let are_joined = 2 * halves.len() > count;
        let column = |index| match headings::split(heading(index)).filter(|_| are_joined) {
            Some((stock, field)) => Column { index, stock: Some(stock), field: Some(field) },
            None => Column { index, stock: Some(heading(index)), field: None },
        };
        self.columns = indices.iter().map(|&index| column(index)).collect();
    }
}
