//! Kernel PCA: the directions in which a set of graphs varies most, found from its Gram matrix.

mod centred;
mod eigen;
mod projection;
mod separation;
mod spectrum;

pub use centred::Centred;
pub use eigen::TopEigenpairs;
pub use projection::{AXES, Point, Projection};
pub use separation::{ClassSpread, neighbour_agreement};
pub use spectrum::PositiveSum;
