//! Bytes to a dataset or a price table, one format a file.

mod adjust;
mod archive;
#[cfg(not(target_arch = "wasm32"))]
pub mod disk;
mod file;
#[cfg(feature = "formats")]
mod formats;
mod parts;
pub mod prices;
#[cfg(feature = "formats")]
pub mod sheet;
mod simple;
mod size;
mod summary;
mod terms;
mod text;
mod tu;
#[cfg(feature = "formats")]
pub mod workspace;

pub use file::File;
use itertools::Itertools;
use serde::{Deserialize, Serialize};
pub(crate) use summary::summary_of_graphs;
use text::{lines, quoted};

use crate::{
    Error, Result,
    base::{Note, words::counted},
    graph::Dataset,
    settings::{Group, ReadOptions},
};

/// What some files hold.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Data {
    /// A set of graphs.
    Graphs(Dataset),
    /// A table of prices.
    Prices(crate::timeline::PriceTable),
}

impl Data {
    /// What was read, assumed and cleaned.
    pub fn summary(&self) -> Vec<Note> {
        match self {
            Self::Graphs(dataset) => summary_of_graphs(dataset),
            Self::Prices(table) => table.summary(),
        }
    }
}

/// Reads files that belong together, unpacking any archives among them.
///
/// Graphs are numbered in the order of the files, and of each archive's members.
pub fn read(files: Vec<File>, settings: &ReadOptions) -> Result<Data> {
    let name = common_name(&files);
    let first =
        files.first().map(|file| file.name.clone()).ok_or_else(|| Error::refused("no file was given"))?;
    let files = archive::unpack(files)?;
    if files.is_empty() {
        return Err(Error::in_file(&first, "it holds no data"));
    }
    let data = match tu::recognises(&files) {
        true => Data::Graphs(tu::read(&files, &settings.reading)?),
        #[cfg(feature = "formats")]
        false => formats::read(files, settings)?,
        #[cfg(not(feature = "formats"))]
        false => {
            return Err(Error::in_file(&first, "without the feature `formats`, only TU sets can be read"));
        }
    };
    let Data::Graphs(mut set) = data else { return Ok(data) };
    if set.name.is_empty() {
        set.name = name;
    }
    adjust::apply(set, &settings.reading).map(Data::Graphs)
}

/// Whether files dropped later complete those `held`, and do not replace them: more stocks, a table of
/// sectors, nodes or classes, the edges for such a table, or another file of the same TU set.
#[cfg(feature = "formats")]
pub fn adds_to(held: &[File], dropped: &[File]) -> bool {
    let unpacked = |files: &[File]| archive::unpack(files.to_vec()).ok().filter(|files| !files.is_empty());
    let Some(dropped) = unpacked(dropped) else { return false };
    if tu::is_whole(&dropped) {
        return false;
    }
    let Some(held) = unpacked(held) else { return false };
    tu::adds_to(&held, &dropped).unwrap_or_else(|| formats::adds_to(held, dropped))
}

/// The name of the one file, or of the innermost folder that holds them all.
fn common_name(files: &[File]) -> String {
    if let [file] = files {
        return file.stem().into();
    }
    let folder =
        |depth| files.iter().map(|file| file.folder().split('/').nth(depth)).all_equal_value().ok()?;
    let innermost = (0..).map_while(folder).filter(|name| !matches!(*name, "" | "." | "..")).last();
    innermost.map_or_else(|| counted(files.len(), "file"), String::from)
}

/// Reads new graphs for a model of another set. A setting that names something which only that set has,
/// such as its class column, is left to the reader's guess.
pub fn read_beside(files: Vec<File>, settings: &ReadOptions) -> Result<Data> {
    match read(files.clone(), settings) {
        Err(Error::Setting { name, .. })
            if ["class", "name-column", "smiles-column", "tu-set"].contains(&&*name) =>
        {
            let mut guessing = settings.clone();
            guessing.reading.set(&name, "auto")?;
            if guessing == *settings { read(files, settings) } else { read_beside(files, &guessing) }
        }
        outcome => outcome,
    }
}
