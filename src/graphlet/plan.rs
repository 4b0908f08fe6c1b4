//! Estimates what counting costs in a graph, and picks the fastest algorithm.

use serde::{Deserialize, Serialize};

use super::{
    degrees::{DegreeStats, each_degree},
    dense::{self, LANES},
    needs::{Needs, searched},
    order::OrderedGraph,
    prune,
    search::{BUDGET, PathBounds},
    small,
};
use crate::{base::Shape, graph::Graph};

/// Up to this degree, as in molecules, there are so few short cycles that listing them is fastest.
const SEARCH_DEGREE: usize = 4;

/// A small graph's cycles of five and six are listed only up to this degree, and this many edges a node.
const LISTED_DEGREE: usize = 16;
const LISTED_EDGES: usize = 3;

/// Past about this many nodes, waiting for memory doubles the time.
const CACHED_NODES: f64 = 300_000.0;

/// A way to count the default shapes. All give the same counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum CountAlgorithm {
    /// Holds each node's neighbours in one word. For components of up to 64 nodes; otherwise `Sparse` is used.
    Small,
    /// Lists the cycles. For large molecules.
    Search,
    /// Counts walks along adjacency lists. For proteins, and for large graphs with or without hubs.
    Sparse,
    /// Uses bit sets and matrix products. For dense graphs of up to 7,000 nodes; otherwise `Sparse` is used.
    Dense,
}

/// Roughly how long counting these shapes takes in a browser, found in linear time.
pub fn seconds(graph: &Graph, shapes: &[Shape]) -> f64 {
    estimate(graph, shapes, Needs::of(shapes)).1
}

/// The fastest algorithm, or `None` if the graph is counted in two parts, and its [`seconds`].
#[inline]
pub fn estimate(graph: &Graph, shapes: &[Shape], needs: Needs) -> (Option<CountAlgorithm>, f64) {
    if is_small(graph, needs) {
        let (nodes, edges) = (graph.node_count() as f64, graph.edge_count() as f64);
        let cycles = if needs.cycles5 || needs.cycles6 { 2.0 * edges * edges / nodes.max(1.0) } else { 0.0 };
        let nanoseconds = 50.0 + nodes * 2.0 * shapes.len() as f64 + 10.0 * (edges + cycles);
        return (Some(CountAlgorithm::Small), 1e-9 * nanoseconds);
    }
    let degrees = DegreeStats::of(graph);
    if let Some(pruned) = prune::without_leaves(graph, degrees, needs) {
        let (cycles, others) = prune::split(shapes);
        return (None, seconds(&pruned, &cycles) + seconds(graph, &others));
    }
    let costs = CostModel::of(graph, degrees);
    let (algorithm, summing) = costs.fastest(degrees, needs);
    let mut nanoseconds = 300.0 + graph.node_count() as f64 * (10.0 + 2.0 * shapes.len() as f64);
    if needs.triangles {
        nanoseconds += 15.0 * costs.edges + summing;
    }
    if let longest @ 1.. = needs.longest() {
        let (mut ordered, mut bounds) = (OrderedGraph::default(), PathBounds::default());
        ordered.load(graph, Some(degrees));
        bounds.load(&ordered, longest);
        let steps = searched(shapes).map(|shape| bounds.steps(shape));
        // A search past the budget is refused at once.
        nanoseconds += 2.0 * steps.max().filter(|&steps| steps <= BUDGET).unwrap_or(0) as f64;
    }
    let cache_misses = (costs.nodes / CACHED_NODES).min(1.0);
    (Some(algorithm), 1e-9 * nanoseconds * (1.0 + cache_misses))
}

pub fn fastest(graph: &Graph, degrees: DegreeStats, needs: Needs) -> CountAlgorithm {
    if is_small(graph, needs) {
        CountAlgorithm::Small
    } else {
        CostModel::of(graph, degrees).fastest(degrees, needs).0
    }
}

/// Whether [`CountAlgorithm::Small`] suits a graph, which then cannot be refused.
#[inline]
fn is_small(graph: &Graph, needs: Needs) -> bool {
    let has_few_cycles = || {
        graph.edge_count() <= LISTED_EDGES * graph.node_count()
            && (graph.node_count() <= LISTED_DEGREE
                || each_degree(graph).fold(0, u32::max) <= LISTED_DEGREE as u32)
    };
    graph.node_count() <= small::MAX_NODES
        && needs.longest() == 0
        && (!(needs.cycles5 || needs.cycles6) || has_few_cycles())
}

/// Estimates of how often the inner loops run.
#[derive(Default)]
struct CostModel {
    /// Nodes that are kept.
    nodes: f64,
    edges: f64,
    /// Paths of two steps from a node through earlier ones.
    wedges: f64,
    /// Edges scanned for the third step.
    third_steps: f64,
    /// The sum over nodes of their edges or their non-edges, whichever are fewer.
    entries: f64,
}

impl CostModel {
    fn of(graph: &Graph, degrees: DegreeStats) -> Self {
        let edges = graph.edge_count() as f64;
        let neighbour_degree = degrees.sum_of_squares / (2.0 * edges).max(1.0);
        let nodes = match degrees.has_hubs {
            true => each_degree(graph).filter(|&degree| degree > 0).count(),
            false => graph.node_count(),
        };
        let entries: u32 = each_degree(graph).map(|degree| degree.min(nodes as u32 - degree)).sum();
        let mut costs = Self { nodes: nodes as f64, edges, entries: entries.into(), ..Self::default() };
        if !degrees.has_hubs {
            costs.wedges = degrees.sum_of_squares / 3.0;
            costs.third_steps = (0.6 * costs.wedges * neighbour_degree).min(0.7 * costs.nodes * edges);
            return costs;
        }
        for node in graph.nodes() {
            let degree = graph.degree(node);
            let neighbours = graph.neighbours(node).iter().map(|&other| (graph.degree(other), other));
            let forward = neighbours.map(|other| if other < (degree, node) { other.0 as u64 - 1 } else { 0 });
            let wedges = 0.7 * forward.sum::<u64>() as f64;
            costs.wedges += wedges;
            costs.third_steps += (0.5 * wedges * neighbour_degree.min(degree as f64)).min(0.7 * edges);
        }
        costs
    }

    /// The fastest algorithm, and its time in nanoseconds.
    fn fastest(&self, degrees: DegreeStats, needs: Needs) -> (CountAlgorithm, f64) {
        let (dense, sparse) = (self.dense_nanoseconds(needs), self.sparse_nanoseconds(needs));
        match degrees.max {
            ..=SEARCH_DEGREE => (CountAlgorithm::Search, self.wedges * needs.short_cycle() as f64),
            _ if dense < sparse => (CountAlgorithm::Dense, dense),
            _ => (CountAlgorithm::Sparse, sparse),
        }
    }

    fn sparse_nanoseconds(&self, needs: Needs) -> f64 {
        let pass = 5.0 * self.edges + self.wedges;
        let walks = 15.0 * self.edges + 4.0 * self.wedges + self.third_steps;
        let cycles =
            [(needs.squares, 2.0 * pass), (needs.cycles5 || needs.cycles6, walks), (needs.cycles6, walks)];
        pass + sum_of(&[(needs.cliques, pass), (needs.diamond_tips, pass)]) + sum_of(&cycles)
    }

    fn dense_nanoseconds(&self, needs: Needs) -> f64 {
        if self.nodes > dense::MAX_NODES as f64 {
            return f64::INFINITY;
        }
        let popcounts = 2.0 + 0.4 * (self.nodes / 64.0).ceil();
        let triangles = (self.edges + self.nodes) * popcounts;
        let linked_share = (2.0 * self.edges / self.nodes.powi(2).max(1.0)).min(1.0);
        let cliques = 3.0 * triangles + 0.5 * self.wedges * linked_share.min(1.0 - linked_share) * popcounts;
        let product =
            (self.nodes / LANES as f64).ceil() * (1.5 * self.entries + 25.0 * self.nodes) + 2.0 * self.edges;
        let products = [needs.squares || needs.cycles5, needs.cycles5 || needs.cycles6, needs.diamond_tips];
        triangles + sum_of(&[(needs.cliques, cliques)]) + sum_of(&products.map(|needed| (needed, product)))
    }
}

fn sum_of(costs: &[(bool, f64)]) -> f64 {
    costs.iter().filter(|cost| cost.0).map(|cost| cost.1).sum()
}
