//! Rows of edges to simple graphs.

use itertools::Itertools;

use crate::graph::{Cleaned, Graph};

/// Makes graphs of rows that normally list each edge in both directions, and counts what else was dropped.
#[derive(Default)]
pub(super) struct SymmetricRows {
    /// Loops, and rows that came before in the same direction.
    pub cleaned: Cleaned,
    rows: Vec<(u32, u32)>,
}

impl SymmetricRows {
    /// The graph, and whether every edge was listed in both directions.
    pub fn graph(&mut self, labels: Vec<u32>, rows: impl Iterator<Item = (u32, u32)>) -> (Graph, bool) {
        self.rows.clear();
        rows.for_each(|row| self.rows.push(row));
        let labels = match Graph::from_both_ways(labels, &self.rows) {
            Ok(graph) => return (graph, true),
            Err(labels) => labels,
        };
        let [forth, back] = [false, true].map(|is_back| {
            let edges = self.rows.iter().copied().filter(|(a, b)| (a > b) == is_back).collect_vec();
            let (graph, cleaned) = Graph::cleaned(labels.clone(), &edges);
            add(&mut self.cleaned, cleaned);
            graph
        });
        if forth == back { (forth, true) } else { (Graph::new(labels, &self.rows), false) }
    }
}

pub(super) fn add(total: &mut Cleaned, more: Cleaned) {
    total.loops += more.loops;
    total.repeats += more.repeats;
}

/// The kind of each edge in the order of [`Graph::edges`], taken from the first row that lists it.
pub(super) fn edge_labels(rows: impl Iterator<Item = ((u32, u32), u32)>) -> Vec<u32> {
    let links = rows.filter(|((a, b), _)| a != b).map(|((a, b), kind)| ((a.min(b), a.max(b)), kind));
    links.sorted_by_key(|link| link.0).dedup_by(|a, b| a.0 == b.0).map(|link| link.1).collect()
}

/// The weight of each edge in the order of [`Graph::edges`]: the greatest among the rows that list it.
#[cfg(feature = "formats")]
pub(super) fn weights(graph: &Graph, rows: impl Iterator<Item = ((u32, u32), f64)>) -> Vec<f64> {
    let (offsets, neighbours) = graph.lists();
    let mut weights = vec![f64::NAN; neighbours.len()];
    for ((a, b), weight) in rows {
        if let Ok(index) = graph.neighbours(a.min(b)).binary_search(&a.max(b)) {
            let slot = &mut weights[offsets[a.min(b) as usize] as usize + index];
            *slot = slot.max(weight);
        }
    }
    weights.into_iter().filter(|weight| !weight.is_nan()).collect()
}
