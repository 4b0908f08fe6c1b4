//! Every format of graphs but TU's. Each reader adds to one [`RawDataset`], of which `assemble` makes a dataset.

mod assemble;
mod attributes;
mod dgcnn;
mod edge_list;
mod first_row;
mod folders;
mod gexf;
mod gml;
mod graph_names;
mod graphml;
mod guess;
mod input;
mod join;
mod json;
mod matrix;
mod molecule;
mod node_link;
mod ogb;
mod pajek;
mod plan;
mod raw;
mod roles;
mod sif;
mod sniff;
mod table_kind;
mod xml;

pub(super) use guess::{label_rank, may_be_label};
pub(super) use input::{GraphInput, InputContent};
use itertools::Itertools;
pub(super) use ogb::{is_ogb, is_ogb_part};
use raw::RawDataset;
use sniff::FileFormat;
pub(super) use sniff::{refuse_known_binary, sniff};
use table_kind::TableKind;
pub(super) use table_kind::{holds_graphs, is_description, lists_nodes};
pub(super) use xml::declared_encoding;

use super::{file::File, notes::ReadNotes, table::ALL_SHEETS};
use crate::{
    Error, Result,
    base::Guess,
    graph::Dataset,
    settings::{FirstRow, Reading},
};

/// An input, with its kind if it is a table.
type Classified<'i, 'a> = (&'i GraphInput<'a>, Option<TableKind>);

/// Reads graphs, and the tables that describe them.
pub(super) fn read(
    inputs: &[GraphInput],
    reading: &Reading,
    with_hydrogens: bool,
    notes: ReadNotes,
) -> Result<Dataset> {
    let mut raw = RawDataset { with_hydrogens, notes, ..RawDataset::default() };
    if inputs.iter().any(|input| is_ogb(std::slice::from_ref(input.file))) {
        raw.notes.note("format", "OGB");
        ogb::read(inputs, &mut raw)?;
        return assemble::dataset(raw, reading);
    }
    let (partitions, inputs): (Vec<_>, Vec<_>) = (inputs.iter().zip(table_kind::of_each(inputs, reading)?))
        .partition(|(input, kind)| kind.is_none() && pajek::is_partition(input.file));
    let (sources, others): (Vec<_>, Vec<_>) =
        inputs.into_iter().partition(|(_, kind)| kind.as_ref().is_none_or(|kind| kind.format().is_some()));
    let descriptions = descriptions_among(others, !sources.is_empty(), &mut raw)?;
    let Some((first, _)) = sources.first() else {
        let table = descriptions.first().map_or_else(|| partitions[0].0, |(input, _)| input);
        let cause = "this table describes nodes, graphs or stocks, but holds no edges, SMILES or prices: add the files that do";
        return Err(Error::in_file(&table.file.name, cause));
    };
    if reading.sheet.is_none() {
        ask_for_sheets(&sources, &descriptions)?;
    }

    let format = |(input, kind): &Classified| match &input.content {
        InputContent::Format(format) => Some(format.to_string()),
        InputContent::Table(_) => kind.as_ref()?.format().map(String::from),
    };
    raw.notes.add("format", sources.iter().filter_map(format), false);
    let mut partners = graph_names::Partners::default();
    let mut partitions =
        partitions.iter().map(|(input, _)| input.file).into_group_map_by(|file| (file.folder(), file.stem()));
    for (input, kind) in &sources {
        let before = raw.graphs.len();
        read_one(input, kind, reading, &mut raw)?;
        // Among files of one molecule each, a faulty one is listed like a faulty row.
        if raw.graphs.len() == before && (sources.len() == 1 || raw.unreadable.is_empty()) {
            return Err(assemble::nothing_read(&raw, &input.file.name));
        }
        for partition in partitions.remove(&(input.file.folder(), input.file.stem())).unwrap_or_default() {
            pajek::read(partition, &mut raw)?;
        }
        for graph in (before..raw.graphs.len()).filter(|_| sources.len() > 1) {
            raw.graph_attributes.set("sheet", graph, 0, input.tab().unwrap_or_default());
        }
        partners.add(input, before..raw.graphs.len());
    }
    if let Some(file) = partitions.values().flatten().min_by_key(|file| &file.name) {
        return Err(Error::in_file(&file.name, "no network has the same name as this partition"));
    }
    if raw.graphs.is_empty() {
        return Err(assemble::nothing_read(&raw, &first.file.name));
    }
    folders::describe(&mut raw, reading.folder_level)?;
    join::add_all(&descriptions, &partners, &mut raw)?;
    note_columns(&sources, reading, &mut raw);
    let mut set = assemble::dataset(raw, reading)?;
    if sources.iter().map(|(input, _)| &input.file.name).all_equal() {
        set.name = first.file.stem().into();
    }
    Ok(set)
}

/// Reads a molecule from each string.
pub(super) fn from_smiles(smiles: &[String], reading: &Reading, with_hydrogens: bool) -> Result<Dataset> {
    let file = File { name: "SMILES".into(), bytes: Vec::new() };
    let mut raw = RawDataset { with_hydrogens, ..RawDataset::default() };
    for (text, number) in smiles.iter().zip(1..) {
        molecule::smiles::add(&file, text.trim(), &mut raw)
            .map_err(|cause| Error::Graph { number, message: format!("graph {number}: {cause}") })?;
    }
    assemble::dataset(raw, reading)
}

/// The descriptions among the tables that hold no graphs, each with the question to raise if it fits none.
/// An unclear table stops the reading, unless it is a sheet beside others that hold graphs.
fn descriptions_among<'i, 'a>(
    tables: Vec<Classified<'i, 'a>>,
    has_graphs: bool,
    raw: &mut RawDataset,
) -> Result<Vec<(&'i GraphInput<'a>, Option<Error>)>> {
    let (mut descriptions, mut errors) = (Vec::new(), Vec::new());
    for (input, kind) in tables {
        match (kind, input.table()) {
            (Some(TableKind::Description(question)), _) => descriptions.push((input, question)),
            (_, Some(table)) if has_graphs && table.tab.is_some() => {
                raw.notes.warn("tabs left out", &table.name)
            }
            (Some(TableKind::Unclear(error)), _) => errors.push(error),
            _ => {}
        }
    }
    let first = errors.into_iter().min_by_key(|error| !matches!(error, Error::Undecided { .. }));
    first.map_or(Ok(descriptions), Err)
}

/// Several sheets of graphs may be parts of one set, or versions of it.
fn ask_for_sheets(sources: &[Classified], descriptions: &[(&GraphInput, Option<Error>)]) -> Result<()> {
    let tabs = sources.iter().filter_map(|(input, _)| Some((&input.file.name, input.tab()?)));
    let Some((file, _)) = tabs.clone().duplicates_by(|(file, _)| *file).next() else { return Ok(()) };
    let names = tabs.map(|(_, tab)| tab).unique().collect_vec();
    let question = format!("{file}: {} sheets hold graphs. Which should be read?", names.len());
    let described = || descriptions.iter().filter_map(|(input, _)| input.tab()).unique();
    let options = names.iter().map(|&name| [name].into_iter().chain(described()).join(","));
    Err(Error::ask(question, "sheet", [ALL_SHEETS.into()].into_iter().chain(options)))
}

fn read_one<'a>(
    input: &GraphInput<'a>,
    kind: &Option<TableKind>,
    reading: &Reading,
    raw: &mut RawDataset<'a>,
) -> Result<()> {
    let file = input.file;
    match (&input.content, kind) {
        (InputContent::Format(format), _) => match format {
            FileFormat::GraphMl => graphml::read(file, raw),
            FileFormat::Gexf => gexf::read(file, raw),
            FileFormat::Gml => gml::read(file, raw),
            FileFormat::NodeLink => node_link::read(file, raw),
            FileFormat::Dgcnn => dgcnn::read(file, raw),
            FileFormat::Sdf => molecule::sdf::read(file, raw),
            FileFormat::Sif => sif::read(file, raw),
            FileFormat::Pajek => pajek::read(file, raw),
        },
        (InputContent::Table(table), Some(kind)) => match kind {
            TableKind::Molecules => molecule::smiles::read(file, table, raw, reading),
            TableKind::Edges(plan) => edge_list::read(file, table, plan, reading.time_order, raw),
            TableKind::EdgePerColumn => edge_list::read_transposed(file, table, raw),
            TableKind::Matrix(margins) => matrix::read_square(file, table, *margins, raw),
            TableKind::MatrixMarket => matrix::read_market(file, table, raw),
            TableKind::Description(_) | TableKind::Unclear(_) => Ok(()),
        },
        (InputContent::Table(_), None) => Ok(()),
    }
}

/// Warns of guessed columns, and offers the roles of the columns for change where all the lists of edges agree on them.
fn note_columns(sources: &[Classified], reading: &Reading, raw: &mut RawDataset) {
    let plans = sources.iter().filter_map(|(input, kind)| match kind {
        Some(TableKind::Edges(plan)) => Some((input.table()?, plan)),
        _ => None,
    });
    for (table, plan) in plans.clone().filter(|(_, plan)| !plan.is_declared) {
        if reading.columns.is_none() && plan.width > 2 {
            raw.notes.warn("columns taken as", plan.roles.iter().join(","));
        }
        let is_doubtful = plan.is_top_guessed
            && plan.top_row == FirstRow::Edge
            && table.row(plan.top).cells().eq(["0", "1"]);
        if reading.first_row.is_none() && is_doubtful {
            raw.notes.warn("taken as an edge", "the first row, 0,1, which pandas also writes as a header");
        }
    }
    let tables = sources.iter().filter(|(_, kind)| kind.is_some()).count();
    match (plans.clone().next(), &reading.columns) {
        (Some((table, plan)), _)
            if plans.clone().count() == tables && plans.map(|(_, plan)| &plan.roles).all_equal() =>
        {
            let value = plan.roles.iter().join(",");
            let preview = Some(roles::preview(table, plan.top, &plan.roles, plan.width));
            raw.notes.guess(Guess { preview, ..Guess::new("columns", &value, [&value]) });
        }
        (_, Some(columns)) if tables > 0 => raw.notes.guess(Guess::new("columns", columns, [columns])),
        _ => {}
    }
}
