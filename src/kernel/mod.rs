//! From vectors to kernel values (Equation 6).
//!
//! Every method, baselines included, is a sparse vector for each graph and a [`Rule`] for two vectors.

pub mod baseline;
mod comparer;
mod exp;
mod index;
mod rule;

pub use comparer::{Comparer, Preparation};
pub use rule::Rule;
