//! Telling returns from prices, and compounding them into prices.

use itertools::Itertools;
use jiff::{
    ToSpan,
    civil::{Date, Weekday},
};
use strum::VariantArray;

use super::{
    PriceTable,
    account::{Account, ask},
    grid::{Grid, locate},
    headings::Field,
    numbers::is_missing,
    source::Source,
};
use crate::{Error, Result, settings::Quantity};

const SETTING: &str = "table-holds";

/// Leaves prices as they are, compounds returns, and asks where the table does not say which returns it holds.
pub fn turn_into_prices(
    grid: &mut Grid,
    sources: &[Source],
    given: Option<Quantity>,
    account: &mut Account,
) -> Result<()> {
    let quantity = given.map_or_else(|| recognise(grid, sources), Ok)?;
    account.note("table holds", quantity);
    account.guess(SETTING, quantity, Quantity::VARIANTS);
    let ratio: fn(f64) -> f64 = match quantity {
        Quantity::Prices => {
            let unusable = grid.values.iter().filter(|&&price| price <= 0.0).count();
            if unusable > 0 {
                account.note("prices of zero or less", unusable);
            }
            return Ok(());
        }
        Quantity::Returns => |value| 1.0 + value,
        Quantity::PercentReturns => |value| 1.0 + value / 100.0,
        Quantity::LogReturns => f64::exp,
        Quantity::PercentLogReturns => |value| (value / 100.0).exp(),
        Quantity::Ratios => |value| value,
    };
    if grid.values[..grid.tickers.len()].iter().any(|value| !value.is_nan()) {
        let start = date_before(&grid.dates);
        account.note("starting date added", start);
        grid.dates.insert(0, start);
        grid.values.splice(..0, vec![f64::NAN; grid.tickers.len()]);
    }
    account.note("prices", "compounded from 1");
    compound(grid, ratio).map_err(|(row, stock)| {
        let (ticker, date) = (&grid.tickers[stock], grid.dates[row]);
        let cause = format!("read as {quantity}, {ticker} has no possible price on {date}");
        locate(sources, ticker, date)
            .map_or(Error::refused(&cause), |(source, cell)| source.sheet.fault(cell.row, &cause))
    })
}

/// What the numbers are, where that is beyond doubt.
fn recognise(grid: &Grid, sources: &[Source]) -> Result<Quantity> {
    let declared = |source: &Source| match (source.field, is_in_percent(source)) {
        (Some(Field::LogReturn), true) => Some(Quantity::PercentLogReturns),
        (_, true) => Some(Quantity::PercentReturns),
        // Larger ones may be in percent.
        (Some(Field::LogReturn), false)
            if is_mostly(grid.values.iter().copied(), |value| value.abs() < 0.1) =>
        {
            Some(Quantity::LogReturns)
        }
        _ => None,
    };
    if let Ok(Some(quantity)) = sources.iter().map(declared).all_equal_value() {
        return Ok(quantity);
    }
    let question = |source: &Source, cause: &str| {
        Err(ask(Error::in_file(&source.sheet.name, cause), SETTING, Quantity::VARIANTS))
    };
    if let Some((source, sign)) = sources.iter().find_map(|source| Some((source, sign_of_returns(source)?))) {
        let are_prices = |other: &&Source| {
            sign_of_returns(other).is_none() && is_mostly(sample(other).into_iter(), |value| value > 2.0)
        };
        return match sources.iter().find(are_prices) {
            Some(other) => {
                let cause = format!(
                    "{sign}, like returns, while {} holds prices: open one kind at a time",
                    other.sheet.name
                );
                Err(Error::in_file(&source.sheet.name, cause))
            }
            None => question(source, &format!("{sign}, like returns: what does the table hold?")),
        };
    }
    let hovering = (0..grid.tickers.len()).filter(|&stock| hovers_round_one(grid.column(stock))).count();
    if 2 * hovering > grid.tickers.len() {
        return question(
            &sources[0],
            "its numbers hover round 1, like ratios of prices: what does the table hold?",
        );
    }
    Ok(Quantity::Prices)
}

/// Up to a hundred thousand of a source's numbers, zeros apart.
fn sample(source: &Source) -> Vec<f64> {
    let values = source.cells().filter_map(|cell| source.value(cell).ok()?);
    values.filter(|&value| value != 0.0).take(100_000).collect()
}

fn is_in_percent(source: &Source) -> bool {
    let numbers = source.cells().filter(|cell| !is_missing(cell.text)).take(10_000);
    numbers.map(|cell| if cell.text.ends_with('%') { 1 } else { -1 }).sum::<i32>() > 0
}

/// What makes a source look like returns, if anything does.
fn sign_of_returns(source: &Source) -> Option<&'static str> {
    if is_in_percent(source) || matches!(source.field, Some(Field::Return | Field::LogReturn)) {
        return Some("its numbers are marked as changes");
    }
    let values = sample(source);
    let falls = values.iter().filter(|&&value| value < 0.0);
    // One negative value, however often it comes, is a freak or a code for a missing price such as −999.
    let is_one_code =
        falls.clone().all_equal() && !is_mostly(values.iter().copied(), |value| value.abs() < 2.0);
    (10 * falls.count() > values.len() && !is_one_code).then_some("many of its numbers are negative")
}

/// Whether over half of the values that are there pass a test.
fn is_mostly(values: impl Iterator<Item = f64>, test: fn(f64) -> bool) -> bool {
    values.filter(|value| !value.is_nan()).map(|value| if test(value) { 1 } else { -1 }).sum::<i64>() > 0
}

/// Whether a series is like ratios of prices: near 1, and as far from its last value as from 1. Prices wander.
fn hovers_round_one(series: impl Iterator<Item = f64>) -> bool {
    let values = series.filter(|value| !value.is_nan()).take(500).collect_vec();
    let steps: f64 = values.windows(2).map(|pair| (pair[1] - pair[0]).abs()).sum();
    let offsets: f64 = values.iter().map(|value| (value - 1.0).abs()).sum();
    values.len() >= 10 && offsets < 0.2 * values.len() as f64 && steps > offsets
}

/// The date one row before the first.
fn date_before(dates: &[Date]) -> Date {
    let is_weekend = |date: &Date| matches!(date.weekday(), Weekday::Saturday | Weekday::Sunday);
    let step = match (PriceTable { dates: dates.to_vec(), ..PriceTable::default() }).spacing() {
        Some("weeks") => 1.week(),
        Some("months") => 1.month(),
        Some("quarters") => 3.months(),
        Some("years") => 1.year(),
        _ if dates[0].weekday() == Weekday::Monday && !dates.iter().any(is_weekend) => 3.days(),
        _ => 1.day(),
    };
    dates[0].saturating_sub(step)
}

/// Replaces returns, below a blank first row, with prices; or gives the row and stock of an impossible one.
///
/// A return needs the price before it, so the last trading day of a gap takes the level at which the stock
/// resumes. A gap of one trading day stays blank: a price there would show a return that nobody gave.
fn compound(grid: &mut Grid, ratio: fn(f64) -> f64) -> std::result::Result<(), (usize, usize)> {
    let (trading, stocks) = (trading_days(grid), grid.tickers.len());
    for stock in 0..stocks {
        // The blank trading days since the stock's last return, and the latest of them.
        let (mut level, mut blanks, mut latest) = (1.0, 1, 0);
        for (row, &is_trading) in trading.iter().enumerate() {
            let value = grid.values[row * stocks + stock];
            if value.is_nan() {
                if is_trading {
                    (blanks, latest) = (blanks + 1, row);
                }
                continue;
            }
            if blanks > 1 {
                grid.values[latest * stocks + stock] = level;
            }
            let price = level * ratio(value);
            if !price.is_finite() || price < 0.0 {
                return Err((row, stock));
            }
            grid.values[row * stocks + stock] = price;
            (level, blanks) = (if price > 0.0 { price } else { 1.0 }, 0);
        }
    }
    Ok(())
}

/// Marks the rows on which at least half of the stocks then listed have a return, and the row before the first.
fn trading_days(grid: &Grid) -> Vec<bool> {
    let mut listed = vec![0; grid.dates.len()];
    let is_there = |value: f64| !value.is_nan();
    for stock in 0..grid.tickers.len() {
        if let (Some(first), Some(last)) =
            (grid.column(stock).position(is_there), grid.column(stock).rposition(is_there))
        {
            listed[first..=last].iter_mut().for_each(|count| *count += 1);
        }
    }
    let start = listed.iter().position(|&count| count > 0).unwrap_or(0);
    let present = grid
        .values
        .chunks_exact(grid.tickers.len())
        .map(|row| row.iter().filter(|&&value| is_there(value)).count());
    present
        .enumerate()
        .map(|(row, present)| row < start || present > 0 && 2 * present >= listed[row])
        .collect()
}
