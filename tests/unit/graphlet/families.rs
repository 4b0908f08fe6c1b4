//! Graphs with known counts, and ways to count them.

use lsek::{
    base::Shape,
    graph::Graph,
    graphlet::{Counter, NodeCounts},
};

pub fn graph(nodes: u32, edges: impl IntoIterator<Item = (u32, u32)>) -> Graph {
    Graph::new(vec![0; nodes as usize], &edges.into_iter().collect::<Vec<_>>())
}

pub fn complete(nodes: u32) -> Graph {
    graph(nodes, (0..nodes).flat_map(|a| (0..a).map(move |b| (a, b))))
}

/// The first `left` nodes are each linked to all the others.
pub fn bipartite(left: u32, right: u32) -> Graph {
    graph(left + right, (0..left).flat_map(|a| (0..right).map(move |b| (a, left + b))))
}

pub fn petersen() -> Graph {
    graph(10, (0..5).flat_map(|i| [(i, (i + 1) % 5), (i, i + 5), (i + 5, (i + 2) % 5 + 5)]))
}

pub fn wheel(spokes: u32) -> Graph {
    graph(spokes + 1, (0..spokes).flat_map(|i| [(i, spokes), (i, (i + 1) % spokes)]))
}

pub fn count(graph: &Graph, shapes: &[Shape]) -> NodeCounts {
    Counter::new(shapes).count(graph).unwrap()
}

pub fn totals(counts: &NodeCounts) -> Vec<u128> {
    counts.shapes().iter().map(|&shape| counts.total(shape)).collect()
}

/// `n (n - 1) ...`, with `k` factors.
pub fn falling(n: u128, k: u128) -> u128 {
    (0..k).map(|i| n - i).product()
}
