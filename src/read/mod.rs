//! Bytes to a dataset or a price table, one format a file.

pub mod prices;
#[cfg(feature = "formats")]
pub mod sheet;

use serde::{Deserialize, Serialize};

use crate::{Error, Result, graph::Dataset, settings::Settings};

/// A file as the user gave it.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct File {
    /// Its name, after any folders that it was given in, separated by `/`.
    pub name: String,
    /// Its contents.
    #[serde(with = "serde_bytes")]
    pub bytes: Vec<u8>,
}

/// What some files hold.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Data {
    /// A set of graphs.
    Graphs(Dataset),
    /// A table of prices.
    Prices(prices::PriceTable),
}

/// Reads files that belong together, unpacking any archives among them.
pub fn read(_files: Vec<File>, _settings: &Settings) -> Result<Data> {
    Err(Error::refused("no format is known yet"))
}
