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
