//! Node sums by walking adjacency lists, with hubs ordered last so that they are seldom walked through.

mod prefix;
mod squares;
mod triangles;
mod walks;

use prefix::PrefixGraph;

use super::{needs::Needs, order::OrderedGraph, scratch::zeroed, sums::NodeSums};

/// Scratch memory.
#[derive(Default)]
pub struct Sparse {
    triangles: triangles::Triangles,
    squares: squares::Squares,
    walks: walks::Walks,
    prefix: PrefixGraph,
}

impl Sparse {
    /// Fills in `edge_triangles`, and `diamond_tips` and `cliques` where needed.
    pub fn find_triangles(&mut self, graph: &OrderedGraph, needs: Needs, node_sums: &mut NodeSums) {
        self.triangles.fill(graph, needs, node_sums);
    }

    /// Fills in `squares`, `walks5` and `walks6` where needed.
    pub fn find_cycles(&mut self, graph: &OrderedGraph, needs: Needs, node_sums: &mut NodeSums) {
        zeroed(&mut node_sums.walks6, if needs.cycles6 { graph.node_count() } else { 0 });
        if needs.squares {
            self.squares.fill(graph, &mut self.prefix, needs, node_sums);
        }
        if needs.cycles5 || needs.cycles6 {
            self.walks.fill(graph, &mut self.prefix, needs, node_sums);
        }
    }
}
