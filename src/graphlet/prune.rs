use super::{degrees::Degrees, plan::Needs};
use crate::{base::Shape, graph::Graph};

/// Cheaper to count without the leaves: no leaf lies on one, yet closed walks run out to each.
const RINGS: [Shape; 2] = [Shape::Cycle5, Shape::Cycle6];

/// The graph without the edges at its leaves, where it has hubs and those are a good share of all edges.
pub fn without_leaves(graph: &Graph, degrees: Degrees, needs: Needs) -> Option<Graph> {
    let is_leaf = |node| graph.degree(node) == 1;
    let worthwhile = (needs.fives || needs.sixes)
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

/// The shapes that are among [`RINGS`], and the others.
pub fn split(shapes: &[Shape]) -> (Vec<Shape>, Vec<Shape>) {
    shapes.iter().partition(|shape| RINGS.contains(shape))
}
