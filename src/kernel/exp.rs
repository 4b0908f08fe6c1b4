//! The exponential of a whole Gram matrix. In WebAssembly, which has no fused multiply-add, a table is nearly
//! four times as fast as the polynomial of `wide`, and eight times as fast as the standard library.

use std::{f64::consts::LN_2, sync::LazyLock};

const TABLE_BITS: u32 = 11;
const STEPS: usize = 1 << TABLE_BITS;
const STEP: f64 = LN_2 / STEPS as f64;
/// Adding this rounds a number to an integer, and leaves that integer in the lowest bits.
const ROUNDER: f64 = (3_u64 << 51) as f64;
/// Below this, the result is under 10⁻³⁰⁴ and is taken as 0.
const MIN_EXPONENT: f64 = -700.0;

static POWERS_OF_TWO: LazyLock<[f64; STEPS]> =
    LazyLock::new(|| std::array::from_fn(|step| (step as f64 / STEPS as f64).exp2()));

/// Replaces each x ≤ 0 by e^x, to within (2 − x) roundings.
pub(super) fn exponentiate(values: &mut [f64]) {
    let powers = &*POWERS_OF_TWO;
    for x in values {
        let steps = *x * STEP.recip();
        let rounded = steps + ROUNDER;
        let whole = rounded.to_bits();
        let rest = (steps - (rounded - ROUNDER)) * STEP;
        let doublings = whole >> TABLE_BITS << (f64::MANTISSA_DIGITS - 1);
        let near = f64::from_bits(powers[whole as usize % STEPS].to_bits().wrapping_add(doublings));
        *x = if *x < MIN_EXPONENT {
            0.0
        } else {
            near + near * (rest + rest * rest * (0.5 + rest * (1.0 / 6.0)))
        };
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn it_matches_the_standard_library() {
        let given: Vec<f64> = (0..200_000).map(|step| -(f64::from(step) / 22_600.0).powi(3)).collect();
        let mut found = given.clone();
        super::exponentiate(&mut found);
        assert_eq!(found[0], 1.0);
        for (x, found) in given.into_iter().zip(found) {
            assert!((found / x.exp() - 1.0).abs() <= (2.0 - x) * f64::EPSILON, "at {x}");
        }
        let mut far = [-701.0, -1e300, f64::NEG_INFINITY];
        super::exponentiate(&mut far);
        assert_eq!(far, [0.0; 3]);
    }
}
