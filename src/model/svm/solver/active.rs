//! The solver's inner loop, on the variables that can still improve the objective, packed for SIMD.

use bytemuck::{cast_slice, cast_slice_mut};
use wide::f32x8;

use super::{
    argmax::{ArgMax, LANES},
    budget::StepBudget,
    momentum::Iterate,
    rows::RowCache,
    variable::{Extremes, Variable},
};

/// Replaces a curvature that is zero or negative, so that the step runs to a bound.
const MIN_CURVATURE: f32 = 1e-12;
/// Added to a gradient to take it out of a search.
const MASKED: f32 = -1e37;
/// The time to gather one distance, in units of the time that one variable adds to a step.
const GATHER_COST: f64 = 2.0;
/// Progress is extrapolated after one step for this many variables.
const VARIABLES_PER_STEP: usize = 5;

/// Some variables, with their gradients in single precision.
pub(super) struct ActiveSet<'a, 'b> {
    rows: &'a mut RowCache<'b>,
    variables: &'a mut [Variable],
    /// Measured from the middle of the extremes, where precision matters most.
    gradients: Vec<f32x8>,
    /// Zero where a coefficient can rise, else [`MASKED`].
    up_masks: Vec<f32x8>,
    /// Zero where a coefficient can fall, else [`MASKED`].
    down_masks: Vec<f32x8>,
}

impl<'a, 'b> ActiveSet<'a, 'b> {
    /// `rows` must be those of `variables`.
    pub fn new(rows: &'a mut RowCache<'b>, variables: &'a mut [Variable]) -> Self {
        let middle = Extremes::of(variables).middle();
        let filled = |value| vec![f32x8::splat(value); variables.len().div_ceil(LANES)];
        let (gradients, up_masks, down_masks) = (filled(0.0), filled(MASKED), filled(MASKED));
        let mut active = Self { rows, variables, gradients, up_masks, down_masks };
        for index in 0..active.variables.len() {
            let variable = active.variables[index];
            cast_slice_mut(&mut active.gradients)[index] = (variable.gradient - middle) as f32;
            active.set(index, variable.coefficient);
        }
        active
    }

    /// Takes steps until the gap is below `target`, or until the set is worth shrinking to the indices returned.
    /// The coefficients that result are exact; the gradients are not.
    pub fn run(mut self, target: f64, extrapolates: bool, budget: &mut StepBudget) -> Option<Vec<usize>> {
        let mut up_index = Some(self.steepest());
        let mut earlier = [self.iterate(), self.iterate()];
        let (mut wasted, mut steps_since) = (0.0, 0);
        loop {
            let steps = budget.take();
            for _ in 0..steps {
                up_index = self.step(up_index?);
            }
            steps_since += steps;
            if extrapolates && steps_since * VARIABLES_PER_STEP >= self.variables.len() {
                earlier[0] = self.extrapolate(&earlier[0]);
                earlier.swap(0, 1);
                (up_index, steps_since) = (Some(self.steepest()), 0);
            }
            let (gap, violating) = self.violations();
            if f64::from(gap) < target || budget.is_spent() {
                return None;
            }
            // Shrinking pays once the steps have spent as long on idle variables as gathering anew would take.
            let count = violating.iter().map(|lanes| lanes.count_ones() as usize).sum::<usize>();
            wasted += (steps * (self.variables.len() - count)) as f64;
            if wasted > GATHER_COST * (count as f64).powi(2) {
                let gradients: &[f32] = cast_slice(&self.gradients);
                self.variables.iter_mut().zip(gradients).for_each(|(it, &now)| it.gradient = now.into());
                let is_violating = |index: &usize| violating[index / LANES] >> (index % LANES) & 1 == 1;
                return Some((0..self.variables.len()).filter(is_violating).collect());
            }
        }
    }

    fn iterate(&self) -> Iterate {
        Iterate::new(self.variables, &self.gradients)
    }

    /// Carries on the progress since an earlier point, and gives the point reached.
    fn extrapolate(&mut self, earlier: &Iterate) -> Iterate {
        let now = self.iterate();
        let Some(better) = now.extrapolated(earlier, self.variables, self.rows) else { return now };
        for (index, (&new, &old)) in better.coefficients.iter().zip(&now.coefficients).enumerate() {
            if new != old {
                self.set(index, new);
            }
        }
        self.gradients.clone_from(&better.gradients);
        better
    }

    /// The variable that can rise with the highest gradient.
    fn steepest(&self) -> usize {
        let mut argmax = ArgMax::over(self.gradients.len());
        self.gradients
            .iter()
            .zip(&self.up_masks)
            .for_each(|(&gradient, &mask)| argmax.update(gradient + mask));
        argmax.index()
    }

    /// The gap, and a bit for each variable that violates the optimality conditions.
    fn violations(&self) -> (f32, Vec<u32>) {
        let sides = self.gradients.iter().zip(&self.up_masks).zip(&self.down_masks);
        let sides = sides.map(|((&gradient, &rise), &fall)| (gradient + rise, fall - gradient));
        let (rising, falling) =
            sides.clone().fold((f32x8::splat(MASKED), f32x8::splat(MASKED)), |most, it| {
                (most.0.fast_max(it.0), most.1.fast_max(it.1))
            });
        let [top, negated_bottom] =
            [rising, falling].map(|lanes| lanes.to_array().into_iter().fold(MASKED, f32::max));
        let violates = |(rising, falling): (f32x8, f32x8)| {
            (rising.simd_ge(f32x8::splat(-negated_bottom)) | falling.simd_ge(f32x8::splat(-top))).to_bitmask()
        };
        (top + negated_bottom, sides.map(violates).collect())
    }

    /// Raises one coefficient and lowers the partner that improves the objective most (Fan, Chen and Lin, 2005).
    /// Returns the index of the next one to raise, or `None` if no step was possible.
    #[inline]
    fn step(&mut self, up_index: usize) -> Option<usize> {
        let up = *self.variables.get(up_index).filter(|it| it.can_rise())?;
        let up_row = self.rows.fetch(up_index);
        let gradients: &[f32] = cast_slice(&self.gradients);
        let down_index = self.best_partner(gradients[up_index], self.rows.get(&up_row));
        let down = *self.variables.get(down_index).filter(|it| it.can_fall())?;
        let slope = Some(gradients[up_index] - gradients[down_index]).filter(|&slope| slope > 0.0)?;
        let curvature = cast_slice::<_, f32>(self.rows.get(&up_row))[down_index];

        let (room_up, room_down) = (up.upper - up.coefficient, down.coefficient - down.lower);
        let curvature = if curvature > MIN_CURVATURE { curvature } else { MIN_CURVATURE };
        let length = min_of(f64::from(slope) / f64::from(curvature), min_of(room_up, room_down));
        self.set(up_index, if length == room_up { up.upper } else { up.coefficient + length });
        self.set(down_index, if length == room_down { down.lower } else { down.coefficient - length });

        let down_row = self.rows.fetch(down_index);
        let rows = self.rows.get(&up_row).iter().zip(self.rows.get(&down_row));
        let half = f32x8::splat(length as f32 / 2.0);
        let mut argmax = ArgMax::over(self.gradients.len());
        for ((gradient, &mask), (&to_up, &to_down)) in self.gradients.iter_mut().zip(&self.up_masks).zip(rows)
        {
            *gradient += half * (to_up - to_down);
            argmax.update(*gradient + mask);
        }
        Some(argmax.index())
    }

    /// The variable that can fall with the greatest slope² / curvature against the one that rises.
    #[inline]
    fn best_partner(&self, up_gradient: f32, curvatures: &[f32x8]) -> usize {
        let top = f32x8::splat(up_gradient);
        let least = f32x8::splat(MIN_CURVATURE);
        let mut argmax = ArgMax::over(curvatures.len());
        for ((&gradient, &mask), &curvature) in self.gradients.iter().zip(&self.down_masks).zip(curvatures) {
            let slope = (top - gradient + mask).fast_max(f32x8::ZERO);
            argmax.update(slope * slope / curvature.fast_max(least));
        }
        argmax.index()
    }

    #[inline]
    fn set(&mut self, index: usize, coefficient: f64) {
        let variable = &mut self.variables[index];
        variable.coefficient = coefficient;
        let mask = |open: bool| f32::from_bits(MASKED.to_bits() * u32::from(!open));
        cast_slice_mut::<_, f32>(&mut self.up_masks)[index] = mask(variable.can_rise());
        cast_slice_mut::<_, f32>(&mut self.down_masks)[index] = mask(variable.can_fall());
    }
}

/// Faster than `f64::min`, whose handling of NaN is a library call in WebAssembly.
#[inline]
fn min_of(a: f64, b: f64) -> f64 {
    if a < b { a } else { b }
}
