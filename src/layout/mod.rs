//! Where to draw a graph's nodes.
//!
//! Each connected component is drawn alone: as a chemist would if it looks like a molecule, and otherwise by
//! minimising stress. The components are then packed side by side.

mod by_distance;
mod molecule;
mod orient;
mod pack;
mod parts;
mod plane;
mod spread;
mod stocks;
mod stress;

#[cfg(test)]
pub use by_distance::layout_by_distance;
pub use stocks::{Affinity, Arrangement};

use crate::graph::Graph;
pub use molecule::rings::smallest as smallest_rings;
use parts::Subgraph;
use plane::{Point2, coordinates};

/// Farther out than this, an `f32` is too coarse to draw with.
const MAX_COORDINATE: f32 = 1e5;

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

/// Nodes at their own coordinates, whose y axis points up. The unit is the median edge length, clamped to suit the
/// extent of the drawing.
/// `None` if all the points coincide.
pub fn at_coordinates(graph: &Graph, points: &[[f64; 2]]) -> Option<Vec<[f32; 2]>> {
    let origin = *points.first()?;
    let distance = |[x, y]: [f64; 2], [u, v]: [f64; 2]| (x - u).hypot(y - v);
    let extent = points.iter().map(|&point| distance(point, origin)).fold(0.0, f64::max);
    if extent == 0.0 || !extent.is_finite() {
        return None;
    }
    let mut lengths: Vec<f64> =
        graph.edges().map(|(a, b)| distance(points[a as usize], points[b as usize])).collect();
    lengths.sort_unstable_by(f64::total_cmp);
    // Where most edges span the drawing, nodes of the usual size would hide it.
    let widest = extent / (points.len() as f64).sqrt() / 1.5;
    let unit = lengths.get(lengths.len() / 2).map_or(widest, |length| length.clamp(widest / 20.0, widest));
    let place =
        |[x, y]: &[f64; 2]| [(x - origin[0]) / unit, (origin[1] - y) / unit].map(|value| value as f32);
    Some(points.iter().map(place).collect())
}

/// A layout of an edited graph that keeps each node as close as it can to where it was `before`.
///
/// A node that is new has `None` there, or lies past the end.
pub fn layout_near(graph: &Graph, before: &[Option<[f32; 2]>]) -> Vec<[f32; 2]> {
    let previous = |node: u32| {
        let [x, y] = (*before.get(node as usize)?)?;
        Some(Point2::new(x, y)).filter(|point| point.norm() < MAX_COORDINATE)
    };
    let parts = parts::connected(graph);
    let draw_near = |part: &Subgraph| {
        let before: Vec<_> = part.nodes.iter().map(|&node| previous(node)).collect();
        let mut points = draw(&part.graph, &before);
        orient::align(&mut points, &before);
        points
    };
    let mut drawings: Vec<_> = parts.iter().map(draw_near).collect();
    if pack::resolve_overlaps(&mut drawings) {
        return coordinates(&gather(&parts, &drawings));
    }
    pack::pack(&mut drawings);
    let mut points = gather(&parts, &drawings);
    orient::align(&mut points, &graph.nodes().map(previous).collect::<Vec<_>>());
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

/// Draws a connected graph, staying near the positions in `before`, which may be empty.
fn draw(graph: &Graph, before: &[Option<Point2>]) -> Vec<Point2> {
    if graph.node_count() == 1 {
        return vec![Point2::ZERO];
    }
    molecule::draw(graph, before).unwrap_or_else(|| {
        let mut points = stress::of_graph(graph, before);
        spread::remove_overlaps(&mut points, graph.edge_count());
        orient::align_horizontally(&mut points);
        points
    })
}

/// The points of all parts, in the order of the whole graph's nodes.
fn gather(parts: &[Subgraph], drawings: &[Vec<Point2>]) -> Vec<Point2> {
    let mut points = vec![Point2::ZERO; drawings.iter().map(Vec::len).sum()];
    for (part, drawing) in parts.iter().zip(drawings) {
        part.nodes.iter().zip(drawing).for_each(|(&node, &point)| points[node as usize] = point);
    }
    points
}
