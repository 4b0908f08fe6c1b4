//! A market's curves, the network of one day, and the kernel PCA of a range of days.

mod day;
mod defaults;
mod incremental;
mod overview;
mod path;
mod session;

pub use day::{DayChoice, DayView};
pub use overview::{MarketOverview, ranked_days_table};
pub use path::TrajectoryView;
pub use session::MarketSession;

use crate::exec::JobType;

pub(super) const JOBS: &[JobType] = &[JobType::of::<day::CountDay>(), JobType::of::<day::ArrangeStocks>()];
