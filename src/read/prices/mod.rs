//! Tables of prices.

mod calendar;
#[cfg(feature = "formats")]
mod reader;
mod table;

pub(crate) use calendar::trading_days;
#[cfg(feature = "formats")]
pub use reader::{read, recognises};
pub use table::PriceTable;
