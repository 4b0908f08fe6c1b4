//! The Labeled Subgraph Entropy Kernel of Sun, Ai, Zhang and Hancock (arXiv 2303.13543).
//!
//! Data flows down the list of modules below, and each imports only from those above it.

pub mod base;

pub mod settings;

pub mod graph;

pub mod read;

pub mod graphlet;

pub mod entropy;

pub mod kernel;

pub mod kpca;

pub mod classify;

pub mod market;

pub mod write;

pub mod plot;

pub mod pipeline;

#[cfg(feature = "bindings")]
mod wasm;

pub use base::{Error, Result};
