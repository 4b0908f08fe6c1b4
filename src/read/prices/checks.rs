//! Warnings about prices that can be read, but are likely not what the user means.

use itertools::Itertools;
use jiff::civil::Weekday;

use super::{grid::PriceGrid, source::PriceSource};
use crate::{
    base::{Time, format::rounded},
    read::notes::ReadNotes,
    settings::Quantity,
    timeline::trading_days,
};

/// A step by this factor is more likely a misplaced decimal mark, or pence among pounds, than a move.
const JUMP: f64 = 20.0;

pub fn run(grid: &PriceGrid, sources: &[PriceSource], quantity: Quantity, notes: &mut ReadNotes) {
    if quantity == Quantity::Prices {
        find_jumps(grid, notes);
    }
    if sources.len() > 1 {
        find_disjoint_stocks(grid, notes);
    }
    find_weekend_gaps(grid, notes);
    notes.warn_of_similar(grid.tickers.iter().map(String::as_str));
}

pub fn is_weekend(time: &Time) -> bool {
    matches!(time.date().map(|date| date.weekday()), Some(Weekday::Saturday | Weekday::Sunday))
}

fn find_jumps(grid: &PriceGrid, notes: &mut ReadNotes) {
    let mut latest = vec![f64::NAN; grid.tickers.len()];
    let mut is_noted = vec![false; grid.tickers.len()];
    for (date, row) in grid.dates.iter().zip(grid.rows()) {
        for (stock, &price) in row.iter().enumerate().filter(|(_, price)| **price > 0.0) {
            let before = std::mem::replace(&mut latest[stock], price);
            if (price > JUMP * before || before > JUMP * price)
                && !std::mem::replace(&mut is_noted[stock], true)
            {
                let (ticker, factor) = (&grid.tickers[stock], rounded(price / before, 2));
                notes.warn(
                    "prices that may be in the wrong unit",
                    format!("{ticker} on {date} ({factor} times the one before)"),
                );
            }
        }
    }
}

/// Finds the stocks that have no date in common with any other.
fn find_disjoint_stocks(grid: &PriceGrid, notes: &mut ReadNotes) {
    let mut shares_date = vec![grid.tickers.len() == 1; grid.tickers.len()];
    for row in grid.rows().filter(|row| row.iter().filter(|value| !value.is_nan()).nth(1).is_some()) {
        row.iter().zip(&mut shares_date).for_each(|(value, has)| *has |= !value.is_nan());
    }
    for stock in shares_date.iter().positions(|has| !has) {
        notes.warn("stocks that share no date with any other", &grid.tickers[stock]);
    }
}

/// Where most series go on through the weekend, the others have a gap in every window.
fn find_weekend_gaps(grid: &PriceGrid, notes: &mut ReadNotes) {
    if !grid.dates.iter().any(is_weekend) {
        return;
    }
    let trading = trading_days(grid.rows(), grid.tickers.len(), |value| !value.is_nan());
    let weekends =
        (0..grid.dates.len()).filter(|&row| trading[row] && is_weekend(&grid.dates[row])).collect_vec();
    for (stock, ticker) in grid.tickers.iter().enumerate() {
        let has_value = |&row: &usize| !grid.values[row * grid.tickers.len() + stock].is_nan();
        let (first, last) = ((0..grid.dates.len()).find(has_value), (0..grid.dates.len()).rfind(has_value));
        let mut within = weekends.iter().filter(|&&row| first < Some(row) && Some(row) < last).peekable();
        if within.peek().is_some() && !within.any(has_value) {
            notes.warn("weekend rows leave gaps in the windows of", ticker);
        }
    }
}
