use itertools::Itertools;
use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use crate::base::{Guess, Matrix, Note};

/// A price for each stock on each date.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct PriceTable {
    /// What to call it.
    pub name: String,
    /// The dates, ascending, each once.
    pub dates: Vec<Date>,
    /// The stocks' names.
    pub tickers: Vec<String>,
    /// Each stock's sector (empty text where it has none); or empty where no sectors were given.
    pub sectors: Vec<String>,
    /// A row a date and a column a stock. A missing price is NaN.
    pub prices: Matrix,
    /// The row and stock of each price that does not follow from the one before it, in ascending order.
    /// A table of returns leaves one where a single return is missing.
    pub restarts: Vec<(usize, usize)>,
    /// What was assumed and cleaned in reading it.
    pub notes: Vec<Note>,
    /// The reader's choices that a setting can overrule.
    pub guesses: Vec<Guess>,
}

impl PriceTable {
    /// What was read, then what was assumed and cleaned.
    pub fn summary(&self) -> Vec<Note> {
        let mut lines = vec![
            Note::new("name", &self.name),
            Note::new("stocks", self.tickers.len()),
            Note::new("dates", self.dates.len()),
        ];
        if let (Some(first), Some(last)) = (self.dates.first(), self.dates.last()) {
            lines.extend([Note::new("first date", first), Note::new("last date", last)]);
        }
        lines.extend(self.spacing().map(|spacing| Note::new("rows are", spacing)));
        let missing = self.prices.values().iter().filter(|price| price.is_nan()).count();
        lines.push(Note::new("missing prices", missing));
        if !self.restarts.is_empty() {
            lines.push(Note::new("single missing returns", self.restarts.len()));
        }
        if !self.sectors.is_empty() {
            let named = self.sectors.iter().filter(|sector| !sector.is_empty());
            lines.push(Note::new("sectors", named.sorted().dedup().count()));
        }
        lines.extend(self.notes.iter().cloned());
        lines
    }

    /// What a row stands for, such as `days`, `weeks` or `months`, by the median step between dates.
    pub fn spacing(&self) -> Option<&'static str> {
        super::calendar::spacing(&self.dates)
    }
}
