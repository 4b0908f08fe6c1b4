//! Every setting with its default, range and meaning, in one group for each stage.
//!
//! The library's parameters, the page's controls, its links and the command line's options are all made from
//! these tables. The choice of method is declared with the methods, in `kernel`.

mod classify;
pub mod domain;
mod graphs;
mod market;
mod price_reading;
mod reading;
mod table;

pub use classify::*;
pub use domain::Control;
pub use graphs::*;
pub use market::*;
pub use price_reading::*;
pub use reading::*;
pub use table::{Group, SettingSpec, unknown};
pub(crate) use table::{choices, settings};

/// Options that override what the readers would guess.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct ReadOptions {
    /// How files of graphs are read.
    pub reading: Reading,
    /// How files of prices are read.
    pub price_reading: PriceReading,
    /// Whether the files stay in the order given, where those within a folder would be sorted by path.
    pub keep_order: bool,
}
