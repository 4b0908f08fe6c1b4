use wide::f64x4;

use crate::base::Gram;

/// How many vectors are multiplied at once. Reading the matrix is the cost, so four cost little more than one.
pub(super) const BLOCK: usize = 4;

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
        let sums = multiply(gram, &vec![f64x4::splat(1.0 / size as f64); size]);
        let row_means: Vec<f64> = sums.iter().map(|sum| sum.to_array()[0]).collect();
        let mean = row_means.iter().sum::<f64>() / size.max(1) as f64;
        let largest = (0..size).map(|i| gram.get(i, i).abs().max(row_means[i].abs())).fold(0.0, f64::max);
        Self { gram, row_means, mean, unit: if largest > 0.0 { largest } else { 1.0 } }
    }

    /// The number of rows.
    pub fn size(&self) -> usize {
        self.gram.size()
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

    /// The eigenvalue, in units, below which an axis is only the rounding of the centring.
    pub(super) fn noise(&self) -> f64 {
        1e-14 * self.size() as f64
    }

    /// The matrix, in units, times up to [`BLOCK`] vectors.
    pub(super) fn times(&self, vectors: &[Vec<f64>]) -> Vec<Vec<f64>> {
        let lanes =
            |i: usize| f64x4::from(std::array::from_fn(|lane| vectors.get(lane).map_or(0.0, |v| v[i])));
        let product = centre(multiply(self.gram, &centre((0..self.size()).map(lanes).collect())));
        (0..vectors.len())
            .map(|lane| product.iter().map(|y| y.to_array()[lane] / self.unit).collect())
            .collect()
    }
}

fn centre(mut rows: Vec<f64x4>) -> Vec<f64x4> {
    let mean = rows.iter().sum::<f64x4>() / rows.len() as f64;
    rows.iter_mut().for_each(|row| *row -= mean);
    rows
}

/// Each stored value serves its row and its column. Rows go in pairs to halve the traffic on `x` and `y`.
fn multiply(gram: &Gram, x: &[f64x4]) -> Vec<f64x4> {
    let mut y = vec![f64x4::ZERO; x.len()];
    let odd = x.len() % 2;
    if odd == 1 {
        y[0] = x[0] * gram.get(0, 0);
    }
    for i in (odd..x.len()).step_by(2) {
        let (upper, lower) = (gram.lower_row(i), gram.lower_row(i + 1));
        let (x_upper, x_lower) = (x[i], x[i + 1]);
        let mut sums = [x_upper * upper[i] + x_lower * lower[i], x_upper * lower[i] + x_lower * lower[i + 1]];
        for (((y, &x), &a), &b) in y[..i].iter_mut().zip(&x[..i]).zip(&upper[..i]).zip(&lower[..i]) {
            sums = [sums[0] + x * a, sums[1] + x * b];
            *y += x_upper * a + x_lower * b;
        }
        y[i..i + 2].copy_from_slice(&sums);
    }
    y
}
