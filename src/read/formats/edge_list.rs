//! Lists of edges: SNAP, NetworkX, Gephi's CSV and Matrix Market.

use indexmap::IndexMap;
use itertools::Itertools;

use super::{
    draft::{Draft, Fault},
    matrix, table,
};
use crate::{
    Error, Result,
    base::Note,
    read::{
        File, adjust, quoted,
        sheet::{self, Row, Sheet, TOP_ROWS},
        summary,
        terms::whole,
    },
    settings::{FirstRow, Reading},
};

const ENDS: [[&str; 2]; 13] = [
    ["source", "target"],
    ["from", "to"],
    ["src", "dst"],
    ["src", "dest"],
    ["source", "destination"],
    ["source id", "target id"],
    ["from node id", "to node id"],
    ["node 1", "node 2"],
    ["node a", "node b"],
    ["id 1", "id 2"],
    ["protein 1", "protein 2"],
    ["gene 1", "gene 2"],
    ["head", "tail"],
];
/// Headings of a column that says which graph a row belongs to.
pub(super) const GRAPH: [&str; 5] = ["graph", "graph id", "graph name", "network", "network id"];
/// Headings of a column that gives that graph's class.
const CLASS: [&str; 4] = ["class", "graph class", "graph label", "y"];

/// The most columns of a list with no header: two ends, a weight and times.
const WIDEST: usize = 5;

/// The header's row and the columns of the two ends, where a header names them.
pub(super) fn named_ends(sheet: &Sheet) -> Option<(usize, [usize; 2])> {
    let ends = |row: Row| ENDS.iter().find_map(|[a, b]| Some([row.find(&[a])?, row.find(&[b])?]));
    // Further down, such words are the names of nodes.
    let above_edges = sheet.rows_from(0).take(sheet.below_titles() + 4);
    above_edges.enumerate().find_map(|(index, row)| Some((index, ends(row)?)))
}

pub(super) fn read<'a>(file: &'a File, draft: &mut Draft<'a>, reading: &Reading) -> Result<()> {
    let sheet = table::read(file)?;
    if let Some((header, ends)) = named_ends(&sheet) {
        return List { file, sheet: &sheet, header: Some(sheet.row(header)), ends }.read(header + 1, draft);
    }
    if matrix::is_market(file) {
        return matrix::read_market(file, &sheet, draft);
    }
    if matrix::read_square(file, &sheet, draft)? {
        return Ok(());
    }
    if has_row_numbers(&sheet) {
        return List { file, sheet: &sheet, header: Some(sheet.row(0)), ends: [1, 2] }.read(1, draft);
    }
    let first = first_row(&sheet);
    let header =
        (kind_of_first_row(&sheet, first, reading, draft)? == FirstRow::Header).then(|| sheet.row(first));
    let widest = if header.is_some() { 3 } else { WIDEST };
    if table::width(sheet.row(first)) > widest && reading.first_row.is_none() {
        let cause = "what this table holds is not clear: it is no square matrix, and no column is headed source and target, smiles, or date";
        return Err(sheet.fault(sheet.row(first), cause));
    }
    if first > 0 {
        let titles = sheet.rows_from(0).take(first).map(|row| row.line).join(", ");
        draft.notes.push(Note::new("title lines passed over", titles));
    }
    List { file, sheet: &sheet, header, ends: [0, 1] }.read(first + usize::from(header.is_some()), draft)
}

/// Whether pandas or R has put a column with no heading before the two or three of the edges.
fn has_row_numbers(sheet: &Sheet) -> bool {
    sheet.row(0).get(0).is_empty() && (3..=4).contains(&table::width(sheet.row(0)))
}

/// The first row below any titles, which are words in a row of another width than the edges'.
fn first_row(sheet: &Sheet) -> usize {
    let widths = sheet.rows_from(0).take(TOP_ROWS).map(table::width).sorted().collect_vec();
    let is_title = |row: &Row| {
        let width = table::width(*row);
        width != widths[widths.len() / 2] && (width == 1 || !table::is_number(row.get(0)))
    };
    sheet.rows_from(0).take(sheet.height() / 2).take(5).take_while(is_title).count()
}

fn kind_of_first_row(sheet: &Sheet, first: usize, reading: &Reading, draft: &mut Draft) -> Result<FirstRow> {
    let (row, below) = (sheet.row(first), sheet.rows_from(first + 1));
    let heads_numbers = |column| {
        let mut top = below.clone().take(TOP_ROWS).peekable();
        top.peek().is_some()
            && !table::is_number(row.get(column))
            && top.all(|row| table::is_number(row.get(column)))
    };
    let ends = [row.get(0), row.get(1)];
    let comes_again = || below.clone().any(|row| ends.contains(&row.get(0)) || ends.contains(&row.get(1)));
    let options = [FirstRow::Header, FirstRow::Edge].map(|kind| kind.to_string()).to_vec();
    let kind = match reading.first_row {
        Some(kind) => kind,
        // This is also the header that pandas gives to unnamed columns, so the choice is shown.
        None if ends == ["0", "1"] && sheet.separator == Some(',') => FirstRow::Edge,
        None if ends.iter().any(|end| table::is_number(end)) => return Ok(FirstRow::Edge),
        None if (0..table::width(row).min(TOP_ROWS)).any(heads_numbers) => FirstRow::Header,
        None if below.len() == 0 || comes_again() => FirstRow::Edge,
        None if table::width(row) > 3 => FirstRow::Header,
        None if below.clone().take(TOP_ROWS).any(|row| table::width(row) < 2) => FirstRow::Edge,
        None => {
            let (file, line, [a, b]) = (&sheet.name, row.line, ends.map(quoted));
            let question =
                format!("{file}, line {line}: are {a} and {b} a header, or the two ends of an edge?");
            return Err(Error::Undecided { question, setting: "first-row".into(), options, preview: None });
        }
    };
    if draft.guesses.iter().all(|guess| guess.setting != "first-row") {
        draft.guesses.push(adjust::guess("first-row", kind, options));
    }
    Ok(kind)
}

struct List<'a, 's> {
    file: &'a File,
    sheet: &'s Sheet,
    header: Option<Row<'s>>,
    ends: [usize; 2],
}

impl<'a> List<'a, '_> {
    fn read(&self, first: usize, draft: &mut Draft<'a>) -> Result<()> {
        let Some(top) = self.sheet.rows_from(first).next() else {
            return Err(self.sheet.fault(self.sheet.row(first - 1), "there are no edges below this header"));
        };
        let find = |names: &[&str]| self.header.and_then(|header| header.find(names));
        let graph_column = find(&GRAPH);
        let class_column = graph_column.and(find(&CLASS));
        let width = table::width(self.header.unwrap_or(top));
        for (column, heading) in table::headings(self.header, width).iter().enumerate() {
            let is_row_number = column == 0 && self.header.is_some_and(|header| header.get(0).is_empty());
            if !is_row_number
                && ![Some(self.ends[0]), Some(self.ends[1]), graph_column, class_column]
                    .contains(&Some(column))
            {
                draft.ignore_on_edges(heading);
            }
        }
        draft.directed |=
            find(&["type"]).is_some_and(|column| top.get(column).eq_ignore_ascii_case("directed"));
        let mut graphs = IndexMap::new();
        let mut last = None;
        for row in self.sheet.rows_from(first) {
            let mut add = || {
                let name = graph_column.map_or("", |column| row.get(column));
                let graph = match last.filter(|&(known, _)| known == name).map(|(_, graph)| graph) {
                    Some(graph) => graph,
                    None if graphs.contains_key(name) => graphs[name],
                    None => {
                        graphs.insert(name, draft.begin(self.file)?);
                        draft.describe_graph("name", &whole(name));
                        draft.describe_graph("class", class_column.map_or("", |column| row.get(column)));
                        draft.last()
                    }
                };
                last = Some((name, graph));
                self.edge(row, width, graph, draft)
            };
            add().map_err(|cause| self.sheet.fault(row, cause))?;
        }
        // Typed names may differ by a slip, but ids may differ by nothing else, so they are kept apart.
        let ids =
            graphs.values().flat_map(|&graph| draft.entries[graph].ids.iter().map(move |id| (graph, &**id)));
        let words = ids.filter(|(_, id)| id.contains(char::is_alphabetic));
        let alike = words.duplicates_by(|(graph, id)| (*graph, sheet::key(id))).map(|(_, id)| id);
        draft
            .notes
            .extend(summary::list("kept apart from names that differ only in case or punctuation", alike));
        Ok(())
    }

    fn edge(&self, row: Row, width: usize, graph: usize, draft: &mut Draft) -> Fault {
        let found = || quoted(row.cells().join(" ").trim());
        let [a, b] = self.ends.map(|column| whole(row.get(column)));
        // Beside a name, `NA` may be Namibia.
        let is_lacking =
            |end: &str, other: &str| end.is_empty() || adjust::is_missing(end) && table::is_number(other);
        if is_lacking(&a, &b) || is_lacking(&b, &a) {
            return Err(format!("expected the two ends of an edge, but found {}", found()));
        }
        if self.header.is_none() {
            // Rows of any length are prose or lists of neighbours, of which all but one would be lost.
            if table::width(row) != width && table::width(row).max(width) > 3 {
                return Err(format!(
                    "expected an edge of {width} values like the first, but found {}",
                    found()
                ));
            }
            if [&a, &b].iter().all(|end| end.contains('.') && table::is_number(end)) {
                return Err(format!(
                    "expected the two ends of an edge, but found the measurements {}",
                    found()
                ));
            }
        }
        let (a, b) = (draft.node(graph, &a)?, draft.node(graph, &b)?);
        draft.add_edge(graph, a, b)
    }
}
