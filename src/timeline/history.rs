use std::{ops::Range, rc::Rc};

use itertools::Itertools;
use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use super::{FEWEST_STOCKS, Frame};
use crate::{
    Error, Result,
    base::{Matrix, Note, words::counted},
    settings::Series,
    timeline::{PriceTable, trading_days},
};

/// How many dropped dates a note names.
const DATES_NAMED: usize = 5;

/// A table of prices without its holidays.
pub struct History {
    table: Rc<PriceTable>,
    /// The table's rows that are kept.
    rows: Vec<usize>,
    dates: Vec<Date>,
}

/// The prices of some consecutive days: all that a run of windows needs.
#[derive(Serialize, Deserialize)]
pub struct Stretch {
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

impl History {
    /// Drops the dates on which most of the stocks then listed have no price.
    /// A stock is listed from its first price to its last.
    pub fn new(table: Rc<PriceTable>) -> Self {
        let prices = (0..table.dates.len()).map(|row| table.prices.row(row));
        let trading = trading_days(prices, table.tickers.len(), is_price);
        let rows = trading.into_iter().positions(|is_trading| is_trading).collect_vec();
        Self { dates: rows.iter().map(|&row| table.dates[row]).collect(), rows, table }
    }

    /// The table as it was read.
    pub fn table(&self) -> &PriceTable {
        &self.table
    }

    /// The number of stocks.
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

    /// The date of each window, which is that of its last day; or what the table lacks for a network.
    pub fn window_dates(&self, frame: Frame) -> Result<&[Date]> {
        let (stocks, days, window) = (self.stocks(), self.dates.len(), frame.returns);
        let mut lacks = Vec::new();
        if stocks < FEWEST_STOCKS {
            lacks.push(format!(
                "A network needs at least {FEWEST_STOCKS} stocks, and this has {} ({}). Add the files of \
                 more, or give a table with a column for each.",
                counted(stocks, "stock"),
                self.table.tickers.join(", "),
            ));
        }
        if days <= window {
            let shorter = if days > 3 { format!(", or a window of at most {}", days - 1) } else { "".into() };
            lacks.push(format!(
                "One window of {window} returns needs {} days of prices, and this has {}. Give more days{shorter}.",
                window + 1,
                counted(days, "day"),
            ));
        }
        match lacks.is_empty() {
            true => Ok(&self.dates[window..]),
            false => Err(Error::in_file(&self.table.name, lacks.join(" "))),
        }
    }

    /// The prices of these windows.
    pub fn stretch(&self, frame: Frame, windows: Range<usize>) -> Stretch {
        let rows = &self.rows[windows.start..windows.end + frame.returns];
        let prices = rows.iter().map(|&row| self.table.prices.row(row)).collect_vec().concat();
        let dates = self.dates[frame.returns..][windows].to_vec();
        let restarts = restarts_after(&self.table.restarts, rows[0], rows[rows.len() - 1]).iter();
        let restarts =
            restarts.map(|&(row, stock)| (rows.partition_point(|&kept| kept < row), stock)).collect();
        Stretch { dates, prices: Matrix::new(rows.len(), self.stocks(), prices), restarts }
    }

    /// The prices of some stocks in one window, without their restarts: enough for a guess.
    pub(super) fn excerpt(&self, frame: Frame, window: usize, stocks: &[usize]) -> Stretch {
        let rows = self.rows[window..=window + frame.returns].iter().map(|&row| self.table.prices.row(row));
        let prices = rows.flat_map(|row| stocks.iter().map(|&stock| row[stock])).collect();
        let dates = vec![self.dates[window + frame.returns]];
        Stretch { dates, prices: Matrix::new(frame.returns + 1, stocks.len(), prices), restarts: Vec::new() }
    }
}

impl Stretch {
    /// A row a day and a column a stock.
    pub(super) fn prices(&self) -> &Matrix {
        &self.prices
    }

    /// The stocks whose price on the day `last` does not follow from that on the day `first`.
    pub(super) fn restarted(&self, first: usize, last: usize) -> impl Iterator<Item = usize> {
        restarts_after(&self.restarts, first, last).iter().map(|&(_, stock)| stock)
    }

    /// What is correlated, a row a day, with NaN where a price is missing or not positive.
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
