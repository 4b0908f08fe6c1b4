use std::ops::{Deref, Range};

use itertools::Itertools;
use serde::{Deserialize, Serialize};

use super::{
    calendar::trading_days,
    spec::{MIN_STOCKS, WindowSpec},
    table::PriceTable,
};
use crate::{
    Error, Result,
    base::{
        Matrix, Note, Time,
        format::{counted, grouped},
        limits,
    },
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
    times: Vec<Time>,
}

/// The prices that some consecutive windows need.
#[derive(Serialize, Deserialize)]
pub struct PriceSlice {
    /// The time of each of its windows.
    pub(super) times: Vec<Time>,
    prices: Matrix,
    holds_signals: bool,
    /// As [`PriceTable::restarts`], with days counted from its first.
    restarts: Vec<(usize, usize)>,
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
        let prices = (0..table.prices.rows()).map(|row| table.prices.row(row));
        let trading = trading_days(prices, table.tickers.len(), |value| {
            PriceTable::is_usable(table.holds_signals, value)
        });
        let rows = trading.into_iter().positions(|is_trading| is_trading).collect_vec();
        let times = table.row_times();
        Self { times: rows.iter().map(|&row| times[row]).collect(), rows, table }
    }

    /// The table as it was read.
    pub fn table(&self) -> &PriceTable {
        &self.table
    }

    pub fn stocks(&self) -> usize {
        self.table.tickers.len()
    }

    /// Which dates were dropped, if any were.
    pub fn note(&self) -> Option<Note> {
        let dropped =
            self.table.row_times().into_iter().filter(|time| self.times.binary_search(time).is_err());
        let count = self.table.prices.rows() - self.times.len();
        let more = if count > DATES_NAMED { ", …" } else { "" };
        let dates = format!("{count} ({}{more})", dropped.take(DATES_NAMED).join(", "));
        let item = match self.table.holds_signals {
            true => "rows dropped, as most channels have no reading",
            false => "dates dropped, as most stocks have no price",
        };
        (count > 0).then(|| Note::new(item, dates))
    }

    /// Each window's last day. Fails if the table has too few stocks or days for a network.
    pub fn window_times(&self, spec: WindowSpec) -> Result<Vec<Time>> {
        let (stocks, days, window) = (self.stocks(), self.times.len(), spec.returns);
        let noun = self.table.noun();
        let mut problems = Vec::new();
        if stocks < MIN_STOCKS {
            problems.push(format!(
                "A network needs at least {MIN_STOCKS} {noun}s, and this has {} ({}). Add the files of \
                 more, or give a table with a column for each.",
                counted(stocks, noun),
                self.table.tickers.join(", "),
            ));
        }
        if days <= window {
            let shorter = if days > 3 { format!(", or a window of at most {}", days - 1) } else { "".into() };
            let needed = window + 1;
            problems.push(match self.table.times.is_empty() && !self.table.holds_signals {
                true => format!(
                    "One window of {window} returns needs {needed} days of prices, and this has {}. Give more days{shorter}.",
                    counted(days, "day"),
                ),
                false => format!("One window needs {needed} rows, and this has {days}. Give more rows{shorter}."),
            });
        } else if (days - window).div_ceil(spec.stride) > limits::SNAPSHOTS {
            problems.push(format!(
                "A stride of {} makes more than the limit of {} windows. A stride of {} would do.",
                spec.stride,
                grouped(limits::SNAPSHOTS),
                (days - window).div_ceil(limits::SNAPSHOTS),
            ));
        }
        match problems.is_empty() {
            true => Ok(self.times[window..].iter().step_by(spec.stride).copied().collect()),
            false => Err(Error::in_file(&self.table.name, problems.join(" "))),
        }
    }

    /// The prices of these windows.
    pub fn slice(&self, spec: WindowSpec, windows: Range<usize>) -> PriceSlice {
        let rows = &self.rows[windows.start * spec.stride..=(windows.end - 1) * spec.stride + spec.returns];
        let prices = rows.iter().map(|&row| self.table.prices.row(row)).collect_vec().concat();
        let times = windows.map(|window| self.times[window * spec.stride + spec.returns]).collect();
        let restarts = restarts_after(&self.table.restarts, rows[0], rows[rows.len() - 1]).iter();
        let restarts =
            restarts.map(|&(row, stock)| (rows.partition_point(|&kept| kept < row), stock)).collect();
        PriceSlice {
            times,
            holds_signals: self.table.holds_signals,
            prices: Matrix::new(rows.len(), self.stocks(), prices),
            restarts,
        }
    }

    /// The prices of some stocks in one window. Restarts are ignored, since this only serves an estimate.
    pub(super) fn sample(&self, spec: WindowSpec, window: usize, stocks: &[usize]) -> PriceSlice {
        let first = window * spec.stride;
        let rows = self.rows[first..=first + spec.returns].iter().map(|&row| self.table.prices.row(row));
        let prices = rows.flat_map(|row| stocks.iter().map(|&stock| row[stock])).collect();
        PriceSlice {
            times: vec![self.times[first + spec.returns]],
            holds_signals: self.table.holds_signals,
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

    /// The values to correlate, a row for each day, with NaN where a price is missing or cannot be used.
    pub(super) fn values(&self, series: Series) -> Vec<f64> {
        let prices =
            self.prices.values().iter().map(|&price| {
                if PriceTable::is_usable(self.holds_signals, price) { price } else { f64::NAN }
            });
        match series {
            Series::Prices => prices.collect(),
            Series::Returns => {
                let next = prices.clone().skip(self.prices.columns());
                prices.zip(next).map(|(before, after)| (after / before).ln()).collect()
            }
        }
    }
}
