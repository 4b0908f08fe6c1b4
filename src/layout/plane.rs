//! Points of the plane as complex numbers, so that multiplication is rotation.

use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

pub type Point2 = nalgebra::Complex<f32>;

/// Two nodes, as indices into a drawing.
pub type NodePair = (usize, usize);

/// Quicker than `norm`, which guards against an overflow that drawings never come near.
#[inline]
pub fn length(vector: Point2) -> f32 {
    vector.norm_sqr().sqrt()
}

/// The vector at length one, or any direction if it has none.
pub fn unit(vector: Point2) -> Point2 {
    let length = length(vector);
    if length > 1e-12 { vector / length } else { Point2::ONE }
}

pub fn centre(points: &[Point2]) -> Point2 {
    let (x, y) = points.iter().fold((0.0, 0.0), |(x, y), p| (x + f64::from(p.re), y + f64::from(p.im)));
    let count = points.len().max(1) as f64;
    Point2::new((x / count) as f32, (y / count) as f32)
}

/// The lowest and the highest corner of the box around some points.
pub fn bounds(points: &[Point2]) -> (Point2, Point2) {
    let first = points.first().copied().unwrap_or_default();
    points.iter().fold((first, first), |(low, high), p| {
        (Point2::new(low.re.min(p.re), low.im.min(p.im)), Point2::new(high.re.max(p.re), high.im.max(p.im)))
    })
}

/// Whether two segments cross. Touching, as at a shared end, does not count.
#[inline]
pub fn cross([a, b]: [Point2; 2], [c, d]: [Point2; 2]) -> bool {
    let side = |from: Point2, to: Point2, point: Point2| ((to - from).conj() * (point - from)).im;
    side(a, b, c) * side(a, b, d) < -1e-6 && side(c, d, a) * side(c, d, b) < -1e-6
}

/// The first of the candidates that cost least.
pub fn cheapest<T: Default>(candidates: impl IntoIterator<Item = (f32, T)>) -> T {
    candidates.into_iter().min_by(|a, b| a.0.total_cmp(&b.0)).unwrap_or_default().1
}

/// A generator with a fixed seed, so that layouts are repeatable.
pub fn rng() -> ChaCha8Rng {
    ChaCha8Rng::seed_from_u64(0)
}

/// A random vector in the unit square around zero.
pub fn jitter(rng: &mut ChaCha8Rng) -> Point2 {
    Point2::new(rng.random::<f32>() - 0.5, rng.random::<f32>() - 0.5)
}

pub fn coordinates(points: &[Point2]) -> Vec<[f32; 2]> {
    points.iter().map(|point| [point.re, point.im]).collect()
}
