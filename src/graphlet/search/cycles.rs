use crate::graphlet::{needs::MAX_SHAPE_NODES, order::OrderedGraph, scratch::zeroed};

/// The distance of a node that the search may not enter.
const BLOCKED: u8 = u8::MAX;

/// Up to this length, finding the distances back to the start costs more than it saves.
const SHORT: usize = 6;

/// Counts the cycles of every length up to some limit through each node, listing each once from its last node.
#[derive(Default)]
pub struct Cycles {
    /// By length, then by node.
    counts: Vec<i64>,
    /// For each node, a lower bound on the steps back to the start, and 1 only where a cycle may close.
    distances: Vec<u8>,
    reached: Vec<u32>,
    path: [u32; MAX_SHAPE_NODES],
    longest: usize,
}

impl Cycles {
    /// Counts those of 3 to `longest` nodes.
    pub fn search(&mut self, graph: &OrderedGraph, longest: usize) {
        let nodes = graph.node_count();
        self.longest = longest;
        zeroed(&mut self.counts, (longest - 2) * nodes);
        zeroed(&mut self.distances, nodes).fill(BLOCKED);
        let far = if longest > SHORT { longest as u8 / 2 + 1 } else { 2 };
        for last in 0..nodes {
            if let earlier @ [others @ .., _] = graph.earlier(last)
                && !others.is_empty()
            {
                self.find_distances(graph, earlier, far);
                self.path[0] = last as u32;
                for &second in others {
                    // Cycles that close here are the ones about to be found, the other way round.
                    self.distances[second as usize] = 2;
                    self.visit(graph, second, 2);
                }
                self.reached.iter().for_each(|&node| self.distances[node as usize] = far);
            }
            self.distances[last] = far;
        }
    }

    /// The cycles of this length through each node.
    pub fn counts(&self, length: usize) -> &[i64] {
        let nodes = self.distances.len();
        &self.counts[(length - 3) * nodes..][..nodes]
    }

    /// Finds the distances below `far` by breadth-first search.
    fn find_distances(&mut self, graph: &OrderedGraph, nearest: &[u32], far: u8) {
        nearest.clone_into(&mut self.reached);
        nearest.iter().for_each(|&node| self.distances[node as usize] = 1);
        let mut done = 0;
        for distance in 2..far {
            for index in std::mem::replace(&mut done, self.reached.len())..self.reached.len() {
                for &next in graph.neighbours(self.reached[index] as usize) {
                    if self.distances[next as usize] == far {
                        self.distances[next as usize] = distance;
                        self.reached.push(next);
                    }
                }
            }
        }
    }

    /// Makes `end` the path's `length`th node, and counts the cycles that go on from there.
    fn visit(&mut self, graph: &OrderedGraph, end: u32, length: usize) {
        self.path[length - 1] = end;
        let own_distance = std::mem::replace(&mut self.distances[end as usize], BLOCKED);
        let (nodes, mut closed) = (self.distances.len(), 0);
        let of_length = (length - 2) * nodes;
        let steps_left = self.longest - length;
        for &next in graph.neighbours(end as usize) {
            let distance = self.distances[next as usize];
            self.counts[of_length + next as usize] += i64::from(distance == 1);
            closed += i64::from(distance == 1);
            if steps_left > 1 && usize::from(distance) <= steps_left {
                self.visit(graph, next, length + 1);
            }
        }
        if closed > 0 {
            self.path[..length].iter().for_each(|&node| self.counts[of_length + node as usize] += closed);
        }
        self.distances[end as usize] = own_distance;
    }
}
