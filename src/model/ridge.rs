//! Kernel ridge regression with an unpenalised intercept. One inverse serves every fold.
//!
//! With A = (K + ridge I)⁻¹ and G = A − A 1 1ᵀ A / (1ᵀ A 1), the coefficients are G y. A held-out set H has the
//! residuals (G_HH)⁻¹ (G y)_H, and the remaining graphs T have G_TT − G_TH (G_HH)⁻¹ G_HT as their own G.

use itertools::Itertools;
use nalgebra::{DMatrix, RowDVector};
use serde::{Deserialize, Serialize};

use super::{
    folds::{Folds, class_sizes},
    targets::{RawPrediction, Targets},
};
use crate::{
    Error, Result,
    base::Gram,
    linalg::{dot, inverse_positive_definite},
};

/// A trained kernel ridge: for each output, a coefficient for each training graph and an intercept.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Ridge {
    pub(super) outputs: Vec<(Vec<f64>, f64)>,
}

impl Ridge {
    pub fn predict(&self, kernel_row: &[f64]) -> RawPrediction {
        decide(self.outputs.iter().map(|(coefficients, intercept)| dot(coefficients, kernel_row) + intercept))
    }
}

/// The prediction for one graph, from a single value or from a score for each class.
pub fn decide(outputs: impl Iterator<Item = f64>) -> RawPrediction {
    let ranked = (0..).zip(outputs).sorted_by(|a, b| b.1.total_cmp(&a.1)).collect_vec();
    let (class, best) = ranked[0];
    let decision = match ranked[1..] {
        [] => best,
        [(_, other)] if class == 0 => other - best,
        [(_, second), ..] => best - second,
    };
    RawPrediction { class, decision }
}

/// Kernel ridge solved on all graphs, from which the solution without any of them follows cheaply.
pub struct RidgeSolution {
    g: DMatrix<f64>,
    /// A row for each graph: its value, or a 0 or 1 for each class.
    pub y: DMatrix<f64>,
    /// G y.
    coefficients: DMatrix<f64>,
    intercepts: RowDVector<f64>,
}

fn invert(matrix: &DMatrix<f64>) -> Result<DMatrix<f64>> {
    let advice =
        "kernel ridge needs a well-scaled, positive definite kernel, and two groups or more to train on";
    inverse_positive_definite(matrix).ok_or_else(|| Error::refused(advice))
}

impl RidgeSolution {
    /// Takes O(graphs³) time.
    pub fn new(gram: &Gram, targets: &Targets, ridge: f64) -> Result<Self> {
        let size = gram.size();
        let y = match targets {
            Targets::Values(values) => DMatrix::from_column_slice(size, 1, values),
            Targets::Classes(classes) => {
                DMatrix::from_fn(size, class_sizes(classes).len(), |graph, class| {
                    f64::from(classes[graph] as usize == class)
                })
            }
        };
        let mut g =
            invert(&DMatrix::from_fn(size, size, |i, j| gram.get(i, j) + if i == j { ridge } else { 0.0 }))?;
        let sums = g.column_sum();
        let total = sums.sum();
        g.ger(-1.0 / total, &sums, &sums, 1.0);
        Ok(Self { coefficients: &g * &y, intercepts: sums.tr_mul(&y) / total, g, y })
    }

    pub fn ridge(&self) -> Ridge {
        let columns = self.coefficients.as_slice().chunks(self.y.nrows());
        Ridge { outputs: columns.map(<[f64]>::to_vec).zip(self.intercepts.iter().copied()).collect() }
    }

    fn block(&self, rows: &[usize], columns: &[usize]) -> DMatrix<f64> {
        DMatrix::from_fn(rows.len(), columns.len(), |i, j| self.g[(rows[i], columns[j])])
    }

    /// The residuals of some graphs under a model trained on all the others.
    pub fn held_out_residuals(&self, held_out: &[usize]) -> Result<DMatrix<f64>> {
        Ok(invert(&self.block(held_out, held_out))? * self.coefficients.select_rows(held_out))
    }

    /// The residual of each `training` graph when its inner fold is left out, as well as the graphs `held_out`.
    pub fn inner_residuals(
        &self,
        training: &[usize],
        held_out: &[usize],
        inner: &Folds,
    ) -> Result<DMatrix<f64>> {
        let cross = self.block(training, held_out);
        let gain = &cross * invert(&self.block(held_out, held_out))?;
        let mut residuals =
            self.coefficients.select_rows(training) - &gain * self.coefficients.select_rows(held_out);
        for rows in inner.members() {
            let graphs = rows.iter().map(|&row| training[row]).collect_vec();
            let own_g =
                self.block(&graphs, &graphs) - gain.select_rows(&rows) * cross.select_rows(&rows).transpose();
            let solved = invert(&own_g)? * residuals.select_rows(&rows);
            rows.iter().zip(solved.row_iter()).for_each(|(&row, values)| residuals.set_row(row, &values));
        }
        Ok(residuals)
    }
}
