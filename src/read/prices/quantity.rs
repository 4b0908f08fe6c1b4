//! Telling returns from prices.

use itertools::Itertools;
use strum::VariantArray;

use super::{grid::PriceGrid, headings::PriceField, numbers::is_missing, source::PriceSource};
use crate::{Error, Result, base::Guess, read::notes::ReadNotes, settings::Quantity};

const SETTING: &str = "table-holds";

/// What the numbers are. Asks where they look like returns and the table does not say which kind.
pub fn of(
    grid: &PriceGrid,
    sources: &[PriceSource],
    given: Option<Quantity>,
    notes: &mut ReadNotes,
) -> Result<Quantity> {
    let quantity = given.map_or_else(|| recognise(grid, sources), Ok)?;
    notes.note("table holds", quantity);
    notes.guess(Guess::new(SETTING, quantity, Quantity::VARIANTS));
    Ok(quantity)
}

/// What the numbers are, where that is beyond doubt.
fn recognise(grid: &PriceGrid, sources: &[PriceSource]) -> Result<Quantity> {
    let declared = |source: &PriceSource| match (source.field, is_in_percent(source)) {
        (Some(PriceField::LogReturn), true) => Some(Quantity::PercentLogReturns),
        (_, true) => Some(Quantity::PercentReturns),
        (Some(PriceField::Return), false) if source.is_crsp => Some(Quantity::Returns),
        // Larger ones may be in percent.
        (Some(PriceField::LogReturn), false)
            if is_mostly(grid.values.iter().copied(), |value| value.abs() < 0.1) =>
        {
            Some(Quantity::LogReturns)
        }
        _ => None,
    };
    if let Ok(Some(quantity)) = sources.iter().map(declared).all_equal_value() {
        return Ok(quantity);
    }
    let question = |source: &PriceSource, cause: &str| {
        Err(Error::ask(Error::in_file(&source.table.name, cause), SETTING, Quantity::VARIANTS))
    };
    if let Some((source, sign)) = sources.iter().find_map(|source| Some((source, sign_of_returns(source)?))) {
        let are_prices = |other: &&PriceSource| {
            sign_of_returns(other).is_none() && is_mostly(sample(other).into_iter(), |value| value > 2.0)
        };
        return match sources.iter().find(are_prices) {
            Some(other) => {
                let cause = format!(
                    "{sign}, like returns, while {} holds prices: open one kind at a time",
                    other.table.name
                );
                Err(Error::in_file(&source.table.name, cause))
            }
            None => question(source, &format!("{sign}, like returns: what does the table hold?")),
        };
    }
    let near_one = (0..grid.tickers.len()).filter(|&stock| stays_near_one(grid.column(stock))).count();
    if 2 * near_one > grid.tickers.len() {
        return question(
            &sources[0],
            "its numbers stay near 1, like ratios of prices: what does the table hold?",
        );
    }
    Ok(Quantity::Prices)
}

/// Up to a hundred thousand of a source's numbers, zeros apart.
fn sample(source: &PriceSource) -> Vec<f64> {
    let values = source.cells().filter_map(|cell| source.value(cell).ok()?);
    values.filter(|&value| value != 0.0).take(100_000).collect()
}

fn is_in_percent(source: &PriceSource) -> bool {
    let numbers = source.cells().filter(|cell| !is_missing(cell.text)).take(10_000);
    numbers.map(|cell| if cell.text.ends_with('%') { 1 } else { -1 }).sum::<i32>() > 0
}

/// What makes a source look like returns, if anything does.
fn sign_of_returns(source: &PriceSource) -> Option<&'static str> {
    if is_in_percent(source) || matches!(source.field, Some(PriceField::Return | PriceField::LogReturn)) {
        return Some("its numbers are marked as changes");
    }
    let values = sample(source);
    let falls = values.iter().filter(|&&value| value < 0.0);
    // One negative value, however often it comes, is an outlier or a code for a missing price such as −999.
    let is_one_code =
        falls.clone().all_equal() && !is_mostly(values.iter().copied(), |value| value.abs() < 2.0);
    (10 * falls.count() > values.len() && !is_one_code).then_some("many of its numbers are negative")
}

/// Whether over half of the values that are there pass a test.
fn is_mostly(values: impl Iterator<Item = f64>, test: fn(f64) -> bool) -> bool {
    values.filter(|value| !value.is_nan()).map(|value| if test(value) { 1 } else { -1 }).sum::<i64>() > 0
}

/// Whether a series is like ratios of prices: near 1, and as far from its last value as from 1. Prices drift.
fn stays_near_one(series: impl Iterator<Item = f64>) -> bool {
    let values = series.filter(|value| !value.is_nan()).take(500).collect_vec();
    let steps: f64 = values.array_windows().map(|[a, b]| (b - a).abs()).sum();
    let offsets: f64 = values.iter().map(|value| (value - 1.0).abs()).sum();
    values.len() >= 10 && offsets < 0.2 * values.len() as f64 && steps > offsets
}
