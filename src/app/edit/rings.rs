//! Which nodes are removed with a ring.

use itertools::Itertools;
use petgraph::unionfind::UnionFind;

use crate::{graph::Graph, layout::smallest_rings};

/// Past this many edges a ring is too small on the screen to be clicked.
const MAX_EDGES: usize = 400;

/// A ring that can be removed.
#[derive(Debug)]
pub struct Ring {
    /// Its nodes, in order.
    pub nodes: Vec<u32>,
    /// The nodes to remove, ascending: those that belong to no other ring and, if another ring remains, the side
    /// chains that would be cut off.
    pub removed: Vec<u32>,
}

/// The smallest rings that have a node of their own. Takes O(edges²) time, and finds none in a large graph.
pub fn removable_rings(graph: &Graph) -> Vec<Ring> {
    if graph.edge_count() > MAX_EDGES {
        return Vec::new();
    }
    // An edge on no cycle gives a "ring" of one node.
    let rings = smallest_rings(graph).into_iter().filter(|ring| ring.len() > 2).collect_vec();
    let mut rings_at = vec![0; graph.node_count()];
    rings.iter().flatten().for_each(|&node| rings_at[node] += 1);
    let removable = |ring: &Vec<usize>| {
        let nodes = ring.iter().map(|&node| node as u32).collect_vec();
        let own = nodes.iter().copied().filter(|&node| rings_at[node as usize] == 1).collect_vec();
        (!own.is_empty()).then(|| Ring { nodes, removed: with_side_chains(graph, &own) })
    };
    rings.iter().filter_map(removable).collect()
}

fn with_side_chains(graph: &Graph, own: &[u32]) -> Vec<u32> {
    let mut pieces = UnionFind::new(graph.node_count());
    let remaining = graph.edges().filter(|(a, b)| !own.contains(a) && !own.contains(b));
    let closing = remaining.filter(|&(a, b)| !pieces.union(a, b)).collect_vec();
    let ringed = closing.iter().map(|edge| pieces.find(edge.0)).collect_vec();
    let beside = own.iter().flat_map(|&node| graph.neighbours(node)).map(|&node| pieces.find(node));
    let (held, loose): (Vec<_>, Vec<_>) = beside.partition(|piece| ringed.contains(piece));
    let goes = |node: &u32| own.contains(node) || (!held.is_empty() && loose.contains(&pieces.find(*node)));
    graph.nodes().filter(goes).collect()
}
