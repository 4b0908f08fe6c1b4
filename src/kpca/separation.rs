//! How well a picture tells classes apart, and from where to look at it.

use nalgebra::{Matrix3, Vector3};

use super::Point;

/// How many of a graph's nearest neighbours vote on its class.
const NEIGHBOURS: usize = 5;
/// The most graphs whose neighbours are polled.
const POLLED: usize = 2000;

/// The share of graphs whose class is the commonest among their five nearest neighbours.
///
/// Neighbours as near as the fifth all vote, and a tied vote counts as a fraction, so the result does not
/// depend on the order of the graphs. Of a large set, an evenly spaced 2,000 are polled.
pub fn neighbour_agreement(points: &[(Point, u32)]) -> f64 {
    let mut points = points.to_vec();
    points.sort_unstable_by(|a, b| a.0[0].total_cmp(&b.0[0]).then(a.1.cmp(&b.1)));
    let classes = points.iter().map(|point| point.1 as usize + 1).max().unwrap_or(0);
    let polled = (0..points.len()).step_by(points.len().div_ceil(POLLED).max(1));
    let (count, mut near) = (polled.len().max(1), Vec::new());
    let right = polled.map(|graph| {
        let (place, class) = points[graph];
        let mut nearest = [f64::INFINITY; NEIGHBOURS];
        let reach = |nearest: &[f64]| nearest[NEIGHBOURS - 1] * (1.0 + 1e-6) + 1e-20;
        near.clear();
        // Outward along the first axis, until that alone is farther than the fifth neighbour.
        let mut visit = |other: Option<&(Point, u32)>| {
            let Some((other, class)) = other.filter(|o| (o.0[0] - place[0]).powi(2) <= reach(&nearest))
            else {
                return false;
            };
            let distance = (Vector3::from(*other) - Vector3::from(place)).norm_squared();
            if distance <= reach(&nearest) {
                near.push((distance, *class));
                nearest[NEIGHBOURS - 1] = nearest[NEIGHBOURS - 1].min(distance);
                nearest.sort_unstable_by(f64::total_cmp);
            }
            true
        };
        let (mut left, mut right) = (points[..graph].iter().rev(), points[graph + 1..].iter());
        while visit(left.next()) | visit(right.next()) {}
        let mut votes = vec![0_u32; classes];
        near.iter().filter(|other| other.0 <= reach(&nearest)).for_each(|other| votes[other.1 as usize] += 1);
        let most = votes.iter().max().copied().unwrap_or(0);
        let winners = votes.iter().filter(|&&count| count == most).count();
        f64::from(votes[class as usize] == most) / winners as f64
    });
    right.sum::<f64>() / count as f64
}

/// The direction along which to look so that the classes lie farthest apart on the screen.
///
/// It is at right angles to Fisher's discriminant, so that the gap is seen edge on. With two classes that
/// leaves a choice, which goes to the view with the most variance; with more, to the second discriminant.
pub fn widest_gap(points: &[(Point, u32)]) -> Option<Point> {
    let classes = points.iter().map(|point| point.1 as usize + 1).max()?;
    let mut sums = vec![(Vector3::zeros(), 0.0); classes];
    for &(point, class) in points {
        sums[class as usize].0 += Vector3::from(point);
        sums[class as usize].1 += 1.0;
    }
    let mean = sums.iter().map(|sum| sum.0).sum::<Vector3<f64>>() / points.len() as f64;
    let spread = |from_mean: Vector3<f64>| from_mean * from_mean.transpose();
    let total: Matrix3<f64> = points.iter().map(|point| spread(Vector3::from(point.0) - mean)).sum();
    let present = sums.iter().filter(|sum| sum.1 > 0.0);
    let between: Matrix3<f64> = present.map(|&(sum, count)| spread(sum / count - mean) * count).sum();
    let whiten = (total + Matrix3::identity() * total.trace() * 1e-9).cholesky()?.l().try_inverse()?;
    // The faint second term settles the choice that two classes leave.
    let gaps =
        (whiten * (between + total * total * (1e-4 / total.trace())) * whiten.transpose()).symmetric_eigen();
    let least = gaps.eigenvalues.imin();
    let discriminant = |offset: usize| whiten.transpose() * gaps.eigenvectors.column((least + offset) % 3);
    discriminant(1).normalize().cross(&discriminant(2).normalize()).try_normalize(1e-12).map(Into::into)
}
