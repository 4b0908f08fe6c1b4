//! What a sheet's header says of its columns.

use itertools::Itertools;

use super::{
    headings::{self, Field, SECTOR, TICKER},
    numbers::{is_currency, is_missing, is_number},
    survey::{COLUMNS, beside, date_column, dates_across, first_row, top},
};
use crate::{
    Result,
    base::{limits, words::grouped},
    read::sheet::{Row, Sheet},
};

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

/// Whether the row below a header gives units or long names, rather than the tickers of the fields above.
fn gives_units(header: Row, below: Row, date: usize) -> bool {
    let is_ticker = |cell| !is_missing(cell) && !is_currency(cell);
    let names_one_stock =
        beside(below, date).all_equal_value().is_ok_and(is_ticker) && are_fields(header, date);
    header.filled() >= below.filled() && beside(header, date).all_unique() && !names_one_stock
}

/// Whether a row is mostly headings such as `Open` and `Close`.
fn are_fields(row: Row, date: usize) -> bool {
    let fields = beside(row, date).take(COLUMNS).filter_map(headings::field).collect_vec();
    2 * fields.len() > beside(row, date).count() && fields.iter().any(|&field| field != Field::Other)
}

impl<'a> Layout<'a> {
    /// Finds the plan of a sheet that has dates.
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
        match (above.next(), above.next()) {
            (Some(upper), _)
                if heads_dates(upper) && !heads_dates(lower) && gives_units(upper, lower, date) =>
            {
                if beside(lower, date).any(is_number) {
                    return Err(sheet.fault(lower, "this row has numbers but no date"));
                }
                layout.read_one_row(sheet, upper);
            }
            // The third of pandas' header rows is blank but for `Date` and any column added later.
            (Some(middle), Some(upper))
                if 2 * lower.filled() < middle.filled() && layout.read_two_rows(upper, middle) => {}
            (Some(upper), _) if layout.read_two_rows(upper, lower) => {}
            _ => layout.read_one_row(sheet, lower),
        }
        Ok(layout)
    }

    /// Reads a row of fields and a row of tickers, in either order, if that is what the two are.
    fn read_two_rows(&mut self, upper: Row<'a>, lower: Row<'a>) -> bool {
        let date = self.date;
        let (fields_above, fields_below) = (are_fields(upper, date), are_fields(lower, date));
        // Above fields that do not repeat stands a title, unless it is labelled as a ticker.
        let tickers_above = !beside(lower, date).all_unique() || headings::is_among(upper.get(date), TICKER);
        let is_long = lower.find(&["ticker", "symbol"]).is_some_and(|column| column != date);
        if fields_above == fields_below || fields_below && !tickers_above || is_long {
            return false;
        }
        // Unless the upper row starts with the lower, its blanks could belong to either neighbour.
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
