use super::{degrees::DegreeStats, needs::Needs};
use crate::{base::Shape, graph::Graph};

/// These are cheaper to count without the leaves, which lie on no cycle but add many closed walks.
const CYCLES: [Shape; 2] = [Shape::Cycle5, Shape::Cycle6];

/// The graph without its leaves' edges, if it has hubs and those edges are over a quarter of all.
pub fn without_leaves(graph: &Graph, degrees: DegreeStats, needs: Needs) -> Option<Graph> {
    let is_leaf = |node| graph.degree(node) == 1;
    let worthwhile = (needs.cycles5 || needs.cycles6)
        && degrees.has_hubs
        && 4 * graph.nodes().filter(|&node| is_leaf(node)).count() > graph.edge_count();
    worthwhile.then(|| {
        let (mut offsets, mut neighbours) = (vec![0], Vec::new());
        for node in graph.nodes() {
            neighbours
                .extend(graph.neighbours(node).iter().filter(|&&other| !is_leaf(node) && !is_leaf(other)));
            offsets.push(neighbours.len() as u32);
        }
        Graph::from_sorted_lists(graph.labels().to_vec(), offsets, neighbours)
    })
}

/// The shapes that are among [`CYCLES`], and the others.
pub fn split(shapes: &[Shape]) -> (Vec<Shape>, Vec<Shape>) {
    shapes.iter().partition(|shape| CYCLES.contains(shape))
}
