use crate::graphlet::{needs::MAX_SHAPE_NODES, order::OrderedGraph, scratch::zeroed};

/// Counts the paths of every length up to some limit from each node, in one search.
///
/// The last two steps are summed from degrees, so it costs as much as listing paths that are one node shorter.
#[derive(Default)]
pub struct Paths {
    /// By number of nodes, then by the node where they start.
    counts: [Vec<i64>; MAX_SHAPE_NODES],
    /// The same from the current start.
    found: [i64; MAX_SHAPE_NODES],
    on_path: Vec<bool>,
    /// Each node's neighbours that are not on the path.
    free_degrees: Vec<i64>,
    longest: usize,
}

impl Paths {
    /// Counts those of up to `longest` nodes, which must be at least 3.
    pub fn search(&mut self, graph: &OrderedGraph, longest: usize) {
        self.longest = longest;
        self.counts.iter_mut().for_each(Vec::clear);
        zeroed(&mut self.on_path, graph.node_count());
        graph.degrees().clone_into(&mut self.free_degrees);
        for start in 0..graph.node_count() {
            self.found.fill(0);
            self.visit(graph, start, 1);
            (3..=longest).for_each(|nodes| self.counts[nodes].push(self.found[nodes]));
        }
    }

    /// The paths of this many nodes from each node.
    pub fn counts(&self, nodes: usize) -> &[i64] {
        &self.counts[nodes]
    }

    /// Counts the paths that go on from the current one, whose `length`th node is `end`.
    #[inline]
    fn visit(&mut self, graph: &OrderedGraph, end: usize, length: usize) {
        self.found[length + 1] += self.free_degrees[end];
        if length + 2 < self.longest {
            return self.extend(graph, end, length);
        }
        let forward =
            |&next: &u32| i64::from(!self.on_path[next as usize]) * (self.free_degrees[next as usize] - 1);
        self.found[length + 2] += graph.neighbours(end).iter().map(forward).sum::<i64>();
    }

    fn extend(&mut self, graph: &OrderedGraph, end: usize, length: usize) {
        let neighbours = graph.neighbours(end);
        self.on_path[end] = true;
        neighbours.iter().for_each(|&next| self.free_degrees[next as usize] -= 1);
        for &next in neighbours {
            if !self.on_path[next as usize] {
                self.visit(graph, next as usize, length + 1);
            }
        }
        neighbours.iter().for_each(|&next| self.free_degrees[next as usize] += 1);
        self.on_path[end] = false;
    }
}
