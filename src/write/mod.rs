//! Tables and matrices to bytes.

mod download;
mod numbers;
mod table;

pub use download::Download;
pub use numbers::{Columns, Format, Numbers};
pub use table::{Cell, Table};
