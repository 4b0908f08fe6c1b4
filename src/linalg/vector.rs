use wide::f64x4;

/// The dot product, summed in independent SIMD lanes.
pub fn dot(a: &[f64], b: &[f64]) -> f64 {
    let (a_eights, a_rest) = a.as_chunks::<8>();
    let (b_eights, b_rest) = b.as_chunks::<8>();
    let mut sums = [f64x4::ZERO; 2];
    for (a, b) in a_eights.iter().zip(b_eights) {
        let [a, b]: [[f64x4; 2]; 2] = [*a, *b].map(bytemuck::cast);
        sums = [sums[0] + a[0] * b[0], sums[1] + a[1] * b[1]];
    }
    a_rest.iter().zip(b_rest).map(|(a, b)| a * b).chain((sums[0] + sums[1]).to_array()).sum()
}

/// Adds `factor` times `other` to `sum`.
#[inline]
pub fn add_scaled(sum: &mut [f64], factor: f64, other: &[f64]) {
    sum.iter_mut().zip(other).for_each(|(sum, other)| *sum += factor * other);
}
