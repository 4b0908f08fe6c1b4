//! One sheet, understood: which of its cells belong to which stock and date.

use jiff::civil::Date;
use rustc_hash::FxHashMap;

use super::{
    account::Account,
    dates, grid,
    headings::{self, Field},
    layout::Layout,
    numbers::{self, is_missing, is_number},
    price_column, rows,
};
use crate::{
    Error, Result,
    base::limits,
    read::{
        quoted,
        sheet::{Row, Sheet, composed},
    },
    settings::{DecimalMark, PriceReading},
};

/// A sheet of dated numbers.
pub struct Source<'a> {
    pub sheet: &'a Sheet,
    /// Its stocks' names.
    pub stocks: Vec<String>,
    /// Whether it holds one stock and does not say which.
    pub is_nameless: bool,
    /// The date of each of its rows.
    pub dates: Vec<Date>,
    /// What the heading of its numbers says that they are.
    pub field: Option<Field>,
    /// Each stock's sector, where a long table gives them.
    pub sectors: Vec<(&'a str, &'a str)>,
    mark: DecimalMark,
    rows: Vec<u32>,
    /// The columns to read, each with its place in `stocks`.
    columns: Vec<(usize, usize)>,
    /// In a long table, each row's place in `stocks`.
    row_stocks: Vec<u16>,
}

/// A cell that should hold a number.
#[derive(Clone, Copy)]
pub struct Cell<'a> {
    pub row: Row<'a>,
    pub date: Date,
    /// Its stock's place in [`Source::stocks`].
    pub stock: usize,
    pub text: &'a str,
}

impl<'a> Source<'a> {
    /// Settles a sheet's dates, price column and decimal mark.
    pub fn new(
        sheet: &'a Sheet,
        layout: Layout<'a>,
        settings: &PriceReading,
        account: &mut Account,
    ) -> Result<Self> {
        let rows = rows::select(sheet, &layout, account);
        if rows.is_empty() {
            return Err(Error::in_file(&sheet.name, "there are no rows of prices below the header"));
        }
        let body = rows.iter().map(|&index| sheet.row(index as usize));
        let wanted = settings.column.as_deref().map(composed);
        let (columns, field) =
            price_column::select(sheet, &layout, body.clone(), wanted.as_deref(), account)?;
        let cells = body.flat_map(|row| {
            columns
                .iter()
                .take_while(move |column| column.index < row.width())
                .map(move |column| (row, row.get(column.index)))
        });
        let mark = numbers::decimal_mark(sheet, cells, settings.decimal_mark, account)?;
        rows::check_widths(sheet, &layout, &rows, mark)?;
        let dates = dates::read_column(sheet, &rows, layout.date, settings.date_order, account)?;

        let is_wide = columns.iter().any(|column| column.stock.is_some());
        let mut source = Self {
            sheet,
            stocks: columns.iter().filter_map(|column| column.stock).map(String::from).collect(),
            is_nameless: !is_wide && layout.ticker.is_none(),
            dates,
            field: field.and_then(headings::field),
            sectors: Vec::new(),
            mark,
            rows,
            columns: columns
                .iter()
                .zip(0..)
                .map(|(column, place)| (column.index, if is_wide { place } else { 0 }))
                .collect(),
            row_stocks: Vec::new(),
        };
        if let Some(ticker) = layout.ticker {
            source.read_tickers(ticker, layout.sector)?;
        }
        Ok(source)
    }

    fn read_tickers(&mut self, ticker: usize, sector: Option<usize>) -> Result<()> {
        let mut places = FxHashMap::default();
        for row in self.rows.iter().map(|&index| self.sheet.row(index as usize)) {
            let name = row.get(ticker);
            if name.is_empty() {
                return Err(self.sheet.fault(row, "this row names no stock"));
            }
            let place = *places.entry(name).or_insert_with(|| {
                self.stocks.push(name.into());
                self.sectors.extend(sector.map(|_| (name, "")));
                self.stocks.len() - 1
            });
            if place >= limits::STOCKS {
                return Err(self.sheet.fault(row, grid::past_limit(limits::STOCKS, "stocks")));
            }
            if let Some(sector) = sector.map(|sector| row.get(sector)).filter(|sector| !is_missing(sector)) {
                self.sectors[place].1 = sector;
            }
            self.row_stocks.push(place as u16);
        }
        Ok(())
    }

    /// The cells that are not blank, row by row.
    pub fn cells(&self) -> impl Iterator<Item = Cell<'a>> {
        self.rows.iter().zip(&self.dates).enumerate().flat_map(move |(place, (&index, &date))| {
            let row = self.sheet.row(index as usize);
            let named = self.row_stocks.get(place).map(|&stock| usize::from(stock));
            (self.columns.iter().take_while(move |&&(column, _)| column < row.width()))
                .map(move |&(column, stock)| Cell {
                    row,
                    date,
                    stock: named.unwrap_or(stock),
                    text: row.get(column),
                })
                .filter(|cell| !cell.text.is_empty())
        })
    }

    /// A cell's number, or `None` where it says that there is none.
    #[inline]
    pub fn value(&self, cell: Cell) -> Result<Option<f64>> {
        match numbers::parse(cell.text, self.mark) {
            None if !is_missing(cell.text) => Err(self.not_a_price(cell)),
            value => Ok(value),
        }
    }

    fn not_a_price(&self, cell: Cell) -> Error {
        let (stock, text) = (&self.stocks[cell.stock], quoted(cell.text));
        let manner =
            if is_number(cell.text) { format!(" with a decimal {}", self.mark) } else { String::new() };
        self.sheet
            .fault(cell.row, format!("{stock} has {text} on {}, which is not a number{manner}", cell.date))
    }
}
