//! From vectors to kernel values (Equation 6).
//!
//! Every method, baselines included, is a sparse vector for each graph and a [`BaseKernel`] for two vectors.

mod base_kernel;
pub mod baseline;
mod exp;
mod index;
mod inverted;

pub use base_kernel::BaseKernel;
pub use index::{KernelIndex, Preparation};
