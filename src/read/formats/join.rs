//! Joins a table that describes nodes or graphs to those read from other files.

use itertools::Itertools;
use rustc_hash::FxHashMap;

use super::{
    attributes::AttributeStore,
    graph_names::{GraphNames, Partners},
    input::GraphInput,
    raw::RawDataset,
};
use crate::{
    Error, Result,
    read::{
        numeric::has_decimal_commas,
        table::{
            TOP_ROWS, TableRow, TextTable,
            header::{self, GRAPH, NODE},
            values::{is_number, with_point},
        },
        terms::whole,
        text::quoted,
    },
};

/// How many tables may each describe the nodes of every graph.
const SHARED_TABLES: usize = 20;
const OTHER_KEYS: [&str; 7] = ["file", "file name", "path", "name", "ticker", "symbol", "sector"];
/// How many columns are tried as the one that names what a row describes.
const TRIED: usize = 20;

/// Whether a table's header says that its rows describe nodes, graphs or stocks.
pub(super) fn has_key(table: &TextTable) -> bool {
    table.row(table.below_titles()).find(&[NODE, GRAPH, &OTHER_KEYS].concat()).is_some()
}

/// Joins each table. One that fits nothing raises its question, or is left out if it is one sheet of several.
pub(super) fn add_all(
    tables: &[(&GraphInput, Option<Error>)],
    partners: &Partners,
    raw: &mut RawDataset,
) -> Result<()> {
    if tables.is_empty() {
        return Ok(());
    }
    let (names, mut shared) = (GraphNames::of(raw), 0);
    for (input, question) in tables {
        let Some(table) = input.table() else { continue };
        if add(table, &names, partners.get(input), tables.len() > 1, &mut shared, raw)? {
            if question.is_some() {
                raw.notes.warn("taken to describe the other files, and not as edges", &table.name);
            }
            continue;
        }
        if table.tab.is_none() {
            let cause = "no column of this table names the nodes or the graphs of the other files";
            return Err(question
                .clone()
                .unwrap_or_else(|| table.fault(table.row(table.below_titles()), cause)));
        }
        raw.notes.warn("tabs left out", &table.name);
    }
    Ok(())
}

/// Says whether the table fits. `shared` counts the tables that have been applied to every graph.
fn add(
    table: &TextTable,
    names: &GraphNames,
    partner: Option<usize>,
    is_checked: bool,
    shared: &mut usize,
    raw: &mut RawDataset,
) -> Result<bool> {
    let top = table.below_titles();
    let header = table.row(top);
    let best = |test: &dyn Fn(&str) -> bool| {
        let hits =
            |column| table.rows_from(top).take(10 * TOP_ROWS).filter(|row| test(row.get(column))).count();
        let columns = (0..header.width().min(TRIED)).rev().map(|column| (hits(column), column));
        columns.filter(|(hits, _)| *hits > 0).max_by_key(|(hits, _)| *hits).map(|(_, column)| column)
    };
    let names_graphs = |&column: &usize| table.rows_from(top).any(|row| names.get(row.get(column)).is_some());
    let only = partner.or((raw.graphs.len() == 1).then_some(0));
    let graph_column =
        header.find(GRAPH).filter(names_graphs).or_else(|| best(&|cell| names.get(cell).is_some()));
    let is_node = |cell: &str| raw.graphs[only.unwrap_or(0)].ids.contains(&*whole(cell));
    let names_nodes = |&column: &usize| table.rows_from(top).any(|row| is_node(row.get(column)));
    let node_column = header.find(NODE).filter(names_nodes).or_else(|| best(&is_node));
    let cells = |column| table.rows_from(top + 1).map(move |row| row.get(column));
    let is_decimal = |column| table.separator == Some('\t') && has_decimal_commas(cells(column));
    let join = |key| TableJoin {
        table,
        top,
        key,
        is_checked,
        are_decimal: (0..header.width()).map(is_decimal).collect(),
    };
    match (only, graph_column, node_column) {
        (Some(graph), _, Some(key)) => join(key).nodes(raw, None, &|_| Some(graph)),
        (None, Some(column), Some(key))
            if key != column && header.find(NODE) == Some(key) && repeats(table, column) =>
        {
            join(key).nodes(raw, Some(column), &|row| names.get(row.get(column)))
        }
        (_, Some(key), _) => join(key).graphs(raw, names),
        (None, None, Some(_)) if *shared == SHARED_TABLES => Err(table.fault(
            header,
            "no graph's file is named to match this table, as a-edges.csv is for a-nodes.csv",
        )),
        (None, None, Some(key)) => {
            *shared += 1;
            join(key).shared_nodes(raw)
        }
        (_, None, None) => return Ok(false),
    }
    .map(|()| true)
}

fn repeats(table: &TextTable, column: usize) -> bool {
    !table.rows_from(0).map(|row| row.get(column)).all_unique()
}

struct TableJoin<'s> {
    table: &'s TextTable,
    top: usize,
    /// The column that names what each row describes.
    key: usize,
    /// Whether other tables may give the same values, which must then agree.
    is_checked: bool,
    /// For each column, whether it is one between tabs whose commas are decimal marks.
    are_decimal: Vec<bool>,
}

/// Columns with their headings.
type NamedColumns = Vec<(usize, String)>;

impl<'s> TableJoin<'s> {
    /// The other columns and the rows. Without a header, a lone other column is called `default_name`.
    fn body(
        &self,
        is_known: bool,
        default_name: &str,
    ) -> (NamedColumns, impl Iterator<Item = TableRow<'s>> + use<'s>) {
        let top = self.table.row(self.top);
        let has_header = has_key(self.table) || !is_known && !is_number(top.get(self.key));
        let headings = header::column_names(has_header.then_some(top), top.used_width());
        let mut others =
            headings.into_iter().enumerate().filter(|(column, _)| *column != self.key).collect_vec();
        if let ([(_, heading)], false) = (&mut others[..], has_header) {
            *heading = default_name.into();
        }
        (others, self.table.rows_from(self.top + usize::from(has_header)))
    }

    fn graphs(&self, raw: &mut RawDataset, names: &GraphNames) -> Result<()> {
        let (columns, rows) = self.body(names.get(self.table.row(self.top).get(self.key)).is_some(), "class");
        if let [(_, heading)] = &columns[..] {
            raw.likely_class = Some(heading.clone());
        }
        let mut seen = FxHashMap::default();
        for row in rows {
            let Some(graph) = names.get(row.get(self.key)) else {
                raw.notes.warn("rows that name no graph", row.get(self.key));
                continue;
            };
            self.check_repeat(seen.insert(graph, row), row)?;
            self.describe(&mut raw.graph_attributes, &columns, row, (graph, 0))?;
        }
        raw.notes.note("table of graphs", &self.table.name);
        Ok(())
    }

    /// A node that is in no edge is added.
    fn nodes(
        &self,
        raw: &mut RawDataset,
        graph_column: Option<usize>,
        graph_of: &dyn Fn(TableRow) -> Option<usize>,
    ) -> Result<()> {
        let top = self.table.row(self.top);
        let is_known =
            graph_of(top).is_some_and(|graph| raw.graphs[graph].ids.contains(&*whole(top.get(self.key))));
        let (mut columns, rows) = self.body(is_known, "label");
        columns.retain(|(column, _)| Some(*column) != graph_column);
        let (mut seen, mut added) = (FxHashMap::default(), 0);
        for row in rows {
            let id = whole(row.get(self.key));
            let graph = graph_of(row)
                .filter(|&graph| raw.graphs[graph].ids.len() == raw.graphs[graph].node_count as usize);
            let graph = graph.filter(|_| !id.is_empty());
            let graph = graph.ok_or_else(|| self.table.fault(row, "this row names no node of any graph"))?;
            added += usize::from(!raw.graphs[graph].ids.contains(&*id));
            let node = raw.node(graph, &id).map_err(|cause| self.table.fault(row, cause))?;
            self.check_repeat(seen.insert((graph, node), row), row)?;
            self.describe(&mut raw.node_attributes, &columns, row, (graph, node))?;
        }
        raw.notes.note("table of nodes", &self.table.name);
        raw.notes.add("nodes in the table but in no edge", (added > 0).then_some(added), true);
        Ok(())
    }

    /// One table for the nodes of every graph, as for brain regions or genes.
    fn shared_nodes(&self, raw: &mut RawDataset) -> Result<()> {
        let is_known = raw.graphs[0].ids.contains(&*whole(self.table.row(self.top).get(self.key)));
        let (columns, rows) = self.body(is_known, "label");
        // Each column is copied for every graph.
        let (kept, left_out) = columns.split_at(columns.len().min(TRIED));
        raw.notes.add("attributes too sparse or many to keep", left_out.iter().map(|(_, name)| name), true);
        let mut by_id = FxHashMap::default();
        for row in rows {
            self.check_repeat(by_id.insert(whole(row.get(self.key)), row), row)?;
        }
        for graph in 0..raw.graphs.len() {
            for node in 0..raw.graphs[graph].ids.len() {
                if let Some(&row) = by_id.get(&*raw.graphs[graph].ids[node]) {
                    self.describe(&mut raw.node_attributes, kept, row, (graph, node as u32))?;
                }
            }
        }
        raw.notes.note("table of nodes", &self.table.name);
        Ok(())
    }

    fn describe(
        &self,
        store: &mut AttributeStore,
        columns: &[(usize, String)],
        row: TableRow,
        owner: (usize, u32),
    ) -> Result<()> {
        for (column, heading) in columns.iter().take_while(|(column, _)| *column < row.width()) {
            let cell = row.get(*column);
            let value = if self.are_decimal[*column] {
                cell.replace(',', ".").into()
            } else {
                with_point(self.table, cell)
            };
            store.join(heading, owner, &value, self.is_checked).map_err(|earlier| {
                let [key, value, earlier] = [row.get(self.key), &value, &earlier].map(quoted);
                self.table.fault(
                    row,
                    format!("the {heading} of {key} is {value} here, but {earlier} in another table"),
                )
            })?;
        }
        Ok(())
    }

    fn check_repeat(&self, earlier: Option<TableRow>, row: TableRow) -> Result<()> {
        earlier.filter(|earlier| !earlier.cells().eq(row.cells())).map_or(Ok(()), |earlier| {
            let cause =
                format!("{} is described otherwise on line {}", quoted(row.get(self.key)), earlier.line);
            Err(self.table.fault(row, cause))
        })
    }
}
