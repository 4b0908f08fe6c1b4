//! Bounds on the mean of x ln x over a spectrum, from the tridiagonal matrix T that Lanczos builds.
//!
//! From the second on, the even derivatives of x ln x are positive and the odd ones negative. So Gauss's rule
//! is a lower bound, and the Gauss-Radau rule with a node at 0 is an upper one (Golub and Meurant, 2010).
//! Each is the first entry of T ln T, and as x ln x = ∫ x/(1 + t) − x/(x + t) dt over t > 0, that needs only
//! the first entry of (T + t)⁻¹ at some shifts t, which each new row of T updates in constant time.

use std::sync::LazyLock;

use super::global_lanczos::TridiagonalRow;

/// The trapezoid rule in ln t with a step of 1 is good to 10⁻⁸.
static SHIFTS: LazyLock<[f64; 38]> = LazyLock::new(|| std::array::from_fn(|k| (k as f64 - 19.0).exp()));

/// The elimination of T + t so far.
#[derive(Clone, Copy)]
struct Elimination {
    /// The first entry of the inverse.
    inverse: f64,
    /// What the next row adds to it, times that row's pivot.
    weight: f64,
    /// What the next row's pivot loses to the rows above.
    carry: f64,
}

pub(super) struct QuadratureBounds {
    /// The mean of the spectrum, which is T's first entry.
    mean: Option<f64>,
    /// The carry for t = 0: the diagonal entry that would give T an eigenvalue of 0.
    radau: f64,
    shifted: [Elimination; 38],
}

impl QuadratureBounds {
    pub fn new() -> Self {
        Self { mean: None, radau: 0.0, shifted: [Elimination { inverse: 0.0, weight: 1.0, carry: 0.0 }; _] }
    }

    /// Takes the next row of T, and gives the lower and the upper bound.
    pub fn step(&mut self, TridiagonalRow { diagonal, off_diagonal }: TridiagonalRow) -> (f64, f64) {
        let mean = *self.mean.get_or_insert(diagonal);
        self.radau = off_diagonal * off_diagonal / (diagonal - self.radau);
        let (mut lower, mut gap) = (0.0, 0.0);
        for (state, &shift) in self.shifted.iter_mut().zip(&*SHIFTS) {
            let inverse_pivot = 1.0 / (diagonal + shift - state.carry);
            state.inverse += state.weight * inverse_pivot;
            state.carry = off_diagonal * off_diagonal * inverse_pivot;
            state.weight *= state.carry * inverse_pivot;
            lower += shift * (mean / (1.0 + shift) - 1.0 + shift * state.inverse);
            gap += shift * shift * state.weight / (self.radau - state.carry + shift);
        }
        (lower, lower + gap)
    }
}
