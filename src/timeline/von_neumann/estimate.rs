//! The mean of x ln x over a large component's spectrum, estimated from random vectors (Hutchinson, 1990).

use nalgebra::DMatrix;

use super::global_lanczos::TridiagonalRow;

/// The estimate from three or more rows of the probes' tridiagonal matrix T.
///
/// The first row of T ln T holds the coefficients of x ln x in the orthonormal polynomials of the probes' spectrum.
/// The true spectrum's first two `moments` are known, which gives the true means of the first three polynomials,
/// and removes most of the sampling error.
pub(super) fn corrected_mean(rows: &[TridiagonalRow], [mean, mean_square]: [f64; 2]) -> f64 {
    let entry = |i: usize, j: usize| match i.abs_diff(j) {
        0 => rows[i].diagonal,
        1 => rows[i.min(j)].off_diagonal,
        _ => 0.0,
    };
    let eigen = DMatrix::from_fn(rows.len(), rows.len(), entry).symmetric_eigen();
    let coefficient = |degree: usize| -> f64 {
        let pairs = eigen.eigenvalues.iter().zip(eigen.eigenvectors.column_iter());
        pairs.filter(|(x, _)| **x > 0.0).map(|(x, vector)| x * x.ln() * vector[0] * vector[degree]).sum()
    };
    let (first, second) = (rows[0], rows[1]);
    let linear = (mean - first.diagonal) / first.off_diagonal;
    let product = mean_square - (first.diagonal + second.diagonal) * mean + first.diagonal * second.diagonal;
    let quadratic = (product / first.off_diagonal - first.off_diagonal) / second.off_diagonal;
    coefficient(0) + coefficient(1) * linear + coefficient(2) * quadratic
}
