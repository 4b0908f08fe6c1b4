use super::Growing;
use crate::graphlet::{at_least, order::Ordered, plan::Needs, tally::Tally, wide_product, zeroed};

/// Counts the closed walks of five and six steps from each node, each at the last node that it visits.
///
/// Such a walk goes out to its first visit there, makes any closed walk, and comes back from its final visit.
/// So it is enough to know the walks that leave the last node and do not return. Each node costs the edges
/// within three steps of it among earlier nodes: `O(n m)` at worst, and linear where degrees are bounded.
#[derive(Default)]
pub struct Walks {
    two: Front,
    three: Front,
    /// Walks of four steps, known only where one of two ends.
    four: Vec<i64>,
}

/// The walks of one length from one node, by where they end.
#[derive(Default)]
struct Front {
    walks: Vec<u32>,
    ends: Vec<u32>,
    reached: usize,
}

impl Front {
    fn reset(&mut self, nodes: usize) {
        zeroed(&mut self.walks, nodes);
        at_least(&mut self.ends, nodes + 1);
        self.reached = 0;
    }

    /// Becomes the walks that go one step on from these nodes, each with the walks that reach it.
    #[inline]
    fn step_from(&mut self, graph: &Ordered, growing: &Growing, from: impl Iterator<Item = (u32, u32)>) {
        let (walks, ends, mut reached) = (&mut self.walks[..], &mut self.ends[..], 0);
        ends[..self.reached].iter().for_each(|&end| walks[end as usize] = 0);
        for (node, arriving) in from {
            for &end in growing.neighbours(graph, node) {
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
    /// Fills in `fives`, and adds to `sixes` where that is needed.
    pub fn tally(&mut self, graph: &Ordered, growing: &mut Growing, needs: Needs, tally: &mut Tally) {
        let nodes = graph.node_count();
        zeroed(&mut tally.fives, nodes);
        at_least(&mut self.four, nodes);
        self.two.reset(nodes);
        self.three.reset(nodes);
        growing.restart(graph);
        for last in 0..nodes {
            let earlier = graph.earlier(last);
            self.two.step_from(graph, growing, earlier.iter().map(|&node| (node, 1)));
            self.three.step_from(graph, growing, self.two.ends());
            if needs.fives {
                self.add_fives(graph, growing, last, &mut tally.fives);
            }
            if needs.sixes {
                self.add_sixes(graph, growing, last, &mut tally.sixes);
            }
            growing.add(last, earlier);
        }
    }

    fn add_fives(&self, graph: &Ordered, growing: &Growing, last: usize, fives: &mut [i64]) {
        let earlier = graph.earlier(last);
        let (closed2, closed3) = (earlier.len() as i64, self.two.sum(earlier));
        for (node, two) in self.two.ends() {
            fives[node as usize] += 2 * i64::from(two) * self.three.at(node);
        }
        for &node in earlier {
            let four = self.three.sum(growing.neighbours(graph, node));
            fives[node as usize] += 2 * (four + closed2 * self.two.at(node)) + closed3;
            fives[last] += four;
        }
        fives[last] += 2 * closed2 * closed3;
    }

    fn add_sixes(&mut self, graph: &Ordered, growing: &Growing, last: usize, sixes: &mut [i128]) {
        let earlier = graph.earlier(last);
        let (closed2, closed3) = (earlier.len() as i64, self.two.sum(earlier));
        let first_return4 = self.three.sum(earlier);
        let closed4 = first_return4 + closed2 * closed2;
        for (node, three) in self.three.ends() {
            sixes[node as usize] += i128::from(u64::from(three).pow(2));
        }
        for (node, two) in self.two.ends() {
            let four = self.three.sum(growing.neighbours(graph, node));
            self.four[node as usize] = four;
            sixes[node as usize] += wide_product(two.into(), 2 * four + closed2 * i64::from(two));
        }
        for &node in earlier {
            let five: i64 =
                growing.neighbours(graph, node).iter().map(|&next| self.four[next as usize]).sum();
            let one_way = five + closed2 * self.three.at(node) + closed3 * self.two.at(node);
            sixes[node as usize] += i128::from(2 * one_way + closed4);
            sixes[last] += i128::from(five);
        }
        sixes[last] += wide_product(closed2, closed4 + first_return4) + i128::from(closed3 * closed3);
    }
}
