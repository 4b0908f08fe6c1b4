//! One graph's counts and entropies, by shape and label.

use itertools::Itertools;
use serde::Serialize;

use crate::{
    base::{
        Ordered, Shape,
        format::{grouped, rounded},
    },
    entropy::EntropyModel,
    graph::Graph,
    graphlet::NodeCounts,
};

/// The most labels that get a row. A graph with more keeps its commonest.
const MAX_ROWS: usize = 100;

/// n and S for one shape and label.
#[derive(Debug, Serialize)]
#[cfg_attr(feature = "bindings", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct GraphletCell {
    /// n, rounded to an `f64`.
    pub count: f64,
    /// n, rounded for display.
    pub n: String,
    /// n in full.
    pub exact: String,
    /// S, rounded for display.
    pub entropy: String,
    /// Whether n is past the turning point, where S falls.
    pub is_past_turning_point: bool,
    /// The cell's shading from 0 to 1: ln(1 + n) over the same for the table's largest n.
    pub weight: f64,
}

/// The cells of one label, or of one node.
#[derive(Debug, Serialize)]
#[cfg_attr(feature = "bindings", derive(tsify::Tsify))]
pub struct GraphletRow {
    pub label: u32,
    pub name: String,
    /// How many nodes have the label.
    pub nodes: usize,
    /// One for each of the table's shapes.
    pub cells: Vec<GraphletCell>,
}

/// One graph's counts and entropies.
#[derive(Debug, Serialize)]
#[cfg_attr(feature = "bindings", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct GraphletTable {
    /// The columns.
    pub shapes: Vec<Shape>,
    /// A row for each label that occurs.
    pub rows: Vec<GraphletRow>,
    /// How many rarer labels have no row.
    pub left_out: usize,
    /// The counts rooted at the selected node, if there is one.
    pub at_node: Option<GraphletRow>,
    /// That node's name, where it is known.
    pub node_name: Option<String>,
}

impl GraphletTable {
    /// The table of a graph, where `names` names every label of its set.
    pub fn new(
        graph: &Graph,
        counts: &NodeCounts,
        shapes: &[Shape],
        names: &[&str],
        entropy_model: EntropyModel,
        node: Option<u32>,
    ) -> Self {
        let sums = shapes.iter().map(|&shape| counts.by_label(shape, graph.labels())).collect_vec();
        let largest = sums.iter().flatten().map(|sum| sum.1).max().unwrap_or(1) as f64;
        let cell = |shape: Shape, n: u128| GraphletCell {
            count: n as f64,
            n: rounded(n as f64, if n < 1_000_000 { 6 } else { 3 }),
            exact: grouped(n),
            entropy: rounded(entropy_model.entropy(shape, n as f64), if n < 1000 { 4 } else { 2 }),
            is_past_turning_point: entropy_model.is_past_turning_point(shape, n as f64),
            weight: (n as f64).ln_1p() / largest.ln_1p(),
        };
        let row = |label: u32, nodes: usize, count: &dyn Fn(usize) -> u128| GraphletRow {
            label,
            name: if names.len() == 1 { "any" } else { names[label as usize] }.into(),
            nodes,
            cells: shapes.iter().enumerate().map(|(column, &shape)| cell(shape, count(column))).collect(),
        };
        let present = graph.labels().iter().copied().sorted_unstable().dedup_with_count();
        let present = present.ordered_by_key(|&(nodes, _)| std::cmp::Reverse(nodes));
        let left_out = present.len().saturating_sub(MAX_ROWS);
        let rows = present.take(MAX_ROWS).map(|(nodes, label)| {
            let sum = |column: usize| {
                sums[column].binary_search_by_key(&label, |sum| sum.0).map_or(0, |at| sums[column][at].1)
            };
            row(label, nodes, &sum)
        });
        let at_node = node.and_then(|node| {
            Some(row(*graph.labels().get(node as usize)?, 1, &|column| counts.get(shapes[column], node)))
        });
        Self { shapes: shapes.to_vec(), rows: rows.collect(), left_out, at_node, node_name: None }
    }

    /// The cell to highlight by default: the shape with the most edges, and the label with its highest count.
    pub fn default_cell(&self) -> Option<(Shape, u32)> {
        let cells = self.rows.iter().flat_map(|row| {
            self.shapes.iter().zip(&row.cells).map(|(&shape, cell)| (shape, row.label, cell.count))
        });
        let best = cells.filter(|cell| cell.2 > 0.0).max_by_key(|cell| (cell.0.edge_count(), cell.2 as u128));
        best.map(|(shape, label, _)| (shape, label))
    }
}
