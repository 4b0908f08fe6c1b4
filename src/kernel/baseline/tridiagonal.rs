//! Eigenvalues and eigenvectors of a symmetric tridiagonal matrix.

use wide::f64x4;

/// How many rotations for each row are gathered before they are applied, which pays for copying the rows.
const SWEEPS_GATHERED: usize = 128;
/// The columns that are rotated together: enough to fill the processor, few enough to stay in its cache.
const STRIP: usize = 16;

#[derive(Default)]
pub(super) struct Tridiagonal {
    pub diagonal: Vec<f64>,
    /// Entry `i` links rows `i` and `i + 1`.
    pub beside: Vec<f64>,
}

/// Rotations, as cosine and sine, of rows `last − 1` and `last`, then of the pair above, and so on.
struct Sweep {
    last: usize,
    rotations: Vec<(f64, f64)>,
}

impl Tridiagonal {
    /// The largest eigenvalue, by bisection, for a matrix where that is not negative.
    pub fn largest_eigenvalue(&self) -> f64 {
        // A bound lies above every eigenvalue if it leaves bound − T with positive pivots.
        let is_above = |bound: f64| {
            let mut rows = self.diagonal.iter().zip([0.0].iter().chain(&self.beside));
            let next = |pivot: f64, (entry, link): (&f64, &f64)| bound - entry - link * link / pivot;
            rows.try_fold(1.0, |pivot, row| Some(next(pivot, row)).filter(|&pivot| pivot > 0.0)).is_some()
        };
        let largest = |values: &[f64]| values.iter().copied().fold(0.0, f64::max);
        let (mut low, mut high) = (0.0, largest(&self.diagonal) + 2.0 * largest(&self.beside));
        for _ in 0..=f64::MANTISSA_DIGITS {
            let middle = (low + high) / 2.0;
            *(if is_above(middle) { &mut high } else { &mut low }) = middle;
        }
        high
    }

    /// Gives the eigenvalues, and turns `basis`, in which the matrix is written, into their eigenvectors.
    ///
    /// This is the QL algorithm with implicit shifts. It takes some rows² rotations of two vectors.
    pub fn diagonalise(mut self, basis: &mut [Vec<f64>]) -> Vec<f64> {
        let size = self.diagonal.len();
        self.beside.resize(size, 0.0);
        let largest = self.diagonal.iter().chain(&self.beside).map(|value| value.abs()).fold(0.0, f64::max);
        let (mut sweeps, mut gathered) = (Vec::new(), 0);
        for first in 0..size {
            while let Some(last) = (first..size).find(|&row| self.beside[row].abs() <= f64::EPSILON * largest)
                && last > first
            {
                sweeps.push(self.sweep(first, last));
                gathered += last - first;
                if gathered > SWEEPS_GATHERED * size {
                    rotate(basis, &std::mem::take(&mut sweeps));
                    gathered = 0;
                }
            }
        }
        rotate(basis, &sweeps);
        self.diagonal
    }

    /// One step on the rows from `first` to `last`, with Wilkinson's shift.
    fn sweep(&mut self, first: usize, last: usize) -> Sweep {
        let Self { diagonal: d, beside: e } = self;
        let slope = (d[first + 1] - d[first]) / (2.0 * e[first]);
        let mut g = d[last] - d[first] + e[first] / (slope + (slope * slope + 1.0).sqrt().copysign(slope));
        let (mut cos, mut sin, mut moved) = (1.0, 1.0, 0.0);
        let mut rotations = Vec::with_capacity(last - first);
        for i in (first..last).rev() {
            let (bulge, link) = (sin * e[i], cos * e[i]);
            let length = (bulge * bulge + g * g).sqrt();
            e[i + 1] = length;
            (cos, sin) = if length > 0.0 { (g / length, bulge / length) } else { (1.0, 0.0) };
            let lower = d[i + 1] - moved;
            let turned = (d[i] - lower) * sin + 2.0 * cos * link;
            moved = sin * turned;
            d[i + 1] = lower + moved;
            g = cos * turned - link;
            rotations.push((cos, sin));
        }
        d[first] -= moved;
        (e[first], e[last]) = (g, 0.0);
        Sweep { last, rotations }
    }
}

/// Applies all the sweeps to one strip of columns after another.
fn rotate(rows: &mut [Vec<f64>], sweeps: &[Sweep]) {
    let columns = rows[0].len();
    let mut strip = vec![[f64x4::ZERO; STRIP / 4]; rows.len()];
    for start in (0..columns).step_by(STRIP) {
        let width = STRIP.min(columns - start);
        for (lanes, row) in strip.iter_mut().zip(&*rows) {
            bytemuck::cast_slice_mut(lanes)[..width].copy_from_slice(&row[start..][..width]);
        }
        for Sweep { last, rotations } in sweeps {
            let mut lower = strip[*last];
            for (row, &(cos, sin)) in (0..*last).rev().zip(rotations) {
                let upper = strip[row];
                for lane in 0..STRIP / 4 {
                    strip[row + 1][lane] = upper[lane] * sin + lower[lane] * cos;
                    lower[lane] = upper[lane] * cos - lower[lane] * sin;
                }
            }
            strip[last - rotations.len()] = lower;
        }
        for (lanes, row) in strip.iter().zip(&mut *rows) {
            row[start..][..width].copy_from_slice(&bytemuck::cast_slice(lanes)[..width]);
        }
    }
}
