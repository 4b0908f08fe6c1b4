//! How well the principal axes separate the classes, and from which direction that is easiest to see.

use nalgebra::{Matrix2, Matrix3, Matrix3x2, Vector3};

use super::projection::Point;
use crate::base::Ordered;

/// How many of a graph's nearest neighbours vote on its class.
const NEIGHBOURS: usize = 5;
/// The most graphs that are tested.
const MAX_TESTED: usize = 2000;

/// The share of graphs whose class is the commonest among their five nearest neighbours.
///
/// Neighbours as near as the fifth all vote, and a tied vote counts as a fraction, so the result does not
/// depend on the order of the graphs. Of a large set, an evenly spaced 2,000 are tested.
pub fn neighbour_agreement(points: &[(Point, u32)]) -> f64 {
    let points: Vec<_> =
        points.iter().copied().ordered_by(|a, b| a.0[0].total_cmp(&b.0[0]).then(a.1.cmp(&b.1))).collect();
    let classes = points.iter().map(|point| point.1 as usize + 1).max().unwrap_or(0);
    let tested = (0..points.len()).step_by(points.len().div_ceil(MAX_TESTED).max(1));
    let count = tested.len().max(1);
    let mut near = Vec::new();
    let right = tested.map(|graph| {
        let (point, class) = points[graph];
        let mut nearest = [f64::INFINITY; NEIGHBOURS];
        let radius = |nearest: &[f64]| nearest[NEIGHBOURS - 1] * (1.0 + 1e-6) + 1e-20;
        near.clear();
        // Searches outward along the first axis, until the gap on that axis exceeds the fifth neighbour's distance.
        let mut visit = |other: Option<&(Point, u32)>| {
            let Some((other, class)) = other.filter(|o| (o.0[0] - point[0]).powi(2) <= radius(&nearest))
            else {
                return false;
            };
            let distance = (Vector3::from(*other) - Vector3::from(point)).norm_squared();
            if distance <= radius(&nearest) {
                near.push((distance, *class));
                nearest[NEIGHBOURS - 1] = nearest[NEIGHBOURS - 1].min(distance);
                nearest.sort_unstable_by(f64::total_cmp);
            }
            true
        };
        let (mut left, mut right) = (points[..graph].iter().rev(), points[graph + 1..].iter());
        while visit(left.next()) | visit(right.next()) {}
        let mut votes = vec![0_u32; classes];
        near.iter()
            .filter(|other| other.0 <= radius(&nearest))
            .for_each(|other| votes[other.1 as usize] += 1);
        let most = votes.iter().max().copied().unwrap_or(0);
        let winners = votes.iter().filter(|&&count| count == most).count();
        f64::from(votes[class as usize] == most) / winners as f64
    });
    right.sum::<f64>() / count as f64
}

/// The total and between-class scatter matrices, from which any viewing direction can be scored.
pub struct ClassSpread {
    total: Matrix3<f64>,
    between: Matrix3<f64>,
}

impl ClassSpread {
    /// The spread of points, each with its class.
    pub fn new(points: &[(Point, u32)]) -> Self {
        let classes = points.iter().map(|point| point.1 as usize + 1).max().unwrap_or(0);
        let mut sums = vec![(Vector3::zeros(), 0.0); classes];
        for &(point, class) in points {
            sums[class as usize].0 += Vector3::from(point);
            sums[class as usize].1 += 1.0;
        }
        let mean = sums.iter().map(|sum| sum.0).sum::<Vector3<f64>>() / points.len().max(1) as f64;
        let spread = |from_mean: Vector3<f64>| from_mean * from_mean.transpose();
        let present = sums.iter().filter(|sum| sum.1 > 0.0);
        Self {
            total: points.iter().map(|point| spread(Vector3::from(point.0) - mean)).sum(),
            between: present.map(|&(sum, count)| spread(sum / count - mean) * count).sum(),
        }
    }

    /// Fisher's criterion on a screen with these two directions: the variance between classes over all the
    /// variance, summed over the screen's two discriminants. It is 0 where the classes coincide.
    pub fn separation(&self, right: Point, up: Point) -> f64 {
        let screen = Matrix3x2::from_columns(&[right.into(), up.into()]);
        let total = screen.tr_mul(&(self.total * screen)) + Matrix2::identity() * 1e-9 * self.total.trace();
        total.try_inverse().map_or(0.0, |inverse| (inverse * screen.tr_mul(&(self.between * screen))).trace())
    }
}
