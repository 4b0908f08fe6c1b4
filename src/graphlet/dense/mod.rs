//! The tally by bit sets and matrix products, which list nothing.

mod bits;
mod cliques;
mod powers;

pub use bits::BitRows;
pub use powers::LANES;

use super::{order::Ordered, plan::Needs, tally::Tally};

/// The most nodes for which `n⁵`, and so each sum in a matrix product, fits 64 bits.
pub const MAX_NODES: usize = 7_000;

/// Scratch memory.
#[derive(Default)]
pub struct Dense {
    links: BitRows,
    cliques: cliques::Cliques,
    powers: powers::Powers,
}

impl Dense {
    /// Fills in all that is needed. The triangles alone take `m n / 64` popcounts.
    pub fn tally(&mut self, graph: &Ordered, needs: Needs, tally: &mut Tally) {
        let edges = graph.edges().iter().map(|&[a, b]| (a as usize, b as usize));
        self.links.reset(graph.node_count(), graph.node_count());
        edges.clone().for_each(|(a, b)| self.links.link(a, b));
        tally.edge_triangles.clear();
        tally.edge_triangles.extend(edges.map(|(a, b)| self.links.common(a, b)));
        if needs.cliques {
            self.cliques.tally(graph, &self.links, tally);
        }
        if needs.squares || needs.fives {
            self.powers.tally(graph, &self.links, needs, tally);
        }
    }
}
