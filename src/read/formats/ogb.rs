//! The `raw` folder of the Open Graph Benchmark: tables with no header, which list the graphs one after another.

use chematic_core::Element;

use super::{input::GraphInput, raw::RawDataset};
use crate::{
    Error, Result,
    base::format::counted,
    read::{
        file::File,
        size::SetSize,
        table::{TableRow, TextTable, values::is_fraction},
        text::quoted,
    },
};

const EDGES: &str = "edge";
const NODE_COUNTS: &str = "num-node-list";
const EDGE_COUNTS: &str = "num-edge-list";
const PARTS: [&str; 6] = [EDGES, NODE_COUNTS, EDGE_COUNTS, "graph-label", "node-label", "node-feat"];
/// A molecule's atoms have this many features, of which the first is the atomic number less 1.
const ATOM_FEATURES: usize = 9;

pub fn is_ogb(files: &[File]) -> bool {
    files.iter().any(|file| [NODE_COUNTS, EDGE_COUNTS].contains(&file.stem()))
}

pub fn is_ogb_part(file: &File) -> bool {
    PARTS.contains(&file.stem())
}

pub(super) fn read<'a>(inputs: &[GraphInput<'a>], raw: &mut RawDataset<'a>) -> Result<()> {
    let file = inputs[0].file;
    let part = |stem: &str| {
        let mut tables =
            inputs.iter().filter(|input| input.file.stem() == stem).filter_map(GraphInput::table);
        match (tables.next(), tables.next()) {
            (_, Some(second)) => {
                Err(Error::in_file(&second.name, "open one OGB set, of one kind of edge, at a time"))
            }
            (table, None) => Ok(table),
        }
    };
    let missing = |stem| Error::in_file(&format!("{stem}.csv"), "this file of the OGB set is missing");
    let needed = |stem| part(stem)?.ok_or_else(|| missing(stem));
    let (node_counts, edge_counts, edges) = (needed(NODE_COUNTS)?, needed(EDGE_COUNTS)?, needed(EDGES)?);
    check_height(edge_counts, node_counts.height())?;
    let mut rows = edges.rows_from(0);
    let mut listed = 0;
    for (nodes, count) in node_counts.rows_from(0).zip(edge_counts.rows_from(0)) {
        let fault = |cause| node_counts.fault(nodes, cause);
        let size = below(node_counts, nodes, 0, u32::MAX)?;
        SetSize { nodes: size as usize, ..SetSize::default() }.within_limits().map_err(fault)?;
        let graph = raw.begin(file).map_err(fault)?;
        (0..size).try_for_each(|_| raw.add_node(graph).map(drop)).map_err(fault)?;
        let count = below(edge_counts, count, 0, u32::MAX)? as usize;
        listed += count;
        for row in rows.by_ref().take(count) {
            let (a, b) = (below(edges, row, 0, size)?, below(edges, row, 1, size)?);
            raw.add_edge(graph, a, b).map_err(|cause| edges.fault(row, cause))?;
        }
    }
    check_height(edges, listed)?;
    if let Some(labels) = part("graph-label")? {
        read_graph_labels(labels, raw)?;
    }
    for (stem, name) in [("node-feat", "feature"), ("node-label", "label")] {
        part(stem)?.map_or(Ok(()), |table| read_node_columns(table, name, raw))?;
    }
    Ok(())
}

/// A graph with no known label has an empty row.
fn read_graph_labels(table: &TextTable, raw: &mut RawDataset) -> Result<()> {
    let last = table.row(table.height() - 1);
    if last.line > raw.graphs.len() {
        return Err(table.fault(last, format!("the set has only {}", counted(raw.graphs.len(), "graph"))));
    }
    for row in table.rows_from(0) {
        for (cell, task) in row.cells().zip(1..) {
            let name = if row.width() == 1 { "label".into() } else { format!("task {task}") };
            raw.graph_attributes.set(&name, row.line - 1, 0, cell);
        }
    }
    Ok(())
}

fn read_node_columns(table: &TextTable, name: &str, raw: &mut RawDataset) -> Result<()> {
    let sizes: Vec<_> = raw.graphs.iter().map(|graph| graph.node_count).collect();
    check_height(table, sizes.iter().map(|&size| size as usize).sum())?;
    let width = table.row(0).width();
    if width > ATOM_FEATURES {
        raw.notes.warn("too many columns to label nodes by", &table.name);
        return Ok(());
    }
    let are_atoms = width == ATOM_FEATURES && !table.row(0).cells().any(is_fraction);
    let names: Vec<_> =
        (1..=width).map(|at| if width == 1 { name.into() } else { format!("{name} {at}") }).collect();
    let nodes = sizes.iter().enumerate().flat_map(|(graph, &size)| (0..size).map(move |node| (graph, node)));
    for ((graph, node), row) in nodes.zip(table.rows_from(0)) {
        if are_atoms {
            let element = Element::from_atomic_number(below(table, row, 0, 119)? as u8 + 1);
            raw.node_attributes.set("element", graph, node, element.map_or("*", |element| element.symbol()));
        }
        for (name, cell) in names.iter().zip(row.cells()).skip(usize::from(are_atoms)) {
            raw.node_attributes.set(name, graph, node, cell);
        }
    }
    Ok(())
}

fn below(table: &TextTable, row: TableRow, column: usize, limit: u32) -> Result<u32> {
    let cell = row.get(column);
    let cause = || format!("expected a whole number below {limit}, but found {}", quoted(cell));
    cell.parse().ok().filter(|&number| number < limit).ok_or_else(|| table.fault(row, cause()))
}

fn check_height(table: &TextTable, rows: usize) -> Result<()> {
    let cause =
        || format!("it has {}, but the OGB set's counts call for {rows}", counted(table.height(), "row"));
    (table.height() == rows).then_some(()).ok_or_else(|| Error::in_file(&table.name, cause()))
}
