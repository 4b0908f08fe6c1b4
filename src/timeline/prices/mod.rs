//! Correlation networks from prices (Section IV-A1), one for each sliding window of days.
//!
//! A window's results come from its own prices alone, with no running sums, so they do not depend on how the
//! days are divided among workers.

mod adjacency;
mod builder;
mod calendar;
mod events;
mod first_pass;
mod history;
mod labels;
mod networks;
mod pooled;
mod quantized;
mod simulate;
mod spec;
mod table;
mod window;

pub use builder::{NetworkChunk, uncountable_on};
pub use calendar::{spacing, trading_days};
pub use events::{Event, named_events};
pub use first_pass::{SizeJob, ThresholdJob};
pub use history::PriceHistory;
pub use labels::StockLabels;
pub use networks::CorrelationNetworks;
pub use simulate::{planted_crises, simulate};
pub use spec::{NetworkSpec, WindowSpec};
pub use table::PriceTable;
pub use window::CorrelationWindow;
#[cfg(test)]
pub use {pooled::ThresholdRange, spec::Cutoff};
