//! Prices to networks (Section IV-A1): returns, correlations, edges, von Neumann entropy and shocks.
//!
//! A window's results come from its own prices alone, with no running sums, so they are the same however the
//! days are shared out.

mod calendar;
mod curves;
mod events;
mod history;
mod labels;
mod links;
mod pool;
mod prices;
mod rough;
mod shock;
mod simulate;
mod von_neumann;
mod window;

pub(crate) use calendar::{spacing, trading_days};
pub use curves::{Curve, Curves};
pub use events::{Event, named_events};
pub use history::{History, Stretch};
pub use labels::Labels;
pub use links::{Links, Size};
pub use pool::{Band, Ladder};
pub use prices::PriceTable;
pub use shock::{highest, peaks, shocks};
pub use simulate::{planted_crises, simulate};
pub use von_neumann::VonNeumann;
pub use window::{Cut, Frame, Window};

/// The fewest stocks that make a network.
pub const FEWEST_STOCKS: usize = 3;
