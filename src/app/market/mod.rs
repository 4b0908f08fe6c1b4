//! A market's curves, the network of one day, and the kernel PCA of a range of days.

mod daily;
mod day;
mod jobs;
mod outline;
mod overview;
mod path;
mod session;
mod usual;

pub use day::{DayChoice, Root, ShownDay};
pub use overview::{MarketOverview, Standout, standouts_table};
pub use path::{Path, ShownPath};
pub use session::MarketSession;

use super::JobType;

pub(super) const JOBS: &[JobType] = &[
    JobType::of::<jobs::Ladders>(),
    JobType::of::<jobs::Sizes>(),
    JobType::of::<jobs::Spectra>(),
    JobType::of::<jobs::Counts>(),
    JobType::of::<day::CountDay>(),
    JobType::of::<day::Arrange>(),
];
