//! Packs the drawings of a graph's components side by side.

use super::plane::{Point2, bounds, cheapest};
use crate::base::Ordered;

/// The space between the boxes around two drawings.
const MARGIN: f32 = 1.25;
/// The width of the whole over its height.
const ASPECT: f32 = 4.0 / 3.0;
/// The most drawings for which [`resolve_overlaps`] compares every pair.
const MAX_PAIRWISE: usize = 64;

/// Shifts the drawings into a compact box around zero, tallest first. Takes O(n log n) time.
pub fn pack(drawings: &mut [Vec<Point2>]) {
    let boxes: Vec<_> = drawings.iter().map(|points| bounds(points)).collect();
    let size = |index: usize| boxes[index].1 - boxes[index].0 + Point2::new(MARGIN, MARGIN);
    let order: Vec<_> = (0..boxes.len()).ordered_by(|&a, &b| size(b).im.total_cmp(&size(a).im)).collect();
    let sizes: Vec<_> = order.iter().map(|&index| size(index)).collect();

    let area: f64 = sizes.iter().map(|size| f64::from(size.re * size.im)).sum();
    let ideal_width = (area as f32 * ASPECT).sqrt();
    let tries = (0..16).map(|step| pack_shelves(&sizes, ideal_width * (0.85 + 0.075 * step as f32)));
    let (corners, whole) =
        cheapest(tries.map(|(corners, whole)| (whole.re.max(whole.im * ASPECT), (corners, whole))));
    for (index, corner) in order.into_iter().zip(corners) {
        let shift = corner - boxes[index].0 - (whole - Point2::new(MARGIN, MARGIN)) / 2.0;
        drawings[index].iter_mut().for_each(|point| *point += shift);
    }
}

/// Fills shelves of the given width with columns of boxes. Gives each box's corner and the size of the whole.
fn pack_shelves(sizes: &[Point2], width: f32) -> (Vec<Point2>, Point2) {
    let (mut next, mut whole) = (Point2::ZERO, Point2::ZERO);
    let (mut shelf_top, mut column_end) = (0.0, 0.0_f32);
    let place = |size: &Point2| {
        if next.im + size.im > whole.im + 1e-3 || next.re + size.re > width.max(whole.re) {
            next = Point2::new(column_end, shelf_top);
        }
        if next.re + size.re > width.max(whole.re) {
            (shelf_top, column_end) = (whole.im, 0.0);
            next = Point2::new(0.0, shelf_top);
        }
        let corner = next;
        next.im += size.im;
        column_end = column_end.max(corner.re + size.re);
        whole = Point2::new(whole.re.max(column_end), whole.im.max(next.im));
        corner
    };
    (sizes.iter().map(place).collect(), whole)
}

/// Moves each drawing by the shortest shift that clears the larger ones. Returns false if there are too many.
pub fn resolve_overlaps(drawings: &mut [Vec<Point2>]) -> bool {
    if drawings.len() > MAX_PAIRWISE {
        return false;
    }
    let order = (0..drawings.len()).ordered_by_key(|&index| std::cmp::Reverse(drawings[index].len()));
    let mut taken: Vec<(Point2, Point2)> = Vec::new();
    for index in order {
        let (low, high) = bounds(&drawings[index]);
        let is_clear = |shift: &Point2| {
            taken.iter().all(|(other_low, other_high)| {
                let (after, before) = (low + shift - other_high, other_low - high - shift);
                after.re.max(after.im).max(before.re).max(before.im) > MARGIN / 2.0
            })
        };
        let moves = taken.iter().flat_map(|(other_low, other_high)| {
            let (on, back) = (other_high - low, other_low - high);
            [(on.re + MARGIN, 0.0), (back.re - MARGIN, 0.0), (0.0, on.im + MARGIN), (0.0, back.im - MARGIN)]
        });
        let shifts = moves.map(|(x, y)| Point2::new(x, y)).chain([Point2::ZERO]);
        let Some(shift) = shifts.filter(is_clear).min_by(|a, b| a.norm_sqr().total_cmp(&b.norm_sqr())) else {
            return false;
        };
        drawings[index].iter_mut().for_each(|point| *point += shift);
        taken.push((low + shift, high + shift));
    }
    true
}
