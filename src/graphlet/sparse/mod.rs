//! The tally by walking adjacency lists, in an order that spares the hubs.

mod squares;
mod triangles;
mod walks;

use super::{order::Ordered, plan::Needs, tally::Tally};

/// Scratch memory.
#[derive(Default)]
pub struct Sparse {
    triangles: triangles::Triangles,
    squares: squares::Squares,
    walks: walks::Walks,
    growing: Growing,
}

impl Sparse {
    /// Fills in `edge_triangles`, and `tips` and `cliques` where needed.
    pub fn tally_triangles(&mut self, graph: &Ordered, needs: Needs, tally: &mut Tally) {
        self.triangles.tally(graph, needs, tally);
    }

    /// Fills in `squares`, `fives` and `sixes` where needed.
    pub fn tally_rings(&mut self, graph: &Ordered, needs: Needs, tally: &mut Tally) {
        super::zeroed(&mut tally.sixes, if needs.sixes { graph.node_count() } else { 0 });
        if needs.squares {
            self.squares.tally(graph, &mut self.growing, needs, tally);
        }
        if needs.fives || needs.sixes {
            self.walks.tally(graph, &mut self.growing, needs, tally);
        }
    }
}

/// The graph of the nodes that have been added so far, which they are in order.
///
/// Each ring is counted just before its last node is added. The nodes on it then have no greater degree than
/// that one, so a hub is never walked through from its leaves.
#[derive(Default)]
struct Growing {
    degrees: Vec<u32>,
}

impl Growing {
    fn restart(&mut self, graph: &Ordered) {
        super::zeroed(&mut self.degrees, graph.node_count());
    }

    #[inline]
    fn neighbours<'a>(&self, graph: &'a Ordered, node: u32) -> &'a [u32] {
        graph.first_neighbours(node as usize, self.degrees[node as usize])
    }

    #[inline]
    fn add(&mut self, node: usize, earlier: &[u32]) {
        self.degrees[node] = earlier.len() as u32;
        earlier.iter().for_each(|&neighbour| self.degrees[neighbour as usize] += 1);
    }
}
