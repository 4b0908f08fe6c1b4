//! Draws a molecule as a chemist would, from its structure alone.
//!
//! Each ring system is drawn first, of regular polygons. Systems and chain atoms are then joined at the
//! usual angles, and the whole is flipped about its single links until it lies open. That takes O(n³)
//! time for n atoms, which is why there is a limit to n.

mod assemble;
mod clash;
pub(super) mod rings;
mod system;
mod untangle;

use super::{
    parts,
    plane::{Link, Point},
    pose, spread,
};
use crate::graph::Graph;

const MOST_ATOMS: usize = 250;

/// Draws a connected graph of two or more nodes, unless it is unlike a molecule or will not lie flat as one.
/// Where there is a choice, it follows the positions `before`.
pub fn draw(graph: &Graph, before: &[Option<Point>]) -> Option<Vec<Point>> {
    if !is_like_a_molecule(graph) {
        return None;
    }
    let bonds = bonds(graph);
    let pieces = parts::ring_systems(graph);
    let (mut points, hinges) = assemble::assemble(graph, &bonds, &pieces);
    untangle::untangle(&mut points, &hinges);
    if clash::faults(&points, &bonds) > 3 + graph.node_count() / 10 {
        return None;
    }
    if !before.is_empty() {
        untangle::follow(&mut points, &hinges, before);
    }
    spread::separate(&mut points, clash::TOUCHING / 0.9);
    let core = pieces.iter().map(|piece| &piece.nodes).max_by_key(|atoms| atoms.len())?;
    pose::level_on_grid(&mut points, &bonds, core);
    Some(points)
}

/// Molecules have few bonds to an atom, few rings for their size, and very few triangles.
fn is_like_a_molecule(graph: &Graph) -> bool {
    let atoms = graph.node_count();
    let in_triangle = |&(a, b): &(u32, u32)| graph.neighbours(a).iter().any(|&c| graph.has_edge(b, c));
    atoms <= MOST_ATOMS
        && 2 * graph.edge_count() <= 3 * atoms
        && graph.nodes().all(|atom| graph.degree(atom) <= 6)
        && graph.edges().filter(in_triangle).count() <= 3 + atoms / 2
}

fn bonds(graph: &Graph) -> Vec<Link> {
    graph.edges().map(|(a, b)| (a as usize, b as usize)).collect()
}

fn neighbours(graph: &Graph, atom: usize) -> impl Iterator<Item = usize> + Clone {
    graph.neighbours(atom as u32).iter().map(|&other| other as usize)
}
