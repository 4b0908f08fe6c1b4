//! What each column of a list of edges holds: as the setting `columns` says, or as the table suggests.

use itertools::Itertools;
use rustc_hash::FxHashSet;
use strum::VariantArray;

use crate::{
    Result,
    base::{ColumnPreview, Preview},
    read::{
        choice::invalid_setting,
        table::{
            TableRow, TextTable,
            header::{self, is_among},
            times::may_be_time,
            values::{is_fraction, is_number, is_time, number},
        },
        text::is_missing,
    },
};

/// The values of `columns` for tables that are no lists.
pub const MATRIX: &str = "matrix";
pub const EDGE_PER_COLUMN: &str = "edge-per-column";
/// How many rows are looked at to tell what columns hold.
const SAMPLED: usize = 2_000;
/// How many columns are tried as the ends of edges.
const TRIED: usize = 6;
const PREVIEW_ROWS: usize = 8;
const PREVIEW_COLUMNS: usize = 40;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, strum::Display, strum::EnumString, VariantArray)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
pub enum Role {
    Source,
    Target,
    /// A target in a two-mode network, which is a different node from the source with the same id.
    Item,
    /// A target here and in every later column.
    Neighbours,
    Weight,
    Time,
    Graph,
    Class,
    #[strum(to_string = "-")]
    Unused,
}

impl Role {
    pub fn is_target(self) -> bool {
        matches!(self, Self::Target | Self::Item | Self::Neighbours)
    }
}

/// The roles that a value of `columns` lists, for a table of some width.
pub fn parse(text: &str, width: usize) -> Result<Vec<Role>> {
    let roles: Option<Vec<Role>> = text.split(',').map(|word| word.trim().parse().ok()).collect();
    let is_sound = |roles: &Vec<Role>| {
        roles.len() <= width
            && roles.contains(&Role::Source)
            && roles.iter().filter(|role| role.is_target()).count() == 1
            && roles.iter().filter(|&&role| role != Role::Unused).all_unique()
            && roles
                .iter()
                .skip_while(|&&role| role != Role::Neighbours)
                .skip(1)
                .all(|&role| role == Role::Unused)
    };
    roles.filter(is_sound).ok_or_else(|| {
        let words = Role::VARIANTS.iter().join(", ");
        let list = format!("up to {width} of {words}, separated by commas, with one source and one target");
        invalid_setting("columns", text, format!("{MATRIX}, {EDGE_PER_COLUMN}, or {list}"))
    })
}

/// The top of a table from one row on, with a role for each column.
pub fn preview(table: &TextTable, from: usize, roles: &[Role], width: usize) -> Preview {
    let columns = 0..width.min(PREVIEW_COLUMNS);
    let cells =
        |row: TableRow| columns.clone().map(|column| row.get(column).chars().take(60).collect()).collect();
    Preview::Columns(ColumnPreview {
        file: table.name.clone(),
        rows: table.rows_from(from).take(PREVIEW_ROWS).map(cells).collect(),
        suggested: columns
            .clone()
            .map(|column| roles.get(column).unwrap_or(&Role::Unused).to_string())
            .collect(),
        roles: Role::VARIANTS.iter().map(Role::to_string).collect(),
    })
}

/// The first rows of a table's body.
#[derive(Clone, Copy)]
pub struct RowSample<'t> {
    pub table: &'t TextTable,
    pub first: usize,
}

impl<'t> RowSample<'t> {
    /// A column's cells that hold a value.
    pub fn cells(self, column: usize) -> impl Iterator<Item = &'t str> + Clone {
        let rows = self.table.rows_from(self.first).take(SAMPLED);
        rows.map(move |row| row.get(column)).filter(|cell| !is_missing(cell))
    }

    /// Whether a column has values, and all pass a test.
    pub fn all(self, column: usize, test: fn(&str) -> bool) -> bool {
        self.cells(column).next().is_some() && self.cells(column).all(test)
    }

    /// The share of their distinct values that two columns have in common.
    pub fn overlap(self, a: usize, b: usize) -> f64 {
        let [a, b] = [a, b].map(|column| self.cells(column).collect::<FxHashSet<_>>());
        let shared = a.intersection(&b).count();
        shared as f64 / (a.len() + b.len() - shared).max(1) as f64
    }

    /// The likeliest two ends among some columns, and whether no others are about as likely. The ends of
    /// edges are not measurements, and have values in common.
    pub fn ends(self, columns: std::ops::Range<usize>) -> ([usize; 2], bool) {
        let start = columns.start;
        if columns.len() <= 2 {
            let measures = |column| self.cells(column).any(is_fraction);
            return ([start, start + 1], !measures(start) && !measures(start + 1));
        }
        // Ids may be as large as Unix times, but then both ends are.
        let is_timed = self.all(start, is_time) && !self.all(start + 1, is_time);
        let start = start + usize::from(is_timed);
        let ids = (start..columns.end).take(TRIED).filter(|&column| !self.cells(column).any(is_fraction));
        let pairs = ids.array_combinations().map(|[a, b]| ([a, b], self.overlap(a, b))).collect_vec();
        let Some(&(first, overlap)) = pairs.first() else { return ([start, start + 1], false) };
        // Small whole weights equal ids by chance, so with numbers another pair must overlap clearly more.
        let lead = if self.all(first[1], is_number) { 0.2 } else { 0.0 };
        match pairs.iter().filter(|pair| pair.1 > overlap + lead).max_by(|a, b| a.1.total_cmp(&b.1)) {
            Some(&(best, _)) => (best, false),
            None => (
                first,
                first == [start, start + 1] && (lead > 0.0 || pairs[1..].iter().all(|pair| pair.1 == 0.0)),
            ),
        }
    }

    /// A role for each column: by its heading, or without a header by its values.
    pub fn roles(self, header: Option<TableRow>, ends: [usize; 2], width: usize) -> Vec<Role> {
        let mut roles = vec![Role::Unused; width.max(ends[1] + 1)];
        (roles[ends[0]], roles[ends[1]]) = (Role::Source, Role::Target);
        let mut assign = |role, column: Option<usize>| {
            let column = column.filter(|&column| roles.get(column) == Some(&Role::Unused));
            column.inspect(|&column| roles[column] = role).is_some()
        };
        let others = || (0..width.min(TRIED)).filter(|column| !ends.contains(column));
        let holds_times = |&column: &usize| self.all(column, is_time);
        match header {
            Some(header) => {
                let weights = header::WEIGHT.iter().filter_map(|name| header.find(&[name]));
                assign(
                    Role::Weight,
                    weights.into_iter().find(|&column| self.cells(column).take(20).any(is_number)),
                );
                // A few bad times must be reported, not taken as a sign that the column holds none.
                let is_mostly_times = |column: usize| {
                    self.cells(column)
                        .take(50)
                        .map(|cell| if may_be_time(cell) { 1 } else { -1 })
                        .sum::<i32>()
                        > 0
                };
                let named = header
                    .cells()
                    .positions(|cell| is_among(cell, header::DATE) || is_among(cell, header::TIME));
                assign(
                    Role::Time,
                    named.filter(|column| !ends.contains(column)).find(|&column| is_mostly_times(column)),
                );
                if assign(Role::Graph, header.find(header::GRAPH)) {
                    assign(Role::Class, header.find(header::CLASS));
                }
            }
            None => {
                assign(Role::Time, others().find(holds_times));
                let is_weight = |column: &usize| {
                    *column > ends[1] && self.all(*column, is_number) && !holds_times(column)
                };
                assign(Role::Weight, others().find(is_weight));
            }
        }
        roles
    }

    /// Whether a column of whole numbers has a 0. It may then be a code or a time step as well as a weight.
    pub fn has_zero_code(self, column: usize) -> bool {
        !self.cells(column).any(is_fraction)
            && self.table.rows_from(self.first).any(|row| number(row.get(column)) == Some(0.0))
    }
}
