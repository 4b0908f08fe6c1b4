//! Tables of prices.

#[cfg(feature = "formats")]
mod reader;

#[cfg(feature = "formats")]
pub use reader::{read, recognises};

use crate::timeline::PriceTable;
