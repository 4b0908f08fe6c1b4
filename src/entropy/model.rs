use serde::{Deserialize, Serialize};

use crate::{Error, Result, base::Shape, settings::EntropyParams};

/// The entropy of `n` occurrences of a shape with `l` nodes and `d` edges (Equations 3 and 4):
///
/// ```text
/// p    = Σ exp(−4 depth ((σ/r)¹² − (σ/r)⁶))   over r = r_min, r_min + dr, … r_max
/// R    = −(r_max − r_min) / dr
/// ε    = p e^β + R
/// a    = ln ε − β (ε − R) / ε
/// S(n) = n (d a − l ln l − ln n)
/// ```
///
/// The paper prints ε in two ways that disagree. This is the one from which Equation 4 is derived.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct EntropyModel {
    a: f64,
}

impl EntropyModel {
    /// The model for these parameters, which are refused unless ε is positive.
    pub fn new(params: &EntropyParams) -> Result<Self> {
        let &EntropyParams { beta, r_min, r_max, dr, .. } = params;
        let refuse = |name: &str, value: f64, expected: String| {
            Err(Error::Setting { name: name.into(), value: value.to_string(), expected })
        };
        if r_max < r_min {
            return refuse("r-max", r_max, format!("at least r-min, which is {r_min}"));
        }
        let steps = (r_max - r_min) / dr;
        let exponents = || Self::distances(params).map(|r| -Self::potential(params, r));
        // In logarithms, since p e^β overflows for a deep well although a does not.
        let peak = exponents().fold(f64::NEG_INFINITY, f64::max);
        let ln_weight = beta + peak + exponents().map(|exponent| (exponent - peak).exp()).sum::<f64>().ln();
        let epsilon_over_weight = 1.0 - steps * (-ln_weight).exp();
        let a = ln_weight + epsilon_over_weight.ln() - beta / epsilon_over_weight;
        if !a.is_finite() {
            let expected = "larger, or the well deeper or nearer, since ε = p e^β + R is not positive here";
            return refuse("beta", beta, expected.into());
        }
        Ok(Self { a })
    }

    /// The distances at which the potential is sampled.
    pub fn distances(params: &EntropyParams) -> impl Iterator<Item = f64> {
        let steps = ((params.r_max - params.r_min) / params.dr).round() as usize;
        (0..=steps).map(|step| params.r_min + step as f64 * params.dr)
    }

    /// The Lennard-Jones energy of two linked nodes at distance `r`.
    pub fn potential(params: &EntropyParams, r: f64) -> f64 {
        let sixth = (params.sigma / r).powi(6);
        4.0 * params.depth * (sixth * sixth - sixth)
    }

    /// The one number through which all six parameters act.
    pub fn a(self) -> f64 {
        self.a
    }

    /// S(1) = d a − l ln l.
    pub fn of_one(self, shape: Shape) -> f64 {
        let nodes = shape.node_count() as f64;
        shape.edge_count() as f64 * self.a - nodes * nodes.ln()
    }

    /// S(n), which is 0 for n = 0.
    pub fn entropy(self, shape: Shape, n: f64) -> f64 {
        Self::entropy_from(self.of_one(shape), n)
    }

    /// S(n), given S(1).
    pub(super) fn entropy_from(of_one: f64, n: f64) -> f64 {
        if n == 0.0 { 0.0 } else { n * (of_one - n.ln()) }
    }

    /// The logarithm of the count at which S stops rising. The count itself may not fit an `f64`.
    pub fn ln_turning_point(self, shape: Shape) -> f64 {
        self.of_one(shape) - 1.0
    }

    /// Whether S falls as `n` grows further.
    pub fn is_past_turning_point(self, shape: Shape, n: f64) -> bool {
        n > 0.0 && n.ln() > self.ln_turning_point(shape)
    }
}
