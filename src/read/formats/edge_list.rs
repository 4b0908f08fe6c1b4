//! Reads a list of edges by its plan.

use std::borrow::Cow;

use indexmap::IndexMap;
use itertools::Itertools;

use super::{
    plan::EdgePlan,
    raw::{Fault, IGNORED_ON_EDGES, RawDataset},
    roles::Role,
};
use crate::{
    Error, Result,
    base::Guess,
    read::{
        file::File,
        size::SetSize,
        table::{
            TableRow, TextTable, header,
            times::{self, TimeColumn},
            values::{is_number, number},
        },
        terms::whole,
        text::{is_missing, quoted},
    },
    settings::{DateOrder, FirstRow},
};

const LIST_SIGNS: [char; 3] = [',', ';', '|'];

pub(super) fn read<'a>(
    file: &'a File,
    table: &TextTable,
    plan: &EdgePlan,
    time_order: Option<DateOrder>,
    raw: &mut RawDataset<'a>,
) -> Result<()> {
    let top = table.row(plan.top);
    if plan.first() == table.height() {
        return Err(table.fault(top, "there are no edges below this header"));
    }
    let header = (plan.top_row == FirstRow::Header).then_some(top);
    note_assumptions(table, plan, header, raw);
    let columns = EdgeColumns::of(&plan.roles);
    let first_graph = raw.graphs.len();
    let mut graphs = IndexMap::new();
    let mut last = None;
    let mut rows = Vec::new();
    for (row, index) in table.rows_from(plan.first()).zip(plan.first() as u32..) {
        // Exports that were joined end to end repeat their header.
        if header.is_some_and(|header| header.cells().eq(row.cells())) {
            continue;
        }
        let cell = |column: Option<usize>| column.map_or("", |column| row.get(column));
        let (name, class) = (cell(columns.graph), cell(columns.class));
        let mut add = || {
            let graph = match last {
                Some((known, graph)) if known == (name, class) => graph,
                _ => graph_named(name, class, &mut graphs, file, raw)?,
            };
            last = Some(((name, class), graph));
            columns.add_edges(row, graph, raw)
        };
        add().map_err(|cause| table.fault(row, cause))?;
        rows.extend(columns.time.map(|_| index));
    }
    if let Some(column) = columns.time.filter(|_| columns.target.1 != Role::Neighbours && graphs.len() == 1) {
        let times = times::read(table, &rows, column, ("time-order", time_order), &mut raw.notes);
        let spans = |TimeColumn { has_dates, values }| {
            (has_dates, values.into_iter().map(|time| [time; 2]).collect())
        };
        raw.graphs[first_graph].times = Some(times.map(spans));
    }
    if plan.top_row == FirstRow::Counts {
        add_counted_nodes(top, raw).map_err(|cause| table.fault(top, cause))?;
    }
    warn_of_doubtful_names(first_graph, raw);
    Ok(())
}

/// Points out names that may be typing slips, or several names in one cell. Both stay nodes of their own.
fn warn_of_doubtful_names(first_graph: usize, raw: &mut RawDataset) {
    for ids in raw.graphs[first_graph..].iter().map(|graph| &graph.ids) {
        raw.notes.warn_of_similar(ids.iter().map(|id| &**id));
        let names_node = |id: &str| id.split(LIST_SIGNS).any(|part| ids.contains(part.trim()));
        let lists = ids.iter().filter(|id| id.contains(LIST_SIGNS) && names_node(id));
        raw.notes.add("cells that may list several nodes, each taken as one", lists, true);
    }
}

/// Reads two rows, of sources and of targets, as PyG's `edge_index` is saved.
pub(super) fn read_transposed<'a>(file: &'a File, table: &TextTable, raw: &mut RawDataset<'a>) -> Result<()> {
    let fault = |cause| Error::in_file(&table.name, cause);
    // pandas adds a row and perhaps a column of numbers.
    let rows = table.rows_from(usize::from(table.height() == 3)).collect_tuple();
    let left = usize::from(table.row(0).get(0).is_empty());
    let Some((sources, targets)) = rows.filter(|(a, b)| {
        a.filled() == a.used_width() && b.filled() == b.used_width() && a.filled() == b.filled()
    }) else {
        return Err(fault(
            "with an edge in each column, there must be two full rows of the same length".into(),
        ));
    };
    let graph = raw.begin(file).map_err(fault)?;
    raw.graphs[graph].lists_both_ways = true;
    for (a, b) in sources.cells().zip(targets.cells()).take(sources.filled()).skip(left) {
        let (a, b) = (raw.node(graph, &whole(a)).map_err(fault)?, raw.node(graph, &whole(b)).map_err(fault)?);
        raw.add_edge(graph, a, b).map_err(fault)?;
    }
    Ok(())
}

/// The index of a graph, which is begun if its name is new. Its rows must agree on its class.
fn graph_named<'a, 't>(
    name: &'t str,
    class: &'t str,
    graphs: &mut IndexMap<Cow<'t, str>, (usize, &'t str)>,
    file: &'a File,
    raw: &mut RawDataset<'a>,
) -> Fault<usize> {
    let id = whole(name);
    if !graphs.contains_key(&id) {
        graphs.insert(id.clone(), (raw.begin(file)?, ""));
        raw.set_graph_attribute("name", &id);
    }
    let (graph, known) = &mut graphs[&id];
    if known.is_empty() {
        raw.graph_attributes.set("class", *graph, 0, class);
        *known = class;
    } else if !class.is_empty() && whole(class).to_lowercase() != whole(known).to_lowercase() {
        return Err(format!(
            "graph {} has the class {} here, and {} above",
            quoted(name),
            quoted(class),
            quoted(known)
        ));
    }
    Ok(*graph)
}

/// Adds the nodes that a first row counts but no edge names. They count from 0 unless the last id is in use.
fn add_counted_nodes(counts: TableRow, raw: &mut RawDataset) -> Fault {
    let nodes: usize = counts.get(0).parse().map_err(|_| "expected the number of nodes")?;
    SetSize { nodes, ..SetSize::default() }.within_limits()?;
    let graph = raw.last();
    let start = usize::from(!raw.graphs[graph].ids.contains("0"));
    (start..start + nodes).try_for_each(|id| raw.node(graph, &id.to_string()).map(drop))?;
    match raw.graphs[graph].node_count as usize == nodes {
        true => Ok(()),
        false => Err(format!("this row counts {nodes} nodes, but the edges name others")),
    }
}

fn note_assumptions(table: &TextTable, plan: &EdgePlan, header: Option<TableRow>, raw: &mut RawDataset) {
    let listed = if plan.roles.contains(&Role::Neighbours) { plan.roles.len() } else { plan.width };
    for (column, name) in header::column_names(header, listed).iter().enumerate() {
        match plan.roles.get(column).unwrap_or(&Role::Unused) {
            Role::Unused if column == 0 && header.is_some_and(|header| header.get(0).is_empty()) => {}
            Role::Unused if column > 1 && plan.roles.contains(&Role::Neighbours) => {}
            Role::Unused => raw.notes.note(IGNORED_ON_EDGES, name),
            Role::Time => raw.notes.note("times from", name),
            Role::Weight => raw.notes.note("weights from", name),
            _ => {}
        }
    }
    let kind =
        header.and_then(|header| header.find(&["type"])).map(|column| table.row(plan.first()).get(column));
    raw.is_directed |=
        kind.is_some_and(|kind| kind.eq_ignore_ascii_case("directed")) || table.banner.starts_with("% asym");
    raw.notes.add(
        "title lines passed over",
        table.rows_from(0).take(plan.top).map(|row| row.line),
        !plan.is_declared,
    );
    if plan.is_top_guessed {
        let options = [FirstRow::Header, FirstRow::Edge, plan.top_row].into_iter().unique();
        raw.notes.guess(Guess::new("first-row", plan.top_row, options));
    }
}

struct EdgeColumns {
    source: usize,
    target: (usize, Role),
    weight: Option<usize>,
    time: Option<usize>,
    graph: Option<usize>,
    class: Option<usize>,
}

impl EdgeColumns {
    fn of(roles: &[Role]) -> Self {
        let column = |role| roles.iter().position(|&other| other == role);
        Self {
            source: column(Role::Source).unwrap_or(0),
            target: roles.iter().copied().find_position(|role| role.is_target()).unwrap_or((1, Role::Target)),
            weight: column(Role::Weight),
            time: column(Role::Time),
            graph: column(Role::Graph),
            class: column(Role::Class),
        }
    }

    fn add_edges(&self, row: TableRow, graph: usize, raw: &mut RawDataset) -> Fault {
        let (column, role) = self.target;
        let (a, b) = (whole(row.get(self.source)), whole(row.get(column)));
        // Beside a name, `NA` may be Namibia.
        let is_lacking = |end: &str, other: &str| end.is_empty() || is_missing(end) && is_number(other);
        if is_lacking(&a, &b) || role != Role::Neighbours && is_lacking(&b, &a) {
            return Err(format!(
                "expected the two ends of an edge, but found {}",
                quoted(row.cells().join(" ").trim())
            ));
        }
        if role == Role::Neighbours {
            raw.graphs[graph].lists_both_ways = true;
            // A list may be written `1: 2 3`.
            let source = raw.node(graph, a.strip_suffix(':').unwrap_or(&a))?;
            return row.cells().skip(column).filter(|cell| !is_lacking(cell, &a)).try_for_each(|cell| {
                let target = raw.node(graph, &whole(cell))?;
                raw.add_edge(graph, source, target)
            });
        }
        let mut node = |id: Cow<str>, mode: &str| match role {
            Role::Item => {
                let known = raw.graphs[graph].node_count;
                let node = raw.node(graph, &format!("{mode} {id}"))?;
                if node == known {
                    raw.node_attributes.set("mode", graph, node, mode);
                }
                Ok(node)
            }
            _ => raw.node(graph, &id),
        };
        let (a, b) = (node(a, "source")?, node(b, "item")?);
        raw.add_edge(graph, a, b)?;
        if let Some(cell) = self.weight.map(|column| row.get(column)).filter(|cell| !is_missing(cell)) {
            let weight =
                number(cell).ok_or_else(|| format!("expected a weight, but found {}", quoted(cell)))?;
            // `1,200` may also have its thousands grouped.
            if cell
                .split_once(',')
                .is_some_and(|(whole, rest)| rest.len() == 3 && whole.trim_start_matches('-') != "0")
            {
                raw.notes.warn("commas taken as decimal marks", cell);
            }
            raw.set_weight(graph, Some(weight));
        }
        Ok(())
    }
}
