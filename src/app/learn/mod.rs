//! The worked examples of the Learn view.

mod isomers;
mod margin;
mod pair;
mod potential;

pub use isomers::Isomers;
pub use margin::Margin;
pub use pair::WorkedPair;
pub use potential::WorkedWell;
