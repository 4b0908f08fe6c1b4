//! Where to draw a graph's nodes.
//!
//! Each connected part is drawn alone: as a chemist would if it is built like a molecule, and otherwise
//! so that distances on the page follow distances in the graph. The parts are then packed side by side.

mod molecule;
mod pack;
mod parts;
mod plane;
mod pose;
mod spread;
mod stocks;
mod stress;

pub use stocks::{Affinity, Arrangement};

use crate::graph::Graph;
pub use molecule::rings::smallest as smallest_rings;
use parts::Part;
use plane::Point;

/// Farther out than this, an `f32` is too coarse to draw with.
const FARTHEST: f32 = 1e5;

/// A position for each node, in units of one edge length. The same graph always gets the same layout.
///
/// Nodes keep about half a unit apart, so the edges of a crowded graph come out longer than one unit.
/// Beyond a few hundred nodes, time and memory grow linearly with nodes and edges.
pub fn layout(graph: &Graph) -> Vec<[f32; 2]> {
    let parts = parts::connected(graph);
    let mut drawings: Vec<_> = parts.iter().map(|part| draw(&part.graph, &[])).collect();
    pack::pack(&mut drawings);
    coordinates(&gather(&parts, &drawings))
}

/// A layout of an edited graph that keeps each node as close as it can to where it was `before`.
///
/// A node that is new has `None` there, or lies past the end.
pub fn layout_near(graph: &Graph, before: &[Option<[f32; 2]>]) -> Vec<[f32; 2]> {
    let former = |node: u32| {
        let [x, y] = (*before.get(node as usize)?)?;
        Some(Point::new(x, y)).filter(|point| point.norm() < FARTHEST)
    };
    let parts = parts::connected(graph);
    let draw_near = |part: &Part| {
        let before: Vec<_> = part.nodes.iter().map(|&node| former(node)).collect();
        let mut points = draw(&part.graph, &before);
        pose::align(&mut points, &before);
        points
    };
    let mut drawings: Vec<_> = parts.iter().map(draw_near).collect();
    if pack::part_company(&mut drawings) {
        return coordinates(&gather(&parts, &drawings));
    }
    pack::pack(&mut drawings);
    let mut points = gather(&parts, &drawings);
    pose::align(&mut points, &graph.nodes().map(former).collect::<Vec<_>>());
    coordinates(&points)
}

/// Evenly spread positions, about one unit apart, for `size` items: the less their `distance`, the nearer.
///
/// Only the order of the distances matters, and one that is not finite counts as far.
/// Takes O(size² log size) time and O(size²) memory.
pub fn layout_by_distance(size: usize, distance: impl Fn(usize, usize) -> f32) -> Vec<[f32; 2]> {
    let mut points = stress::of_distances(size, &distance);
    spread::evenly(&mut points);
    pose::level(&mut points);
    coordinates(&points)
}

/// Roughly how long [`layout`] takes in a browser.
pub fn seconds(graph: &Graph) -> f64 {
    let linked = graph.node_count().min(2 * graph.edge_count());
    let for_each_pivot = linked as f64 * 15e-9 + graph.edge_count() as f64 * 4e-9;
    stress::pivot_count(linked) as f64 * for_each_pivot
        + linked as f64 * 8e-6
        + graph.node_count() as f64 * 5e-7
}

/// Draws a connected graph, leaning towards the positions in `before`, which may be empty.
fn draw(graph: &Graph, before: &[Option<Point>]) -> Vec<Point> {
    if graph.node_count() == 1 {
        return vec![Point::ZERO];
    }
    molecule::draw(graph, before).unwrap_or_else(|| {
        let mut points = stress::of_graph(graph, before);
        spread::make_room(&mut points, graph.edge_count());
        pose::level(&mut points);
        points
    })
}

/// The points of all parts, in the order of the whole graph's nodes.
fn gather(parts: &[Part], drawings: &[Vec<Point>]) -> Vec<Point> {
    let mut points = vec![Point::ZERO; drawings.iter().map(Vec::len).sum()];
    for (part, drawing) in parts.iter().zip(drawings) {
        part.nodes.iter().zip(drawing).for_each(|(&node, &point)| points[node as usize] = point);
    }
    points
}

fn coordinates(points: &[Point]) -> Vec<[f32; 2]> {
    points.iter().map(|point| [point.re, point.im]).collect()
}
