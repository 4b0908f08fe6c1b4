//! The graph kernels that LSEK is compared with, each as one sparse vector for a graph.
//!
//! | method | vector | [`BaseKernel`](super::Rule) |
//! |---|---|---|
//! | `labels`, `wl` | [`subtree::histogram`] | `Cosine` |
//! | `wl-oa` | [`subtree::histogram`] | `Intersection` |
//! | `sp` | [`shortest_path::vector`] | `Cosine` |
//! | `core-sp` | [`cores::vector`] | `Cosine` |
//! | `rw` | [`random_walk::vector`] | `Cosine` |
//! | `gk` | [`sampling::vector`] | `Cosine` |
//! | `jtqk` | [`subtree::weighted_histogram`] of [`quantum_walk::probabilities`] | `JensenTsallis` |
//!
//! Each `seconds` is a rough time on one core of a browser. An error's text follows the name of its graph.

pub mod cores;
mod lanczos;
pub mod quantum_walk;
pub mod random_walk;
pub mod sampling;
pub mod shortest_path;
pub mod subtree;
mod tridiagonal;
