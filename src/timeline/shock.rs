//! How suddenly a curve rises, and where it is highest.

use itertools::Itertools;

/// The share of the complete graph's triangles below which a rise counts for little.
const FLOOR_SHARE: f64 = 0.01;

/// (S − S before) / (S before + mean of all earlier S + F), where S is `entropy` of a window's rooted triangles
/// and F is that of 1% of the triangles that the stocks could form.
///
/// The first window has 0. A gap, given as `None`, has no shock, and nor has the window after it.
pub fn shocks(triangles: &[Option<u32>], stocks: usize, entropy: impl Fn(f64) -> f64) -> Vec<Option<f64>> {
    let stocks = stocks as f64;
    let floor = entropy(FLOOR_SHARE * stocks * (stocks - 1.0) * (stocks - 2.0) / 2.0);
    let (mut before, mut sum, mut count) = (None, 0.0, 0.0);
    let shock = |(window, triangles): (usize, &Option<u32>)| {
        let now = triangles.map(|triangles| entropy(3.0 * f64::from(triangles)));
        let rise = now.zip(before).map(|(now, before)| (now - before) / (before + sum / count + floor));
        before = now;
        sum += now.unwrap_or(0.0);
        count += f64::from(now.is_some());
        if window == 0 { now.map(|_| 0.0) } else { rise }
    };
    triangles.iter().enumerate().map(shock).collect()
}

/// The places of at most `count` positive values, highest first, each at least `apart` from those before it.
pub fn highest(values: &[Option<f64>], apart: usize, count: usize) -> Vec<usize> {
    let positive =
        values.iter().enumerate().filter_map(|(place, value)| Some((place, value.filter(|&v| v > 0.0)?)));
    let mut found: Vec<usize> = Vec::new();
    for (place, _) in positive.sorted_by(|a, b| b.1.total_cmp(&a.1)) {
        if found.len() < count && found.iter().all(|other| other.abs_diff(place) >= apart) {
            found.push(place);
        }
    }
    found
}

/// The curve with only its peaks left: the values that no other within `reach` places exceeds.
pub fn peaks(values: &[Option<f64>], reach: usize) -> Vec<Option<f64>> {
    let around = |place: usize| &values[place.saturating_sub(reach)..values.len().min(place + reach + 1)];
    let peak = |(place, &value): (usize, &Option<f64>)| {
        value.filter(|_| around(place).iter().all(|&other| other <= value))
    };
    values.iter().enumerate().map(peak).collect()
}
