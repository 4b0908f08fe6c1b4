use super::search::{OccurrenceSearch, SearchStatus};
use crate::{base::Shape, graph::Graph};

/// Steps of search: about 50 ms in a browser.
const STEPS: u64 = 20_000_000;

/// How many occurrences use each node and edge.
#[derive(Clone, Debug, PartialEq)]
pub struct Coverage {
    /// For each node.
    pub nodes: Vec<f64>,
    /// For each edge, in the order of [`Graph::edges`].
    pub edges: Vec<f64>,
    /// How many occurrences were listed.
    pub listed: u64,
    /// Whether the listing finished within its budget.
    pub complete: bool,
}

/// Lists the occurrences rooted at these nodes, until a fixed number of steps runs out.
pub fn coverage(graph: &Graph, shape: Shape, roots: &[u32]) -> Coverage {
    let shape_edges: Vec<_> = shape.edges().into_iter().map(|(a, b)| (a.min(b), a.max(b))).collect();
    let (mut nodes, mut arcs) = (vec![0.0; graph.node_count()], vec![0; 2 * graph.edge_count()]);
    let (mut search, mut steps, mut listed) = (OccurrenceSearch::new(graph, shape), STEPS, 0);
    let complete = roots.iter().all(|&root| {
        search.start(root);
        loop {
            match search.advance(&mut 0, &mut steps) {
                SearchStatus::Found => listed += 1,
                stop => return stop == SearchStatus::Finished,
            }
            search.nodes().iter().for_each(|&node| nodes[node as usize] += 1.0);
            shape_edges.iter().for_each(|&(a, b)| arcs[search.arc(a, b)] += 1);
            steps = steps.saturating_sub(shape_edges.len() as u64);
        }
    });
    Coverage { nodes, edges: join_directions(graph, &arcs), listed, complete }
}

/// Turns a count for each entry of the adjacency lists into one for each edge.
fn join_directions(graph: &Graph, arcs: &[u32]) -> Vec<f64> {
    // Edges come in an order that reads every node's list from its start.
    let mut unread = graph.lists().0.to_vec();
    let mut read = |node: u32| {
        unread[node as usize] += 1;
        f64::from(arcs[unread[node as usize] as usize - 1])
    };
    graph.edges().map(|(a, b)| read(a) + read(b)).collect()
}
