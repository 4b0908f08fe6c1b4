//! Compounding returns into prices.

use jiff::{
    ToSpan,
    civil::{Date, Weekday},
};

use super::{
    checks::is_weekend,
    grid::{PriceGrid, locate},
    source::PriceSource,
};
use crate::{
    Error, Result,
    base::Time,
    read::notes::ReadNotes,
    settings::Quantity,
    timeline::{spacing, trading_days},
};

/// Leaves prices as they are, and compounds any kind of returns.
pub fn turn_into_prices(
    grid: &mut PriceGrid,
    sources: &[PriceSource],
    quantity: Quantity,
    notes: &mut ReadNotes,
) -> Result<()> {
    let ratio: fn(f64) -> f64 = match quantity {
        Quantity::Prices => {
            let unusable = grid.values.iter().filter(|&&price| price <= 0.0).count();
            if unusable > 0 {
                notes.warn("prices of zero or less", unusable);
            }
            return Ok(());
        }
        Quantity::Signals => return Ok(()),
        Quantity::Returns => |value| 1.0 + value,
        Quantity::PercentReturns => |value| 1.0 + value / 100.0,
        Quantity::LogReturns => f64::exp,
        Quantity::PercentLogReturns => |value| (value / 100.0).exp(),
        Quantity::Ratios => |value| value,
    };
    if grid.values[..grid.tickers.len()].iter().any(|value| !value.is_nan()) {
        let start = date_before(&grid.dates);
        notes.note("starting date added", start);
        grid.dates.insert(0, start);
        grid.values.splice(..0, vec![f64::NAN; grid.tickers.len()]);
    }
    notes.note("prices", "compounded from 1");
    compound(grid, ratio).map_err(|(row, stock)| {
        let (ticker, date) = (&grid.tickers[stock], grid.dates[row]);
        let cause = format!("read as {quantity}, {ticker} has no possible price on {date}");
        locate(sources, ticker, date)
            .map_or(Error::refused(&cause), |(source, cell)| source.table.fault(cell.row, &cause))
    })
}

/// The day or moment one row before the first.
fn date_before(times: &[Time]) -> Time {
    if let [first @ Time::Moment(_), second, ..] = times {
        return Time::Moment(Time::moment(2.0 * first.value() - second.value()));
    }
    let dates: Vec<Date> = times.iter().filter_map(|time| time.date()).collect();
    let step = match spacing(&dates) {
        Some("weeks") => 1.week(),
        Some("months") => 1.month(),
        Some("quarters") => 3.months(),
        Some("years") => 1.year(),
        _ if dates[0].weekday() == Weekday::Monday && !times.iter().any(is_weekend) => 3.days(),
        _ => 1.day(),
    };
    dates[0].saturating_sub(step).into()
}

/// Replaces returns, below a blank first row, with prices; or gives the row and stock of an impossible one.
///
/// A return needs the price before it, so the last trading day of a gap takes the level at which the stock
/// resumes. After a gap of one day, that price follows another, and the step between them is a restart.
fn compound(grid: &mut PriceGrid, ratio: fn(f64) -> f64) -> std::result::Result<(), (usize, usize)> {
    let stocks = grid.tickers.len();
    let mut trading = trading_days(grid.values.chunks_exact(stocks), stocks, |value| !value.is_nan());
    // The rows above the first return are where the starting prices go.
    trading.iter_mut().take_while(|is_trading| !**is_trading).for_each(|is_trading| *is_trading = true);
    for stock in 0..stocks {
        // The blank trading days since the stock's last return, and the latest of them. The first gap counts as long.
        let (mut level, mut blanks, mut latest) = (1.0, 1, 0);
        for (row, &is_trading) in trading.iter().enumerate() {
            let value = grid.values[row * stocks + stock];
            if value.is_nan() {
                if is_trading {
                    (blanks, latest) = (blanks + 1, row);
                }
                continue;
            }
            if blanks > 0 {
                grid.values[latest * stocks + stock] = level;
            }
            if blanks == 1 {
                grid.restarts.push((latest, stock));
            }
            let price = level * ratio(value);
            if !price.is_finite() || price < 0.0 {
                return Err((row, stock));
            }
            grid.values[row * stocks + stock] = price;
            (level, blanks) = (if price > 0.0 { price } else { 1.0 }, 0);
        }
    }
    grid.restarts.sort_unstable();
    Ok(())
}
