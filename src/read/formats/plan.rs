//! Decides how to read a table as a list of edges, or asks.

use itertools::Itertools;

use super::{
    first_row::{self, are_counts, counts_from_zero, first_of_list, is_surely_header},
    matrix,
    roles::{self, EDGE_PER_COLUMN, MATRIX, Role, RowSample},
};
use crate::{
    Error, Result,
    read::table::{
        TOP_ROWS, TextTable,
        header::{self, is_among},
        values::{is_fraction, is_number},
    },
    settings::FirstRow,
};

/// How to read a list of edges.
pub struct EdgePlan {
    /// The first row below any titles.
    pub top: usize,
    /// What that row is.
    pub top_row: FirstRow,
    pub roles: Vec<Role>,
    /// The most cells in a row.
    pub width: usize,
    /// Whether a header or the format gives the roles.
    pub is_declared: bool,
    /// Whether `top_row` was a choice worth showing.
    pub is_top_guessed: bool,
}

impl EdgePlan {
    /// The index of the first edge's row.
    pub fn first(&self) -> usize {
        self.top + usize::from(self.top_row != FirstRow::Edge)
    }

    fn new(table: &TextTable, top: usize, top_row: FirstRow, roles: Vec<Role>, is_declared: bool) -> Self {
        Self { top, top_row, roles, width: widest(table, top), is_declared, is_top_guessed: false }
    }
}

/// The plan of a table whose header or format names its columns.
pub fn declared(table: &TextTable, file_ending: &str) -> Option<Result<EdgePlan>> {
    if let Some((top, ends)) = header::edge_ends(table) {
        let width = widest(table, top);
        let sample = RowSample { table, first: top + 1 };
        let roles = sample.roles(Some(table.row(top)), ends, width);
        let is_short =
            table.rows_from(top + 1).take(TOP_ROWS).all(|row| row.used_width() == table.row(top).width() + 1);
        if is_short
            && width > table.row(top).width()
            && sample.cells(0).all_unique()
            && !sample.cells(width - 1).any(is_fraction)
        {
            let shifted = [&[Role::Unused], &roles[..width - 1]].concat();
            let cause = "the header is one cell short. Does the first column only name the rows?";
            return Some(Err(ask(table, top, cause, vec![list(&shifted), list(&roles)], &shifted)));
        }
        return Some(Ok(EdgePlan::new(table, top, FirstRow::Header, roles, true)));
    }
    // KONECT's files start with their kind. Under `bip`, each column counts its own nodes from 1.
    let mut roles = match table.banner.strip_prefix('%').and_then(|rest| rest.split_whitespace().next()) {
        Some("bip") => vec![Role::Source, Role::Item, Role::Weight, Role::Time],
        Some("sym" | "asym") => vec![Role::Source, Role::Target, Role::Weight, Role::Time],
        _ if file_ending == "adjlist" => vec![Role::Source, Role::Neighbours],
        _ => return None,
    };
    roles.truncate(widest(table, 0).max(2));
    Some(Ok(EdgePlan::new(table, 0, FirstRow::Edge, roles, true)))
}

/// The plan under the roles that the user gave.
pub fn given(table: &TextTable, columns: &str, first_row: Option<FirstRow>) -> Result<EdgePlan> {
    let named = header::edge_ends(table).map(|(top, _)| top);
    let top = named.unwrap_or_else(|| first_of_list(table));
    let roles = roles::parse(columns, widest(table, top))?;
    match named.filter(|_| first_row.is_none()) {
        Some(top) => Ok(EdgePlan::new(table, top, FirstRow::Header, roles, false)),
        None => with_top_row(table, top, roles, first_row),
    }
}

/// The plan of a table that does not name its columns, if their values leave no doubt.
pub fn inferred(table: &TextTable, first_row: Option<FirstRow>) -> Result<EdgePlan> {
    let top = first_of_list(table);
    let (row, width) = (table.row(top), widest(table, top));
    let is_header = first_row.map_or_else(|| is_surely_header(table, top), |kind| kind == FirstRow::Header);
    let is_counts = !is_header && first_row != Some(FirstRow::Edge) && are_counts(table, top);
    let sample = RowSample { table, first: top + usize::from(is_header || is_counts) };
    let start = usize::from(width > 2 && is_header && is_among(row.get(0), header::ROW_NUMBER));
    // pandas and R number the columns that have no names.
    let is_numbered = row.cells().skip(start).all(|cell| is_number(cell.trim_start_matches(['V', 'X'])));
    let header = (is_header && !is_numbered).then_some(row);
    let (ends, stand_out) = sample.ends(start..width);
    let mut roles = sample.roles(header, ends, width);
    // After a time and two nodes, a number that may be 0 is some property of the event, such as a message's length.
    let is_event = header.is_none() && roles[..] == [Role::Time, Role::Source, Role::Target, Role::Weight];
    if is_event && sample.has_zero_code(3) {
        roles[3] = Role::Unused;
    }

    let widths = table.rows_from(sample.first).map(|row| row.used_width()).filter(|&width| width > 1);
    let are_numbers = ends.iter().all(|&end| sample.all(end, is_number));
    let weight = roles.iter().position(|&role| role == Role::Weight);
    let has_measured_weights = weight.is_some_and(|column| sample.cells(column).any(is_fraction));
    let is_ragged = header.is_none() && !has_measured_weights && !widths.clone().all_equal();
    let may_be_transposed = (table.height() == 2
        || table.height() == 3 && is_numbered && (is_header || counts_from_zero(row)))
        && width - start > 2
        && table
            .rows_from(table.height() - 2)
            .all(|row| row.cells().all(|cell| is_number(cell) && !is_fraction(cell)));
    let is_explained = |column: usize| match roles[column] {
        Role::Unused => is_event || !sample.all(column, is_number) && width <= 4,
        Role::Weight => !sample.has_zero_code(column),
        _ => true,
    };
    let are_linked = || match (are_numbers, header) {
        // Any two columns of small whole numbers have values in common.
        (true, Some(_)) => first_row.is_some(),
        (true, None)
            if width - start == 2
                || has_measured_weights
                || roles[start..] == [Role::Source, Role::Target, Role::Time] =>
        {
            true
        }
        _ => {
            width == 2 && (first_row.is_some() || table.height() == 1)
                || sample.overlap(ends[0], ends[1]) > 0.0
        }
    };
    let is_clear = width > 1
        && stand_out
        && !is_ragged
        && !may_be_transposed
        && (header.is_some() || (start..width).all(is_explained))
        && are_linked();
    if is_clear {
        return with_top_row(table, top, roles, first_row);
    }
    if width < 2 {
        return Err(table.fault(row, "a single column holds no edges, molecules or prices; a table of labels or classes needs one of ids too"));
    }

    let two_mode =
        roles.iter().map(|&role| if role == Role::Target { Role::Item } else { role }).collect_vec();
    let unweighted =
        roles.iter().map(|&role| if role == Role::Weight { Role::Unused } else { role }).collect_vec();
    let neighbours = [Role::Source, Role::Neighbours];
    let suggested = if is_ragged { &neighbours[..] } else { &roles[..roles.len().min(40)] };
    let options = [
        may_be_transposed.then(|| EDGE_PER_COLUMN.into()),
        Some(list(suggested)),
        (width <= 6).then(|| list(&unweighted)),
        (width <= 6 && are_numbers).then(|| list(&two_mode)),
        (width == 3 && start == 0).then(|| list(&[Role::Source, Role::Unused, Role::Target])),
        (width > 2).then(|| list(&neighbours)),
        matrix::margins(table).filter(|_| width > 2).map(|_| MATRIX.into()),
    ];
    let cause = "nothing shows that this table holds edges, molecules or prices. If it is a network, what does each column hold?";
    Err(ask(table, top, cause, options.into_iter().flatten().unique().collect(), suggested))
}

fn ask(table: &TextTable, top: usize, cause: &str, options: Vec<String>, suggested: &[Role]) -> Error {
    let preview = roles::preview(table, top, suggested, widest(table, top));
    Error::ask(table.fault(table.row(top), cause), "columns", options).with_preview(preview)
}

fn list(roles: &[Role]) -> String {
    roles.iter().join(",")
}

fn widest(table: &TextTable, from: usize) -> usize {
    table.rows_from(from).map(|row| row.used_width()).max().unwrap_or(0)
}

fn with_top_row(
    table: &TextTable,
    top: usize,
    roles: Vec<Role>,
    given: Option<FirstRow>,
) -> Result<EdgePlan> {
    let (kind, is_top_guessed) = first_row::kind(table, top, &roles, given)?;
    Ok(EdgePlan { is_top_guessed, ..EdgePlan::new(table, top, kind, roles, false) })
}
