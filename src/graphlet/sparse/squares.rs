use super::prefix::PrefixGraph;
use crate::graphlet::{needs::Needs, order::OrderedGraph, scratch::zeroed, sums::NodeSums};

/// Counts each cycle of four as two paths from its last node to the opposite one, in `O(m √m)` at worst.
#[derive(Default)]
pub struct Squares {
    /// The middle and end of each path of two steps from the last node.
    paths: Vec<(u32, u32)>,
    /// How many of them end at each node.
    arrivals: Vec<u32>,
    /// The sum of the degrees of their middles.
    middle_degrees: Vec<i64>,
}

impl Squares {
    /// Fills in `squares`, and subtracts their degrees from `walks6` where that is needed.
    pub fn fill(
        &mut self,
        graph: &OrderedGraph,
        prefix: &mut PrefixGraph,
        needs: Needs,
        node_sums: &mut NodeSums,
    ) {
        let nodes = graph.node_count();
        let twice = zeroed(&mut node_sums.squares, nodes);
        zeroed(&mut self.arrivals, nodes);
        zeroed(&mut self.middle_degrees, node_sums.walks6.len());
        prefix.restart(graph);
        for last in 0..nodes {
            let earlier = graph.earlier(last);
            if earlier.len() >= 2 {
                self.paths.clear();
                for &middle in earlier {
                    self.paths.extend(prefix.neighbours(graph, middle).iter().map(|&end| {
                        self.arrivals[end as usize] += 1;
                        (middle, end)
                    }));
                }
                let mut at_last = 0;
                for &(middle, end) in &self.paths {
                    let others = i64::from(self.arrivals[end as usize] - 1);
                    twice[middle as usize] += 2 * others;
                    twice[end as usize] += others;
                    at_last += others;
                }
                twice[last] += at_last;
                if needs.cycles6 && at_last > 0 {
                    self.subtract_degrees(graph.degrees(), last, &mut node_sums.walks6);
                }
                self.paths.iter().for_each(|&(_, end)| self.arrivals[end as usize] = 0);
            }
            prefix.add(last, earlier);
        }
        twice.iter_mut().for_each(|twice| *twice >>= 1);
    }

    fn subtract_degrees(&mut self, degrees: &[i64], last: usize, walks6: &mut [i128]) {
        let paths = self.paths.iter().map(|&(middle, end)| (middle as usize, end as usize));
        paths.clone().for_each(|(middle, end)| self.middle_degrees[end] += degrees[middle]);
        let mut at_last = 0;
        for (middle, end) in paths.clone() {
            let others = i64::from(self.arrivals[end] - 1);
            let on_path = degrees[last] + degrees[middle] + degrees[end];
            let sum = i128::from(others * on_path + self.middle_degrees[end] - degrees[middle]);
            walks6[middle] -= 2 * sum;
            walks6[end] -= sum;
            at_last += sum;
        }
        walks6[last] -= at_last;
        paths.for_each(|(_, end)| self.middle_degrees[end] = 0);
    }
}
