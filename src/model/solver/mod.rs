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
//! The work goes in rounds. Each improves an [`Active`] set in single precision, shrinking it to the graphs
//! that break that rule, and then brings every gradient up to date in double precision. Only those exact
//! gradients can end the search.

mod active;
mod peak;
mod rows;

use active::Active;
use bytemuck::cast_slice;
use rows::Rows;
use wide::f64x2;

use super::Distances;

const TOLERANCE: f64 = 1e-3;
/// What single precision aims for, so that its rounding seldom calls for another round.
const FINE_TOLERANCE: f64 = 0.98 * TOLERANCE;
/// A round that has shrunk ends at this share of the gap it began with: polishing further is wasted if it
/// left out a graph that matters.
const ROUND_GAIN: f64 = 0.01;
/// The cap on the steps for one C, for each training graph.
const STEPS_PER_GRAPH: usize = 1_000;
/// The most steps between looks at the gap and at what could be dropped.
const STEPS_PER_LOOK: usize = 64;

/// The steps that are left for one C.
struct Budget {
    left: usize,
    /// Fewer for a tiny problem, as each pair of many classes is, which is solved in a few.
    per_look: usize,
}

impl Budget {
    fn for_graphs(graphs: usize) -> Self {
        Self { left: STEPS_PER_GRAPH * graphs, per_look: STEPS_PER_LOOK.min(graphs) }
    }

    /// The steps to take before the next look.
    fn take(&mut self) -> usize {
        let steps = self.per_look.min(self.left);
        self.left -= steps;
        steps
    }

    fn is_spent(&self) -> bool {
        self.left == 0
    }
}

/// One training graph's part in the problem.
#[derive(Clone, Copy)]
pub(super) struct Variable {
    /// Its row in the distances.
    pub graph: usize,
    /// b.
    pub coefficient: f64,
    /// y times the weight of its class.
    signed_weight: f64,
    /// The bounds on b, of which one is zero.
    floor: f64,
    ceiling: f64,
    gradient: f64,
}

impl Variable {
    /// `signed_weight` is positive in one class and negative in the other.
    pub fn new(graph: usize, signed_weight: f64) -> Self {
        Self {
            graph,
            coefficient: 0.0,
            signed_weight,
            floor: 0.0,
            ceiling: 0.0,
            gradient: signed_weight.signum(),
        }
    }

    /// The bound other than zero.
    fn bound(&self) -> f64 {
        self.floor + self.ceiling
    }

    fn can_rise(&self) -> bool {
        self.coefficient < self.ceiling
    }

    fn can_fall(&self) -> bool {
        self.coefficient > self.floor
    }
}

/// The highest gradient among coefficients that can rise, and the lowest among those that can fall.
#[derive(Clone, Copy)]
struct Extremes {
    top: f64,
    bottom: f64,
}

impl Extremes {
    fn of(variables: &[Variable]) -> Self {
        // Falling is rising with the signs turned, so both go in one pair of lanes, without a branch.
        let none = f64x2::splat(f64::NEG_INFINITY);
        let both = |value: f64| f64x2::new([value, -value]);
        let highest = variables.iter().fold(none, |highest, it| {
            let can_move = both(it.coefficient).simd_lt(f64x2::new([it.ceiling, -it.floor]));
            highest.fast_max(can_move.select(both(it.gradient), none))
        });
        let [top, depth] = highest.to_array();
        Self { top, bottom: -depth }
    }

    fn gap(self) -> f64 {
        self.top - self.bottom
    }

    fn middle(self) -> f64 {
        self.top.midpoint(self.bottom)
    }
}

/// A problem and its solution for the latest C.
pub(super) struct Solver<'a> {
    distances: &'a Distances,
    variables: Vec<Variable>,
    cost: f64,
    all_rows: Rows<'a>,
    active_rows: Rows<'a>,
}

impl<'a> Solver<'a> {
    /// Both classes must be among the variables.
    pub fn new(distances: &'a Distances, variables: Vec<Variable>) -> Self {
        let mut all_rows = Rows::new(distances);
        all_rows.reset(&variables);
        Self { distances, variables, cost: 0.0, all_rows, active_rows: Rows::new(distances) }
    }

    /// Solves for a C no smaller than the last, starting from that solution. Says whether it converged.
    ///
    /// A step takes time linear in the active set. Steps are capped, so an indefinite or badly scaled kernel
    /// ends too.
    pub fn solve(&mut self, cost: f64) -> bool {
        self.raise_cost(cost);
        let mut budget = Budget::for_graphs(self.variables.len());
        loop {
            let gap = Extremes::of(&self.variables).gap();
            if gap < TOLERANCE || budget.is_spent() {
                return gap < TOLERANCE;
            }
            let improved = self.round(gap, &mut budget);
            self.adopt(&improved);
        }
    }

    /// Better coefficients, from an active set that starts with every variable and shrinks as it goes.
    fn round(&mut self, gap: f64, budget: &mut Budget) -> Vec<f64> {
        let mut active = self.variables.clone();
        let mut kept = Active::new(&mut self.all_rows, &mut active).run(FINE_TOLERANCE, budget);
        let mut coefficients: Vec<f64> = active.iter().map(|it| it.coefficient).collect();
        let mut places: Vec<usize> = (0..active.len()).collect();
        while let Some(narrower) = kept {
            (places, active) = narrower.into_iter().map(|place| (places[place], active[place])).unzip();
            self.active_rows.reset(&active);
            let target = (ROUND_GAIN * gap).max(FINE_TOLERANCE);
            kept = Active::new(&mut self.active_rows, &mut active).run(target, budget);
            places.iter().zip(&active).for_each(|(&place, it)| coefficients[place] = it.coefficient);
        }
        coefficients
    }

    /// The training graphs whose coefficient is not zero.
    pub fn support(&self) -> impl Iterator<Item = &Variable> {
        self.variables.iter().filter(|it| it.coefficient != 0.0)
    }

    /// The constant of the decision function Σ b K + bias.
    pub fn bias(&self) -> f64 {
        let free = self.variables.iter().filter(|it| it.can_rise() && it.can_fall());
        let (count, sum) = free.fold((0.0, 0.0), |(count, sum), it| (count + 1.0, sum + it.gradient));
        let for_distances = if count > 0.0 { sum / count } else { Extremes::of(&self.variables).middle() };
        let own = self.support().map(|it| it.coefficient * self.distances.own_kernel(it.graph));
        for_distances - own.sum::<f64>() / 2.0
    }

    /// Widens the bounds. Where most support vectors press on theirs, the solution grows with them.
    fn raise_cost(&mut self, cost: f64) {
        let pressing = self.support().filter(|it| it.coefficient == it.bound()).count();
        let grows = 2 * pressing > self.support().count();
        for it in &mut self.variables {
            let bound = cost * it.signed_weight;
            if grows {
                let sign = it.signed_weight.signum();
                it.coefficient = it.coefficient / it.bound() * bound;
                it.gradient = sign + cost / self.cost * (it.gradient - sign);
            }
            (it.floor, it.ceiling) = if bound < 0.0 { (bound, 0.0) } else { (0.0, bound) };
        }
        self.cost = cost;
    }

    /// Takes over new coefficients and updates every gradient, in O(changed × variables).
    fn adopt(&mut self, coefficients: &[f64]) {
        let mut changes = Vec::new();
        for (place, (it, &new)) in self.variables.iter_mut().zip(coefficients).enumerate() {
            if new != it.coefficient {
                changes.push((self.all_rows.fetch(place), (new - it.coefficient) / 2.0));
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
