#![doc = include_str!("../docs/library.md")]
// Each front end uses only a part of the crate. The build with all of them finds what is really unused.
#![cfg_attr(
    not(all(feature = "cli", feature = "python", feature = "web", feature = "web-reader")),
    allow(dead_code, unused_imports)
)]

// A module imports only from those above it.
mod base;
mod settings;

mod exec;
mod linalg;

mod graph;

mod entropy;
mod graphlet;

mod motif;

mod kernel;

mod kpca;

mod model;

mod timeline;

mod read;
mod write;

#[cfg(not(target_arch = "wasm32"))]
mod input;

mod layout;
mod plot;

mod app;

#[cfg(feature = "cli")]
mod cli;
#[cfg(feature = "python")]
mod python;
#[cfg(feature = "bindings")]
mod wasm;

#[cfg(test)]
extern crate self as lsek;
#[cfg(test)]
#[path = "../tests/unit/mod.rs"]
mod tests;

pub use base::{ColumnPreview, Error, Gram, Matrix, Note, Preview, Result, Shape, Time, WeightPreview};
#[cfg(feature = "cli")]
#[doc(hidden)]
pub use cli::main as command_line;
pub use graph::{Dataset, Graph, Target};
#[cfg(not(target_arch = "wasm32"))]
pub use input::{read_graphs, read_prices};
pub use jiff::civil::Date;
pub use kernel::{FittedKernel, GraphKernel, Method};
pub use kpca::KernelPca;
pub use model::{
    Confidence, CrossValidation, Estimate, Evaluation, Learner, Metric, Model, Prediction, RegressionErrors,
    Splitter,
};
pub use motif::{MotifScore, Motifs};
pub use read::{Data, File};
pub use settings::{
    BaseKernelType, ClassWeights, DateOrder, DecimalMark, EdgeRule, EntropyParams, FirstRow, Fragments,
    LabelCodes, NetworkParams, Part, Positions, PriceReading, Protocol, Quantity, ReadOptions, Reading,
    Scale, Series, StockLabel,
};
pub use timeline::{Curves, PriceTable, Regimes, Timeline};
