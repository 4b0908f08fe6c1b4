use std::ops::{Deref, Range};

use itertools::Itertools;
use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use super::{
    calendar::trading_days,
    spec::{MIN_STOCKS, WindowSpec},
    table::PriceTable,
};
use crate::{
    Error, Result,
    base::{Matrix, Note, format::counted},
    settings::Series,
};

/// How many dropped dates a note names.
const DATES_NAMED: usize = 5;

/// A table of prices without its holidays. `T` is a reference or a shared pointer to the table.
#[derive(Clone)]
pub struct PriceHistory<T> {
    table: T,
    /// The table's rows that are kept.
    rows: Vec<usize>,
    dates: Vec<Date>,
}

/// The prices that some consecutive windows need.
#[derive(Serialize, Deserialize)]
pub struct PriceSlice {
    /// The date of each of its windows.
    pub(super) dates: Vec<Date>,
    prices: Matrix,
    /// As [`PriceTable::restarts`], with days counted from its first.
    restarts: Vec<(usize, usize)>,
}

fn is_price(value: f64) -> bool {
    value > 0.0 && value.is_finite()
}

/// The restarts that lie between the prices of two days.
fn restarts_after(restarts: &[(usize, usize)], first: usize, last: usize) -> &[(usize, usize)] {
    let end = |day: usize| restarts.partition_point(|restart| restart.0 <= day);
    &restarts[end(first)..end(last)]
}

impl<T: Deref<Target = PriceTable>> PriceHistory<T> {
    /// Drops the dates on which most of the stocks then listed have no price.
    /// A stock is listed from its first price to its last.
    pub fn new(table: T) -> Self {
        let prices = (0..table.dates.len()).map(|row| table.prices.row(row));
        let trading = trading_days(prices, table.tickers.len(), is_price);
        let rows = trading.into_iter().positions(|is_trading| is_trading).collect_vec();
        Self { dates: rows.iter().map(|&row| table.dates[row]).collect(), rows, table }
    }

    /// The table as it was read.
    pub fn table(&self) -> &PriceTable {
        &self.table
    }

    /// The dates that are kept.
    pub fn dates(&self) -> &[Date] {
        &self.dates
    }

    pub fn stocks(&self) -> usize {
        self.table.tickers.len()
    }

    /// Which dates were dropped, if any were.
    pub fn note(&self) -> Option<Note> {
        let dropped = self.table.dates.iter().filter(|date| self.dates.binary_search(date).is_err());
        let count = self.table.dates.len() - self.dates.len();
        let more = if count > DATES_NAMED { ", …" } else { "" };
        let dates = format!("{count} ({}{more})", dropped.take(DATES_NAMED).join(", "));
        (count > 0).then(|| Note::new("dates dropped, as most stocks have no price", dates))
    }

    /// Each window's last day. Fails if the table has too few stocks or days for a network.
    pub fn window_dates(&self, spec: WindowSpec) -> Result<&[Date]> {
        let (stocks, days, window) = (self.stocks(), self.dates.len(), spec.returns);
        let mut problems = Vec::new();
        if stocks < MIN_STOCKS {
            problems.push(format!(
                "A network needs at least {MIN_STOCKS} stocks, and this has {} ({}). Add the files of \
                 more, or give a table with a column for each.",
                counted(stocks, "stock"),
                self.table.tickers.join(", "),
            ));
        }
        if days <= window {
            let shorter = if days > 3 { format!(", or a window of at most {}", days - 1) } else { "".into() };
            problems.push(format!(
                "One window of {window} returns needs {} days of prices, and this has {}. Give more days{shorter}.",
                window + 1,
                counted(days, "day"),
            ));
        }
        match problems.is_empty() {
            true => Ok(&self.dates[window..]),
            false => Err(Error::in_file(&self.table.name, problems.join(" "))),
        }
    }

    /// The prices of these windows.
    pub fn slice(&self, spec: WindowSpec, windows: Range<usize>) -> PriceSlice {
        let rows = &self.rows[windows.start..windows.end + spec.returns];
        let prices = rows.iter().map(|&row| self.table.prices.row(row)).collect_vec().concat();
        let dates = self.dates[spec.returns..][windows].to_vec();
        let restarts = restarts_after(&self.table.restarts, rows[0], rows[rows.len() - 1]).iter();
        let restarts =
            restarts.map(|&(row, stock)| (rows.partition_point(|&kept| kept < row), stock)).collect();
        PriceSlice { dates, prices: Matrix::new(rows.len(), self.stocks(), prices), restarts }
    }

    /// The prices of some stocks in one window. Restarts are ignored, since this only serves an estimate.
    pub(super) fn sample(&self, spec: WindowSpec, window: usize, stocks: &[usize]) -> PriceSlice {
        let rows = self.rows[window..=window + spec.returns].iter().map(|&row| self.table.prices.row(row));
        let prices = rows.flat_map(|row| stocks.iter().map(|&stock| row[stock])).collect();
        let dates = vec![self.dates[window + spec.returns]];
        PriceSlice {
            dates,
            prices: Matrix::new(spec.returns + 1, stocks.len(), prices),
            restarts: Vec::new(),
        }
    }
}

impl PriceSlice {
    /// A row for each day and a column for each stock.
    pub(super) fn prices(&self) -> &Matrix {
        &self.prices
    }

    /// The stocks whose price on day `last` cannot be compared with that on day `first`.
    pub(super) fn restarted(&self, first: usize, last: usize) -> impl Iterator<Item = usize> {
        restarts_after(&self.restarts, first, last).iter().map(|&(_, stock)| stock)
    }

    /// The values to correlate, a row for each day, with NaN where a price is missing or not positive.
    pub(super) fn values(&self, series: Series) -> Vec<f64> {
        let prices = self.prices.values().iter().map(|&price| if is_price(price) { price } else { f64::NAN });
        match series {
            Series::Prices => prices.collect(),
            Series::Returns => {
                let next = prices.clone().skip(self.prices.columns());
                prices.zip(next).map(|(before, after)| (after / before).ln()).collect()
            }
        }
    }
}
