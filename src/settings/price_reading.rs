//! The settings that overrule what the readers of prices guess.

use super::{
    domain::{AnyText, OrAuto},
    table::settings,
};

settings! {
    /// How files of prices are read.
    PriceReading {
        /// The column that holds the price, where a file has several for each stock.
        column: Option<String> = None, "price-column", "Price column", OrAuto(AnyText);
    }
}
