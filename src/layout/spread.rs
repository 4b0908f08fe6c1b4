//! Removes overlaps between the nodes of a drawing.

use std::f32::consts::TAU;

use super::plane::{Point2, bounds, centre, jitter, length, rng, unit};

/// The most nodes that one is compared with in a row of cells, which keeps the cost linear when many coincide.
const MAX_COMPARED: usize = 24;

/// Enlarges a crowded drawing, then separates the nodes that are still too close. Nodes with many edges get
/// more room, so that the edges show.
pub fn remove_overlaps(points: &mut [Point2], edges: usize) {
    let gap = (0.45 * (edges as f32 / points.len() as f32).sqrt()).clamp(0.6, 1.0);
    // Scaling is capped, or a few dense clusters would enlarge the whole drawing. They are separated locally.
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

/// Spreads points to about one unit from their neighbours, keeping clusters and the gaps between them.
pub fn evenly(points: &mut [Point2]) {
    let scale = scale_for_area(points, 2.0);
    points.iter_mut().for_each(|point| *point *= scale);
    separate(points, 1.05);
}

/// The scale at which the points are as spread out as if they filled a disc with `area` for each.
fn scale_for_area(points: &[Point2], area: f32) -> f32 {
    let centre = centre(points);
    let spread: f32 = points.iter().map(|point| (point - centre).norm_sqr()).sum();
    points.len() as f32 * (area / TAU / spread.max(1e-6)).sqrt()
}

/// Pushes apart the pairs that are closer than `gap`, until none is closer than nine tenths of it.
pub fn separate(points: &mut [Point2], gap: f32) {
    let mut rng = rng();
    for _ in 0..(4_000_000 / points.len().max(1)).clamp(4, 60) {
        let mut nearest = gap;
        close_pairs(points, gap, |points, a, b| {
            // The jitter frees nodes that lie on one spot or in one line.
            let away = points[a] - points[b];
            let push = unit(away + jitter(&mut rng) * 0.02) * (gap - length(away)) * 0.75;
            nearest = nearest.min(length(away));
            points[a] += push;
            points[b] -= push;
        });
        if nearest > 0.9 * gap {
            return;
        }
    }
    // Pushing converges too slowly when thousands of nodes coincide, so each gets a grid cell.
    let (low, high) = bounds(points);
    let spare = (points.len() as f32).sqrt() as u64 + 1;
    let cells = |from: f32, to: f32| ((to - from) / (0.9 * gap)) as u64 + 2 * spare;
    let grid = CellGrid {
        corner: low - Point2::new(1.0, 1.0) * (0.9 * gap * spare as f32),
        cells: [cells(low.re, high.re), cells(low.im, high.im)],
        side: 0.9 * gap,
    };
    grid.distribute(&mut points.iter_mut().collect::<Vec<_>>());
}

/// A rectangle of square cells, each with room for one point.
#[derive(Clone, Copy)]
struct CellGrid {
    /// The centre of the lowest cell.
    corner: Point2,
    cells: [u64; 2],
    side: f32,
}

impl CellGrid {
    /// Bisects the grid until each point has a part to itself. An overfull half passes the points nearest to
    /// the cut to the other half. Takes O(n log n) time.
    fn distribute(self, points: &mut [&mut Point2]) {
        if let [] | [_] = points {
            let reach = self.cells.map(|cells| cells.saturating_sub(1) as f32 * self.side);
            for point in points {
                point.re = point.re.max(self.corner.re).min(self.corner.re + reach[0]);
                point.im = point.im.max(self.corner.im).min(self.corner.im + reach[1]);
            }
            return;
        }
        let axis = usize::from(self.cells[1] > self.cells[0]);
        let along = |point: &Point2| [point.re, point.im][axis];
        let (mut lower, mut upper) = (self, self);
        lower.cells[axis] /= 2;
        upper.cells[axis] -= lower.cells[axis];
        upper.corner += [Point2::ONE, Point2::I][axis] * (lower.cells[axis] as f32 * self.side);

        let cut = along(&upper.corner) - self.side / 2.0;
        let room = |grid: Self| grid.cells[0].saturating_mul(grid.cells[1]).min(points.len() as u64) as usize;
        let below = points.iter().filter(|point| along(point) < cut).count();
        let below = below.min(room(lower)).max(points.len() - room(upper));
        if below < points.len() {
            points.select_nth_unstable_by(below, |a, b| along(a).total_cmp(&along(b)));
        }
        let (first, second) = points.split_at_mut(below);
        lower.distribute(first);
        upper.distribute(second);
    }
}

/// Visits pairs that are closer than `gap`, found in linear time by sorting the points into square cells.
fn close_pairs(points: &mut [Point2], gap: f32, mut visit: impl FnMut(&mut [Point2], usize, usize)) {
    const ROW: u64 = 1 << 32;
    let low = bounds(points).0;
    let cell = |point: &Point2| {
        let scaled = (point - low) / gap;
        u64::from(scaled.im as u32 & !(1 << 31)) * ROW + u64::from(scaled.re as u32)
    };
    let mut cells: Vec<(u64, usize)> = points.iter().map(cell).zip(0..).collect();
    cells.sort_unstable();
    let mut below = 0;
    for (index, &(cell, a)) in cells.iter().enumerate() {
        while cells.get(below).is_some_and(|other| other.0 < cell + ROW - 1) {
            below += 1;
        }
        for (start, last) in [(index + 1, cell + 1), (below, cell + ROW + 1)] {
            for &(_, b) in cells[start..].iter().take(MAX_COMPARED).take_while(|other| other.0 <= last) {
                if (points[a] - points[b]).norm_sqr() < gap * gap {
                    visit(points, a, b);
                }
            }
        }
    }
}
