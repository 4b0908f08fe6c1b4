//! Tells what each table is, by its contents. Its name only breaks ties.

use std::borrow::Cow;

use itertools::Itertools;
use rustc_hash::FxHashSet;

use super::{
    graph_names::{DESCRIPTION_WORDS, EDGE_WORDS},
    input::GraphInput,
    join, matrix,
    molecule::smiles,
    plan::{self, EdgePlan},
    roles::{EDGE_PER_COLUMN, MATRIX, RowSample},
};
use crate::{
    Error, Result,
    read::{
        file::words,
        table::{
            TextTable, composed, header,
            values::{is_fraction, is_number, is_time},
        },
    },
    settings::Reading,
};

pub(super) enum TableKind {
    Molecules,
    Edges(EdgePlan),
    EdgePerColumn,
    Matrix(matrix::Margins),
    MatrixMarket,
    /// It describes the nodes or graphs of other files. If they have none of them, it raises this question.
    Description(Option<Error>),
    /// It cannot be read until this question is answered, or at all.
    Unclear(Error),
}

impl TableKind {
    /// The name of its format, if it holds graphs.
    pub fn format(&self) -> Option<&'static str> {
        match self {
            Self::Molecules => Some("SMILES"),
            Self::Edges(plan) if plan.is_declared => Some("table of edges"),
            Self::Edges(_) | Self::EdgePerColumn => Some("list of edges"),
            Self::Matrix(_) | Self::MatrixMarket => Some("adjacency matrix"),
            Self::Description(_) | Self::Unclear(_) => None,
        }
    }
}

/// Whether a table holds graphs even if it also has a column of dates.
pub fn holds_graphs(table: &TextTable, reading: &Reading) -> bool {
    // A saved setting may be meant for other files than these.
    let has_given_roles = |columns: &str| {
        columns.contains("time") && columns.split(',').count() == table.row(table.height() - 1).width()
    };
    header::edge_ends(table).is_some()
        || header::smiles(table).is_some()
        || reading.columns.as_deref().is_some_and(has_given_roles)
        || has_dated_links(table)
}

/// Whether each row is a time and then two nodes. Prices have a header, and are numbers.
fn has_dated_links(table: &TextTable) -> bool {
    let sample = RowSample { table, first: 1 };
    let is_id = |column| {
        let top = || sample.cells(column).take(50);
        !top().any(is_fraction)
            && (is_time(table.row(0).get(0))
                || !top().any(|cell| cell.contains(|sign: char| sign.is_ascii_digit())))
    };
    let is_word =
        |cell: &str| cell.chars().all(|sign| !sign.is_ascii_digit()) && cell.contains(char::is_alphabetic);
    let has_only_words = || table.row(0).width() == 3 && sample.all(1, is_word) && sample.all(2, is_word);
    let are_ends = || table.row(0).width() <= 5 && (sample.overlap(1, 2) > 0.0 || has_only_words());
    is_id(1) && is_id(2) && sample.all(0, is_time) && are_ends()
}

/// Whether a table has a row for each of some nodes.
pub fn lists_nodes(table: &TextTable) -> bool {
    let top = table.below_titles();
    table
        .row(top)
        .find(header::NODE)
        .is_some_and(|column| RowSample { table, first: top }.cells(column).all_unique())
}

/// Whether an input would be taken to describe other files, if it came with some.
pub fn is_description(input: &GraphInput) -> bool {
    let kind = |table| of(input, table, &FxHashSet::default(), true, &Reading::default());
    input.table().map(kind).is_some_and(|kind| matches!(kind, TableKind::Description(None)))
}

/// The kind of each input that is a table.
pub(super) fn of_each(inputs: &[GraphInput], reading: &Reading) -> Result<Vec<Option<TableKind>>> {
    let names =
        inputs.iter().flat_map(|input| [input.file.base_name(), input.file.stem()]).map(composed).collect();
    let classify = |may_describe| {
        inputs
            .iter()
            .map(|input| Some(of(input, input.table()?, &names, may_describe, reading)))
            .collect_vec()
    };
    let describes = |kind: &Option<TableKind>| matches!(kind, Some(TableKind::Description(_)));
    let mut kinds = classify(inputs.len() > 1);
    if inputs.len() > 1 && kinds.iter().all(describes) {
        // Some table must hold the graphs. Only those whose header has a key column stay descriptions.
        kinds = classify(false);
    }
    let Some(columns) = reading.columns.as_deref() else { return Ok(kinds) };

    // The setting answers the open question if there is one, and otherwise overrules the guesses.
    let is_open = |(input, kind): (&GraphInput, &Option<TableKind>)| {
        matches!(kind, Some(TableKind::Unclear(Error::Undecided { .. }))) && input.tab().is_none()
    };
    let has_question = inputs.iter().zip(&kinds).any(is_open);
    let only_describe = kinds.iter().all(describes);
    let has_graphs = kinds.iter().flatten().any(|kind| kind.format().is_some());
    for (input, kind) in inputs.iter().zip(&mut kinds) {
        let (Some(table), Some(kind)) = (input.table(), kind) else { continue };
        let applies = match kind {
            TableKind::Unclear(Error::Undecided { .. }) => input.tab().is_none() || !has_graphs,
            TableKind::Description(Some(_)) => {
                has_question && !is_named_as_description(input) && inputs.len() > 2
            }
            TableKind::Description(None) => only_describe,
            TableKind::Edges(plan) => !has_question || !plan.is_declared,
            TableKind::Matrix(_) => !has_question,
            TableKind::Molecules => inputs.len() == 1 && header::smiles(table).is_none(),
            _ => false,
        };
        if applies {
            *kind = match columns {
                EDGE_PER_COLUMN => TableKind::EdgePerColumn,
                MATRIX => TableKind::Matrix(
                    matrix::margins(table)
                        .ok_or_else(|| Error::in_file(&table.name, "this is no square matrix of numbers"))?,
                ),
                _ => TableKind::Edges(plan::given(table, columns, reading.first_row)?),
            };
        }
    }
    Ok(kinds)
}

/// `files` has the names of all the files that came with this one.
fn of(
    input: &GraphInput,
    table: &TextTable,
    files: &FxHashSet<Cow<str>>,
    may_describe: bool,
    reading: &Reading,
) -> TableKind {
    let top = table.below_titles();
    let names_column = |name: &String| table.row(top).find(&[name]).is_some();
    if input.file.is_smiles_list()
        || header::smiles(table).is_some()
        || reading.smiles_column.iter().any(names_column)
    {
        return TableKind::Molecules;
    }
    if table.banner.starts_with("%%MatrixMarket") || input.file.extension() == "mtx" {
        return TableKind::MatrixMarket;
    }
    if let Some(plan) = plan::declared(table, &input.file.extension()) {
        return plan.map_or_else(TableKind::Unclear, TableKind::Edges);
    }
    if let Some(margins) = matrix::margins(table).filter(|margins| margins.are_sure(table)) {
        return TableKind::Matrix(margins);
    }
    if smiles::column_by_content(table).is_some() {
        return TableKind::Molecules;
    }
    let sample = RowSample { table, first: top };
    let may_describe = may_describe && sample.cells(1).next().is_some();
    let is_file = |cell: &&str| !is_number(cell) && files.contains(cell.rsplit('/').next().unwrap_or(cell));
    let names_files = may_describe && 2 * sample.cells(0).filter(is_file).count() > sample.cells(0).count();
    let inferred = plan::inferred(table, reading.first_row);
    let is_unique = |column| sample.cells(column).all_unique();
    let is_linked = || sample.overlap(0, 1) > 0.0;
    // Under `name,friend` or `id,partner`, names that come again in both columns are edges.
    if names_files || join::has_key(table) && (may_describe || is_unique(0) || !is_linked()) {
        return TableKind::Description(None);
    }
    // Numeric labels may equal node ids by chance, but they repeat and the ids do not.
    if may_describe && is_named_as_description(input) && (!is_linked() || is_unique(0) && !is_unique(1)) {
        return TableKind::Description(None);
    }
    match inferred {
        Ok(plan) => TableKind::Edges(plan),
        Err(question) if may_describe && is_unique(0) && !is_linked() => {
            TableKind::Description(Some(question))
        }
        Err(question) => TableKind::Unclear(question),
    }
}

/// Whether its name says that a table describes other files. The last known word decides: `graph_labels` does,
/// and `target_network` does not.
fn is_named_as_description(input: &GraphInput) -> bool {
    let describes = |word: String| match word.as_str() {
        word if DESCRIPTION_WORDS.contains(&word) => Some(true),
        word if EDGE_WORDS.contains(&word) => Some(false),
        _ => None,
    };
    words(input.tab().unwrap_or(input.file.stem())).rev().find_map(describes) == Some(true)
}
