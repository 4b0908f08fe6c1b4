use nalgebra::DMatrix;

use super::centred::Centred;
use crate::linalg::{BLOCK, KrylovSubspace, SymmetricOperator};

/// The most eigenvalues that are computed.
const MAX_EIGENVALUES: usize = 400;

/// The sum of the positive eigenvalues, which is the total variance of an indefinite kernel.
/// Call [`PositiveSum::step`] until it gives the sum.
///
/// A small matrix gives it exactly. A larger one gives the eigenvalues of a Krylov subspace, which holds
/// those of largest magnitude, and the rest of the trace estimates the small ones.
pub struct PositiveSum<'a> {
    matrix: &'a Centred<'a>,
    subspace: KrylovSubspace<'a>,
}

impl<'a> PositiveSum<'a> {
    pub fn new(matrix: &'a Centred<'a>) -> Self {
        Self { matrix, subspace: KrylovSubspace::new(matrix) }
    }

    /// Whether the sum is exact.
    pub fn is_exact(&self) -> bool {
        self.matrix.size() <= MAX_EIGENVALUES
    }

    /// Takes a pass over the matrix, and gives the sum after the last.
    pub fn step(&mut self) -> Option<f64> {
        let matrix = self.matrix;
        let projected = if self.is_exact() {
            DMatrix::from_fn(matrix.size(), matrix.size(), |i, j| matrix.get(i, j) / matrix.unit())
        } else if self.subspace.basis.len() < MAX_EIGENVALUES {
            self.subspace.grow(BLOCK, self.subspace.images.iter().rev().take(BLOCK).cloned().collect());
            return None;
        } else {
            self.subspace.projected()
        };
        let positive: f64 = projected.symmetric_eigenvalues().iter().filter(|&&value| value > 0.0).sum();
        Some(positive * matrix.unit() + (matrix.trace() - projected.trace() * matrix.unit()).max(0.0))
    }

    /// The share of the passes that is done.
    pub fn progress(&self) -> f64 {
        self.subspace.basis.len() as f64 / MAX_EIGENVALUES as f64
    }
}
