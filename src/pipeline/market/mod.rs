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

use super::JobKind;

pub(super) const JOBS: &[JobKind] = &[
    JobKind::of::<jobs::Ladders>(),
    JobKind::of::<jobs::Sizes>(),
    JobKind::of::<jobs::Spectra>(),
    JobKind::of::<jobs::Counts>(),
    JobKind::of::<day::CountDay>(),
    JobKind::of::<day::Arrange>(),
];
