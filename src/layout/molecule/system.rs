//! Draws one ring system: a first ring as a regular polygon, then each further ring as an arc on it.

use std::f32::consts::{PI, TAU};

use itertools::Itertools;

use super::{
    adjacency::{bonds, neighbours},
    penalty, rings,
};
use crate::{
    graph::Graph,
    layout::{
        plane::{NodePair, Point2, cheapest, cross, length, unit},
        spread, stress,
    },
};

/// Rings with more atoms than this bend to suit the rings on them.
const MAX_RIGID_RING: usize = 8;
/// How many rings are tried as the first.
const STARTS: usize = 8;
/// The bond lengths that an arc may have, since a bridge must pass inside or outside of its ring.
const ARC_BONDS: [f32; 5] = [1.0, 0.85, 0.72, 1.2, 1.45];

/// Draws a graph in which every edge lies on a cycle, or a lone atom.
pub fn draw(system: &Graph) -> Vec<Point2> {
    if system.node_count() == 1 {
        return vec![Point2::ZERO];
    }
    let (rings, bonds) = (rings::smallest(system), bonds(system));
    let mut best = (f32::INFINITY, Vec::new());
    let mut keep_if_better = |points: &[Point2]| {
        let cost = drawing_cost(points, &bonds, &rings);
        if cost < best.0 {
            best = (cost, points.to_vec());
        }
        cost
    };
    for first in rings.iter().rev().take(STARTS) {
        let mut points = grow(system, &bonds, &rings, first);
        if keep_if_better(&points) < 0.01 {
            return points;
        }
        relax(system, &rings, &mut points);
        keep_if_better(&points);
    }
    // A cage has no flat drawing, and reads best as if seen in perspective.
    let mut cage = stress::of_graph(system, &[]);
    spread::separate(&mut cage, 0.7);
    if drawing_cost(&cage, &bonds, &rings) + 10.0 < best.0 { cage } else { best.1 }
}

fn grow(system: &Graph, bonds: &[NodePair], rings: &[Vec<usize>], first: &[usize]) -> Vec<Point2> {
    let mut placed = vec![None; system.node_count()];
    for (&atom, point) in first.iter().zip(polygon(first.len(), Point2::ZERO, Point2::ONE)) {
        placed[atom] = Some(point);
    }
    loop {
        let known = |ring: &[usize]| ring.iter().filter(|&&atom| placed[atom].is_some()).count();
        let begun = rings.iter().filter(|ring| (1..ring.len()).contains(&known(ring)));
        let Some(ring) =
            begun.min_by_key(|ring| (ring.len() > MAX_RIGID_RING, std::cmp::Reverse(known(ring))))
        else {
            return placed.into_iter().flatten().collect();
        };
        let path = unplaced_path(ring, &placed);
        let points = place_path(system, bonds, &placed, &path);
        path[1..path.len() - 1]
            .iter()
            .zip(&points[1..])
            .for_each(|(&atom, &point)| placed[atom] = Some(point));
    }
}

/// A run of a ring's atoms that are yet to be placed, with the placed atom at either end.
fn unplaced_path(ring: &[usize], placed: &[Option<Point2>]) -> Vec<usize> {
    let steps = ring.iter().copied().cycle().tuple_windows();
    let mut steps = steps.skip_while(|&(a, b)| placed[a].is_none() || placed[b].is_some()).peekable();
    let start = steps.peek().map(|step| step.0);
    start.into_iter().chain(steps.map(|step| step.1).take_while_inclusive(|&b| placed[b].is_none())).collect()
}

/// The best place for a path between two placed atoms, ends included.
fn place_path(system: &Graph, bonds: &[NodePair], placed: &[Option<Point2>], path: &[usize]) -> Vec<Point2> {
    let steps = path.len() - 1;
    let [from, to] = [path[0], path[steps]].map(|atom| placed[atom].unwrap_or_default());
    if path[0] == path[steps] {
        // A spiro ring shares one atom with the rest, and points away from it.
        let inward = neighbours(system, path[0]).filter_map(|atom| Some(unit(placed[atom]? - from)));
        return polygon(steps, from, -unit(inward.sum())).collect();
    }
    let drawn: Vec<_> = bonds.iter().filter_map(|&(a, b)| Some([placed[a]?, placed[b]?])).collect();
    let cost = |points: &[Point2]| {
        let offsets =
            points[1..steps].iter().flat_map(|new| placed.iter().flatten().map(move |old| new - old));
        let crossings = points.array_windows().flat_map(|new| drawn.iter().filter(|&&old| cross(*new, old)));
        offsets.map(|offset| penalty::crowding_cost(offset) + 0.1 * penalty::repulsion(offset)).sum::<f32>()
            + penalty::CROSSING * crossings.count() as f32
            + points.array_windows().map(|[a, b]| strain(a - b, 1.0)).sum::<f32>()
    };
    let arcs = ARC_BONDS.iter().flat_map(|&bond| [1.0, -1.0].map(|side| arc(from, to, steps, bond, side)));
    cheapest(arcs.map(|points| (cost(&points), points)))
}

/// The corners of a regular polygon with unit sides, starting at `corner`. `toward` points from there to its centre.
fn polygon(sides: usize, corner: Point2, toward: Point2) -> impl Iterator<Item = Point2> {
    let spoke = toward * 0.5 / (PI / sides as f32).sin();
    (0..sides).map(move |index| corner + spoke - spoke * Point2::cis(TAU * index as f32 / sides as f32))
}

/// The points of a circular arc of `steps` equal bonds, longer than `bond` only if they must be to reach.
fn arc(from: Point2, to: Point2, steps: usize, bond: f32, side: f32) -> Vec<Point2> {
    let (span, count) = (length(to - from), steps as f32);
    let reach = |bend: f32| (count * bend / 2.0).sin() / (bend / 2.0).sin();
    let (mut low, mut high) = (1e-3, TAU / count);
    for _ in 0..20 {
        let bend = (low + high) / 2.0;
        if reach(bend) * bond > span { low = bend } else { high = bend }
    }
    let first = unit(to - from) * bond.max(span / count) * Point2::cis(-side * low * (count - 1.0) / 2.0);
    let rotation = Point2::cis(side * low);
    let walk =
        std::iter::successors(Some((from, first)), |&(point, step)| Some((point + step, step * rotation)));
    walk.map(|(point, _)| point).take(steps).chain([to]).collect()
}

/// Each pair of atoms in a rigid ring, and how far apart they are when it is regular.
fn chords(rings: &[Vec<usize>]) -> impl Iterator<Item = (NodePair, f32)> {
    rings.iter().filter(|ring| ring.len() <= MAX_RIGID_RING).flat_map(|ring| {
        let angle = PI / ring.len() as f32;
        let chord =
            move |[a, b]: [usize; 2]| ((ring[a], ring[b]), (angle * (b - a) as f32).sin() / angle.sin());
        (0..ring.len()).array_combinations().map(chord)
    })
}

/// Spreads the strain among rings that cannot all be regular. Large rings bend before small ones.
fn relax(system: &Graph, rings: &[Vec<usize>], points: &mut [Point2]) {
    let mut springs: Vec<_> = chords(rings).map(|(link, chord)| (link, chord, 0.1)).collect();
    for atom in 0..points.len() {
        let corners = neighbours(system, atom).array_combinations();
        springs.extend(corners.map(|[a, b]| ((a, b), 3_f32.sqrt(), 0.01)));
    }
    springs.extend(bonds(system).into_iter().map(|link| (link, 1.0, 0.5)));
    for _ in 0..80 {
        for &((a, b), wanted, stiffness) in &springs {
            let offset = points[a] - points[b];
            let push = (unit(offset) * wanted - offset) * stiffness;
            points[a] += push;
            points[b] -= push;
        }
    }
}

fn strain(offset: Point2, wanted: f32) -> f32 {
    30.0 * (length(offset) - wanted).powi(2)
}

/// Zero for a drawing of regular rings that keep clear of each other.
fn drawing_cost(points: &[Point2], bonds: &[NodePair], rings: &[Vec<usize>]) -> f32 {
    points.iter().array_combinations().map(|[a, b]| penalty::crowding_cost(a - b)).sum::<f32>()
        + penalty::CROSSING * penalty::crossings(points, bonds) as f32
        + bonds.iter().map(|&(a, b)| strain(points[a] - points[b], 1.0)).sum::<f32>()
        + chords(rings).map(|((a, b), chord)| 0.1 * strain(points[a] - points[b], chord)).sum::<f32>()
}
