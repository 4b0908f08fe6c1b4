//! The Labeled Subgraph Entropy Kernel of Sun, Ai, Zhang and Hancock (arXiv 2303.13543), with exact graphlet
//! counts, eight other graph kernels, kernel PCA, a C-SVM and market networks.
//!
//! From petgraph graphs, whose node weights are their labels, to a Gram matrix:
//!
//! ```
//! use lsek::{graph::{Dataset, Graph}, pipeline::{Session, Work}, settings::Settings};
//! use petgraph::graph::UnGraph;
//!
//! let ring = UnGraph::<u32, ()>::from_edges([(0, 1), (1, 2), (2, 3), (3, 0)]);
//! let star = UnGraph::<u32, ()>::from_edges([(0, 1), (0, 2), (0, 3)]);
//! let graphs = [&ring, &star, &ring].map(|graph| Graph::from_petgraph(graph, |&label| label));
//! let session = Session::new(Dataset::from_graphs(graphs.into()));
//! let gram = lsek::block_on(session.gram(&Work::default(), &Settings::with([("kernel", "minmax")])?))?;
//! assert_eq!(gram.get(0, 2), 1.0);
//! assert!(gram.get(0, 1) < 0.5);
//! # Ok::<(), lsek::Error>(())
//! ```
//!
//! A [`pipeline::Session`] gives every other stage in the same way, and [`read::read`] makes a dataset from
//! files. Stages are `async` only so that a browser can interrupt them: [`block_on`] needs no runtime.
//!
//! | feature | what it adds |
//! |---|---|
//! | `cli` (default) | the `lsek` command, and `formats` |
//! | `formats` | every reader but that of TU sets |
//! | `web`, `web-starter`, `web-reader` | the page's three WebAssembly modules |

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
pub use pollster::block_on;
