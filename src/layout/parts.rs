//! Splits a graph into subgraphs that are drawn separately.

use petgraph::{algo::bridges, graph::UnGraph, unionfind::UnionFind, visit::EdgeRef};

use crate::graph::Graph;

/// Some of a graph's nodes and the edges among them.
pub struct Subgraph {
    /// The number that each node has in the whole graph, ascending.
    pub nodes: Vec<u32>,
    pub graph: Graph,
}

/// The connected components.
pub fn connected(graph: &Graph) -> Vec<Subgraph> {
    let mut sets = UnionFind::new(graph.node_count());
    for (a, b) in graph.edges() {
        sets.union(a, b);
    }
    split(graph, &sets.into_labeling())
}

/// The components that remain once all bridges are removed: ring systems and single nodes.
pub fn ring_systems(graph: &Graph) -> Vec<Subgraph> {
    let linked = UnGraph::<(), ()>::from_edges(graph.edges());
    let mut on_cycle = vec![true; graph.edge_count()];
    bridges(&linked).for_each(|bridge| on_cycle[bridge.id().index()] = false);
    let mut sets = UnionFind::new(graph.node_count());
    for ((a, b), _) in graph.edges().zip(on_cycle).filter(|&(_, on_cycle)| on_cycle) {
        sets.union(a, b);
    }
    split(graph, &sets.into_labeling())
}

/// One subgraph for each set of nodes with the same union-find root.
fn split(graph: &Graph, roots: &[u32]) -> Vec<Subgraph> {
    let root = |node: u32| roots[node as usize];
    let mut groups = vec![Vec::new(); roots.len()];
    let mut numbers = Vec::with_capacity(roots.len());
    for node in graph.nodes() {
        let group = &mut groups[root(node) as usize];
        numbers.push(group.len() as u32);
        group.push(node);
    }
    let part = |nodes: Vec<u32>| {
        let (mut offsets, mut neighbours) = (vec![0], Vec::new());
        for &node in &nodes {
            let inside = graph.neighbours(node).iter().filter(|&&other| root(other) == root(node));
            neighbours.extend(inside.map(|&other| numbers[other as usize]));
            offsets.push(neighbours.len() as u32);
        }
        Subgraph { graph: Graph::from_sorted_lists(vec![0; nodes.len()], offsets, neighbours), nodes }
    };
    groups.into_iter().filter(|nodes| !nodes.is_empty()).map(part).collect()
}
