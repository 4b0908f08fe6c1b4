//! The inverse of a positive definite matrix, by a recursive Cholesky factorisation.
//!
//! nalgebra factorises one column at a time. Splitting the matrix in halves turns nearly all the work into
//! matrix products, which are several times faster.

use nalgebra::{DMatrix, DMatrixView};

/// Blocks up to this size are left to nalgebra.
const SMALL: usize = 48;

/// The inverse of a symmetric matrix, or `None` unless it is positive definite. Takes O(size³) time.
pub fn inverse_positive_definite(matrix: &DMatrix<f64>) -> Option<DMatrix<f64>> {
    let factor = inverse_factor(matrix.as_view())?;
    Some(factor.transpose() * factor)
}

/// The inverse of the lower triangular L for which L Lᵀ is the matrix.
fn inverse_factor(matrix: DMatrixView<f64>) -> Option<DMatrix<f64>> {
    let size = matrix.nrows();
    if size <= SMALL {
        return matrix.into_owned().cholesky()?.l().solve_lower_triangular(&DMatrix::identity(size, size));
    }
    let (top, bottom) = (size / 2, size - size / 2);
    let first = inverse_factor(matrix.view((0, 0), (top, top)))?;
    let below = matrix.view((top, 0), (bottom, top)) * first.transpose();
    let schur_complement = matrix.view((top, top), (bottom, bottom)) - &below * below.transpose();
    let second = inverse_factor(schur_complement.as_view())?;
    let mut inverse = DMatrix::zeros(size, size);
    inverse.view_mut((top, 0), (bottom, top)).copy_from(&-(&second * below * &first));
    inverse.view_mut((0, 0), (top, top)).copy_from(&first);
    inverse.view_mut((top, top), (bottom, bottom)).copy_from(&second);
    Some(inverse)
}
