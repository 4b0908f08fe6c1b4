//! Where to draw a graph's nodes.

use super::Graph;

/// A position for each node, in units of one edge length. The same graph always gets the same layout.
pub fn layout(graph: &Graph) -> Vec<[f32; 2]> {
    let count = graph.node_count() as f32;
    let turn = std::f32::consts::TAU / count;
    graph.nodes().map(|node| (node as f32 * turn).sin_cos()).map(|(y, x)| [x / turn, y / turn]).collect()
}
