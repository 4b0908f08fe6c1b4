//! Bytes to a dataset or a price table, one format a file.

mod archive;
mod file;
pub mod prices;
#[cfg(feature = "formats")]
pub mod sheet;
mod size;
mod summary;
mod terms;
mod tu;

pub use file::File;
use itertools::Itertools;
use serde::{Deserialize, Serialize};

use crate::{Error, Result, base::Note, graph::Dataset, settings::Settings};

/// What some files hold.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Data {
    /// A set of graphs.
    Graphs(Dataset),
    /// A table of prices.
    Prices(prices::PriceTable),
}

impl Data {
    /// What was read, assumed and cleaned.
    pub fn summary(&self) -> Vec<Note> {
        match self {
            Self::Graphs(dataset) => summary::of_graphs(dataset),
            Self::Prices(table) => table.notes.clone(),
        }
    }
}

/// Reads files that belong together, unpacking any archives among them.
pub fn read(files: Vec<File>, settings: &Settings) -> Result<Data> {
    let files = archive::unpack(files)?;
    if tu::recognises(&files) {
        return tu::read(&files, &settings.reading).map(Data::Graphs);
    }
    Err(Error::refused("these files are not a TU set"))
}

/// The kind of each edge in the order of `Graph::edges`, given the rows that the graph was made from.
fn edge_kinds(rows: impl Iterator<Item = ((u32, u32), u32)>) -> Vec<u32> {
    let links = rows.filter(|((a, b), _)| a != b).map(|((a, b), kind)| ((a.min(b), a.max(b)), kind));
    links.sorted_by_key(|link| link.0).dedup_by(|a, b| a.0 == b.0).map(|link| link.1).collect()
}

/// The start of some text from a file, fit for a message.
fn quoted(text: &str) -> String {
    const SHOWN: usize = 40;
    if text.chars().take(SHOWN).any(|sign| sign.is_control() && !sign.is_whitespace()) {
        return "binary data".into();
    }
    let more = if text.chars().nth(SHOWN).is_some() { "…" } else { "" };
    format!("\"{}{more}\"", text.chars().take(SHOWN).collect::<String>())
}
