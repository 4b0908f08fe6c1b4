//! Points of the plane as complex numbers, so that to multiply is to turn.

use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

pub type Point = nalgebra::Complex<f32>;

/// Two nodes, as indices into a drawing.
pub type Link = (usize, usize);

/// Quicker than `norm`, which guards against an overflow that drawings never come near.
#[inline]
pub fn length(vector: Point) -> f32 {
    vector.norm_sqr().sqrt()
}

/// The vector at length one, or any direction if it has none.
pub fn unit(vector: Point) -> Point {
    let length = length(vector);
    if length > 1e-12 { vector / length } else { Point::ONE }
}

pub fn centre(points: &[Point]) -> Point {
    let (x, y) = points.iter().fold((0.0, 0.0), |(x, y), p| (x + f64::from(p.re), y + f64::from(p.im)));
    let count = points.len().max(1) as f64;
    Point::new((x / count) as f32, (y / count) as f32)
}

/// The lowest and the highest corner of the box around some points.
pub fn bounds(points: &[Point]) -> (Point, Point) {
    let first = points.first().copied().unwrap_or_default();
    points.iter().fold((first, first), |(low, high), p| {
        (Point::new(low.re.min(p.re), low.im.min(p.im)), Point::new(high.re.max(p.re), high.im.max(p.im)))
    })
}

/// Whether two segments cross. To touch, as at a shared end, is not to cross.
#[inline]
pub fn cross([a, b]: [Point; 2], [c, d]: [Point; 2]) -> bool {
    let side = |from: Point, to: Point, point: Point| ((to - from).conj() * (point - from)).im;
    side(a, b, c) * side(a, b, d) < -1e-6 && side(c, d, a) * side(c, d, b) < -1e-6
}

/// The first of the candidates that cost least.
pub fn cheapest<T: Default>(candidates: impl IntoIterator<Item = (f32, T)>) -> T {
    candidates.into_iter().min_by(|a, b| a.0.total_cmp(&b.0)).unwrap_or_default().1
}

/// The same random numbers every time.
pub fn dice() -> ChaCha8Rng {
    ChaCha8Rng::seed_from_u64(0)
}

/// A random vector in the unit square around zero.
pub fn jitter(dice: &mut ChaCha8Rng) -> Point {
    Point::new(dice.random::<f32>() - 0.5, dice.random::<f32>() - 0.5)
}
