//! Tables of prices.

#[cfg(feature = "formats")]
mod reader;
mod table;

#[cfg(feature = "formats")]
pub use reader::{read, recognises};
pub use table::PriceTable;
