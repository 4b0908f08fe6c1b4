//! The worked examples of the Learn view.

mod isomers;
mod margin;
mod pair;
mod well;

pub use isomers::{IsomerRow, Isomers};
pub use margin::{Accuracies, Margin};
pub use pair::{PairMember, WorkedPair};
pub use well::WorkedWell;
