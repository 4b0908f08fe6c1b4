//! Node sums for graphs that split into blocks of at most 64 nodes, so that a node's neighbours fit one word.

use super::{needs::Needs, order::OrderedGraph, scratch::zeroed, sums::NodeSums};
use crate::base::bits::{WORD, ones};

/// The most nodes that a block may span.
pub const MAX_NODES: usize = WORD;

/// Scratch memory. Bit `i` of a node's word stands for the `i`th node of its block.
#[derive(Default)]
pub struct Small {
    adjacency: Vec<u64>,
    /// The first node of each node's block.
    starts: Vec<u32>,
    /// The ends of the walks of two steps from each node: all of them, and those reached in several ways.
    two_steps: Vec<[u64; 2]>,
    /// Cycles of five, and of six, through each node.
    cycles: [Vec<i64>; 2],
}

#[inline]
fn above(bit: usize) -> u64 {
    !1 << bit
}

impl Small {
    /// Splits the nodes into runs that no edge leaves. Returns whether every such block is small enough.
    pub fn load(&mut self, graph: &OrderedGraph) -> bool {
        let adjacency = zeroed(&mut self.adjacency, graph.node_count());
        let starts = zeroed(&mut self.starts, graph.node_count());
        let (mut start, mut reach, mut span) = (0, 0, 0);
        for &[a, b] in graph.edges() {
            start = if a > reach { a } else { start };
            (reach, span) = (reach.max(b), span.max(b - start));
            for (node, other) in [(a as usize, b), (b as usize, a)] {
                adjacency[node] |= 1_u64.wrapping_shl(other - start);
                starts[node] = start;
            }
        }
        (span as usize) < MAX_NODES
    }

    /// Fills in `edge_triangles`, and `diamond_tips`, `cliques` and `squares` where needed, and lists the cycles.
    pub fn fill(&mut self, graph: &OrderedGraph, needs: Needs, node_sums: &mut NodeSums) {
        let shared =
            |&[a, b]: &[u32; 2]| (self.adjacency[a as usize] & self.adjacency[b as usize]).count_ones();
        node_sums.edge_triangles.clear();
        node_sums.edge_triangles.extend(graph.edges().iter().map(shared));
        if needs.cliques || needs.diamond_tips {
            self.find_diamonds(graph, node_sums);
        }
        if needs.squares {
            self.find_squares(graph, node_sums);
        }
        if needs.cycles5 || needs.cycles6 {
            self.list_cycles();
        }
    }

    /// The cycles of five or six nodes through each node.
    pub fn cycles(&self, length: usize) -> &[i64] {
        &self.cycles[length - 5]
    }

    fn find_diamonds(&self, graph: &OrderedGraph, node_sums: &mut NodeSums) {
        let diamond_tips = zeroed(&mut node_sums.diamond_tips, graph.node_count());
        let thrice = zeroed(&mut node_sums.cliques, graph.node_count());
        for (&[a, b], &shared) in
            graph.edges().iter().zip(&node_sums.edge_triangles).filter(|edge| *edge.1 > 1)
        {
            let (start, common) =
                (self.starts[a as usize], self.adjacency[a as usize] & self.adjacency[b as usize]);
            for tip in ones(common).map(|bit| start as usize + bit) {
                diamond_tips[tip] += i64::from(shared - 1);
                thrice[tip] += i64::from((self.adjacency[tip] & common).count_ones());
            }
        }
        thrice.iter_mut().for_each(|cliques| *cliques = (*cliques as u32 / 3).into());
    }

    fn find_squares(&mut self, graph: &OrderedGraph, node_sums: &mut NodeSums) {
        let two_steps = zeroed(&mut self.two_steps, graph.node_count());
        for &[a, b] in graph.edges() {
            for (node, middle) in [(a as usize, b as usize), (b as usize, a as usize)] {
                let ([once, again], ends) = (two_steps[node], self.adjacency[middle]);
                two_steps[node] = [once | ends, again | once & ends];
            }
        }
        let squares = zeroed(&mut node_sums.squares, graph.node_count());
        for (node, (&[_, again], &start)) in two_steps.iter().zip(&self.starts).enumerate() {
            let start = start as usize;
            for opposite in ones(again & above((node - start) % MAX_NODES)).map(|bit| start + bit) {
                let ways = (self.adjacency[node] & self.adjacency[opposite]).count_ones();
                for corner in [node, opposite] {
                    squares[corner] += i64::from(ways * (ways - 1) / 2);
                }
            }
        }
    }

    /// Finds each cycle from its last node, by going out along both of that node's edges.
    fn list_cycles(&mut self) {
        let [cycles5, cycles6] = self.cycles.each_mut().map(|counts| zeroed(counts, self.adjacency.len()));
        for (node, (&neighbours, &start)) in self.adjacency.iter().zip(&self.starts).enumerate() {
            let (start, last) = (start as usize, (node - start as usize) % MAX_NODES);
            let earlier = (1 << last) - 1;
            let sides = neighbours & earlier;
            if sides & sides.wrapping_sub(1) == 0 {
                continue;
            }
            let (adjacency, cycles5, cycles6) =
                (&self.adjacency[start..], &mut cycles5[start..], &mut cycles6[start..]);
            for left in ones(sides) {
                for right in ones(sides & above(left)) {
                    let open = earlier & !(1 << left | 1 << right);
                    let [five, six] = join_ends(adjacency, open, [left, right], cycles5, cycles6);
                    for node in [last, left, right] {
                        cycles5[node] += five;
                        cycles6[node] += six;
                    }
                }
            }
        }
    }
}

/// Counts the paths from one end to the other through two, and through three, of the `open` nodes, and adds
/// each to the nodes that it passes.
#[inline]
fn join_ends(
    adjacency: &[u64],
    open: u64,
    ends: [usize; 2],
    cycles5: &mut [i64],
    cycles6: &mut [i64],
) -> [i64; 2] {
    let mut found = [0; 2];
    for a in ones(adjacency[ends[0]] & open) {
        for b in ones(adjacency[ends[1]] & open & !(1 << a)) {
            let middles = adjacency[a] & adjacency[b] & open;
            let (five, six) = ((adjacency[a] >> b & 1) as i64, i64::from(middles.count_ones()));
            for node in [a, b] {
                cycles5[node] += five;
                cycles6[node] += six;
            }
            ones(middles).for_each(|middle| cycles6[middle] += 1);
            found = [found[0] + five, found[1] + six];
        }
    }
    found
}
