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
        if !self.sectors.is_empty() {
            let named = self.sectors.iter().filter(|sector| !sector.is_empty());
            lines.push(Note::new("sectors", named.sorted().dedup().count()));
        }
        lines.extend(self.notes.iter().cloned());
        lines
    }

    /// What a row stands for, such as `days`, `weeks` or `months`, by the median step between dates.
    pub fn spacing(&self) -> Option<&'static str> {
        let steps = self.dates.windows(2).map(|pair| pair[1].duration_since(pair[0]).as_hours() / 24);
        let steps = steps.sorted().collect_vec();
        Some(match steps.get(steps.len().checked_sub(1)? / 2)? {
            ..=4 => "days",
            5..=9 => "weeks",
            26..=35 => "months",
            85..=95 => "quarters",
            360..=370 => "years",
            _ => "irregular periods",
        })
    }
}
