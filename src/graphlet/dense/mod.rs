//! Node sums by bit sets and matrix products, with no listing of occurrences.

mod bits;
mod cliques;
mod powers;

pub use bits::BitRows;
pub use powers::LANES;

use super::{needs::Needs, order::OrderedGraph, sums::NodeSums};

/// The most nodes for which `n⁵`, and so each sum in a matrix product, fits 64 bits.
pub const MAX_NODES: usize = 7_000;

/// Scratch memory.
#[derive(Default)]
pub struct Dense {
    adjacency: BitRows,
    cliques: cliques::Cliques,
    powers: powers::Powers,
}

impl Dense {
    /// Fills in all that is needed. The triangles alone take `m n / 64` popcounts.
    pub fn fill(&mut self, graph: &OrderedGraph, needs: Needs, node_sums: &mut NodeSums) {
        let edges = graph.edges().iter().map(|&[a, b]| (a as usize, b as usize));
        self.adjacency.reset(graph.node_count(), graph.node_count());
        edges.clone().for_each(|(a, b)| self.adjacency.link(a, b));
        node_sums.edge_triangles.clear();
        node_sums.edge_triangles.extend(edges.map(|(a, b)| self.adjacency.common(a, b)));
        if needs.cliques {
            self.cliques.fill(graph, &self.adjacency, node_sums);
        }
        if needs.squares || needs.cycles5 {
            self.powers.fill(graph, &self.adjacency, needs, node_sums);
        }
    }
}
