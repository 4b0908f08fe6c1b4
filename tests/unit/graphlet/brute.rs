//! Occurrences by trying every placement of a shape. It knows nothing of a shape but its edges.

use std::collections::BTreeSet;

use lsek::{base::Shape, graph::Graph};

pub type Edges = Vec<(u32, u32)>;

/// The edges that a placement covers, which are what makes it one occurrence and not another.
pub fn covered(shape: Shape, nodes: &[u32]) -> Edges {
    let mut edges: Edges =
        shape.edges().iter().map(|&(a, b)| (nodes[a].min(nodes[b]), nodes[a].max(nodes[b]))).collect();
    edges.sort_unstable();
    edges
}

pub fn occurrences(graph: &Graph, shape: Shape, root: u32) -> BTreeSet<Edges> {
    let mut found = BTreeSet::new();
    extend(graph, shape, &shape.edges(), &mut vec![root], &mut found);
    found
}

fn extend(
    graph: &Graph,
    shape: Shape,
    edges: &[(usize, usize)],
    nodes: &mut Vec<u32>,
    found: &mut BTreeSet<Edges>,
) {
    let next = nodes.len();
    if next == shape.node_count() {
        found.insert(covered(shape, nodes));
        return;
    }
    for node in graph.nodes() {
        let fits = |(extend, &other): (usize, &u32)| {
            let wanted = edges.contains(&(extend, next)) || edges.contains(&(next, extend));
            if wanted || shape.is_induced() { graph.has_edge(node, other) == wanted } else { true }
        };
        if !nodes.contains(&node) && nodes.iter().enumerate().all(fits) {
            nodes.push(node);
            extend(graph, shape, edges, nodes, found);
            nodes.pop();
        }
    }
}
