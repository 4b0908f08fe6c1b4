//! Graphs to draw, and plain geometry to judge the drawings by.

use itertools::Itertools;
use lsek::graph::Graph;

pub type Point = [f32; 2];

/// The graph of these walks.
pub fn walks(walks: &[&[u32]]) -> Graph {
    let edges: Vec<_> = walks.iter().flat_map(|walk| walk.iter().copied().tuple_windows()).collect();
    Graph::new(vec![0; *walks.concat().iter().max().unwrap() as usize + 1], &edges)
}

pub fn grid(width: u32, height: u32) -> Graph {
    let size = width * height;
    let across = (0..size).filter(|node| node % width > 0).map(|node| (node - 1, node));
    let down = (width..size).map(|node| (node - width, node));
    Graph::new(vec![0; size as usize], &across.chain(down).collect_vec())
}

pub fn distance(a: Point, b: Point) -> f32 {
    (a[0] - b[0]).hypot(a[1] - b[1])
}

pub fn least_distance(points: &[Point]) -> f32 {
    points.iter().array_combinations().map(|[&a, &b]| distance(a, b)).fold(f32::INFINITY, f32::min)
}

pub fn segments(graph: &Graph, points: &[Point]) -> Vec<(Point, Point)> {
    graph.edges().map(|(a, b)| (points[a as usize], points[b as usize])).collect()
}

pub fn has_crossing(graph: &Graph, points: &[Point]) -> bool {
    let side = |a: Point, b: Point, c: Point| (b[0] - a[0]) * (c[1] - a[1]) - (b[1] - a[1]) * (c[0] - a[0]);
    let parts = |(a, b), (c, d)| side(a, b, c) * side(a, b, d) < -1e-9;
    segments(graph, points).into_iter().array_combinations().any(|[s, t]| parts(s, t) && parts(t, s))
}

/// The least and the greatest coordinate along an axis.
pub fn extent(points: &[Point], axis: usize) -> (f32, f32) {
    points.iter().map(|point| point[axis]).minmax().into_option().unwrap()
}

/// Width over height.
pub fn aspect(points: &[Point]) -> f32 {
    let [(left, right), (top, bottom)] = [0, 1].map(|axis| extent(points, axis));
    (right - left) / (bottom - top)
}

pub fn assert_usable(points: &[Point], count: usize) {
    assert_eq!(points.len(), count);
    assert!(points.iter().flatten().all(|value| value.is_finite()));
    let least = least_distance(points);
    assert!(least >= 0.5, "two of {count} nodes are {least} apart");
}
