use super::BitRows;
use crate::{
    base::bits::{WORD, common, for_each_one},
    graphlet::{
        order::OrderedGraph,
        scratch::{at_least, zeroed},
        sums::NodeSums,
    },
};

/// Counts each clique of four as a triangle among the later neighbours of its first node.
///
/// Where most of those are linked, the triangles follow from the missing links instead. Each link or missing
/// link costs at most `n / 64` popcounts, so nearly complete graphs are as quick as nearly empty ones.
#[derive(Default)]
pub struct Cliques {
    /// The later neighbours, as bits.
    members: Vec<u64>,
    /// One member's links, or missing links, to the others.
    row: Vec<u64>,
    /// How many of those each member has.
    degrees: Vec<i64>,
    /// Twice the triangles at each member.
    twice: Vec<i64>,
}

impl Cliques {
    pub fn fill(&mut self, graph: &OrderedGraph, adjacency: &BitRows, node_sums: &mut NodeSums) {
        let nodes = graph.node_count();
        let cliques = zeroed(&mut node_sums.cliques, nodes);
        at_least(&mut self.degrees, nodes);
        at_least(&mut self.twice, nodes);
        for first in 0..nodes {
            let later = graph.later(first);
            if later.len() < 3 {
                continue;
            }
            self.count_triangles(adjacency, first, later);
            let mut sixfold = 0;
            for &member in later {
                cliques[member as usize] += self.twice[member as usize] / 2;
                sixfold += self.twice[member as usize];
            }
            cliques[first] += sixfold / 6;
        }
    }

    fn count_triangles(&mut self, adjacency: &BitRows, first: usize, later: &[u32]) {
        let Self { members, row, degrees, twice } = self;
        let (skipped, size) = (later[0] as usize / WORD, later.len() as i64);
        let adjacency = |node: usize| &adjacency.row(node)[skipped..];
        let each_member = || later.iter().map(|&member| member as usize);
        adjacency(first).clone_into(members);
        members[0] &= u64::MAX << (later[0] as usize % WORD);

        let mut edge_ends = 0;
        for a in each_member() {
            (degrees[a], twice[a]) = (common(adjacency(a), members).into(), 0);
            edge_ends += degrees[a];
        }
        let non_edge_ends = size * (size - 1) - edge_ends;
        let use_complement = non_edge_ends < edge_ends;
        if use_complement {
            for a in each_member() {
                twice[a] = degrees[a] * (degrees[a] - 1) - non_edge_ends;
                degrees[a] = size - 1 - degrees[a];
            }
        }
        let flip = if use_complement { u64::MAX } else { 0 };
        for a in each_member().filter(|&a| degrees[a] > 0) {
            row.clear();
            row.extend(
                adjacency(a).iter().zip(&*members).map(|(adjacency, members)| (adjacency ^ flip) & members),
            );
            let own = a / WORD - skipped;
            row[own] &= !(1 << (a % WORD));
            let after_a = row[own] & u64::MAX << (a % WORD);
            let mut at_a = 0;
            for_each_one([after_a].into_iter().chain(row[own + 1..].iter().copied()), |bit| {
                let b = a / WORD * WORD + bit;
                let linked_to_b = i64::from(common(row, adjacency(b)));
                if use_complement {
                    // Inclusion-exclusion on the complement: all pairs of neighbours, less all non-edges, plus
                    // the non-edges that touch a non-neighbour. One between two non-neighbours is added once.
                    let shared_non_edges = degrees[a] - 1 - linked_to_b;
                    at_a += 2 * degrees[b] - shared_non_edges;
                    twice[b] += 2 * degrees[a] - shared_non_edges;
                } else {
                    at_a += linked_to_b;
                    twice[b] += linked_to_b;
                }
            });
            twice[a] += at_a;
        }
    }
}
