//! A C-SVM on a Gram matrix. Graphs are known here only by their rows, and classes by numbers from 0.

mod distances;
mod machine;
mod solver;

pub use distances::Distances;
pub use machine::{BinarySvm, Svm};
