//! The linear algebra that nalgebra lacks or is slow at: a Lanczos iteration, dense products and Cholesky.

mod cholesky;
mod lanczos;
mod products;
mod vector;

pub use cholesky::Cholesky;
pub use lanczos::{BLOCK, KrylovSubspace, SymmetricOperator, TopEigenpairs};
pub use products::{SECONDS_PER_PRODUCT, add_lower_products, zero_triangle};
pub use vector::{add_scaled, dot};
