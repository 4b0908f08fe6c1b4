//! Adjacency matrices, written in full or in Matrix Market's coordinate format. Any entry but 0 is an edge.

use itertools::Itertools;
use rustc_hash::FxHashMap;

use super::raw::{Fault, RawDataset};
use crate::{
    Error, Result,
    read::{
        file::File,
        size::SetSize,
        table::{
            TableRow, TextTable,
            values::{is_number, number},
        },
        text::{is_missing, quoted},
    },
};

pub(super) fn read_market<'a>(file: &'a File, table: &TextTable, raw: &mut RawDataset<'a>) -> Result<()> {
    let top = table.row(0);
    let declared = [0, 1, 2].map(|column| top.get(column).parse::<usize>().ok());
    let [Some(nodes), Some(columns), Some(entries)] = declared else {
        return Err(table.fault(top, "expected the numbers of rows, columns and entries of a sparse matrix"));
    };
    if nodes != columns {
        return Err(table.fault(top, "an adjacency matrix must be square"));
    }
    if table.height() - 1 != entries {
        return Err(
            table.fault(top, format!("{entries} entries are declared, but {} follow", table.height() - 1))
        );
    }
    SetSize { nodes, ..SetSize::default() }.check(&file.name)?;
    let graph = begin(file, &mut (1..=nodes).map(|node| node.to_string()), raw)?;
    for row in table.rows_from(1) {
        let node = |column| {
            let node = row.get(column).parse::<usize>().ok().filter(|node| (1..=nodes).contains(node));
            node.map(|node| node as u32 - 1)
                .ok_or_else(|| format!("there is no node {}", quoted(row.get(column))))
        };
        let mut add =
            || entry(graph, (node(0)?, node(1)?), if row.used_width() > 2 { row.get(2) } else { "1" }, raw);
        add().map_err(|cause| table.fault(row, cause))?;
    }
    Ok(())
}

/// How many rows of names lie above a square matrix, and how many columns to its left: 0 or 1.
#[derive(Clone, Copy)]
pub(super) struct Margins {
    /// The first row below any titles.
    first: usize,
    above: usize,
    left: usize,
    size: usize,
}

/// The margins of a table, if it has the shape of a square matrix of numbers.
pub(super) fn margins(table: &TextTable) -> Option<Margins> {
    margins_from(table, 0).or_else(|| margins_from(table, table.below_titles()))
}

fn margins_from(table: &TextTable, first: usize) -> Option<Margins> {
    let (top, last) = (table.row(first), table.row(table.height() - 1));
    let (width, height) = (top.used_width().max(last.used_width()), table.height() - first);
    let is_name = |cell: &str| !is_number(cell) && !is_missing(cell);
    let counts_up = || top.cells().take(width).zip(0..).all(|(name, column)| name.parse() == Ok(column));
    let names_twice =
        || top.cells().zip(table.rows_from(first)).skip(1).all(|(name, row)| name == row.get(0));
    let (above, left) = match height as isize - width as isize {
        0 if is_name(top.get(0))
            || top.get(0).is_empty()
                && (names_twice()
                    || !top.cells().skip(1).all(is_number)
                    || !is_missing(last.get(width - 1))) =>
        {
            (1, 1)
        }
        0 => (0, 0),
        1 if is_name(top.get(0)) || counts_up() => (1, 0),
        -1 if is_name(last.get(0)) => (0, 1),
        _ => return None,
    };
    let is_row = |row: TableRow| {
        row.used_width() <= width && row.cells().skip(left).all(|cell| is_missing(cell) || is_number(cell))
    };
    let has_margins = above + left > 0;
    let is_full = |row: TableRow| has_margins || row.width() >= width;
    (width - left > 1 && table.rows_from(first + above).all(|row| is_row(row) && is_full(row)))
        .then_some(Margins { first, above, left, size: width - left })
}

impl Margins {
    /// Whether the table is a matrix beyond doubt. A few short rows of numbers may as well be weighted edges,
    /// and a table with other names on its left than along its top is square by chance.
    pub fn are_sure(self, table: &TextTable) -> bool {
        let cell =
            |row: usize, column: usize| table.row(self.first + self.above + row).get(self.left + column);
        let pairs = || (0..self.size).cartesian_product(0..self.size);
        let is_symmetric = || pairs().all(|(a, b)| number(cell(a, b)) == number(cell(b, a)));
        let is_binary =
            || pairs().all(|(a, b)| number(cell(a, b)).is_none_or(|entry| entry == 0.0 || entry == 1.0));
        let has_even_diagonal = || (0..self.size).map(|node| number(cell(node, node))).all_equal();
        match (self.above, self.left) {
            (1, 1) if self.columns_by_name(table).is_some() => {
                self.size > 3
                    || !is_number(table.row(self.first + 1).get(0))
                    || is_binary()
                    || is_symmetric()
                    || has_even_diagonal()
            }
            _ if self.size < 3 => false,
            (1, 1) => {
                let is_numbered = |name: &str| is_number(name.trim_start_matches(['V', 'X']));
                is_symmetric()
                    || table.row(self.first).cells().skip(1).all(is_numbered)
                        && (is_binary() || has_even_diagonal())
            }
            (0, 0) if self.size > 5 => true,
            _ => is_binary() || is_symmetric() || has_even_diagonal(),
        }
    }

    /// The row of each column's node, if the top and the left have the same names in any order.
    fn columns_by_name(self, table: &TextTable) -> Option<Vec<u32>> {
        let rows: FxHashMap<_, _> = table.rows_from(self.first + 1).map(|row| row.get(0)).zip(0..).collect();
        (1..=self.size).map(|column| rows.get(table.row(self.first).get(column)).copied()).collect()
    }
}

pub(super) fn read_square<'a>(
    file: &'a File,
    table: &TextTable,
    margins: Margins,
    raw: &mut RawDataset<'a>,
) -> Result<()> {
    let Margins { first, above, left, size } = margins;
    raw.notes.add("title lines passed over", table.rows_from(0).take(first).map(|row| row.line), false);
    let by_name = (above + left == 2).then(|| margins.columns_by_name(table)).flatten();
    let name = |node: usize| match table.row(first + above + node).get(0) {
        name if left == 1
            && (above == 0 || by_name.is_some() || !is_number(name) || table.row(first).get(1) == "V1") =>
        {
            name.into()
        }
        _ if above == 1 => table.row(first).get(left + node).into(),
        _ => (node + 1).to_string(),
    };
    let graph = begin(file, &mut (0..size).map(name), raw)?;
    raw.graphs[graph].lists_both_ways = true;
    let columns = by_name.unwrap_or_else(|| (0..size as u32).collect());
    for (row, from) in table.rows_from(first + above).zip(0..) {
        for (cell, &to) in row.cells().skip(left).zip(&columns).filter(|(cell, _)| !is_missing(cell)) {
            entry(graph, (from, to), cell, raw).map_err(|cause| table.fault(row, cause))?;
        }
    }
    Ok(())
}

fn begin<'a>(
    file: &'a File,
    names: &mut dyn Iterator<Item = String>,
    raw: &mut RawDataset<'a>,
) -> Result<usize> {
    let fault = |cause| Error::in_file(&file.name, cause);
    let graph = raw.begin(file).map_err(fault)?;
    for name in names {
        raw.declare(&name).map_err(fault)?;
    }
    Ok(graph)
}

fn entry(graph: usize, (a, b): (u32, u32), cell: &str, raw: &mut RawDataset) -> Fault {
    let weight = number(cell).ok_or_else(|| format!("expected a number, but found {}", quoted(cell)))?;
    if weight != 0.0 {
        raw.add_edge(graph, a, b)?;
        raw.set_weight(graph, Some(weight));
    }
    Ok(())
}
