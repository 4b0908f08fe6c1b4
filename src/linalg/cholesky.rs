//! The Cholesky factorisation, a band of rows at a time, so that nearly all the work is in [`products`].

use std::ops::Range;

use super::{
    products::{BAND, add_lower_products, products, slices},
    vector::{add_scaled, dot},
};

/// Substitution goes one column at a time only within this many columns.
const PANEL: usize = BAND / 8;

/// The lower triangular L for which L Lᵀ is a positive definite matrix. Each row ends at the diagonal.
pub struct Cholesky(Vec<Vec<f64>>);

impl Cholesky {
    /// Factorises a lower triangle in size³ / 6 multiplications. Gives `None` unless it is positive definite.
    pub fn new(mut rows: Vec<Vec<f64>>) -> Option<Self> {
        for top in (0..rows.len()).step_by(BAND) {
            let (done, rest) = rows.split_at_mut(top);
            let height = rest.len().min(BAND);
            let band = &mut rest[..height];
            forward(done, band, 0);
            let sums = products(&slices(band), &slices(band), 0..top);
            for (offset, sums) in sums.chunks(height).enumerate() {
                let (above, row) = band.split_at_mut(offset);
                let row = &mut row[0][top..];
                for (column, pivot_row) in above.iter().map(|row| &row[top..]).enumerate() {
                    let known = sums[column] + dot(&row[..column], &pivot_row[..column]);
                    row[column] = (row[column] - known) / pivot_row[column];
                }
                let pivot = row[offset] - sums[offset] - dot(&row[..offset], &row[..offset]);
                row[offset] = (pivot > 0.0 && pivot.is_finite()).then(|| pivot.sqrt())?;
            }
        }
        Some(Self(rows))
    }

    /// Replaces each vector x by L⁻¹ x.
    pub fn whiten(&self, vectors: &mut [Vec<f64>]) {
        vectors.chunks_mut(BAND).for_each(|band| forward(&self.0, band, 0));
    }

    /// Replaces each vector by the matrix's inverse times it.
    pub fn solve(&self, vectors: &mut [Vec<f64>]) {
        self.whiten(vectors);
        for vector in vectors {
            for (index, row) in self.0.iter().enumerate().rev() {
                let value = vector[index] / row[index];
                vector[index] = value;
                add_scaled(&mut vector[..index], -value, row);
            }
        }
    }

    /// The lower triangle of the matrix's inverse, in size³ / 3 multiplications.
    pub fn inverse(self) -> Vec<Vec<f64>> {
        let (size, mut lower) = (self.0.len(), self.0);
        let unit = |index: usize| (0..size).map(|column| f64::from(column == index)).collect();
        // The columns of L⁻¹, each of which is zero above the diagonal.
        let mut columns: Vec<Vec<f64>> = (0..size).map(unit).collect();
        for (top, band) in (0..).step_by(BAND).zip(columns.chunks_mut(BAND)) {
            forward(&lower, band, top);
        }
        lower.iter_mut().for_each(|row| row.fill(0.0));
        add_lower_products(&mut lower, &columns, &|top| top..size);
        lower
    }
}

/// Forward substitution on the leading entries of some vectors, which are zero before `from`.
fn forward(factor: &[Vec<f64>], vectors: &mut [Vec<f64>], from: usize) {
    for (start, band) in (from..).step_by(BAND).zip(factor[from..].chunks(BAND)) {
        subtract_known(band, vectors, from..start);
        for (first, panel) in (start..).step_by(PANEL).zip(band.chunks(PANEL)) {
            subtract_known(panel, vectors, start..first);
            // One column for all the vectors at a time, so that no division waits for the one before.
            for (column, row) in (first..).zip(panel) {
                for vector in &mut *vectors {
                    let known: f64 =
                        row[first..column].iter().zip(&vector[first..]).map(|(a, b)| a * b).sum();
                    vector[column] = (vector[column] - known) / row[column];
                }
            }
        }
    }
}

/// Takes the share of the solved `columns` out of the entries that follow them, which belong to these rows.
fn subtract_known(rows: &[Vec<f64>], vectors: &mut [Vec<f64>], columns: Range<usize>) {
    let sums = products(&slices(vectors), &slices(rows), columns.clone());
    for (vector, sums) in vectors.iter_mut().zip(sums.chunks(rows.len())) {
        add_scaled(&mut vector[columns.end..], -1.0, sums);
    }
}
