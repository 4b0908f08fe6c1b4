//! Reading files of graphs.

use super::common;

mod archives;
pub mod cases;
mod choices;
mod columns;
mod downloads;
mod edge_lists;
mod fixtures;
mod molecules;
mod mutations;
mod networks;
mod numbers;
mod other_formats;
mod real_files;
mod tables;
mod training;
mod tu;
mod weights;
mod workspaces;

use lsek::{
    Error, Result,
    graph::{Category, Dataset},
    read::{Data, File, read},
};

fn file(name: &str, contents: impl AsRef<[u8]>) -> File {
    File { name: name.into(), bytes: contents.as_ref().into() }
}

fn files(texts: &[(&str, &str)]) -> Vec<File> {
    texts.iter().map(|(name, text)| file(name, text)).collect()
}

fn try_files(files: Vec<File>, changes: &[(&str, &str)]) -> Result<Dataset> {
    read(files, &common::read_options(changes)).map(|data| match data {
        Data::Graphs(dataset) => dataset,
        Data::Prices(table) => panic!("{} was read as prices", table.name),
    })
}

#[track_caller]
fn open_with(texts: &[(&str, &str)], changes: &[(&str, &str)]) -> Dataset {
    try_files(files(texts), changes).unwrap()
}

#[track_caller]
fn open(name: &str, text: &str) -> Dataset {
    open_with(&[(name, text)], &[])
}

/// Checks the file and line that a fault blames, and some words of its cause.
#[track_caller]
fn assert_fault(texts: &[(&str, &str)], place: &str, words: &str) {
    let message = try_files(files(texts), &[]).unwrap_err().to_string();
    assert!(message.starts_with(&format!("{place}: ")) && message.contains(words), "{message}");
}

/// The setting that a question is about, and the answers that it offers.
#[track_caller]
fn question(texts: &[(&str, &str)]) -> (String, Vec<String>) {
    match try_files(files(texts), &[]) {
        Err(Error::Undecided { setting, options, .. }) => (setting, options),
        other => panic!("nothing was asked: {other:?}"),
    }
}

fn note<'a>(set: &'a Dataset, item: &str) -> Option<&'a str> {
    set.notes.iter().find(|note| note.item == item).map(|note| note.value.as_str())
}

fn warning<'a>(set: &'a Dataset, item: &str) -> Option<&'a str> {
    set.notes.iter().find(|note| note.item == item && note.warning).map(|note| note.value.as_str())
}

fn names(categories: &[Category]) -> Vec<&str> {
    categories.iter().map(|category| category.name.as_str()).collect()
}

/// The names of one graph's node labels.
fn labels(set: &Dataset, graph: usize) -> Vec<&str> {
    set.graphs[graph].labels().iter().map(|&label| set.labels[label as usize].name.as_str()).collect()
}

/// The name of each graph's class, or `-`.
fn classes(set: &Dataset) -> Vec<&str> {
    (0..set.graphs.len()).map(|graph| set.class_of(graph).map_or("-", |class| &class.name)).collect()
}

fn graph_names(set: &Dataset) -> Vec<&str> {
    set.records.iter().map(|record| record.name.as_deref().unwrap_or("-")).collect()
}

fn edges(set: &Dataset, graph: usize) -> Vec<(u32, u32)> {
    set.graphs[graph].edges().collect()
}

fn edge_labels(set: &Dataset, graph: usize) -> Vec<&str> {
    set.graphs[graph].edge_labels.iter().map(|&kind| set.edge_labels[kind as usize].name.as_str()).collect()
}
