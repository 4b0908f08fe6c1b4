//! Random graphs with given degrees, by double-edge swaps.

use itertools::Itertools;
use rand::{Rng, RngExt};

use crate::graph::Graph;

/// A copy of a graph after `swaps` attempted swaps for each edge. Every node keeps its degree.
///
/// A swap turns the edges a–b and c–d into a–d and c–b. One that would make a loop or repeat an edge is skipped
/// but still counts as an attempt, so that in the long run every graph with these degrees is equally likely.
pub fn rewired(graph: &Graph, swaps: u32, rng: &mut impl Rng) -> Graph {
    let (offsets, neighbours) = graph.lists();
    // Degrees never change, so the adjacency lists are rewritten in place. A slot is an index into them.
    let mut neighbours = neighbours.to_vec();
    let mut reverse = reverse_slots(graph);
    let slots = neighbours.len() as u32;
    let list = |node: u32| offsets[node as usize] as usize..offsets[node as usize + 1] as usize;
    for _ in 0..u64::from(swaps) * graph.edge_count() as u64 {
        let ab = rng.random_range(0..slots) as usize;
        let cd = rng.random_range(0..slots) as usize;
        let (ba, dc) = (reverse[ab] as usize, reverse[cd] as usize);
        let (a, b, c, d) = (neighbours[ba], neighbours[ab], neighbours[dc], neighbours[cd]);
        let are_linked = |u: u32, v: u32| match list(u).len() <= list(v).len() {
            true => neighbours[list(u)].contains(&v),
            false => neighbours[list(v)].contains(&u),
        };
        if a == d || c == b || are_linked(a, d) || are_linked(c, b) {
            continue;
        }
        (neighbours[ab], neighbours[dc], neighbours[cd], neighbours[ba]) = (d, a, b, c);
        (reverse[ab], reverse[dc], reverse[cd], reverse[ba]) = (dc as u32, ab as u32, ba as u32, cd as u32);
    }
    graph.nodes().for_each(|node| neighbours[list(node)].sort_unstable());
    Graph::from_sorted_lists(graph.labels().to_vec(), offsets.to_vec(), neighbours)
}

/// For the slot of b in a's list, the slot of a in b's.
fn reverse_slots(graph: &Graph) -> Vec<u32> {
    let (offsets, neighbours) = graph.lists();
    // The lists are sorted, so slots in this order reach each node's list in its own order.
    let mut next = offsets.to_vec();
    let take = |&node: &u32| {
        next[node as usize] += 1;
        next[node as usize] - 1
    };
    neighbours.iter().map(take).collect()
}

/// Roughly how long [`rewired`] takes in a browser.
pub fn seconds(graph: &Graph, swaps: u32) -> f64 {
    /// Past about this many slots, an attempt mostly waits for memory.
    const CACHED_SLOTS: f64 = 2e6;
    let slots = (2 * graph.edge_count()).max(1) as f64;
    // An attempt scans the shorter list of two nodes, each drawn in proportion to its degree.
    let (mut scanned, mut higher) = (0.0, 0.0);
    for degree in graph.nodes().map(|node| graph.degree(node)).sorted_unstable().rev() {
        let share = degree as f64 / slots;
        scanned += degree as f64 * share * (share + 2.0 * higher);
        higher += share;
    }
    let nanoseconds = 50.0 + 0.5 * scanned + 200.0 * (slots / CACHED_SLOTS).min(1.0);
    1e-9 * nanoseconds * f64::from(swaps) * graph.edge_count() as f64
}
