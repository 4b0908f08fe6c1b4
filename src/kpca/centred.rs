use std::array::from_fn;

use itertools::izip;
use wide::f64x2;

use crate::{base::Gram, linalg::SymmetricOperator};

/// How many rows are multiplied at once. Their sums must fit in registers.
const BAND: usize = 4;

/// A Gram matrix centred on both sides, K − 1K − K1 + 1K1, without a copy being made.
pub struct Centred<'a> {
    gram: &'a Gram,
    row_means: Vec<f64>,
    mean: f64,
    /// The size of the larger entries. Products are divided by it, so that their squares cannot overflow.
    unit: f64,
}

impl<'a> Centred<'a> {
    /// Takes one pass over the matrix.
    pub fn new(gram: &'a Gram) -> Self {
        let size = gram.size();
        let row_means = multiply(gram, &[vec![1.0 / size as f64; size]]).swap_remove(0);
        let mean = row_means.iter().sum::<f64>() / size.max(1) as f64;
        let largest = (0..size).map(|i| gram.get(i, i).abs().max(row_means[i].abs())).fold(0.0, f64::max);
        Self { gram, row_means, mean, unit: if largest > 0.0 { largest } else { 1.0 } }
    }

    /// The sum of the diagonal: for a positive definite kernel, the variance that all axes share.
    pub fn trace(&self) -> f64 {
        (0..self.size()).map(|i| self.get(i, i)).sum()
    }

    pub(super) fn get(&self, i: usize, j: usize) -> f64 {
        self.gram.get(i, j) - self.row_means[i] - self.row_means[j] + self.mean
    }

    pub(super) fn row_means(&self) -> &[f64] {
        &self.row_means
    }

    pub(super) fn unit(&self) -> f64 {
        self.unit
    }
}

/// The centred matrix divided by [`Centred::unit`].
impl SymmetricOperator for Centred<'_> {
    fn size(&self) -> usize {
        self.gram.size()
    }

    /// Centring leaves this much rounding error.
    fn noise(&self) -> f64 {
        1e-14 * self.size() as f64
    }

    /// Takes a pass over the matrix.
    fn squared_norm(&self) -> f64 {
        let per_unit = self.unit.recip();
        let mut below = [f64x2::ZERO; 2];
        let mut rest = 0.0;
        for i in 0..self.size() {
            let row = self.gram.lower_row(i)[..i].as_chunks::<4>().0;
            let shift = self.row_means[i] - self.mean;
            for (values, means) in row.iter().zip(self.row_means.as_chunks::<4>().0) {
                for (sum, &values, &means) in izip!(&mut below, values.as_chunks().0, means.as_chunks().0) {
                    let centred = (f64x2::from_array(values) - f64x2::from_array(means) - shift) * per_unit;
                    *sum += centred * centred;
                }
            }
            let square = |j: usize| (self.get(i, j) * per_unit).powi(2);
            rest += square(i) + 2.0 * (4 * row.len()..i).map(square).sum::<f64>();
        }
        rest + 2.0 * (below[0] + below[1]).reduce_add()
    }

    /// Takes one pass over the matrix for all the vectors.
    fn times(&self, vectors: &[Vec<f64>]) -> Vec<Vec<f64>> {
        let centred: Vec<_> = vectors.iter().map(|vector| centre(vector, 1.0)).collect();
        multiply(self.gram, &centred).iter().map(|product| centre(product, self.unit)).collect()
    }
}

fn centre(vector: &[f64], unit: f64) -> Vec<f64> {
    let mean = vector.iter().sum::<f64>() / vector.len() as f64;
    vector.iter().map(|value| (value - mean) / unit).collect()
}

/// The matrix times each vector. Each stored value is used for both its row and its column, and a band of rows
/// stays in the cache for all the vectors.
fn multiply(gram: &Gram, vectors: &[Vec<f64>]) -> Vec<Vec<f64>> {
    let size = gram.size();
    let mut products = vec![vec![0.0; size]; vectors.len()];
    for top in (0..size).step_by(BAND) {
        let band = top..size.min(top + BAND);
        for (x, y) in vectors.iter().zip(&mut products) {
            let mut done = 0;
            if band.len() == BAND {
                let rows = from_fn(|row| gram.lower_row(top + row));
                let own = from_fn(|row| x[top + row]);
                let sums = multiply_band(rows, own, &x[..top], &mut y[..top]);
                y[band.clone()].copy_from_slice(&sums);
                done = top;
            }
            for i in band.clone() {
                let row = gram.lower_row(i);
                let mut sum = row[i] * x[i];
                for (y, value, other) in izip!(&mut y[done..i], &row[done..i], &x[done..i]) {
                    sum += value * other;
                    *y += value * x[i];
                }
                y[i] += sum;
            }
        }
    }
    products
}

/// Gives each row's product with `x`, and adds to `y` each row times its `own` factor. The lengths are even.
#[inline(never)]
fn multiply_band(rows: [&[f64]; BAND], own: [f64; BAND], x: &[f64], y: &mut [f64]) -> [f64; BAND] {
    let x = x.as_chunks::<2>().0;
    let y = &mut y.as_chunks_mut::<2>().0[..x.len()];
    let rows = rows.map(|row| &row.as_chunks::<2>().0[..x.len()]);
    let own = own.map(f64x2::splat);
    let mut sums = [f64x2::ZERO; BAND];
    for pair in 0..x.len() {
        let factors = f64x2::from_array(x[pair]);
        let mut column_sums = f64x2::from_array(y[pair]);
        for row in 0..BAND {
            let values = f64x2::from_array(rows[row][pair]);
            sums[row] += values * factors;
            column_sums += values * own[row];
        }
        y[pair] = column_sums.to_array();
    }
    sums.map(f64x2::reduce_add)
}
