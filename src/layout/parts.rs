//! Splits a graph into the parts that are drawn alone.

use petgraph::{algo::bridges, graph::UnGraph, unionfind::UnionFind, visit::EdgeRef};

use crate::graph::Graph;

/// Some of a graph's nodes and the edges among them.
pub struct Part {
    /// The number that each node has in the whole graph, ascending.
    pub nodes: Vec<u32>,
    pub graph: Graph,
}

/// The connected components.
pub fn connected(graph: &Graph) -> Vec<Part> {
    let mut sets = UnionFind::new(graph.node_count());
    for (a, b) in graph.edges() {
        sets.union(a, b);
    }
    split(graph, &sets.into_labeling())
}

/// What holds together once every edge that lies on no cycle is cut: ring systems and lone nodes.
pub fn ring_systems(graph: &Graph) -> Vec<Part> {
    let linked = UnGraph::<(), ()>::from_edges(graph.edges());
    let mut on_cycle = vec![true; graph.edge_count()];
    bridges(&linked).for_each(|bridge| on_cycle[bridge.id().index()] = false);
    let mut sets = UnionFind::new(graph.node_count());
    for ((a, b), _) in graph.edges().zip(on_cycle).filter(|&(_, on_cycle)| on_cycle) {
        sets.union(a, b);
    }
    split(graph, &sets.into_labeling())
}

/// One part for each group of nodes that name the same node as their leader.
fn split(graph: &Graph, leaders: &[u32]) -> Vec<Part> {
    let leader = |node: u32| leaders[node as usize];
    let mut groups = vec![Vec::new(); leaders.len()];
    let mut numbers = Vec::with_capacity(leaders.len());
    for node in graph.nodes() {
        let group = &mut groups[leader(node) as usize];
        numbers.push(group.len() as u32);
        group.push(node);
    }
    let part = |nodes: Vec<u32>| {
        let (mut offsets, mut neighbours) = (vec![0], Vec::new());
        for &node in &nodes {
            let inside = graph.neighbours(node).iter().filter(|&&other| leader(other) == leader(node));
            neighbours.extend(inside.map(|&other| numbers[other as usize]));
            offsets.push(neighbours.len() as u32);
        }
        Part { graph: Graph::from_sorted_lists(vec![0; nodes.len()], offsets, neighbours), nodes }
    };
    groups.into_iter().filter(|nodes| !nodes.is_empty()).map(part).collect()
}
