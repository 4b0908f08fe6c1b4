//! The tally of graphs whose pieces have at most 64 nodes, so that a node's neighbours fit one word.

use super::{order::Ordered, plan::Needs, tally::Tally, zeroed};
use crate::base::bits::{WORD, ones};

/// The most nodes that a piece may span.
pub const MAX_NODES: usize = WORD;

/// Scratch memory. Bit `i` of a node's word stands for the `i`th node of its piece.
#[derive(Default)]
pub struct Small {
    links: Vec<u64>,
    /// The first node of each node's piece.
    starts: Vec<u32>,
    /// The ends of the walks of two steps from each node: all of them, and those reached in several ways.
    two_steps: Vec<[u64; 2]>,
    /// Cycles of five, and of six, through each node.
    rings: [Vec<i64>; 2],
}

#[inline]
fn above(place: usize) -> u64 {
    !1 << place
}

impl Small {
    /// Cuts a graph wherever no edge passes, and says whether every piece is small enough.
    pub fn load(&mut self, graph: &Ordered) -> bool {
        let links = zeroed(&mut self.links, graph.node_count());
        let starts = zeroed(&mut self.starts, graph.node_count());
        let (mut start, mut reach, mut span) = (0, 0, 0);
        for &[a, b] in graph.edges() {
            start = if a > reach { a } else { start };
            (reach, span) = (reach.max(b), span.max(b - start));
            for (node, other) in [(a as usize, b), (b as usize, a)] {
                links[node] |= 1_u64.wrapping_shl(other - start);
                starts[node] = start;
            }
        }
        (span as usize) < MAX_NODES
    }

    /// Fills in `edge_triangles`, and `tips`, `cliques` and `squares` where needed, and lists the rings.
    pub fn tally(&mut self, graph: &Ordered, needs: Needs, tally: &mut Tally) {
        let shared = |&[a, b]: &[u32; 2]| (self.links[a as usize] & self.links[b as usize]).count_ones();
        tally.edge_triangles.clear();
        tally.edge_triangles.extend(graph.edges().iter().map(shared));
        if needs.cliques || needs.tips {
            self.tally_diamonds(graph, tally);
        }
        if needs.squares {
            self.tally_squares(graph, tally);
        }
        if needs.fives || needs.sixes {
            self.list_rings();
        }
    }

    /// The cycles of five or six nodes through each node.
    pub fn cycles(&self, length: usize) -> &[i64] {
        &self.rings[length - 5]
    }

    fn tally_diamonds(&self, graph: &Ordered, tally: &mut Tally) {
        let tips = zeroed(&mut tally.tips, graph.node_count());
        let thrice = zeroed(&mut tally.cliques, graph.node_count());
        for (&[a, b], &shared) in graph.edges().iter().zip(&tally.edge_triangles).filter(|edge| *edge.1 > 1) {
            let (start, common) = (self.starts[a as usize], self.links[a as usize] & self.links[b as usize]);
            for tip in ones(common).map(|place| start as usize + place) {
                tips[tip] += i64::from(shared - 1);
                thrice[tip] += i64::from((self.links[tip] & common).count_ones());
            }
        }
        thrice.iter_mut().for_each(|cliques| *cliques = (*cliques as u32 / 3).into());
    }

    fn tally_squares(&mut self, graph: &Ordered, tally: &mut Tally) {
        let two_steps = zeroed(&mut self.two_steps, graph.node_count());
        for &[a, b] in graph.edges() {
            for (node, middle) in [(a as usize, b as usize), (b as usize, a as usize)] {
                let ([once, again], ends) = (two_steps[node], self.links[middle]);
                two_steps[node] = [once | ends, again | once & ends];
            }
        }
        let squares = zeroed(&mut tally.squares, graph.node_count());
        for (node, (&[_, again], &start)) in two_steps.iter().zip(&self.starts).enumerate() {
            let start = start as usize;
            for opposite in ones(again & above((node - start) % MAX_NODES)).map(|place| start + place) {
                let ways = (self.links[node] & self.links[opposite]).count_ones();
                for corner in [node, opposite] {
                    squares[corner] += i64::from(ways * (ways - 1) / 2);
                }
            }
        }
    }

    /// Finds each ring from its last node, by going out along both of that node's edges.
    fn list_rings(&mut self) {
        let [fives, sixes] = self.rings.each_mut().map(|counts| zeroed(counts, self.links.len()));
        for (node, (&neighbours, &start)) in self.links.iter().zip(&self.starts).enumerate() {
            let (start, last) = (start as usize, (node - start as usize) % MAX_NODES);
            let earlier = (1 << last) - 1;
            let sides = neighbours & earlier;
            if sides & sides.wrapping_sub(1) == 0 {
                continue;
            }
            let (links, fives, sixes) = (&self.links[start..], &mut fives[start..], &mut sixes[start..]);
            for left in ones(sides) {
                for right in ones(sides & above(left)) {
                    let open = earlier & !(1 << left | 1 << right);
                    let [five, six] = join_ends(links, open, [left, right], fives, sixes);
                    for node in [last, left, right] {
                        fives[node] += five;
                        sixes[node] += six;
                    }
                }
            }
        }
    }
}

/// Counts the paths from one end to the other through two, and through three, of the `open` nodes, and adds
/// each to the nodes that it passes.
#[inline]
fn join_ends(links: &[u64], open: u64, ends: [usize; 2], fives: &mut [i64], sixes: &mut [i64]) -> [i64; 2] {
    let mut found = [0; 2];
    for a in ones(links[ends[0]] & open) {
        for b in ones(links[ends[1]] & open & !(1 << a)) {
            let middles = links[a] & links[b] & open;
            let (five, six) = ((links[a] >> b & 1) as i64, i64::from(middles.count_ones()));
            for node in [a, b] {
                fives[node] += five;
                sixes[node] += six;
            }
            ones(middles).for_each(|middle| sixes[middle] += 1);
            found = [found[0] + five, found[1] + six];
        }
    }
    found
}
