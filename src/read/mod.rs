//! Bytes to a dataset or a price table.
//!
//! Files are unpacked (`archive`) and read as a TU set (`tu`), or else sorted by their contents (`inputs`) and
//! handed by `dispatch` to the readers in `prices` or `formats`. `adjust` then applies the common settings.

mod adjust;
mod archive;
mod choice;
mod data;
#[cfg(not(target_arch = "wasm32"))]
pub mod disk;
#[cfg(feature = "formats")]
mod dispatch;
mod file;
mod folds;
#[cfg(feature = "formats")]
mod formats;
#[cfg(feature = "python")]
pub mod in_memory;
#[cfg(feature = "formats")]
mod inputs;
mod labels;
mod node_numbers;
#[cfg(feature = "formats")]
mod notes;
mod numeric;
mod parts;
#[cfg(feature = "formats")]
pub mod prices;
mod simple;
mod size;
mod summary;
#[cfg(feature = "formats")]
pub mod table;
mod targets;
mod terms;
mod text;
mod timed;
mod training;
mod tu;
mod weights;
#[cfg(feature = "formats")]
pub mod workspace;

use choice::NONE;
pub use data::Data;
pub use file::File;
pub use folds::FoldTable;
use itertools::Itertools;
pub(crate) use summary::summary_of_graphs;
pub use targets::numeric_columns;
pub use training::TrainingFormat;

use crate::{
    Error, Result,
    base::format::counted,
    settings::{Group, Positions, ReadOptions},
};

/// Reads files that belong together, unpacking any archives among them.
///
/// Graphs are numbered in the order of the files, and of each archive's members. The files within a folder
/// are sorted by path first, unless the options say to keep their order.
pub fn read(files: Vec<File>, options: &ReadOptions) -> Result<Data> {
    read_with(files, options, false)
}

/// Reads new graphs for a model, as its training set was read. Their class or value is never guessed: it comes
/// from the training set's column if they have it. Other settings that do not fit them are passed over.
pub fn read_beside(files: Vec<File>, options: &ReadOptions, training: &TrainingFormat) -> Result<Data> {
    const OPTIONAL: [&str; 14] = [
        "snapshots",
        "label",
        "label-bins",
        "label-cuts",
        "attributes",
        "class-threshold",
        "name-column",
        "smiles-column",
        "tu-set",
        "columns",
        "sheet",
        "folder-level",
        "min-weight",
        "density",
    ];
    let is_label_given = options.reading.label.is_some();
    let mut options = ReadOptions { reading: training.applied(&options.reading)?, ..options.clone() };
    loop {
        let outcome = read_with(files.clone(), &options, training.has_hydrogens);
        let Err(Error::Setting { name, .. }) = &outcome else { return outcome };
        let before = options.reading.clone();
        match name.as_str() {
            "class" => options.reading.class = Some(NONE.into()),
            "target" => options.reading.target = Some(NONE.into()),
            "label" if is_label_given => {}
            "neighbourhoods" => options.reading.neighbourhoods = 0,
            "positions" => options.reading.positions = Positions::Layout,
            name if OPTIONAL.contains(&name) => _ = options.reading.set(name, "auto")?,
            _ => {}
        }
        if options.reading == before {
            return outcome;
        }
    }
}

#[cfg_attr(not(feature = "formats"), allow(unused_variables))]
fn read_with(mut files: Vec<File>, options: &ReadOptions, with_hydrogens: bool) -> Result<Data> {
    let options = &with_one_target(options)?;
    if !options.keep_order {
        file::sort_within_folders(&mut files);
    }
    let name = common_name(&files);
    let first =
        files.first().map(|file| file.name.clone()).ok_or_else(|| Error::refused("no file was given"))?;
    let files = archive::unpack(files)?;
    if files.is_empty() {
        return Err(Error::in_file(&first, "it holds no data"));
    }
    let data = match tu::recognises(&files) {
        true => Data::Graphs(tu::read(&files, &options.reading)?),
        #[cfg(feature = "formats")]
        false => dispatch::read(files, options, with_hydrogens)?,
        #[cfg(not(feature = "formats"))]
        false => {
            return Err(Error::in_file(&first, "without the feature `formats`, only TU sets can be read"));
        }
    };
    let Data::Graphs(mut set) = data else { return Ok(data) };
    if set.name.is_empty() {
        set.name = name;
    }
    adjust::apply(set, &options.reading).map(Data::Graphs)
}

/// With a numeric target, no class is looked for.
fn with_one_target(options: &ReadOptions) -> Result<ReadOptions> {
    let is_named =
        |column: &Option<String>| column.as_ref().is_some_and(|name| !name.eq_ignore_ascii_case(NONE));
    let mut options = options.clone();
    if is_named(&options.reading.target) {
        if is_named(&options.reading.class) {
            return Err(choice::invalid_setting(
                "class",
                options.reading.class.unwrap_or_default(),
                "none where a target is given",
            ));
        }
        options.reading.class = Some(NONE.into());
    }
    Ok(options)
}

/// Whether files make sense only beside others: tables of nodes, classes or sectors, or part of a TU set.
#[cfg(feature = "formats")]
pub fn needs_other_files(files: &[File]) -> bool {
    unpacked(files).is_some_and(|files| match tu::recognises(&files) {
        true => !tu::is_whole(&files),
        false => dispatch::only_describes(files),
    })
}

/// Whether files dropped later could complete those `held`: more stocks, a table of sectors, nodes or
/// classes, the edges for such a table, or another file of the same TU set.
#[cfg(feature = "formats")]
pub fn adds_to(held: &[File], dropped: &[File]) -> bool {
    let Some(dropped) = unpacked(dropped).filter(|files| !tu::is_whole(files)) else { return false };
    let Some(held) = unpacked(held) else { return false };
    tu::adds_to(&held, &dropped).unwrap_or_else(|| dispatch::adds_to(held, dropped))
}

#[cfg(feature = "formats")]
fn unpacked(files: &[File]) -> Option<Vec<File>> {
    archive::unpack(files.to_vec()).ok().filter(|files| !files.is_empty())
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
