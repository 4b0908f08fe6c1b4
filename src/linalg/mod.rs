//! The linear algebra that nalgebra lacks: a Lanczos iteration, and an inverse built from dense products.

mod cholesky;
mod lanczos;
mod vector;

pub use cholesky::inverse_positive_definite;
pub use lanczos::{BLOCK, KrylovSubspace, SymmetricOperator, TopEigenpairs};
pub use vector::{add_scaled, dot};
