//! Draws a molecule as a chemist would, from its structure alone.
//!
//! Each ring system is drawn first, from regular polygons. Ring systems and chain atoms are then joined at the
//! standard angles, and branches are flipped about their bonds to remove collisions. That takes O(n³) time for
//! n atoms, so n is limited.

mod adjacency;
mod assemble;
mod penalty;
pub(super) mod rings;
mod system;
mod untangle;

use adjacency::bonds;

use super::{orient, parts, plane::Point2, spread};
use crate::graph::Graph;

const MAX_ATOMS: usize = 250;

/// Draws a connected graph of two or more nodes, unless it is unlike a molecule or too many collisions remain.
/// Where there is a choice, it follows the positions `before`.
pub fn draw(graph: &Graph, before: &[Option<Point2>]) -> Option<Vec<Point2>> {
    if !is_like_a_molecule(graph) {
        return None;
    }
    let bonds = bonds(graph);
    let pieces = parts::ring_systems(graph);
    let (mut points, rotatables) = assemble::assemble(graph, &bonds, &pieces);
    untangle::untangle(&mut points, &rotatables);
    if penalty::defects(&points, &bonds) > 3 + graph.node_count() / 10 {
        return None;
    }
    if !before.is_empty() {
        untangle::follow(&mut points, &rotatables, before);
    }
    spread::separate(&mut points, penalty::OVERLAP_DISTANCE / 0.9);
    let core = pieces.iter().map(|piece| &piece.nodes).max_by_key(|atoms| atoms.len())?;
    orient::align_to_bond_grid(&mut points, &bonds, core);
    Some(points)
}

/// Molecules have few bonds to an atom, few rings for their size, and very few triangles.
fn is_like_a_molecule(graph: &Graph) -> bool {
    let atoms = graph.node_count();
    let in_triangle = |&(a, b): &(u32, u32)| graph.neighbours(a).iter().any(|&c| graph.has_edge(b, c));
    atoms <= MAX_ATOMS
        && 2 * graph.edge_count() <= 3 * atoms
        && graph.nodes().all(|atom| graph.degree(atom) <= 6)
        && graph.edges().filter(in_triangle).count() <= 3 + atoms / 2
}
