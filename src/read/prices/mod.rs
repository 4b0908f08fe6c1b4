//! Tables of prices.

mod table;
#[cfg(feature = "formats")]
mod wide;

pub use table::PriceTable;
#[cfg(feature = "formats")]
pub use wide::{read, recognises};
