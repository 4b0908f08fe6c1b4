//! Gives every node of a drawing room of its own.

use std::f32::consts::TAU;

use super::plane::{Point, bounds, centre, dice, jitter, length, unit};

/// The most nodes that one is compared with in a row of cells, so that a pile costs no more than a crowd.
const MOST_COMPARED: usize = 24;

/// Enlarges a drawing if it is crowded, then parts the nodes that are still too close.
/// Where nodes have many edges, they get more room for those to show.
pub fn make_room(points: &mut [Point], edges: usize) {
    let gap = (0.45 * (edges as f32 / points.len() as f32).sqrt()).clamp(0.6, 1.0);
    // Past this, a few tight knots would blow up the rest. Those are better opened where they are.
    let mut allowed = scale_for_area(points, 4.0 * gap * gap);
    while allowed > 1.0 {
        let mut close = 0_u64;
        close_pairs(points, gap, |_, _, _| close += 1);
        let excess = close as f32 / (0.45 * points.len() as f32);
        if excess <= 1.0 {
            break;
        }
        let scale = excess.powf(0.4).max(1.05).min(allowed);
        points.iter_mut().for_each(|point| *point *= scale);
        allowed /= scale;
    }
    separate(points, gap);
}

/// Spreads points to about one unit from their neighbours, keeping clusters and the lanes between them.
pub fn evenly(points: &mut [Point]) {
    let scale = scale_for_area(points, 2.0);
    points.iter_mut().for_each(|point| *point *= scale);
    (0..4).for_each(|_| separate(points, 1.0));
}

/// The scale at which the points are as spread out as if they filled a disc with `area` for each.
fn scale_for_area(points: &[Point], area: f32) -> f32 {
    let centre = centre(points);
    let spread: f32 = points.iter().map(|point| (point - centre).norm_sqr()).sum();
    points.len() as f32 * (area / TAU / spread.max(1e-6)).sqrt()
}

/// Pushes apart the pairs that are closer than `gap`, until none is much closer or patience runs out.
pub fn separate(points: &mut [Point], gap: f32) {
    let mut dice = dice();
    for _ in 0..(4_000_000 / points.len().max(1)).clamp(8, 60) {
        let mut nearest = gap;
        close_pairs(points, gap, |points, a, b| {
            // The jitter frees nodes that lie on one spot or in one line.
            let away = points[a] - points[b];
            let push = unit(away + jitter(&mut dice) * 0.02) * (gap - length(away)) * 0.75;
            nearest = nearest.min(length(away));
            points[a] += push;
            points[b] -= push;
        });
        if nearest > 0.9 * gap {
            return;
        }
    }
}

/// Visits pairs that are closer than `gap`, found in linear time by sorting the points into square cells.
fn close_pairs(points: &mut [Point], gap: f32, mut visit: impl FnMut(&mut [Point], usize, usize)) {
    const ROW: u64 = 1 << 32;
    let low = bounds(points).0;
    let cell = |point: &Point| {
        let place = (point - low) / gap;
        u64::from(place.im as u32 & !(1 << 31)) * ROW + u64::from(place.re as u32)
    };
    let mut cells: Vec<(u64, usize)> = points.iter().map(cell).zip(0..).collect();
    cells.sort_unstable();
    let mut below = 0;
    for (index, &(cell, a)) in cells.iter().enumerate() {
        while cells.get(below).is_some_and(|other| other.0 < cell + ROW - 1) {
            below += 1;
        }
        for (start, last) in [(index + 1, cell + 1), (below, cell + ROW + 1)] {
            for &(_, b) in cells[start..].iter().take(MOST_COMPARED).take_while(|other| other.0 <= last) {
                if (points[a] - points[b]).norm_sqr() < gap * gap {
                    visit(points, a, b);
                }
            }
        }
    }
}
