//! Solving the normal equations.

use std::sync::Arc;

use itertools::Itertools;
use serde::{Deserialize, Serialize};

use super::moments::{Moments, mean_row};
use crate::{
    Result,
    base::Gram,
    exec::Job,
    kernel::Landmarks,
    linalg::{add_scaled, dot},
    model::ridge::{Ridge, factorise},
};

/// This share of the trace is added to the diagonal, since two landmarks may be the same graph.
const JITTER: f64 = 1e-13;

#[derive(Serialize, Deserialize)]
pub struct SolveJob {
    gram: Arc<Gram>,
    mean_row: Vec<f64>,
    ridges: Vec<f64>,
}

impl SolveJob {
    pub fn new(landmarks: &Landmarks, ridges: &[f64]) -> Self {
        Self {
            gram: Arc::clone(&landmarks.gram),
            mean_row: mean_row(&landmarks.gram),
            ridges: ridges.to_vec(),
        }
    }

    /// The unknowns are a coefficient for each landmark, then the intercept, which is not penalised.
    fn solve(&self, Moments(sums): &Moments, ridge: f64) -> Result<Ridge> {
        let landmarks = self.gram.size();
        let mut lower = (0..=landmarks).map(|row| sums.lower_row(row).to_vec()).collect_vec();
        let penalised = &mut lower[..landmarks];
        for (index, row) in penalised.iter_mut().enumerate() {
            add_scaled(row, ridge, self.gram.lower_row(index));
        }
        let trace: f64 = penalised.iter().enumerate().map(|(index, row)| row[index]).sum();
        let jitter = if trace > 0.0 { JITTER * trace } else { 1.0 };
        penalised.iter_mut().enumerate().for_each(|(index, row)| row[index] += jitter);

        let targets = landmarks + 1..sums.size();
        let mut solutions = targets.map(|row| sums.lower_row(row)[..=landmarks].to_vec()).collect_vec();
        factorise(lower)?.solve(&mut solutions);
        let output = |solution: Vec<f64>| {
            let coefficients = solution[..landmarks].to_vec();
            let intercept = solution[landmarks] - dot(&coefficients, &self.mean_row);
            (coefficients, intercept)
        };
        Ok(Ridge { outputs: solutions.into_iter().map(output).collect() })
    }
}

impl Job for SolveJob {
    const NAME: &'static str = "landmark ridge";
    /// The sums over some training parts.
    type Slice = Vec<Moments>;
    /// For each, a model for each ridge.
    type Output = Vec<Vec<Ridge>>;

    fn run(&self, parts: Self::Slice) -> Result<Self::Output> {
        let models = |moments| self.ridges.iter().map(|&ridge| self.solve(moments, ridge)).collect();
        parts.iter().map(models).collect()
    }

    fn bytes(&self) -> usize {
        2 * size_of::<f64>() * self.gram.size().pow(2)
    }
}
