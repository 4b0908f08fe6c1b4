//! The solver's inner loop, on the variables that can still gain, packed for SIMD.

use bytemuck::{cast_slice, cast_slice_mut};
use wide::f32x8;

use super::{
    Budget, Extremes, Rows, Variable,
    peak::{LANES, Peak},
};

/// Stands in for a curvature that is zero or negative, so that the step runs to a bound.
const LEAST_CURVATURE: f32 = 1e-12;
/// Added to a gradient to take it out of a search.
const BARRED: f32 = -1e37;
/// The time to gather one distance, in units of the time that one variable adds to a step.
const GATHER_COST: f64 = 2.0;

/// Some variables, with their gradients in single precision.
pub(super) struct Active<'a, 'b> {
    rows: &'a mut Rows<'b>,
    variables: &'a mut [Variable],
    /// Measured from the middle of the extremes, where precision matters most.
    gradients: Vec<f32x8>,
    /// Zero where a coefficient can rise, else [`BARRED`].
    rise_bars: Vec<f32x8>,
    /// Zero where a coefficient can fall, else [`BARRED`].
    fall_bars: Vec<f32x8>,
}

impl<'a, 'b> Active<'a, 'b> {
    /// `rows` must be those of `variables`.
    pub fn new(rows: &'a mut Rows<'b>, variables: &'a mut [Variable]) -> Self {
        let middle = Extremes::of(variables).middle();
        let filled = |value| vec![f32x8::splat(value); variables.len().div_ceil(LANES)];
        let (gradients, rise_bars, fall_bars) = (filled(0.0), filled(BARRED), filled(BARRED));
        let mut active = Self { rows, variables, gradients, rise_bars, fall_bars };
        for place in 0..active.variables.len() {
            let variable = active.variables[place];
            cast_slice_mut(&mut active.gradients)[place] = (variable.gradient - middle) as f32;
            active.set(place, variable.coefficient);
        }
        active
    }

    /// Takes steps until the gap is below `target`, or until the set is worth shrinking to the places returned.
    /// The coefficients that result are exact; the gradients are not.
    pub fn run(mut self, target: f64, budget: &mut Budget) -> Option<Vec<usize>> {
        let mut peak = Peak::over(self.gradients.len());
        self.gradients.iter().zip(&self.rise_bars).for_each(|(&gradient, &bar)| peak.see(gradient + bar));
        let mut riser = Some(peak.place());
        let mut wasted = 0.0;
        loop {
            let steps = budget.take();
            for _ in 0..steps {
                riser = self.step(riser?);
            }
            let (gap, concerned) = self.look();
            if f64::from(gap) < target || budget.is_spent() {
                return None;
            }
            // Shrinking pays once the steps have spent as long on idle variables as gathering anew would take.
            let count = concerned.iter().map(|lanes| lanes.count_ones() as usize).sum::<usize>();
            wasted += (steps * (self.variables.len() - count)) as f64;
            if wasted > GATHER_COST * (count as f64).powi(2) {
                let gradients: &[f32] = cast_slice(&self.gradients);
                self.variables.iter_mut().zip(gradients).for_each(|(it, &now)| it.gradient = now.into());
                let is_concerned = |place: &usize| concerned[place / LANES] >> (place % LANES) & 1 == 1;
                return Some((0..self.variables.len()).filter(is_concerned).collect());
            }
        }
    }

    /// The gap, and a bit for each variable that some step would gain by moving.
    fn look(&self) -> (f32, Vec<u32>) {
        let sides = self.gradients.iter().zip(&self.rise_bars).zip(&self.fall_bars);
        let sides = sides.map(|((&gradient, &rise), &fall)| (gradient + rise, fall - gradient));
        let (rising, falling) =
            sides.clone().fold((f32x8::splat(BARRED), f32x8::splat(BARRED)), |most, it| {
                (most.0.fast_max(it.0), most.1.fast_max(it.1))
            });
        let [top, depth] = [rising, falling].map(|lanes| lanes.to_array().into_iter().fold(BARRED, f32::max));
        let concern = |(rising, falling): (f32x8, f32x8)| {
            (rising.simd_ge(f32x8::splat(-depth)) | falling.simd_ge(f32x8::splat(-top))).to_bitmask()
        };
        (top + depth, sides.map(concern).collect())
    }

    /// Raises one coefficient and lowers the one with which that gains most (Fan, Chen and Lin, 2005).
    /// Gives the next to raise, or nothing if no step could be taken.
    #[inline]
    fn step(&mut self, riser: usize) -> Option<usize> {
        let up = *self.variables.get(riser).filter(|it| it.can_rise())?;
        let riser_row = self.rows.fetch(riser);
        let gradients: &[f32] = cast_slice(&self.gradients);
        let faller = self.best_partner(gradients[riser], self.rows.get(&riser_row));
        let down = *self.variables.get(faller).filter(|it| it.can_fall())?;
        let slope = Some(gradients[riser] - gradients[faller]).filter(|&slope| slope > 0.0)?;
        let curvature = cast_slice::<_, f32>(self.rows.get(&riser_row))[faller];

        let (headroom, legroom) = (up.ceiling - up.coefficient, down.coefficient - down.floor);
        let curvature = if curvature > LEAST_CURVATURE { curvature } else { LEAST_CURVATURE };
        let length = lesser(f64::from(slope) / f64::from(curvature), lesser(headroom, legroom));
        self.set(riser, if length == headroom { up.ceiling } else { up.coefficient + length });
        self.set(faller, if length == legroom { down.floor } else { down.coefficient - length });

        let faller_row = self.rows.fetch(faller);
        let rows = self.rows.get(&riser_row).iter().zip(self.rows.get(&faller_row));
        let half = f32x8::splat(length as f32 / 2.0);
        let mut peak = Peak::over(self.gradients.len());
        for ((gradient, &bar), (&to_riser, &to_faller)) in
            self.gradients.iter_mut().zip(&self.rise_bars).zip(rows)
        {
            *gradient += half * (to_riser - to_faller);
            peak.see(*gradient + bar);
        }
        Some(peak.place())
    }

    /// The variable that can fall with the greatest slope² / curvature against a riser.
    #[inline]
    fn best_partner(&self, riser_gradient: f32, curvatures: &[f32x8]) -> usize {
        let (top, least) = (f32x8::splat(riser_gradient), f32x8::splat(LEAST_CURVATURE));
        let mut peak = Peak::over(curvatures.len());
        for ((&gradient, &bar), &curvature) in self.gradients.iter().zip(&self.fall_bars).zip(curvatures) {
            let slope = (top - gradient + bar).fast_max(f32x8::ZERO);
            peak.see(slope * slope / curvature.fast_max(least));
        }
        peak.place()
    }

    #[inline]
    fn set(&mut self, place: usize, coefficient: f64) {
        let variable = &mut self.variables[place];
        variable.coefficient = coefficient;
        let bar = |open: bool| f32::from_bits(BARRED.to_bits() * u32::from(!open));
        cast_slice_mut::<_, f32>(&mut self.rise_bars)[place] = bar(variable.can_rise());
        cast_slice_mut::<_, f32>(&mut self.fall_bars)[place] = bar(variable.can_fall());
    }
}

/// Unlike `f64::min`, whose care for NaN is a library call in WebAssembly.
#[inline]
fn lesser(a: f64, b: f64) -> f64 {
    if a < b { a } else { b }
}
