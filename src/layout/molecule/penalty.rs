//! The cost terms by which drawings of a molecule are compared.

use itertools::Itertools;

use crate::layout::plane::{NodePair, Point2, cross};

/// Atoms nearer than this seem to overlap.
pub const OVERLAP_DISTANCE: f32 = 0.52;
/// Atoms nearer than this look cramped.
const CROWDED_DISTANCE: f32 = 0.75;
/// The cost of two bonds that cross.
pub const CROSSING: f32 = 30.0;

/// The cost of two atoms `offset` apart, which is zero unless they are crowded.
#[inline]
pub fn crowding_cost(offset: Point2) -> f32 {
    40.0 * (1.0 - offset.norm_sqr() / (CROWDED_DISTANCE * CROWDED_DISTANCE)).max(0.0)
}

/// A mild repulsion between all atoms, which stretches chains into zigzags and points branches outward.
#[inline]
pub fn repulsion(offset: Point2) -> f32 {
    1.0 / (offset.norm_sqr() + 0.2)
}

#[inline]
pub fn bonds_cross(points: &[Point2], (a, b): NodePair, (c, d): NodePair) -> bool {
    cross([points[a], points[b]], [points[c], points[d]])
}

/// The number of crossings and of overlapping pairs of atoms.
pub fn defects(points: &[Point2], bonds: &[NodePair]) -> usize {
    let overlaps =
        points.iter().array_combinations().filter(|&[a, b]| (a - b).norm_sqr() < OVERLAP_DISTANCE.powi(2));
    overlaps.count() + crossings(points, bonds)
}

pub fn crossings(points: &[Point2], bonds: &[NodePair]) -> usize {
    bonds.iter().array_combinations().filter(|&[&one, &other]| bonds_cross(points, one, other)).count()
}
