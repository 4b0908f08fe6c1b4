//! The dot product of each of some rows with each of some others, which is nearly all the work of dense algebra.
//!
//! nalgebra's product has no SIMD in WebAssembly for doubles, and cannot skip half of a symmetric result.

use std::{array::from_fn, ops::Range};

use itertools::Itertools;
use wide::f64x2;

/// The sums of this many rows by this many stay in registers.
const TILE: usize = 3;
/// So many entries of a few rows stay in the nearest cache.
const DEPTH: usize = 512;
/// How many rows are best given as each side of [`products`], so that one side stays in the next cache.
pub const BAND: usize = 16 * TILE;

/// Roughly how long one multiplication takes in a browser.
pub const SECONDS_PER_PRODUCT: f64 = 1.5e-10;

/// For each row of `left`, its dot product with each row of `right`, over some of their columns.
pub fn products(left: &[&[f64]], right: &[&[f64]], columns: Range<usize>) -> Vec<f64> {
    let mut sums = vec![0.0; left.len() * right.len()];
    for start in columns.clone().step_by(DEPTH) {
        let span = start..columns.end.min(start + DEPTH);
        for top in (0..left.len()).step_by(TILE) {
            let upper = tile_rows(left, top, &span);
            for first in (0..right.len()).step_by(TILE) {
                let tile = tile_products(upper, tile_rows(right, first, &span));
                for (row, values) in (top..left.len()).zip(tile) {
                    let sums = &mut sums[row * right.len()..][first..right.len()];
                    sums.iter_mut().zip(values).for_each(|(sum, value)| *sum += value);
                }
            }
        }
    }
    sums
}

/// The last row is repeated to fill a tile.
#[inline]
fn tile_rows<'a>(rows: &[&'a [f64]], first: usize, span: &Range<usize>) -> [&'a [f64]; TILE] {
    from_fn(|offset| &rows[(first + offset).min(rows.len() - 1)][span.clone()])
}

#[inline(never)]
fn tile_products(left: [&[f64]; TILE], right: [&[f64]; TILE]) -> [[f64; TILE]; TILE] {
    let pairs = left[0].len() / 2;
    let left_pairs = left.map(|row| &row.as_chunks::<2>().0[..pairs]);
    let right_pairs = right.map(|row| &row.as_chunks::<2>().0[..pairs]);
    let mut sums = [[f64x2::ZERO; TILE]; TILE];
    for pair in 0..pairs {
        let factors: [f64x2; TILE] = from_fn(|column| f64x2::from_array(right_pairs[column][pair]));
        for row in 0..TILE {
            let value = f64x2::from_array(left_pairs[row][pair]);
            for column in 0..TILE {
                sums[row][column] += value * factors[column];
            }
        }
    }
    let odd = |row: &[f64]| row.get(2 * pairs).copied().unwrap_or(0.0);
    from_fn(|row| from_fn(|column| sums[row][column].reduce_add() + odd(left[row]) * odd(right[column])))
}

/// Adds to a lower triangle the dot product of each row with itself and each earlier one. `columns` gives the
/// columns that count for the band of rows that starts at a number; the others must be zero there.
pub fn add_lower_products(
    lower: &mut [Vec<f64>],
    rows: &[Vec<f64>],
    columns: &dyn Fn(usize) -> Range<usize>,
) {
    let rows = slices(rows);
    for (top, band) in (0..).step_by(BAND).zip(lower.chunks_mut(BAND)) {
        let end = top + band.len();
        for (first, panel) in (0..).step_by(BAND).zip(rows[..end].chunks(BAND)) {
            let sums = products(&rows[top..end], panel, columns(top));
            for (row, sums) in band.iter_mut().zip(sums.chunks(panel.len())) {
                row.iter_mut().skip(first).zip(sums).for_each(|(entry, sum)| *entry += sum);
            }
        }
    }
}

/// A lower triangle of zeros, as rows that end at the diagonal.
pub fn zero_triangle(size: usize) -> Vec<Vec<f64>> {
    (1..=size).map(|length| vec![0.0; length]).collect()
}

pub(super) fn slices(rows: &[Vec<f64>]) -> Vec<&[f64]> {
    rows.iter().map(Vec::as_slice).collect_vec()
}
