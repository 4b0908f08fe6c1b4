//! Paths and cycles by depth-first search.

mod budget;
mod cycles;
mod paths;

pub use budget::{BUDGET, PathBounds};
pub use cycles::Cycles;
pub use paths::Paths;
