use crate::graphlet::{order::OrderedGraph, scratch::zeroed};

/// The subgraph on the nodes added so far. They are added in order.
///
/// Each cycle is counted just before its last node is added. The nodes on it then have no greater degree than
/// that one, so a hub is never walked through from its leaves.
#[derive(Default)]
pub struct PrefixGraph {
    degrees: Vec<u32>,
}

impl PrefixGraph {
    pub fn restart(&mut self, graph: &OrderedGraph) {
        zeroed(&mut self.degrees, graph.node_count());
    }

    #[inline]
    pub fn neighbours<'a>(&self, graph: &'a OrderedGraph, node: u32) -> &'a [u32] {
        graph.first_neighbours(node as usize, self.degrees[node as usize])
    }

    #[inline]
    pub fn add(&mut self, node: usize, earlier: &[u32]) {
        self.degrees[node] = earlier.len() as u32;
        earlier.iter().for_each(|&neighbour| self.degrees[neighbour as usize] += 1);
    }
}
