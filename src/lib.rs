//! The Labeled Subgraph Entropy Kernel of Sun, Ai, Zhang and Hancock (arXiv 2303.13543), with exact graphlet
//! counts, eight other graph kernels, kernel PCA, a C-SVM and market networks.
//!
//! | feature | what it adds |
//! |---|---|
//! | `cli` (default) | the `lsek` command, and `formats` |
//! | `formats` | every reader but that of TU sets |
//! | `web`, `web-starter`, `web-reader` | the page's three WebAssembly modules |

// Each front end uses only a part of the crate. The build with all of them finds what is really unused.
#![cfg_attr(
    not(all(feature = "cli", feature = "web", feature = "web-reader")),
    allow(dead_code, unused_imports)
)]

// A module imports only from those above it.
mod base;
mod settings;

mod exec;

mod graph;

mod entropy;
mod graphlet;

mod kernel;

mod kpca;

mod model;

mod timeline;

mod read;
mod write;

mod layout;
mod plot;

mod app;

#[cfg(feature = "cli")]
mod cli;
#[cfg(feature = "bindings")]
mod wasm;

#[cfg(test)]
extern crate self as lsek;
#[cfg(test)]
#[path = "../tests/unit/mod.rs"]
mod tests;

pub use base::{Error, Result};
#[cfg(feature = "cli")]
#[doc(hidden)]
pub use cli::main as command_line;
pub use jiff::civil::Date;
pub use timeline::{Curves, PriceTable, Timeline};
