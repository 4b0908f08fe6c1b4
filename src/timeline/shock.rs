//! How suddenly a curve rises, and where it is highest.

use crate::base::Ordered;

/// The share of the complete graph's triangles below which a rise counts for little.
const FLOOR_SHARE: f64 = 0.01;

/// (S − S before) / (S before + mean of all earlier S + F), where S is `entropy` of a snapshot's rooted triangles
/// and F is that of 1% of the triangles that the nodes could form.
///
/// The first snapshot has 0. A gap, given as `None`, has no shock, and nor has the snapshot after it.
pub fn shocks(triangles: &[Option<u64>], nodes: usize, entropy: impl Fn(f64) -> f64) -> Vec<Option<f64>> {
    // Fewer than three nodes would give 0 / 0.
    let nodes = nodes.max(3) as f64;
    let floor = entropy(FLOOR_SHARE * nodes * (nodes - 1.0) * (nodes - 2.0) / 2.0);
    let (mut before, mut sum, mut count) = (None, 0.0, 0.0);
    let shock = |(snapshot, triangles): (usize, &Option<u64>)| {
        let now = triangles.map(|triangles| entropy(3.0 * triangles as f64));
        let rise = now.zip(before).map(|(now, before)| (now - before) / (before + sum / count + floor));
        before = now;
        sum += now.unwrap_or(0.0);
        count += f64::from(now.is_some());
        if snapshot == 0 { now.map(|_| 0.0) } else { rise }
    };
    triangles.iter().enumerate().map(shock).collect()
}

/// The indices of at most `count` positive values, highest first, each at least `min_distance` from those before it.
pub fn highest(values: &[Option<f64>], min_distance: usize, count: usize) -> Vec<usize> {
    let positive =
        values.iter().enumerate().filter_map(|(index, value)| Some((index, value.filter(|&v| v > 0.0)?)));
    let mut found: Vec<usize> = Vec::new();
    for (index, _) in positive.ordered_by(|a, b| b.1.total_cmp(&a.1)) {
        if found.len() < count && found.iter().all(|other| other.abs_diff(index) >= min_distance) {
            found.push(index);
        }
    }
    found
}

/// The curve with only its peaks left: the values that no other within `radius` steps exceeds.
pub fn peaks(values: &[Option<f64>], radius: usize) -> Vec<Option<f64>> {
    let around = |index: usize| &values[index.saturating_sub(radius)..values.len().min(index + radius + 1)];
    let peak = |(index, &value): (usize, &Option<f64>)| {
        value.filter(|_| around(index).iter().all(|&other| other <= value))
    };
    values.iter().enumerate().map(peak).collect()
}
