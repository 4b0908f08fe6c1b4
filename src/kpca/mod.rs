//! Kernel PCA: the directions in which a set of graphs varies most, found from its Gram matrix.

pub mod centred;
mod estimator;
mod fit;
pub mod projection;
mod separation;
mod spectrum;

pub use estimator::KernelPca;
pub use fit::KpcaFit;
pub use projection::Point;
pub use separation::{ClassSpread, neighbour_agreement};
