//! What makes one drawing of a molecule worse than another.

use itertools::Itertools;

use crate::layout::plane::{Link, Point, cross};

/// Atoms nearer than this seem to overlap.
pub const TOUCHING: f32 = 0.52;
/// Atoms nearer than this look cramped.
const CRAMPED: f32 = 0.75;
/// The cost of two bonds that cross.
pub const CROSSING: f32 = 30.0;

/// The cost of two atoms `offset` apart for being cramped, which is zero unless they are.
#[inline]
pub fn cramp(offset: Point) -> f32 {
    40.0 * (1.0 - offset.norm_sqr() / (CRAMPED * CRAMPED)).max(0.0)
}

/// A mild repulsion between all atoms, which stretches chains into zigzags and points branches outward.
#[inline]
pub fn repulsion(offset: Point) -> f32 {
    1.0 / (offset.norm_sqr() + 0.2)
}

#[inline]
pub fn bonds_cross(points: &[Point], (a, b): Link, (c, d): Link) -> bool {
    cross([points[a], points[b]], [points[c], points[d]])
}

/// The number of crossings and of overlapping pairs of atoms.
pub fn faults(points: &[Point], bonds: &[Link]) -> usize {
    let overlaps = points.iter().tuple_combinations().filter(|&(a, b)| (a - b).norm_sqr() < TOUCHING.powi(2));
    overlaps.count() + crossings(points, bonds)
}

pub fn crossings(points: &[Point], bonds: &[Link]) -> usize {
    bonds.iter().tuple_combinations().filter(|&(&one, &other)| bonds_cross(points, one, other)).count()
}
