use itertools::Itertools;
use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use crate::{
    Error, Result,
    base::{
        Guess, Matrix, Note, Ordered, Time,
        format::{counted, grouped},
    },
};

/// A price for each stock on each date, or a reading for each channel at each time.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct PriceTable {
    pub(crate) name: String,
    /// Ascending, each once. Empty where the rows are not days.
    pub(crate) dates: Vec<Date>,
    /// The same for rows that are not days.
    pub(crate) times: Vec<Time>,
    /// Whether its numbers are correlated as they stand, and may be zero or negative.
    pub(crate) holds_signals: bool,
    pub(crate) tickers: Vec<String>,
    /// Each stock's sector (empty text where it has none); or empty where no sectors were given.
    pub(crate) sectors: Vec<String>,
    /// A row for each date and a column for each stock. A missing price is NaN.
    pub(crate) prices: Matrix,
    /// The row and stock of each price that cannot be compared with the one before it, in ascending order.
    /// A table of returns leaves one where a single return is missing.
    pub(crate) restarts: Vec<(usize, usize)>,
    /// What was assumed and cleaned in reading it.
    pub(crate) notes: Vec<Note>,
    /// The reader's choices that a setting can overrule.
    pub(crate) guesses: Vec<Guess>,
}

impl PriceTable {
    /// A table from its prices, date by date and within a date stock by stock. A price that is not finite and
    /// positive, such as NaN, counts as missing.
    ///
    /// # Errors
    /// If the dates do not ascend, a ticker is repeated, or there is not one price for each date and stock.
    pub fn new(dates: Vec<Date>, tickers: Vec<String>, prices: Vec<f64>) -> Result<Self> {
        if let Some((first, second)) = dates.iter().tuple_windows().find(|(first, second)| first >= second) {
            return Err(Error::refused(format!("The dates must ascend, but {second} follows {first}.")));
        }
        if let Some((ticker, _)) = tickers.iter().ordered().tuple_windows().find(|(a, b)| a == b) {
            return Err(Error::refused(format!("The ticker {ticker} is given twice.")));
        }
        if prices.len() != dates.len() * tickers.len() {
            return Err(Error::refused(format!(
                "A table of {} and {} needs {}, and this has {}.",
                counted(dates.len(), "date"),
                counted(tickers.len(), "stock"),
                counted(dates.len() * tickers.len(), "price"),
                grouped(prices.len()),
            )));
        }
        let prices = Matrix::new(dates.len(), tickers.len(), prices);
        Ok(Self { name: "prices".into(), dates, tickers, prices, ..Self::default() })
    }

    /// The same table with a sector for each stock, by which its nodes are then labeled.
    ///
    /// # Errors
    /// If there is not one sector for each stock.
    pub fn with_sectors(self, sectors: Vec<String>) -> Result<Self> {
        if sectors.len() != self.tickers.len() {
            return Err(Error::refused(format!(
                "Each stock needs one sector, and this has {} for {}.",
                counted(sectors.len(), "sector"),
                counted(self.tickers.len(), "stock"),
            )));
        }
        Ok(Self { sectors, ..self })
    }

    /// The dates, ascending.
    pub fn dates(&self) -> &[Date] {
        &self.dates
    }

    /// The stocks' names.
    pub fn tickers(&self) -> &[String] {
        &self.tickers
    }

    /// Each stock's price on a date, if the table has that date. A missing price is NaN.
    pub fn prices_on(&self, date: Date) -> Option<&[f64]> {
        self.dates.binary_search(&date).ok().map(|row| self.prices.row(row))
    }

    /// Each row's day or time.
    pub(crate) fn row_times(&self) -> Vec<Time> {
        self.dates.iter().map(|&date| date.into()).chain(self.times.iter().copied()).collect()
    }

    /// Whether a value counts as present: it is finite and, for a price, positive.
    pub(crate) fn is_usable(holds_signals: bool, value: f64) -> bool {
        value.is_finite() && (holds_signals || value > 0.0)
    }

    /// What to call one of its columns.
    pub(crate) fn noun(&self) -> &'static str {
        if self.holds_signals { "channel" } else { "stock" }
    }

    /// What was read, then what was assumed and cleaned.
    pub(crate) fn summary(&self) -> Vec<Note> {
        let [columns, numbers] =
            if self.holds_signals { ["channels", "readings"] } else { ["stocks", "prices"] };
        let (row, times) = (if self.times.is_empty() { "date" } else { "time" }, self.row_times());
        let mut lines = vec![
            Note::new("name", &self.name),
            Note::new(columns, self.tickers.len()),
            Note::new(format!("{row}s"), times.len()),
        ];
        if let (Some(first), Some(last)) = (times.first(), times.last()) {
            lines.extend([Note::new(format!("first {row}"), first), Note::new(format!("last {row}"), last)]);
        }
        lines.extend(self.spacing().map(|spacing| Note::new("rows are", spacing)));
        let missing = self.prices.values().iter().filter(|price| price.is_nan()).count();
        lines.push(Note::new(format!("missing {numbers}"), missing));
        if !self.restarts.is_empty() {
            lines.push(Note::new("single missing returns", self.restarts.len()));
        }
        if !self.sectors.is_empty() {
            let named = self.sectors.iter().filter(|sector| !sector.is_empty());
            lines.push(Note::new("sectors", named.ordered().dedup().count()));
        }
        lines.extend(self.notes.iter().cloned());
        lines
    }

    /// What a row stands for, such as `days`, `weeks` or `months`, by the median step between dates.
    pub(crate) fn spacing(&self) -> Option<&'static str> {
        super::calendar::spacing(&self.dates)
    }
}
