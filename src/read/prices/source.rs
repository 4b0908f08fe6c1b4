//! Which of a table's cells belong to which stock and date.

use itertools::Itertools;
use rustc_hash::FxHashMap;

use super::{
    headings::{self, PriceField},
    layout::PriceLayout,
    numbers::{self, is_missing, is_number},
    price_column, row_times, rows,
};
use crate::{
    Error, Result,
    base::{Time, format::grouped, limits},
    read::{
        notes::ReadNotes,
        table::{TableRow, TextTable, composed, header::is_among},
        text::quoted,
    },
    settings::{DecimalMark, PriceReading},
};

/// Kenneth French's codes for a missing value.
const GAPS: [f64; 2] = [-99.99, -999.0];
/// CRSP's codes for a missing return. Its exports also write them as single letters.
const CRSP_GAPS: [f64; 6] = [-44.0, -55.0, -66.0, -77.0, -88.0, -99.0];

/// What is said of a table that is too large.
pub fn past_limit(limit: usize, things: &str) -> String {
    format!("this is past the limit of {} {things}", grouped(limit))
}

/// The form in which tickers are compared.
pub fn fold(ticker: &str) -> String {
    ticker.to_uppercase()
}

/// A table of dated numbers.
pub struct PriceSource<'a> {
    pub table: &'a TextTable,
    /// Its stocks' names.
    pub stocks: Vec<String>,
    /// Whether it holds one stock and does not say which.
    pub is_nameless: bool,
    /// The day or moment of each of its rows.
    pub dates: Vec<Time>,
    /// What the heading of its numbers says that they are.
    pub field: Option<PriceField>,
    /// Each stock's sector, where a long table gives them.
    pub sectors: Vec<&'a str>,
    /// Whether it follows CRSP's conventions.
    pub is_crsp: bool,
    mark: DecimalMark,
    rows: Vec<u32>,
    /// The columns to read, each with its place in `stocks`.
    columns: Vec<(usize, usize)>,
    /// In a long table, each row's place in `stocks`.
    row_stocks: Vec<u16>,
}

/// A cell that should hold a number.
#[derive(Clone, Copy)]
pub struct PriceCell<'a> {
    pub row: TableRow<'a>,
    pub date: Time,
    /// Its stock's place in [`PriceSource::stocks`].
    pub stock: usize,
    pub text: &'a str,
}

impl<'a> PriceSource<'a> {
    /// Settles a table's dates, price column and decimal mark.
    pub fn new(
        table: &'a TextTable,
        layout: PriceLayout<'a>,
        settings: &PriceReading,
        notes: &mut ReadNotes,
    ) -> Result<Self> {
        let rows = rows::select(table, &layout, notes);
        if rows.is_empty() {
            return Err(Error::in_file(&table.name, "there are no rows of prices below the header"));
        }
        let body = rows.iter().map(|&index| table.row(index as usize));
        let wanted = settings.column.as_deref().map(composed);
        let (columns, field) = price_column::select(table, &layout, body.clone(), wanted.as_deref(), notes)?;
        let cells = body.flat_map(|row| {
            columns
                .iter()
                .take_while(move |column| column.index < row.width())
                .map(move |column| (row, row.get(column.index)))
        });
        let mark = numbers::decimal_mark(table, cells, settings.decimal_mark, notes)?;
        rows::check_widths(table, &layout, &rows, mark)?;
        let dates = row_times::read(table, &layout, &rows, settings.date_order, notes)?;

        let is_wide = columns.iter().any(|column| column.stock.is_some());
        let mut source = Self {
            table,
            stocks: columns.iter().filter_map(|column| column.stock).map(String::from).collect(),
            is_nameless: !is_wide && layout.ticker.is_none(),
            dates,
            field: field.and_then(headings::field),
            sectors: Vec::new(),
            is_crsp: layout.permno.is_some()
                || layout
                    .columns
                    .iter()
                    .filter_map(|column| column.field)
                    .any(|field| is_among(field, headings::CRSP_PRICE)),
            mark,
            rows,
            columns: columns
                .iter()
                .zip(0..)
                .map(|(column, place)| (column.index, if is_wide { place } else { 0 }))
                .collect(),
            row_stocks: Vec::new(),
        };
        if let Some(field) = field.filter(|field| is_among(field, headings::CRSP_PRICE)) {
            notes.warn("not adjusted for splits or dividends", field);
        }
        if let Some(ticker) = layout.ticker {
            source.read_tickers(ticker, &layout)?;
        }
        Ok(source)
    }

    /// A stock with a PERMNO takes its latest ticker, followed by the PERMNO if another stock has that too.
    fn read_tickers(&mut self, ticker: usize, layout: &PriceLayout) -> Result<()> {
        let mut indices = FxHashMap::default();
        let mut latest = Vec::new();
        for (&index, &date) in self.rows.iter().zip(&self.dates) {
            let row = self.table.row(index as usize);
            let id = row.get(layout.permno.unwrap_or(ticker));
            if id.is_empty() {
                return Err(self.table.fault(row, "this row names no stock"));
            }
            let stock = *indices.entry(id).or_insert_with(|| {
                latest.push((id, id, None));
                self.sectors.extend(layout.sector.map(|_| ""));
                latest.len() - 1
            });
            if stock >= limits::STOCKS {
                return Err(self.table.fault(row, past_limit(limits::STOCKS, "stocks")));
            }
            if layout.permno.is_some() && Some(date) >= latest[stock].2 && !row.get(ticker).is_empty() {
                latest[stock] = (id, row.get(ticker), Some(date));
            }
            if let Some(sector) =
                layout.sector.map(|sector| row.get(sector)).filter(|sector| !is_missing(sector))
            {
                self.sectors[stock] = sector;
            }
            self.row_stocks.push(stock as u16);
        }
        let uses = latest.iter().counts_by(|(_, name, _)| *name);
        let name = |&(id, name, _): &(&str, &str, Option<Time>)| {
            if uses[name] > 1 { format!("{name} {id}") } else { name.into() }
        };
        self.stocks = latest.iter().map(name).collect();
        Ok(())
    }

    /// Whether a stock has several prices a day.
    pub fn is_intraday(&self) -> bool {
        matches!(self.dates[0], Time::Moment(_))
    }

    /// The cells that are not blank, row by row.
    pub fn cells(&self) -> impl Iterator<Item = PriceCell<'a>> {
        self.rows.iter().zip(&self.dates).enumerate().flat_map(move |(place, (&index, &date))| {
            let row = self.table.row(index as usize);
            let named = self.row_stocks.get(place).map(|&stock| usize::from(stock));
            (self.columns.iter().take_while(move |&&(column, _)| column < row.width()))
                .map(move |&(column, stock)| PriceCell {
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
    pub fn value(&self, cell: PriceCell) -> Result<Option<f64>> {
        match numbers::parse(cell.text, self.mark) {
            Some(value) if value < 0.0 => Ok(self.negative(value)),
            None if self.is_crsp && matches!(cell.text.trim_start_matches('.').as_bytes(), [b'A'..=b'Z']) => {
                Ok(None)
            }
            None if !is_missing(cell.text) => Err(self.not_a_price(cell)),
            value => Ok(value),
        }
    }

    /// What a negative number stands for.
    fn negative(&self, value: f64) -> Option<f64> {
        match self.field {
            Some(PriceField::Close | PriceField::Price) if self.is_crsp => Some(-value),
            _ if GAPS.contains(&value) || self.is_crsp && CRSP_GAPS.contains(&value) => None,
            _ => Some(value),
        }
    }

    fn not_a_price(&self, cell: PriceCell) -> Error {
        let (stock, text) = (&self.stocks[cell.stock], quoted(cell.text));
        let manner =
            if is_number(cell.text) { format!(" with a decimal {}", self.mark) } else { String::new() };
        self.table
            .fault(cell.row, format!("{stock} has {text} on {}, which is not a number{manner}", cell.date))
    }
}
