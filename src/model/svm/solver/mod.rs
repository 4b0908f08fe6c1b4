//! Sequential minimal optimisation of a two-class C-SVM.
//!
//! With signed coefficients b = y α, the dual problem is
//!
//! ```text
//! maximise  y·b − b·K b / 2    subject to  Σ b = 0  and  0 ≤ y b ≤ C weight
//! ```
//!
//! Its gradient is g = y − K b. It is solved when no coefficient that can rise has a gradient more than
//! [`TOLERANCE`] above that of one that can fall, which is libsvm's rule.
//!
//! The work goes in rounds. Each improves an [`ActiveSet`] in single precision, shrinking it to the graphs
//! that break that rule, and then brings every gradient up to date in double precision. Only those exact
//! gradients can end the search.

mod active;
mod argmax;
mod budget;
mod momentum;
mod rows;
mod variable;

use active::ActiveSet;
use budget::StepBudget;
use bytemuck::cast_slice;
use rows::RowCache;
use variable::Extremes;
pub(super) use variable::Variable;

use super::distances::Distances;

const TOLERANCE: f64 = 1e-3;
/// The target in single precision. It is a little tighter, so that rounding seldom forces another round.
const FINE_TOLERANCE: f64 = 0.98 * TOLERANCE;
/// After shrinking, a round ends at this share of its initial gap. Solving further would be wasted if a variable
/// that matters was left out.
const ROUND_GAIN: f64 = 0.01;

/// A problem and its solution for the latest C.
pub(super) struct Solver<'a> {
    distances: &'a Distances,
    variables: Vec<Variable>,
    cost: f64,
    all_rows: RowCache<'a>,
    active_rows: RowCache<'a>,
}

impl<'a> Solver<'a> {
    /// Both classes must be among the variables.
    pub fn new(distances: &'a Distances, variables: Vec<Variable>) -> Self {
        let mut all_rows = RowCache::new(distances);
        all_rows.reset(&variables);
        Self { distances, variables, cost: 0.0, all_rows, active_rows: RowCache::new(distances) }
    }

    /// Solves for a C no smaller than the last, starting from that solution. Says whether it converged.
    ///
    /// A step takes time linear in the active set. Steps are capped, so an indefinite or badly scaled kernel
    /// ends too.
    pub fn solve(&mut self, cost: f64) -> bool {
        self.raise_cost(cost);
        let mut budget = StepBudget::for_graphs(self.variables.len());
        loop {
            let gap = Extremes::of(&self.variables).gap();
            if gap < TOLERANCE || budget.is_spent() {
                return gap < TOLERANCE;
            }
            let improved = self.round(gap, &mut budget);
            self.set_coefficients(&improved);
        }
    }

    /// Better coefficients, from an active set that starts with every variable and shrinks as it goes.
    fn round(&mut self, gap: f64, budget: &mut StepBudget) -> Vec<f64> {
        // Where single precision is too coarse for the tolerance, extrapolating would follow rounding errors.
        let extrapolates = self.rounding_error() < TOLERANCE;
        let mut active = self.variables.clone();
        let mut kept =
            ActiveSet::new(&mut self.all_rows, &mut active).run(FINE_TOLERANCE, extrapolates, budget);
        let mut coefficients: Vec<f64> = active.iter().map(|it| it.coefficient).collect();
        let mut indices: Vec<usize> = (0..active.len()).collect();
        while let Some(narrower) = kept {
            (indices, active) = narrower.into_iter().map(|index| (indices[index], active[index])).unzip();
            self.active_rows.reset(&active);
            let target = (ROUND_GAIN * gap).max(FINE_TOLERANCE);
            kept = ActiveSet::new(&mut self.active_rows, &mut active).run(target, extrapolates, budget);
            indices.iter().zip(&active).for_each(|(&index, it)| coefficients[index] = it.coefficient);
        }
        coefficients
    }

    /// The usual error in one variable's share of a gradient.
    fn rounding_error(&self) -> f64 {
        let largest = self.variables.iter().map(|it| it.upper - it.lower).fold(0.0, f64::max);
        largest * self.distances.mean() * f64::from(f32::EPSILON)
    }

    /// The training graphs whose coefficient is not zero.
    pub fn support(&self) -> impl Iterator<Item = &Variable> {
        self.variables.iter().filter(|it| it.coefficient != 0.0)
    }

    /// The constant of the decision function Σ b K + bias.
    pub fn bias(&self) -> f64 {
        let free = self.variables.iter().filter(|it| it.is_free());
        let (count, sum) = free.fold((0.0, 0.0), |(count, sum), it| (count + 1.0, sum + it.gradient));
        let for_distances = if count > 0.0 { sum / count } else { Extremes::of(&self.variables).middle() };
        let own = self.support().map(|it| it.coefficient * self.distances.diagonal(it.graph));
        for_distances - own.sum::<f64>() / 2.0
    }

    /// Widens the bounds. If most support vectors are at their bounds, the solution is scaled up with them.
    fn raise_cost(&mut self, cost: f64) {
        let at_bound = self.support().filter(|it| it.coefficient == it.bound()).count();
        let grows = 2 * at_bound > self.support().count();
        for it in &mut self.variables {
            let bound = cost * it.signed_weight;
            if grows {
                let sign = it.signed_weight.signum();
                it.coefficient = it.coefficient / it.bound() * bound;
                it.gradient = sign + cost / self.cost * (it.gradient - sign);
            }
            (it.lower, it.upper) = if bound < 0.0 { (bound, 0.0) } else { (0.0, bound) };
        }
        self.cost = cost;
    }

    /// Sets new coefficients and updates every gradient, in O(changed × variables).
    fn set_coefficients(&mut self, coefficients: &[f64]) {
        let mut changes = Vec::new();
        for (index, (it, &new)) in self.variables.iter_mut().zip(coefficients).enumerate() {
            if new != it.coefficient {
                changes.push((self.all_rows.fetch(index), (new - it.coefficient) / 2.0));
                it.coefficient = new;
            }
        }
        let Some((any_row, _)) = changes.first().cloned() else { return };
        // Four rows at a time, so that a sum is loaded and stored a quarter as often.
        changes.resize(changes.len().next_multiple_of(4), (any_row, 0.0));
        let mut sums = vec![0.0; self.variables.len()];
        for four in changes.as_chunks::<4>().0 {
            let [a, b, c, d] =
                four.each_ref().map(|(row, _)| &cast_slice::<_, f32>(self.all_rows.get(row))[..sums.len()]);
            let by = four.each_ref().map(|(_, change)| *change);
            for ((((sum, &a), &b), &c), &d) in sums.iter_mut().zip(a).zip(b).zip(c).zip(d) {
                *sum += (by[0] * f64::from(a) + by[1] * f64::from(b))
                    + (by[2] * f64::from(c) + by[3] * f64::from(d));
            }
        }
        self.variables.iter_mut().zip(sums).for_each(|(it, sum)| it.gradient += sum);
    }
}
