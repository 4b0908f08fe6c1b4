//! Kernel ridge regression with an unpenalised intercept. One inverse serves every fold.
//!
//! With A = (K + ridge I)⁻¹ and G = A − A 1 1ᵀ A / (1ᵀ A 1), the coefficients are G y. A held-out set H has the
//! residuals (G_HH)⁻¹ (G y)_H, and the remaining graphs T have G_TT − G_TH (G_HH)⁻¹ G_HT as their own G.

use itertools::Itertools;
use serde::{Deserialize, Serialize};

use super::{
    folds::Folds,
    targets::{RawPrediction, Targets},
};
use crate::{
    Error, Result,
    base::{Gram, Ordered},
    linalg::{Cholesky, add_lower_products, add_scaled, dot, zero_triangle},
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
    let ranked = (0..).zip(outputs).ordered_by(|a, b| b.1.total_cmp(&a.1)).collect_vec();
    let (class, best) = ranked[0];
    let decision = match ranked[1..] {
        [] => best,
        [(_, other)] if class == 0 => other - best,
        [(_, second), ..] => best - second,
    };
    RawPrediction { class, decision }
}

/// A value for each graph, in each column of the targets.
pub type Columns = Vec<Vec<f64>>;

/// Kernel ridge solved on all graphs, from which the solution without any of them follows cheaply.
pub struct RidgeSolution {
    /// The lower triangle of G.
    g: Vec<Vec<f64>>,
    /// G y.
    coefficients: Columns,
    intercepts: Vec<f64>,
}

pub fn factorise(lower: Vec<Vec<f64>>) -> Result<Cholesky> {
    let advice =
        "kernel ridge needs a well-scaled, positive definite kernel, and two groups or more to train on";
    Cholesky::new(lower).ok_or_else(|| Error::refused(advice))
}

/// A symmetric matrix, given as its lower triangle, times a vector.
fn times(lower: &[Vec<f64>], vector: &[f64]) -> Vec<f64> {
    let mut product = vec![0.0; vector.len()];
    for (index, row) in lower.iter().enumerate() {
        add_scaled(&mut product[..index], vector[index], row);
        product[index] = dot(row, &vector[..=index]);
    }
    product
}

/// Some rows of each column.
fn select(columns: &Columns, rows: &[usize]) -> Columns {
    columns.iter().map(|column| rows.iter().map(|&row| column[row]).collect()).collect()
}

impl RidgeSolution {
    /// Takes graphs³ / 2 multiplications.
    pub fn new(gram: &Gram, targets: &Targets, ridge: f64) -> Result<Self> {
        let mut lower = (0..gram.size()).map(|row| gram.lower_row(row).to_vec()).collect_vec();
        lower.iter_mut().enumerate().for_each(|(index, row)| row[index] += ridge);
        let mut g = factorise(lower)?.inverse();
        let sums = times(&g, &vec![1.0; gram.size()]);
        let total: f64 = sums.iter().sum();
        g.iter_mut().zip(&sums).for_each(|(row, sum)| add_scaled(row, -sum / total, &sums));
        let y = targets.columns();
        Ok(Self {
            coefficients: y.iter().map(|column| times(&g, column)).collect(),
            intercepts: y.iter().map(|column| dot(&sums, column) / total).collect(),
            g,
        })
    }

    pub fn ridge(self) -> Ridge {
        Ridge { outputs: self.coefficients.into_iter().zip(self.intercepts).collect() }
    }

    /// The entries of G between one graph and some others.
    fn entries(&self, graph: usize, others: &[usize]) -> Vec<f64> {
        others.iter().map(|&other| self.g[graph.max(other)][graph.min(other)]).collect()
    }

    /// The lower triangle of G among some graphs.
    fn block(&self, graphs: &[usize]) -> Vec<Vec<f64>> {
        (0..graphs.len()).map(|row| self.entries(graphs[row], &graphs[..=row])).collect()
    }

    /// The residuals of some graphs under a model trained on all the others.
    pub fn held_out_residuals(&self, held_out: &[usize]) -> Result<Columns> {
        let mut residuals = select(&self.coefficients, held_out);
        factorise(self.block(held_out))?.solve(&mut residuals);
        Ok(residuals)
    }

    /// The residual of each `training` graph when its inner fold is left out, as well as the graphs `held_out`.
    pub fn inner_residuals(&self, training: &[usize], held_out: &[usize], inner: &Folds) -> Result<Columns> {
        // With G_HH = L Lᵀ, the correction to G is the dot products of the whitened rows L⁻¹ G_HT.
        let factor = factorise(self.block(held_out))?;
        let mut cross = training.iter().map(|&graph| self.entries(graph, held_out)).collect_vec();
        let mut of_held_out = select(&self.coefficients, held_out);
        factor.whiten(&mut cross);
        factor.whiten(&mut of_held_out);
        let mut residuals = select(&self.coefficients, training);
        for (column, of_held_out) in residuals.iter_mut().zip(&of_held_out) {
            column.iter_mut().zip(&cross).for_each(|(value, row)| *value -= dot(row, of_held_out));
        }
        for rows in inner.members() {
            let own_cross = rows.iter().map(|&row| std::mem::take(&mut cross[row])).collect_vec();
            let mut correction = zero_triangle(rows.len());
            add_lower_products(&mut correction, &own_cross, &|_| 0..held_out.len());
            let mut own_g = self.block(&rows.iter().map(|&row| training[row]).collect_vec());
            own_g.iter_mut().zip(&correction).for_each(|(row, correction)| add_scaled(row, -1.0, correction));
            let mut solved = select(&residuals, &rows);
            factorise(own_g)?.solve(&mut solved);
            for (column, solved) in residuals.iter_mut().zip(solved) {
                rows.iter().zip(solved).for_each(|(&row, value)| column[row] = value);
            }
        }
        Ok(residuals)
    }
}
