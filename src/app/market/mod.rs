//! A timeline's curves, its regimes, the network of one snapshot, and the kernel PCA of a range of them.
//!
//! The snapshots come from `stocks`, which correlates prices or signals, or from `networks`, which holds graphs.

mod day;
mod defaults;
mod incremental;
mod networks;
mod notes;
mod overview;
mod path;
mod regimes;
mod session;
mod snapshot;
mod stocks;

pub use day::{DayChoice, DayView};
pub use overview::{MarketOverview, Marks, ranked_days_table};
pub use path::TrajectoryView;
pub use regimes::RegimeView;
pub use session::{TimelineInfo, TimelineSession};

use crate::exec::JobType;

pub(super) const JOBS: &[JobType] =
    &[JobType::of::<snapshot::CountDay>(), JobType::of::<stocks::ArrangeStocks>()];
