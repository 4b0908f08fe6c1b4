//! A market's curves, the network of one day, and the kernel PCA of a range of days.

mod daily;
mod jobs;
mod outline;
mod session;
mod table;

pub(super) use jobs::JOBS;
pub use session::{MarketSession, Path};
pub use table::curves_table;
