use super::{orient, plane::coordinates, spread, stress};

/// Evenly spread positions, about one unit apart, for `size` items: the less their `distance`, the nearer.
///
/// Only the order of the distances matters, and one that is not finite counts as far.
/// Takes O(size² log size) time and O(size²) memory.
pub fn layout_by_distance(size: usize, distance: impl Fn(usize, usize) -> f32) -> Vec<[f32; 2]> {
    let mut points = stress::of_distances(size, &distance);
    spread::evenly(&mut points);
    orient::align_horizontally(&mut points);
    coordinates(&points)
}
