use itertools::izip;

use crate::{
    base::{Form, Shape},
    graphlet::{needs::MAX_SHAPE_NODES, order::OrderedGraph},
};

/// The steps that the search for one shape may take in one graph.
pub const BUDGET: u64 = 2_000_000_000;

/// Walks are not followed past this many, which is far over the budget and still safe to multiply by a degree.
const MANY_WALKS: u64 = 1 << 40;

/// Upper bounds on a graph's paths, from which a search's cost is known before it starts.
///
/// They are whole numbers that do not depend on how the nodes are numbered, so neither does a refusal.
#[derive(Default)]
pub struct PathBounds {
    /// Directed paths by their number of nodes.
    paths: [u64; MAX_SHAPE_NODES + 1],
    /// The walks from each node at three lengths in a row.
    walks: [Vec<i64>; 3],
}

impl PathBounds {
    /// Bounds the paths of up to `longest` nodes by the walks that never turn straight back, in `O(m)` a length.
    pub fn load(&mut self, graph: &OrderedGraph, longest: usize) {
        let degrees = graph.degrees();
        let linked = degrees.iter().filter(|&&degree| degree > 0).count() as u64;
        let [shorter, current, longer] = &mut self.walks;
        shorter.clear();
        shorter.resize(degrees.len(), 1);
        degrees.clone_into(current);
        let mut walks = 2 * graph.edges().len() as u64;
        self.paths[2] = walks;
        for nodes in 3..=longest {
            if walks < MANY_WALKS {
                // A walk's first step may go anywhere, and each later one anywhere but back.
                let barred = i64::from(nodes > 3);
                let extended = graph.sum_neighbours(current, longer);
                izip!(extended, degrees, &*shorter)
                    .for_each(|(walks, d, back)| *walks -= (d - barred) * back);
                walks = longer.iter().map(|&walks| walks as u64).sum();
                std::mem::swap(shorter, current);
                std::mem::swap(current, longer);
            } else {
                walks = u64::MAX;
            }
            let unvisited = (linked + 1).saturating_sub(nodes as u64);
            self.paths[nodes] = walks.min(self.paths[nodes - 1].saturating_mul(unvisited));
        }
    }

    /// The steps that the search for a path or a cycle is charged.
    pub fn steps(&self, shape: Shape) -> u64 {
        let steps = |nodes: usize| match shape.form() {
            // A cycle is sought only from its last node.
            Form::Cycle(_) => self.paths[nodes] / nodes as u64,
            // A path's last step is counted, not taken.
            _ => self.paths[nodes - 1],
        };
        (3..=shape.node_count()).map(steps).fold(0, u64::saturating_add)
    }
}
