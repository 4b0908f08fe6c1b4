use super::prefix::PrefixGraph;
use crate::graphlet::{
    needs::Needs,
    order::OrderedGraph,
    scratch::{at_least, zeroed},
    sums::{NodeSums, wide_product},
};

/// Counts the closed walks of five and six steps from each node, each at the last node that it visits.
///
/// Such a walk goes out to its first visit there, makes any closed walk, and comes back from its final visit.
/// So it is enough to know the walks that leave the last node and do not return. Each node costs the edges
/// within three steps of it among earlier nodes: `O(n m)` at worst, and linear where degrees are bounded.
#[derive(Default)]
pub struct Walks {
    two: Frontier,
    three: Frontier,
    /// Walks of four steps, known only where one of two ends.
    four: Vec<i64>,
}

/// The walks of one length from one node, by where they end.
#[derive(Default)]
struct Frontier {
    walks: Vec<u32>,
    ends: Vec<u32>,
    reached: usize,
}

impl Frontier {
    fn reset(&mut self, nodes: usize) {
        zeroed(&mut self.walks, nodes);
        at_least(&mut self.ends, nodes + 1);
        self.reached = 0;
    }

    /// Extends walks by one step. `from` gives each node with the number of walks that end there.
    #[inline]
    fn step_from(
        &mut self,
        graph: &OrderedGraph,
        prefix: &PrefixGraph,
        from: impl Iterator<Item = (u32, u32)>,
    ) {
        let (walks, ends, mut reached) = (&mut self.walks[..], &mut self.ends[..], 0);
        ends[..self.reached].iter().for_each(|&end| walks[end as usize] = 0);
        for (node, arriving) in from {
            for &end in prefix.neighbours(graph, node) {
                ends[reached] = end;
                reached += usize::from(walks[end as usize] == 0);
                walks[end as usize] += arriving;
            }
        }
        self.reached = reached;
    }

    fn ends(&self) -> impl Iterator<Item = (u32, u32)> {
        self.ends[..self.reached].iter().map(|&end| (end, self.walks[end as usize]))
    }

    #[inline]
    fn at(&self, node: u32) -> i64 {
        self.walks[node as usize].into()
    }

    #[inline]
    fn sum(&self, nodes: &[u32]) -> i64 {
        nodes.iter().map(|&node| self.at(node)).sum()
    }
}

impl Walks {
    /// Fills in `walks5`, and adds to `walks6` where that is needed.
    pub fn fill(
        &mut self,
        graph: &OrderedGraph,
        prefix: &mut PrefixGraph,
        needs: Needs,
        node_sums: &mut NodeSums,
    ) {
        let nodes = graph.node_count();
        zeroed(&mut node_sums.walks5, nodes);
        at_least(&mut self.four, nodes);
        self.two.reset(nodes);
        self.three.reset(nodes);
        prefix.restart(graph);
        for last in 0..nodes {
            let earlier = graph.earlier(last);
            self.two.step_from(graph, prefix, earlier.iter().map(|&node| (node, 1)));
            self.three.step_from(graph, prefix, self.two.ends());
            if needs.cycles5 {
                self.add_fives(graph, prefix, last, &mut node_sums.walks5);
            }
            if needs.cycles6 {
                self.add_sixes(graph, prefix, last, &mut node_sums.walks6);
            }
            prefix.add(last, earlier);
        }
    }

    fn add_fives(&self, graph: &OrderedGraph, prefix: &PrefixGraph, last: usize, walks5: &mut [i64]) {
        let earlier = graph.earlier(last);
        let (closed2, closed3) = (earlier.len() as i64, self.two.sum(earlier));
        for (node, two) in self.two.ends() {
            walks5[node as usize] += 2 * i64::from(two) * self.three.at(node);
        }
        for &node in earlier {
            let four = self.three.sum(prefix.neighbours(graph, node));
            walks5[node as usize] += 2 * (four + closed2 * self.two.at(node)) + closed3;
            walks5[last] += four;
        }
        walks5[last] += 2 * closed2 * closed3;
    }

    fn add_sixes(&mut self, graph: &OrderedGraph, prefix: &PrefixGraph, last: usize, walks6: &mut [i128]) {
        let earlier = graph.earlier(last);
        let (closed2, closed3) = (earlier.len() as i64, self.two.sum(earlier));
        let first_return4 = self.three.sum(earlier);
        let closed4 = first_return4 + closed2 * closed2;
        for (node, three) in self.three.ends() {
            walks6[node as usize] += i128::from(u64::from(three).pow(2));
        }
        for (node, two) in self.two.ends() {
            let four = self.three.sum(prefix.neighbours(graph, node));
            self.four[node as usize] = four;
            walks6[node as usize] += wide_product(two.into(), 2 * four + closed2 * i64::from(two));
        }
        for &node in earlier {
            let five: i64 = prefix.neighbours(graph, node).iter().map(|&next| self.four[next as usize]).sum();
            let one_way = five + closed2 * self.three.at(node) + closed3 * self.two.at(node);
            walks6[node as usize] += i128::from(2 * one_way + closed4);
            walks6[last] += i128::from(five);
        }
        walks6[last] += wide_product(closed2, closed4 + first_return4) + i128::from(closed3 * closed3);
    }
}
