//! Turns, mirrors and shifts a finished drawing. Nothing here changes its shape.

use std::f32::consts::TAU;

use super::plane::{Link, Point, centre, unit};

/// Centres a drawing and lays its long axis flat.
pub fn level(points: &mut [Point]) {
    let slant = centre_and_slant(points);
    // With no long axis, as in a square, the corners are put on the diagonals.
    let corners = || -points.iter().map(|point| point.powu(4)).sum::<Point>();
    let turn = Point::cis(if slant.norm() > 0.06 { -slant.arg() / 2.0 } else { -corners().arg() / 4.0 });
    turn_and_face(points, turn);
}

/// As [`level`], as nearly as it can be with most bonds at multiples of 30 degrees.
/// The long axis of the atoms in `core` counts twice.
pub fn level_on_grid(points: &mut [Point], bonds: &[Link], core: &[u32]) {
    let mut core: Vec<_> = core.iter().map(|&atom| points[atom as usize]).collect();
    let share = core.len() as f32 / points.len() as f32;
    let slant = centre_and_slant(points) + centre_and_slant(&mut core) * share;
    let directions: Vec<_> = bonds.iter().map(|&(a, b)| unit(points[a] - points[b])).collect();
    // Directions that differ by a multiple of 30 degrees have the same twelfth power.
    let phases: Vec<_> = directions.iter().map(|direction| direction.powu(12)).collect();
    let support = |phase: &&Point| phases.iter().filter(|&other| (other - *phase).norm_sqr() < 1e-3).count();
    let offset = phases.iter().max_by_key(support).map_or(0.0, |phase| phase.arg() / 12.0);
    // Chemists stand hexagons on a corner, which makes the sixth power of every bond -1.
    let lattice = centre(&directions.iter().map(|direction| direction.powu(6)).collect::<Vec<_>>());
    // Other rings they stand on a side.
    let has_base = |turn: &Point| directions.iter().any(|direction| (direction * turn).im.abs() < 0.01);
    let merit = |turn: &Point| {
        (slant * turn.powu(2)).re - 0.08 * (lattice * turn.powu(6)).re + 0.01 * f32::from(has_base(turn))
    };
    let turns = (0..6).map(|step| Point::cis(step as f32 * TAU / 12.0 - offset));
    turn_and_face(points, turns.max_by(|a, b| merit(a).total_cmp(&merit(b))).unwrap_or(Point::ONE));
}

/// Centres a drawing. The result's angle is twice the long axis's; its length is 0 if round, 1 for a line.
fn centre_and_slant(points: &mut [Point]) -> Point {
    let centre = centre(points);
    points.iter_mut().for_each(|point| *point -= centre);
    let spread: f32 = points.iter().map(Point::norm_sqr).sum();
    points.iter().map(|point| point * point).sum::<Point>() / spread.max(1e-12)
}

/// Turns a centred drawing, then mirrors it to put the bulk on one side, so that like graphs look alike.
fn turn_and_face(points: &mut [Point], turn: Point) {
    points.iter_mut().for_each(|point| *point *= turn);
    let skew: Point = points.iter().map(|point| Point::new(point.re.powi(3), point.im.powi(3))).sum();
    for point in points {
        *point = Point::new(point.re * skew.re.signum(), -point.im * skew.im.signum());
    }
}

/// Brings a drawing as near as it goes to the positions `before` (orthogonal Procrustes).
/// Gives the sum of the squared distances that remain.
pub fn align(points: &mut [Point], before: &[Option<Point>]) -> f32 {
    let (new, old): (Vec<_>, Vec<_>) =
        points.iter().zip(before).filter_map(|(&new, &old)| Some((new, old?))).unzip();
    let (from, to) = (centre(&new), centre(&old));
    let pairs = || new.iter().zip(&old).map(|(new, old)| (new - from, old - to));
    let straight: Point = pairs().map(|(new, old)| old * new.conj()).sum();
    let mirrored: Point = pairs().map(|(new, old)| old * new).sum();
    let mirror = mirrored.norm() > straight.norm();
    let turn = Point::cis(if mirror { mirrored } else { straight }.arg());
    let turned = |point: Point| turn * if mirror { point.conj() } else { point };
    points.iter_mut().for_each(|point| *point = to + turned(*point - from));
    pairs().map(|(new, old)| (turned(new) - old).norm_sqr()).sum()
}
