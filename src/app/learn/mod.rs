//! The worked examples of the Learn view.

mod isomers;
mod margin;
mod pair;
mod potential;

pub use isomers::Isomers;
pub use margin::MarginExample;
pub use pair::KernelExample;
pub use potential::PotentialExample;
