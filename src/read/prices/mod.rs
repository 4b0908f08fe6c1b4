//! Tables of prices.

mod table;

pub use table::PriceTable;
