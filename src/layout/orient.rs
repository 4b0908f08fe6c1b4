//! Rotates, mirrors and translates a finished drawing without changing its shape.

use std::f32::consts::TAU;

use super::plane::{NodePair, Point2, centre, unit};

/// Centres a drawing and makes its long axis horizontal.
pub fn align_horizontally(points: &mut [Point2]) {
    let principal_axis = centre_and_principal_axis(points);
    // With no long axis, as in a square, the corners are put on the diagonals.
    let corners = || -points.iter().map(|point| point.powu(4)).sum::<Point2>();
    let rotation = Point2::cis(if principal_axis.norm() > 0.06 {
        -principal_axis.arg() / 2.0
    } else {
        -corners().arg() / 4.0
    });
    rotate_and_mirror(points, rotation);
}

/// As [`align_horizontally`], as nearly as it can be with most bonds at multiples of 30 degrees.
/// The long axis of the atoms in `core` counts twice.
pub fn align_to_bond_grid(points: &mut [Point2], bonds: &[NodePair], core: &[u32]) {
    let mut core: Vec<_> = core.iter().map(|&atom| points[atom as usize]).collect();
    let share = core.len() as f32 / points.len() as f32;
    let principal_axis = centre_and_principal_axis(points) + centre_and_principal_axis(&mut core) * share;
    let directions: Vec<_> = bonds.iter().map(|&(a, b)| unit(points[a] - points[b])).collect();
    // Directions that differ by a multiple of 30 degrees have the same twelfth power.
    let phases: Vec<_> = directions.iter().map(|direction| direction.powu(12)).collect();
    let support = |phase: &&Point2| phases.iter().filter(|&other| (other - *phase).norm_sqr() < 1e-3).count();
    let offset = phases.iter().max_by_key(support).map_or(0.0, |phase| phase.arg() / 12.0);
    // Chemists draw hexagons with a corner at the bottom, which makes the sixth power of every bond -1.
    let lattice = centre(&directions.iter().map(|direction| direction.powu(6)).collect::<Vec<_>>());
    // Other rings are drawn with a horizontal side.
    let has_base =
        |rotation: &Point2| directions.iter().any(|direction| (direction * rotation).im.abs() < 0.01);
    let score = |rotation: &Point2| {
        (principal_axis * rotation.powu(2)).re - 0.08 * (lattice * rotation.powu(6)).re
            + 0.01 * f32::from(has_base(rotation))
    };
    let rotations = (0..6).map(|step| Point2::cis(step as f32 * TAU / 12.0 - offset));
    rotate_and_mirror(points, rotations.max_by(|a, b| score(a).total_cmp(&score(b))).unwrap_or(Point2::ONE));
}

/// Centres a drawing. The result's angle is twice the long axis's; its length is 0 if round, 1 for a line.
fn centre_and_principal_axis(points: &mut [Point2]) -> Point2 {
    let centre = centre(points);
    points.iter_mut().for_each(|point| *point -= centre);
    let spread: f32 = points.iter().map(Point2::norm_sqr).sum();
    points.iter().map(|point| point * point).sum::<Point2>() / spread.max(1e-12)
}

/// Rotates a centred drawing, then mirrors it by the sign of its skewness, so that similar graphs look alike.
fn rotate_and_mirror(points: &mut [Point2], rotation: Point2) {
    points.iter_mut().for_each(|point| *point *= rotation);
    let skew: Point2 = points.iter().map(|point| Point2::new(point.re.powi(3), point.im.powi(3))).sum();
    for point in points {
        *point = Point2::new(point.re * skew.re.signum(), -point.im * skew.im.signum());
    }
}

/// Fits a drawing to the positions `before` (orthogonal Procrustes). Returns the sum of squared residuals.
pub fn align(points: &mut [Point2], before: &[Option<Point2>]) -> f32 {
    let (new, old): (Vec<_>, Vec<_>) =
        points.iter().zip(before).filter_map(|(&new, &old)| Some((new, old?))).unzip();
    let (from, to) = (centre(&new), centre(&old));
    let pairs = || new.iter().zip(&old).map(|(new, old)| (new - from, old - to));
    let straight: Point2 = pairs().map(|(new, old)| old * new.conj()).sum();
    let mirrored: Point2 = pairs().map(|(new, old)| old * new).sum();
    let mirror = mirrored.norm() > straight.norm();
    let rotation = Point2::cis(if mirror { mirrored } else { straight }.arg());
    let rotated = |point: Point2| rotation * if mirror { point.conj() } else { point };
    points.iter_mut().for_each(|point| *point = to + rotated(*point - from));
    pairs().map(|(new, old)| (rotated(new) - old).norm_sqr()).sum()
}
