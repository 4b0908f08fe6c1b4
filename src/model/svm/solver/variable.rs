use wide::f64x2;

/// One training graph's part in the problem.
#[derive(Clone, Copy)]
pub struct Variable {
    /// Its row in the distances.
    pub graph: usize,
    /// The signed dual coefficient, b = y α.
    pub coefficient: f64,
    /// y times the weight of its class.
    pub signed_weight: f64,
    /// The bounds on b, of which one is zero.
    pub lower: f64,
    pub upper: f64,
    pub gradient: f64,
}

impl Variable {
    /// `signed_weight` is positive in one class and negative in the other.
    pub fn new(graph: usize, signed_weight: f64) -> Self {
        Self {
            graph,
            coefficient: 0.0,
            signed_weight,
            lower: 0.0,
            upper: 0.0,
            gradient: signed_weight.signum(),
        }
    }

    /// The bound other than zero.
    pub fn bound(&self) -> f64 {
        self.lower + self.upper
    }

    pub fn can_rise(&self) -> bool {
        self.coefficient < self.upper
    }

    pub fn can_fall(&self) -> bool {
        self.coefficient > self.lower
    }

    pub fn is_free(&self) -> bool {
        self.can_rise() && self.can_fall()
    }
}

/// The highest gradient among coefficients that can rise, and the lowest among those that can fall.
#[derive(Clone, Copy)]
pub struct Extremes {
    top: f64,
    bottom: f64,
}

impl Extremes {
    pub fn of(variables: &[Variable]) -> Self {
        // The minimum is found as the maximum of the negated values, so both share one SIMD pair, with no branch.
        let none = f64x2::splat(f64::NEG_INFINITY);
        let both = |value: f64| f64x2::from_array([value, -value]);
        let highest = variables.iter().fold(none, |highest, it| {
            let can_move = both(it.coefficient).simd_lt(f64x2::from_array([it.upper, -it.lower]));
            highest.fast_max(can_move.select(both(it.gradient), none))
        });
        let [top, negated_bottom] = highest.to_array();
        Self { top, bottom: -negated_bottom }
    }

    pub fn gap(self) -> f64 {
        self.top - self.bottom
    }

    pub fn middle(self) -> f64 {
        self.top.midpoint(self.bottom)
    }
}
