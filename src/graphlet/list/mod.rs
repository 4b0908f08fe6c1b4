//! The occurrences themselves, one at a time.

use crate::{
    base::{Form, Shape},
    graph::Graph,
};

const HEAT_OCCURRENCES: u64 = 200_000;

/// Each occurrence rooted at a node, once, as its nodes in the order of [`Shape::edges`].
pub fn occurrences(graph: &Graph, shape: Shape, root: u32) -> impl Iterator<Item = Vec<u32>> {
    let (edges, size) = (shape.edges(), shape.node_count());
    let linked = move |a, b| edges.contains(&(a, b)) || edges.contains(&(b, a));
    let mut nodes = vec![root];
    let mut candidates = vec![graph.neighbours(root).iter()];
    std::iter::from_fn(move || {
        loop {
            nodes.truncate(candidates.len());
            let Some(&node) = candidates.last_mut()?.next() else {
                candidates.pop();
                continue;
            };
            let place = nodes.len();
            let twin = match (shape, shape.form()) {
                (Shape::Paw, _) => (place == 2).then_some(1),
                (Shape::Diamond, _) => (place == 3).then_some(2),
                (_, Form::Path(_)) => None,
                (_, Form::Cycle(_)) => (place == size - 1).then_some(1),
                _ => (place > 1).then(|| place - 1),
            };
            let fits = |(earlier, &other): (usize, &u32)| match linked(earlier, place) {
                true => graph.has_edge(other, node),
                false => other != node && !(shape.is_induced() && graph.has_edge(other, node)),
            };
            if twin.is_none_or(|twin| nodes[twin] < node) && nodes.iter().enumerate().all(fits) {
                nodes.push(node);
                if nodes.len() == size {
                    return Some(nodes.clone());
                }
                let anchor = if linked(place, place + 1) { node } else { root };
                candidates.push(graph.neighbours(anchor).iter());
            }
        }
    })
}

/// The occurrence that [`occurrences`] gives after `skip` others. `None` past the last, or too far in to reach.
pub fn occurrence(graph: &Graph, shape: Shape, root: u32, skip: u128) -> Option<Vec<u32>> {
    (skip < 1_000_000).then(|| occurrences(graph, shape, root).nth(skip as usize))?
}

/// How many occurrences use each node and edge.
#[derive(Clone, Debug, PartialEq)]
pub struct Heat {
    /// For each node.
    pub nodes: Vec<f64>,
    /// For each edge, in the order of [`Graph::edges`].
    pub edges: Vec<f64>,
    /// The occurrences that went into it.
    pub listed: u64,
    /// Whether those are all.
    pub complete: bool,
}

/// Lists the occurrences rooted at these nodes, for some 50 ms at most.
pub fn heat(graph: &Graph, shape: Shape, roots: &[u32]) -> Heat {
    let all_edges: Vec<_> = graph.edges().collect();
    let (nodes, edges) = (vec![0.0; graph.node_count()], vec![0.0; all_edges.len()]);
    let mut heat = Heat { nodes, edges, listed: 0, complete: true };
    for nodes in roots.iter().flat_map(|&root| occurrences(graph, shape, root)) {
        if heat.listed == HEAT_OCCURRENCES {
            heat.complete = false;
            break;
        }
        heat.listed += 1;
        nodes.iter().for_each(|&node| heat.nodes[node as usize] += 1.0);
        for (a, b) in shape.edges() {
            let edge = (nodes[a].min(nodes[b]), nodes[a].max(nodes[b]));
            heat.edges[all_edges.partition_point(|&other| other < edge)] += 1.0;
        }
    }
    heat
}
