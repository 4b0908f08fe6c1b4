use serde::{Deserialize, Serialize};

use crate::{
    Error, Result,
    base::{Gram, packed},
};

/// Leaves the solver room to sum distances times coefficients in single precision.
const MAX_DISTANCE: f32 = 1e24;
/// The triangle is mirrored in bands of this many rows, which stay in the cache.
const TILE: usize = 32;

/// A Gram matrix as the solver reads it: whole rows of D(i, j) = K(i, i) + K(j, j) − 2 K(i, j).
///
/// An SVM's coefficients sum to zero, so −D/2 trains the same machine as K. Unlike K, it keeps its precision
/// in `f32` when all graphs are much alike, and each entry is the curvature of one step of the solver.
#[derive(Serialize, Deserialize)]
pub struct Distances {
    diagonal: Vec<f64>,
    #[serde(with = "packed")]
    values: Vec<f32>,
    mean: f64,
}

impl Distances {
    /// Takes as much memory as `gram` does.
    pub fn of(gram: &Gram) -> Result<Self> {
        let size = gram.size();
        let diagonal: Vec<f64> = (0..size).map(|row| gram.get(row, row)).collect();
        let mut values = vec![0.0; size * size];
        let mut sum = 0.0;
        let mut usable = diagonal.iter().all(|diagonal_value| diagonal_value.is_finite());
        for top in (0..size).step_by(TILE) {
            let band = top..size.min(top + TILE);
            for i in band.clone() {
                for ((value, kernel), diagonal_value) in
                    values[i * size..][..i].iter_mut().zip(gram.lower_row(i)).zip(&diagonal)
                {
                    *value = (diagonal[i] + diagonal_value - 2.0 * kernel) as f32;
                    sum += f64::from(value.abs());
                    usable &= value.abs() <= MAX_DISTANCE;
                }
            }
            for j in 0..band.end {
                (top.max(j + 1)..band.end).for_each(|i| values[j * size + i] = values[i * size + j]);
            }
        }
        let advice =
            "the kernel's values are too large to train an SVM on: use the scale asinh or a smaller gamma";
        let mean = 2.0 * sum / (size as f64).powi(2).max(1.0);
        usable.then_some(Self { diagonal, values, mean }).ok_or_else(|| Error::refused(advice))
    }

    /// The number of graphs.
    pub fn size(&self) -> usize {
        self.diagonal.len()
    }

    /// The memory that the distances take.
    pub fn bytes(&self) -> usize {
        size_of_val(&self.values[..])
    }

    /// The mean size of a distance.
    pub(super) fn mean(&self) -> f64 {
        self.mean
    }

    pub(super) fn row(&self, graph: usize) -> &[f32] {
        &self.values[graph * self.size()..][..self.size()]
    }

    /// K(graph, graph).
    pub(super) fn diagonal(&self, graph: usize) -> f64 {
        self.diagonal[graph]
    }

    /// A graph's row of the Gram matrix, less a constant that no decision depends on.
    pub fn kernel_row(&self, graph: usize) -> Vec<f64> {
        self.row(graph)
            .iter()
            .zip(&self.diagonal)
            .map(|(&distance, diagonal_value)| (diagonal_value - f64::from(distance)) / 2.0)
            .collect()
    }
}
