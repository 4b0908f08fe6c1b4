//! What a table's header says of its columns.

use itertools::Itertools;

use super::{
    headings::{self, PriceField},
    numbers::{is_currency, is_missing, is_number},
    survey::{COLUMNS, beside, date_column, dates_across, first_row, top},
};
use crate::{
    Result,
    base::{format::grouped, limits},
    read::table::{
        TableRow, TextTable,
        header::{ROW_NUMBER, SECTOR, TICKER, is_among},
        times::clock_seconds,
    },
};

/// A column that may hold prices.
#[derive(Clone, Copy)]
pub struct PriceColumn<'a> {
    pub index: usize,
    /// The stock, where the header names it.
    pub stock: Option<&'a str>,
    /// Its heading, where it is one of several for a stock.
    pub field: Option<&'a str>,
}

/// Where a table's header ends, and what its columns hold.
pub struct PriceLayout<'a> {
    /// The first row below the header.
    pub first: usize,
    /// The number of columns that the header covers.
    pub width: usize,
    pub date: usize,
    /// The column of times of day, where they stand apart from the dates.
    pub clock: Option<usize>,
    /// The columns that give each row's stock and sector, in a long table.
    pub ticker: Option<usize>,
    pub sector: Option<usize>,
    /// The column of CRSP's PERMNO, which stays with a stock when its ticker changes.
    pub permno: Option<usize>,
    pub columns: Vec<PriceColumn<'a>>,
}

/// Whether the row below a header gives units or long names, rather than the tickers of the fields above.
fn gives_units(header: TableRow, below: TableRow, date: usize) -> bool {
    let is_ticker = |cell| !is_missing(cell) && !is_currency(cell);
    let names_one_stock =
        beside(below, date).all_equal_value().is_ok_and(is_ticker) && are_fields(header, date);
    header.filled() >= below.filled() && beside(header, date).all_unique() && !names_one_stock
}

/// Whether a row is mostly headings such as `Open` and `Close`.
fn are_fields(row: TableRow, date: usize) -> bool {
    let fields = beside(row, date).take(COLUMNS).filter_map(headings::field).collect_vec();
    2 * fields.len() > beside(row, date).count() && fields.iter().any(|&field| field != PriceField::Other)
}

impl<'a> PriceLayout<'a> {
    /// Finds the layout of a table that has dates.
    pub fn of(table: &'a TextTable) -> Result<Self> {
        let Some(date) = date_column(table) else {
            let cause = "the dates run along this row: turn the table, so that each date has a row";
            return Err(table.fault(dates_across(table).unwrap_or(table.row(0)), cause));
        };
        let first = first_row(table, date);
        let mut layout = Self {
            first,
            width: 2,
            date,
            clock: None,
            ticker: None,
            sector: None,
            permno: None,
            columns: Vec::new(),
        };
        let mut above =
            (0..first).rev().map(|index| table.row(index)).filter(|&row| beside(row, date).next().is_some());
        let Some(lower) = above.next() else {
            if top(table, first).any(|row| row.filled() > 2) || date > 1 {
                return Err(
                    table.fault(table.row(first), "a header row that names the columns must come first")
                );
            }
            layout.columns.push(PriceColumn { index: 1 - date, stock: None, field: None });
            return Ok(layout);
        };
        if lower.width() > COLUMNS {
            let (columns, stocks) = (grouped(lower.width()), grouped(limits::STOCKS));
            return Err(
                table.fault(lower, format!("{columns} columns are past the limit of {stocks} stocks"))
            );
        }
        let heads_dates = |row: TableRow| headings::date_rank(row.get(date)).is_some();
        match (above.next(), above.next()) {
            (Some(upper), _)
                if heads_dates(upper) && !heads_dates(lower) && gives_units(upper, lower, date) =>
            {
                if beside(lower, date).any(is_number) {
                    return Err(table.fault(lower, "this row has numbers but no date"));
                }
                layout.read_one_row(table, upper);
            }
            // The third of pandas' header rows is blank but for `Date` and any column added later.
            (Some(middle), Some(upper))
                if 2 * lower.filled() < middle.filled() && layout.read_two_rows(upper, middle) => {}
            (Some(upper), _) if layout.read_two_rows(upper, lower) => {}
            _ => layout.read_one_row(table, lower),
        }
        Ok(layout)
    }

    /// Reads a row of fields and a row of tickers, in either order, if that is what the two are.
    fn read_two_rows(&mut self, upper: TableRow<'a>, lower: TableRow<'a>) -> bool {
        let date = self.date;
        let (fields_above, fields_below) = (are_fields(upper, date), are_fields(lower, date));
        // Above fields that do not repeat stands a title, unless it is labelled as a ticker.
        let tickers_above = !beside(lower, date).all_unique() || is_among(upper.get(date), TICKER);
        let is_long = lower.find(&["ticker", "symbol"]).is_some_and(|column| column != date);
        if fields_above == fields_below || fields_below && !tickers_above || is_long {
            return false;
        }
        // If the upper row is blank above the lower's first heading, it is unclear which cells are merged.
        let leftmost = (0..lower.width()).find(|&index| index != date && !lower.get(index).is_empty());
        if leftmost.is_some_and(|index| upper.get(index).is_empty()) {
            return false;
        }
        self.width = lower.width();
        // A merged cell in the upper row has its text in its first column only.
        let mut over = "";
        for index in (0..self.width).filter(|&index| index != date) {
            over = Some(upper.get(index)).filter(|cell| !cell.is_empty()).unwrap_or(over);
            let (field, stock) =
                if fields_above { (over, lower.get(index)) } else { (lower.get(index), over) };
            if !field.is_empty() && !stock.is_empty() {
                self.columns.push(PriceColumn { index, stock: Some(stock), field: Some(field) });
            }
        }
        true
    }

    fn read_one_row(&mut self, table: &'a TextTable, header: TableRow<'a>) {
        let (date, body) = (self.date, top(table, self.first));
        self.width = header.width();
        let heading = |index: usize| header.get(index);
        let numbers_rows = |index: usize| {
            index < date && (is_among(heading(index), ROW_NUMBER) || is_among(heading(index), &["id"]))
        };
        let holds_clock = |&index: &usize| {
            index != date && body.clone().take(3).all(|row| clock_seconds(row.get(index)).is_some())
        };
        self.clock = header.find(&["time", "hour", "minute"]).filter(holds_clock);
        let holds_values =
            |&index: &usize| index != date && Some(index) != self.clock && !numbers_rows(index);
        let indices = (0..self.width).filter(holds_values).collect_vec();

        let find = |keys| header.find(keys).filter(|&index| index != date);
        let holds_text =
            |index| body.clone().map(|row| row.get(index)).any(|cell| !is_missing(cell) && !is_number(cell));
        let named = indices.iter().filter(|&&index| !heading(index).is_empty());
        let fields = named.clone().filter_map(|&index| headings::field(heading(index))).collect_vec();
        let ticker = find(TICKER);
        // LOW, OPEN and RET are tickers too, so a few such words among many others prove nothing.
        let (known, count) = (fields.len() + usize::from(ticker.is_some()), named.clone().count());
        let has_fields = match fields.iter().min() {
            Some(PriceField::AdjustedClose | PriceField::Close) => true,
            Some(PriceField::Other) | None => known >= 3 && 2 * known > count,
            Some(_) => 2 * known >= count,
        };
        self.permno = find(&["permno"]);
        if has_fields || self.permno.is_some() || ticker.is_some_and(holds_text) {
            (self.ticker, self.sector) = (ticker, find(SECTOR));
            let values =
                named.filter(|&&index| ![self.ticker, self.sector, self.permno].contains(&Some(index)));
            self.columns = values
                .map(|&index| PriceColumn { index, stock: None, field: Some(heading(index)) })
                .collect();
            return;
        }
        let halves = named.filter_map(|&index| headings::split(heading(index))).collect_vec();
        let are_joined = 2 * halves.len() > count;
        let column = |index| match headings::split(heading(index)).filter(|_| are_joined) {
            Some((stock, field)) => PriceColumn { index, stock: Some(stock), field: Some(field) },
            None => PriceColumn { index, stock: Some(heading(index)), field: None },
        };
        self.columns = indices.iter().map(|&index| column(index)).collect();
    }
}
