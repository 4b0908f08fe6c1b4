//! Tables and matrices to bytes.

mod chunks;
mod identity;
mod numbers;
mod table;
#[cfg(feature = "formats")]
mod workspace;

pub use identity::{ClassText, NameColumns};
pub use numbers::{Format, Numbers, Rows};
pub use table::{Cell, Table};
#[cfg(feature = "formats")]
pub use workspace::workspace;
