//! Tables and matrices to bytes.

mod download;
mod identity;
mod numbers;
mod table;
#[cfg(feature = "formats")]
mod workspace;

pub use download::Download;
pub use identity::{ClassText, NameColumns};
pub use numbers::{Columns, Format, Numbers};
pub use table::{Cell, Table};
#[cfg(feature = "formats")]
pub use workspace::workspace;
