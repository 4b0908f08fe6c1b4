//! Joins a table that describes nodes or graphs to those read from other files.

use itertools::Itertools;
use rustc_hash::FxHashMap;

use super::{draft::Draft, edge_list::GRAPH, table};
use crate::{
    Result,
    base::Note,
    read::{
        File, quoted,
        sheet::{Row, Sheet, TOP_ROWS, composed},
        summary,
        terms::whole,
    },
};

const NODE: [&str; 4] = ["node id", "node", "vertex", "id"];
const OTHER_KEYS: [&str; 7] = ["file", "file name", "path", "name", "ticker", "symbol", "sector"];
/// How many columns are tried as the one that names what a row describes.
const TRIED: usize = 20;

/// Whether a table's header says that its rows describe nodes, graphs or stocks.
pub(super) fn has_key(sheet: &Sheet) -> bool {
    sheet.row(sheet.below_titles()).find(&[&NODE[..], &GRAPH, &OTHER_KEYS].concat()).is_some()
}

/// The graphs by every name that a table may call them. A name that several share maps to `None`.
pub(super) struct GraphNames(FxHashMap<String, Option<usize>>);

impl GraphNames {
    pub fn of(draft: &Draft) -> Self {
        let (columns, _) = draft.graph_attributes.columns(&(0..=draft.entries.len()).collect_vec());
        let is_name =
            |name: &str| ["name", "title", "id"].iter().any(|known| name.eq_ignore_ascii_case(known));
        let mut names = FxHashMap::default();
        for (graph, entry) in draft.entries.iter().enumerate() {
            let file = entry.file;
            let folder = file.folder().rsplit('/').next().unwrap_or_default();
            let paths = [format!("{folder}/{}", file.base_name()), format!("{folder}/{}", file.stem())];
            let own = columns.iter().filter(|column| is_name(column.name)).map(|column| column.values[graph]);
            let all =
                [&file.name, file.base_name(), file.stem(), &paths[0], &paths[1]].into_iter().chain(own);
            for name in all.filter(|name| !name.is_empty()) {
                let known = names.entry(composed(name).to_lowercase()).or_insert(Some(graph));
                *known = known.filter(|&known| known == graph);
            }
        }
        Self(names)
    }

    fn get(&self, name: &str) -> Option<usize> {
        *self.0.get(&whole(name).to_lowercase())?
    }
}

/// The graphs that a table goes with by its file's name, as `a-nodes.csv` with `a-edges.csv`.
pub(super) fn partners(draft: &Draft) -> FxHashMap<String, Vec<usize>> {
    let names = draft.entries.iter().map(|entry| entry.file.name.to_lowercase().replace("edge", "node"));
    names.zip(0..).into_group_map().into_iter().collect()
}

pub(super) fn add(file: &File, names: &GraphNames, partner: Option<usize>, draft: &mut Draft) -> Result<()> {
    let sheet = table::read(file)?;
    let top = sheet.below_titles();
    let header = sheet.row(top);
    let best = |test: &dyn Fn(&str) -> bool| {
        let hits =
            |column| sheet.rows_from(top).take(10 * TOP_ROWS).filter(|row| test(row.get(column))).count();
        let columns = (0..header.width().min(TRIED)).rev().map(|column| (hits(column), column));
        columns.filter(|(hits, _)| *hits > 0).max_by_key(|(hits, _)| *hits).map(|(_, column)| column)
    };
    let names_graphs = |&column: &usize| sheet.rows_from(top).any(|row| names.get(row.get(column)).is_some());
    let only = partner.or((draft.entries.len() == 1).then_some(0));
    let graph_column =
        header.find(&GRAPH).filter(names_graphs).or_else(|| best(&|cell| names.get(cell).is_some()));
    let is_node = |cell: &str| draft.entries[only.unwrap_or(0)].ids.contains(&*whole(cell));
    let names_nodes = |&column: &usize| sheet.rows_from(top).any(|row| is_node(row.get(column)));
    let node_column = header.find(&NODE).filter(names_nodes).or_else(|| best(&is_node));
    let join = |key| Join { sheet: &sheet, top, key };
    match (only, graph_column, node_column) {
        (Some(graph), _, Some(key)) => join(key).nodes(draft, None, &|_| Some(graph)),
        (None, Some(column), Some(key))
            if key != column && header.find(&NODE) == Some(key) && repeats(&sheet, column) =>
        {
            join(key).nodes(draft, Some(column), &|row| names.get(row.get(column)))
        }
        (_, Some(key), _) => join(key).graphs(draft, names),
        (None, None, Some(key)) => join(key).shared_nodes(draft),
        (_, None, None) => {
            Err(sheet
                .fault(header, "no column of this table names the nodes or the graphs of the other files"))
        }
    }
}

fn repeats(sheet: &Sheet, column: usize) -> bool {
    !sheet.rows_from(0).map(|row| row.get(column)).all_unique()
}

struct Join<'s> {
    sheet: &'s Sheet,
    top: usize,
    /// The column that names what each row describes.
    key: usize,
}

/// Columns with their headings.
type Headings = Vec<(usize, String)>;

impl<'s> Join<'s> {
    /// The other columns and the rows. Without a header, the first of those columns gets the name `usual`.
    fn body(&self, is_known: bool, usual: &str) -> (Headings, impl Iterator<Item = Row<'s>> + use<'s>) {
        let top = self.sheet.row(self.top);
        let has_header = has_key(self.sheet) || !is_known && !table::is_number(top.get(self.key));
        let headings = table::headings(has_header.then_some(top), table::width(top));
        let mut others =
            headings.into_iter().enumerate().filter(|(column, _)| *column != self.key).collect_vec();
        if let Some((_, heading)) = others.first_mut().filter(|_| !has_header) {
            *heading = usual.into();
        }
        (others, self.sheet.rows_from(self.top + usize::from(has_header)))
    }

    fn graphs(&self, draft: &mut Draft, names: &GraphNames) -> Result<()> {
        let (columns, rows) = self.body(names.get(self.sheet.row(self.top).get(self.key)).is_some(), "class");
        let (mut seen, mut strays) = (FxHashMap::default(), Vec::new());
        for row in rows {
            let Some(graph) = names.get(row.get(self.key)) else {
                strays.push(row.get(self.key));
                continue;
            };
            self.check_repeat(seen.insert(graph, row), row)?;
            for (column, heading) in columns.iter().take_while(|(column, _)| *column < row.width()) {
                draft.graph_attributes.set(heading, graph, 0, &table::value(self.sheet, row.get(*column)));
            }
        }
        draft.notes.push(Note::new("table of graphs", &self.sheet.name));
        draft.notes.extend(summary::list("rows that name no graph", strays.into_iter()));
        Ok(())
    }

    /// A node that is in no edge is added.
    fn nodes(
        &self,
        draft: &mut Draft,
        graph_column: Option<usize>,
        graph_of: &dyn Fn(Row) -> Option<usize>,
    ) -> Result<()> {
        let top = self.sheet.row(self.top);
        let is_known =
            graph_of(top).is_some_and(|graph| draft.entries[graph].ids.contains(&*whole(top.get(self.key))));
        let (mut columns, rows) = self.body(is_known, "label");
        columns.retain(|(column, _)| Some(*column) != graph_column);
        let (mut seen, mut added) = (FxHashMap::default(), 0);
        for row in rows {
            let id = whole(row.get(self.key));
            let graph = graph_of(row)
                .filter(|&graph| draft.entries[graph].ids.len() == draft.entries[graph].nodes as usize);
            let graph = graph.filter(|_| !id.is_empty());
            let graph = graph.ok_or_else(|| self.sheet.fault(row, "this row names no node of any graph"))?;
            added += usize::from(!draft.entries[graph].ids.contains(&*id));
            let node = draft.node(graph, &id).map_err(|cause| self.sheet.fault(row, cause))?;
            self.check_repeat(seen.insert((graph, node), row), row)?;
            self.describe(draft, &columns, row, graph, node);
        }
        draft.notes.push(Note::new("table of nodes", &self.sheet.name));
        draft.notes.extend(summary::counts(&[("nodes in the table but in no edge", added)]));
        Ok(())
    }

    /// One table for the nodes of every graph, as for brain regions or genes.
    fn shared_nodes(&self, draft: &mut Draft) -> Result<()> {
        let is_known = draft.entries[0].ids.contains(&*whole(self.sheet.row(self.top).get(self.key)));
        let (columns, rows) = self.body(is_known, "label");
        let mut by_id = FxHashMap::default();
        for row in rows {
            self.check_repeat(by_id.insert(whole(row.get(self.key)), row), row)?;
        }
        for graph in 0..draft.entries.len() {
            for node in 0..draft.entries[graph].ids.len() {
                if let Some(&row) = by_id.get(&*draft.entries[graph].ids[node]) {
                    self.describe(draft, &columns[..columns.len().min(TRIED)], row, graph, node as u32);
                }
            }
        }
        draft.notes.push(Note::new("table of nodes", &self.sheet.name));
        Ok(())
    }

    fn describe(&self, draft: &mut Draft, columns: &[(usize, String)], row: Row, graph: usize, node: u32) {
        for (column, heading) in columns.iter().take_while(|(column, _)| *column < row.width()) {
            draft.node_attributes.set(heading, graph, node, &table::value(self.sheet, row.get(*column)));
        }
    }

    fn check_repeat(&self, earlier: Option<Row>, row: Row) -> Result<()> {
        earlier.filter(|earlier| !earlier.cells().eq(row.cells())).map_or(Ok(()), |earlier| {
            let cause =
                format!("{} is described otherwise on line {}", quoted(row.get(self.key)), earlier.line);
            Err(self.sheet.fault(row, cause))
        })
    }
}
