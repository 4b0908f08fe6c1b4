//! Where a list of edges starts, and whether its first row is a header, counts or an edge.

use itertools::Itertools;

use super::roles::{Role, RowSample};
use crate::{
    Error, Result,
    read::{
        table::{
            TOP_ROWS, TableRow, TextTable,
            header::{self, is_among},
            values::{is_number, is_time},
        },
        text::{is_missing, quoted},
    },
    settings::FirstRow,
};

/// The first row below any titles. A title is text, in a row that is narrower or wider than all the edges.
///
/// [`TextTable::below_titles`] would take the short first rows of an adjacency list for titles.
pub fn first_of_list(table: &TextTable) -> usize {
    let most = (table.height() / 2).min(5);
    let widths = table.rows_from(most).take(TOP_ROWS).map(|row| row.used_width()).minmax().into_option();
    let is_title = |row: &TableRow| {
        let is_odd = |(least, most)| row.used_width() == 1 || least == most && row.used_width() != most;
        let names_node = || {
            table.rows_from(most).take(TOP_ROWS).any(|other| {
                other.cells().any(|cell| !cell.is_empty() && !is_number(cell) && row.cells().contains(&cell))
            })
        };
        !is_number(row.get(0).trim_end_matches(':')) && widths.is_some_and(is_odd) && !names_node()
    };
    table.rows_from(0).take(most).take_while(is_title).count()
}

/// Whether a row has a blank corner, a word above numbers or dates, or column numbers above words.
pub fn is_surely_header(table: &TextTable, top: usize) -> bool {
    let (row, below) = (table.row(top), RowSample { table, first: top + 1 });
    let heads_values = |(column, cell): (usize, &str)| {
        let is_word = !is_number(cell) && !is_missing(cell) && !is_time(cell);
        is_word && (below.all(column, is_number) || below.all(column, is_time))
    };
    row.get(0).is_empty()
        || row.cells().take(header::SEARCHED).enumerate().any(heads_values)
        || counts_from_zero(row) && below.all(0, |cell| !is_number(cell))
        || row.cells().zip(1..).all(|(cell, column)| cell == format!("V{column}"))
            && !below.cells(0).contains(&"V2")
}

pub fn counts_from_zero(row: TableRow) -> bool {
    row.cells().zip(0..).all(|(cell, column)| cell.parse() == Ok(column))
}

/// Whether a row fits as the number of nodes (perhaps twice, as for a matrix) and then that of the rows below.
pub fn are_counts(table: &TextTable, top: usize) -> bool {
    let row = table.row(top);
    let counts: Option<Vec<usize>> =
        row.cells().take(row.used_width()).map(|cell| cell.parse().ok()).collect();
    let mut below = table.rows_from(top + 1);
    let nodes = match counts.as_deref() {
        Some(&[nodes]) => nodes,
        Some(&[nodes, edges]) if edges == below.len() => nodes,
        Some(&[nodes, again, edges]) if nodes == again && edges == below.len() => nodes,
        _ => return false,
    };
    below.len() > 0
        && below.all(|row| row.cells().take(2).all(|cell| cell.parse().is_ok_and(|id: usize| id <= nodes)))
}

/// What the row at `top` is, and whether that was a choice worth showing.
pub fn kind(
    table: &TextTable,
    top: usize,
    roles: &[Role],
    given: Option<FirstRow>,
) -> Result<(FirstRow, bool)> {
    let (row, below) = (table.row(top), table.rows_from(top + 1));
    let columns = roles.iter().positions(|&role| role == Role::Source || role.is_target()).collect_vec();
    let ends = [row.get(columns[0]), row.get(columns[1])];
    let comes_again =
        |end: &&str| below.clone().any(|row| columns.iter().any(|&column| row.get(column) == *end));
    let ask_if = |other: FirstRow, what: &str| {
        let cause =
            format!("are {} and {} {what}, or the two ends of an edge?", quoted(ends[0]), quoted(ends[1]));
        Err(Error::ask(table.fault(row, cause), "first-row", [other, FirstRow::Edge]))
    };
    Ok(match given {
        Some(kind) => (kind, true),
        None if is_surely_header(table, top) => (FirstRow::Header, true),
        None if roles.contains(&Role::Neighbours) => {
            match is_among(row.get(0), &[header::NODE, &["source", "from", "name"]].concat()) {
                true => (FirstRow::Header, true),
                false => (FirstRow::Edge, true),
            }
        }
        None if below.len() == 0 => (FirstRow::Edge, false),
        None if are_counts(table, top) => match row.used_width() == table.row(top + 1).used_width() {
            true => return ask_if(FirstRow::Counts, "the numbers of nodes and edges"),
            false => (FirstRow::Counts, true),
        },
        // pandas gives this header to columns that have no names.
        None if counts_from_zero(row) => {
            match (table.separator == Some(' '), ends.iter().filter(|end| comes_again(end)).count()) {
                (true, 1..) => (FirstRow::Edge, false),
                (false, 2) if row.width() == 2 => (FirstRow::Edge, true),
                _ => return ask_if(FirstRow::Header, "a header of column numbers"),
            }
        }
        None if ends.iter().any(|end| is_number(end)) => (FirstRow::Edge, false),
        None if ends.iter().any(comes_again) => (FirstRow::Edge, true),
        None => return ask_if(FirstRow::Header, "a header"),
    })
}
