//! Tables and matrices to bytes.

mod table;

pub use table::{Cell, Table};
