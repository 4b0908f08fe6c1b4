//! Extrapolating the solver's recent progress, as the method of parallel tangents does.
//!
//! At a large C, steps on pairs zigzag along a narrow valley. Their sum points along it, and the change in the
//! gradients is already known, so a line search in that direction is cheap and saves most of the steps.

use bytemuck::cast_slice;
use itertools::izip;
use wide::f32x8;

use super::{rows::RowCache, variable::Variable};

/// The recent progress is repeated at most once, since its rounding errors would otherwise grow exponentially.
const MAX_FACTOR: f64 = 1.0;

/// Some variables' coefficients and gradients, or a change in them.
pub(super) struct Iterate {
    pub coefficients: Vec<f64>,
    pub gradients: Vec<f32x8>,
}

impl Iterate {
    pub fn new(variables: &[Variable], gradients: &[f32x8]) -> Self {
        Self {
            coefficients: variables.iter().map(|it| it.coefficient).collect(),
            gradients: gradients.to_vec(),
        }
    }

    /// A better point within the bounds, beyond this one as seen from an `earlier` one, if there is any.
    pub fn extrapolated(&self, earlier: &Self, variables: &[Variable], rows: &mut RowCache) -> Option<Self> {
        let progress = self.minus(earlier);
        let mut further = self.plus(self.best_factor(&progress)?.min(MAX_FACTOR), &progress);
        further.clip(variables, rows)?;
        // Clipping turns the direction. Up to twice the best factor, the objective still improves.
        let change = further.minus(self);
        let factor = self.best_factor(&change)?;
        Some(if factor > 0.5 { further } else { self.plus(factor, &change) })
    }

    /// The positive multiple of a change that improves the objective most, bounds aside.
    fn best_factor(&self, change: &Self) -> Option<f64> {
        let (mut slope, mut curvature) = (0.0, 0.0);
        let [gradients, changes] = [self, change].map(|it| cast_slice::<_, f32>(&it.gradients));
        for (coefficient, &gradient, &change) in izip!(&change.coefficients, gradients, changes) {
            slope += coefficient * f64::from(gradient);
            curvature -= coefficient * f64::from(change);
        }
        (slope > 0.0 && curvature > 0.0).then(|| slope / curvature)
    }

    /// Brings each coefficient within its bounds. They must sum to zero, so its excess goes to the most similar
    /// free graph that has room, which changes the objective least.
    fn clip(&mut self, variables: &[Variable], rows: &mut RowCache) -> Option<()> {
        let free: Vec<usize> = (0..variables.len()).filter(|&index| variables[index].is_free()).collect();
        for (index, it) in variables.iter().enumerate() {
            let clipped = self.coefficients[index].clamp(it.lower, it.upper);
            let excess = self.coefficients[index] - clipped;
            if excess == 0.0 {
                continue;
            }
            let row = rows.fetch(index);
            let distances: &[f32] = cast_slice(rows.get(&row));
            let (mut nearest, mut least) = (None, f32::INFINITY);
            for &other in &free {
                let Variable { lower, upper, .. } = &variables[other];
                if distances[other] < least && (*lower..*upper).contains(&(self.coefficients[other] + excess))
                {
                    (nearest, least) = (Some(other), distances[other]);
                }
            }
            let nearest = nearest?;
            self.coefficients[index] = clipped;
            self.coefficients[nearest] += excess;
            let nearest_row = rows.fetch(nearest);
            let half = f32x8::splat(excess as f32 / 2.0);
            for (gradient, &to_nearest, &to_clipped) in
                izip!(&mut self.gradients, rows.get(&nearest_row), rows.get(&row))
            {
                *gradient += half * (to_nearest - to_clipped);
            }
        }
        Some(())
    }

    fn plus(&self, factor: f64, other: &Self) -> Self {
        let single = f32x8::splat(factor as f32);
        Self {
            coefficients: self
                .coefficients
                .iter()
                .zip(&other.coefficients)
                .map(|(a, b)| a + factor * b)
                .collect(),
            gradients: self.gradients.iter().zip(&other.gradients).map(|(&a, &b)| a + single * b).collect(),
        }
    }

    fn minus(&self, other: &Self) -> Self {
        self.plus(-1.0, other)
    }
}
