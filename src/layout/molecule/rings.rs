//! Finds the rings that a chemist sees in a ring system.

use super::adjacency::neighbours;
use crate::{base::Ordered, graph::Graph};

/// The shortest cycle through each bond, each once and with its atoms in order. The smallest come first.
pub fn smallest(system: &Graph) -> Vec<Vec<usize>> {
    let mut found: Vec<(Vec<usize>, Vec<usize>)> = Vec::new();
    for (a, b) in system.edges() {
        let ring = shortest_detour(system, a as usize, b as usize);
        let mut members = ring.clone();
        members.sort_unstable();
        if found.iter().all(|(known, _)| *known != members) {
            found.push((members, ring));
        }
    }
    found.into_iter().map(|(_, ring)| ring).ordered_by_key(Vec::len).collect()
}

/// The shortest path between two bonded atoms that does not take their bond.
fn shortest_detour(system: &Graph, from: usize, to: usize) -> Vec<usize> {
    let mut reached_from = vec![None; system.node_count()];
    let mut queue = std::collections::VecDeque::from([from]);
    while let (None, Some(atom)) = (reached_from[to], queue.pop_front()) {
        for next in neighbours(system, atom) {
            if next != from && (atom, next) != (from, to) && reached_from[next].is_none() {
                reached_from[next] = Some(atom);
                queue.push_back(next);
            }
        }
    }
    std::iter::successors(Some(to), |&atom| reached_from[atom]).collect()
}
