use serde::{Deserialize, Serialize};

use super::packed;

/// A dense matrix, stored row by row.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Matrix {
    rows: usize,
    columns: usize,
    #[serde(with = "packed")]
    values: Vec<f64>,
}

impl Matrix {
    /// Wraps `rows × columns` values given row by row.
    pub(crate) fn new(rows: usize, columns: usize, values: Vec<f64>) -> Self {
        assert_eq!(values.len(), rows * columns, "a matrix's values must fill its shape");
        Self { rows, columns, values }
    }

    /// The number of rows.
    pub fn rows(&self) -> usize {
        self.rows
    }

    /// The number of columns.
    pub fn columns(&self) -> usize {
        self.columns
    }

    /// One row.
    pub fn row(&self, row: usize) -> &[f64] {
        &self.values[row * self.columns..][..self.columns]
    }

    /// All the values, row by row.
    pub fn values(&self) -> &[f64] {
        &self.values
    }

    /// The same, without a copy.
    pub fn into_values(self) -> Vec<f64> {
        self.values
    }
}

/// A symmetric matrix of kernel values. Only the lower triangle is stored.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Gram {
    size: usize,
    #[serde(with = "packed")]
    lower: Vec<f64>,
}

impl Gram {
    /// Wraps a lower triangle given row by row, each row ending at the diagonal.
    pub(crate) fn from_lower(size: usize, lower: Vec<f64>) -> Self {
        assert_eq!(lower.len(), Self::row_start(size), "a triangle's values must fill its shape");
        Self { size, lower }
    }

    /// Calls `value(i, j)` for every `j <= i`.
    pub(crate) fn from_fn(size: usize, value: impl Fn(usize, usize) -> f64) -> Self {
        let pairs = (0..size).flat_map(|i| (0..=i).map(move |j| (i, j)));
        Self::from_lower(size, pairs.map(|(i, j)| value(i, j)).collect())
    }

    /// How many stored values come before a row.
    pub(crate) fn row_start(row: usize) -> usize {
        row * (row + 1) / 2
    }

    /// The number of rows, and of columns.
    pub fn size(&self) -> usize {
        self.size
    }

    /// One value.
    #[inline]
    pub fn get(&self, i: usize, j: usize) -> f64 {
        self.lower[Self::row_start(i.max(j)) + i.min(j)]
    }

    /// The lower triangle, row by row.
    pub(crate) fn lower(&self) -> &[f64] {
        &self.lower
    }

    pub(crate) fn lower_mut(&mut self) -> &mut [f64] {
        &mut self.lower
    }

    /// The whole square matrix.
    pub fn to_matrix(&self) -> Matrix {
        // The triangle is mirrored in bands of this many rows, which stay in the cache.
        const BAND: usize = 32;
        let size = self.size;
        let mut values = vec![0.0; size * size];
        for top in (0..size).step_by(BAND) {
            let end = size.min(top + BAND);
            (top..end).for_each(|i| values[i * size..][..=i].copy_from_slice(self.lower_row(i)));
            for j in 0..end {
                (top.max(j + 1)..end).for_each(|i| values[j * size + i] = values[i * size + j]);
            }
        }
        Matrix::new(size, size, values)
    }

    /// A row up to and including the diagonal.
    pub(crate) fn lower_row(&self, row: usize) -> &[f64] {
        &self.lower[Self::row_start(row)..][..=row]
    }

    /// A whole row.
    pub fn row(&self, row: usize) -> impl Iterator<Item = f64> {
        self.lower_row(row).iter().copied().chain((row + 1..self.size).map(move |below| self.get(below, row)))
    }
}
