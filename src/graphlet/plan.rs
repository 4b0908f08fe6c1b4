//! What a choice of shapes needs, what that would cost in a graph, and so which method to use.

use serde::{Deserialize, Serialize};

use super::{
    degrees::{Degrees, each_degree},
    dense::{self, LANES},
    order::Ordered,
    prune,
    search::{BUDGET, PathBounds},
    small,
};
use crate::{
    base::{Form, Shape},
    graph::Graph,
};

/// Up to this degree, as in molecules, there are so few short cycles that listing them is fastest.
const SEARCH_DEGREE: usize = 4;

/// A small graph's rings of five and six are listed only up to this degree, and this many edges a node.
const LISTED_DEGREE: usize = 16;
const LISTED_EDGES: usize = 3;

/// Past about this many nodes, waiting for memory doubles the time.
const CACHED_NODES: f64 = 300_000.0;

/// A way to count the default shapes. All give the same counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Method {
    /// Holds each node's neighbours in one word. For graphs, or pieces side by side, of up to 64 nodes; past
    /// that it gives way to `Sparse`.
    Small,
    /// Lists the cycles. For large molecules.
    Search,
    /// Counts walks along adjacency lists. For proteins, and for large graphs with or without hubs.
    Sparse,
    /// Uses bit sets and matrix products. For dense graphs; past 7,000 nodes it gives way to `Sparse`.
    Dense,
}

/// Which parts of the tally, and which searches, some shapes need.
#[derive(Clone, Copy)]
pub struct Needs {
    pub triangles: bool,
    pub neighbourhoods: bool,
    pub cliques: bool,
    pub tips: bool,
    pub squares: bool,
    pub fives: bool,
    pub sixes: bool,
    /// The nodes in the longest path that must be searched for, or 0.
    pub long_path: usize,
    /// The same for cycles.
    pub long_cycle: usize,
}

impl Needs {
    pub fn of(shapes: &[Shape]) -> Self {
        use Shape::*;
        let any = |these: &[Shape]| these.iter().any(|shape| shapes.contains(shape));
        let longest = |form: fn(usize) -> Form| {
            let of_form = searched(shapes).filter(|shape| shape.form() == form(shape.node_count()));
            of_form.map(Shape::node_count).max().unwrap_or(0)
        };
        let cliques = any(&[Path4, Star3, Cycle4, Paw, Diamond, Clique4]);
        let neighbourhoods = cliques || any(&[Wedge, Path5, Cycle5, Cycle6]);
        Self {
            triangles: neighbourhoods || any(&[Triangle]),
            neighbourhoods,
            cliques,
            tips: any(&[Path4, Cycle4, Cycle6]),
            squares: any(&[Path4, Cycle4, Path5, Cycle6]),
            fives: any(&[Cycle5]),
            sixes: any(&[Cycle6]),
            long_path: longest(Form::Path),
            long_cycle: longest(Form::Cycle),
        }
    }

    /// The nodes in the longest shape that must be searched for, or 0.
    pub fn longest(self) -> usize {
        self.long_path.max(self.long_cycle)
    }

    /// The length of the longest ring in the tally, or 0.
    pub fn short_cycle(self) -> usize {
        [(self.sixes, 6), (self.fives, 5), (self.squares, 4)]
            .iter()
            .find(|ring| ring.0)
            .map_or(0, |ring| ring.1)
    }
}

/// Those of the shapes that have no formula.
pub fn searched(shapes: &[Shape]) -> impl Iterator<Item = Shape> {
    shapes
        .iter()
        .copied()
        .filter(|shape| !Shape::TWELVE.contains(shape) && !matches!(shape.form(), Form::Star(_)))
}

/// Roughly how long counting these shapes takes in a browser, found in linear time.
pub fn seconds(graph: &Graph, shapes: &[Shape]) -> f64 {
    forecast(graph, shapes, Needs::of(shapes)).1
}

/// The method that should be fastest, unless the graph is counted in two parts, and its [`seconds`].
#[inline]
pub fn forecast(graph: &Graph, shapes: &[Shape], needs: Needs) -> (Option<Method>, f64) {
    if is_small(graph, needs) {
        let (nodes, edges) = (graph.node_count() as f64, graph.edge_count() as f64);
        let rings = if needs.fives || needs.sixes { 2.0 * edges * edges / nodes.max(1.0) } else { 0.0 };
        let nanoseconds = 50.0 + nodes * 2.0 * shapes.len() as f64 + 10.0 * (edges + rings);
        return (Some(Method::Small), 1e-9 * nanoseconds);
    }
    let degrees = Degrees::of(graph);
    if let Some(pruned) = prune::without_leaves(graph, degrees, needs) {
        let (rings, others) = prune::split(shapes);
        return (None, seconds(&pruned, &rings) + seconds(graph, &others));
    }
    let size = Size::of(graph, degrees);
    let (method, tallying) = size.fastest(degrees, needs);
    let mut nanoseconds = 300.0 + graph.node_count() as f64 * (10.0 + 2.0 * shapes.len() as f64);
    if needs.triangles {
        nanoseconds += 15.0 * size.edges + tallying;
    }
    if let longest @ 1.. = needs.longest() {
        let (mut ordered, mut bounds) = (Ordered::default(), PathBounds::default());
        ordered.load(graph, Some(degrees));
        bounds.load(&ordered, longest);
        let steps = searched(shapes).map(|shape| bounds.steps(shape));
        // A search past the budget is refused at once.
        nanoseconds += 2.0 * steps.max().filter(|&steps| steps <= BUDGET).unwrap_or(0) as f64;
    }
    let cache_misses = (size.nodes / CACHED_NODES).min(1.0);
    (Some(method), 1e-9 * nanoseconds * (1.0 + cache_misses))
}

/// The method that should be fastest.
pub fn fastest(graph: &Graph, degrees: Degrees, needs: Needs) -> Method {
    if is_small(graph, needs) { Method::Small } else { Size::of(graph, degrees).fastest(degrees, needs).0 }
}

/// Whether [`Method::Small`] suits a graph, which then cannot be refused.
#[inline]
fn is_small(graph: &Graph, needs: Needs) -> bool {
    let has_few_rings = || {
        graph.edge_count() <= LISTED_EDGES * graph.node_count()
            && (graph.node_count() <= LISTED_DEGREE
                || each_degree(graph).fold(0, u32::max) <= LISTED_DEGREE as u32)
    };
    graph.node_count() <= small::MAX_NODES
        && needs.longest() == 0
        && (!(needs.fives || needs.sixes) || has_few_rings())
}

/// Estimates of how often the inner loops run.
#[derive(Default)]
struct Size {
    /// Nodes that are kept.
    nodes: f64,
    edges: f64,
    /// Paths of two steps from a node through earlier ones.
    wedges: f64,
    /// Edges scanned for the third step.
    third_steps: f64,
    /// Links or missing links, whichever each node has fewer of.
    entries: f64,
}

impl Size {
    fn of(graph: &Graph, degrees: Degrees) -> Self {
        let edges = graph.edge_count() as f64;
        let neighbour_degree = degrees.sum_of_squares / (2.0 * edges).max(1.0);
        let nodes = match degrees.has_hubs {
            true => each_degree(graph).filter(|&degree| degree > 0).count(),
            false => graph.node_count(),
        };
        let entries: u32 = each_degree(graph).map(|degree| degree.min(nodes as u32 - degree)).sum();
        let mut size = Self { nodes: nodes as f64, edges, entries: entries.into(), ..Self::default() };
        if !degrees.has_hubs {
            size.wedges = degrees.sum_of_squares / 3.0;
            size.third_steps = (0.6 * size.wedges * neighbour_degree).min(0.7 * size.nodes * edges);
            return size;
        }
        for node in graph.nodes() {
            let degree = graph.degree(node);
            let lesser = graph.neighbours(node).iter().map(|&other| (graph.degree(other), other));
            let onward = lesser.map(|other| if other < (degree, node) { other.0 as u64 - 1 } else { 0 });
            let wedges = 0.7 * onward.sum::<u64>() as f64;
            size.wedges += wedges;
            size.third_steps += (0.5 * wedges * neighbour_degree.min(degree as f64)).min(0.7 * edges);
        }
        size
    }

    /// The method, and the nanoseconds that it takes.
    fn fastest(&self, degrees: Degrees, needs: Needs) -> (Method, f64) {
        let (dense, sparse) = (self.dense_nanoseconds(needs), self.sparse_nanoseconds(needs));
        match degrees.max {
            ..=SEARCH_DEGREE => (Method::Search, self.wedges * needs.short_cycle() as f64),
            _ if dense < sparse => (Method::Dense, dense),
            _ => (Method::Sparse, sparse),
        }
    }

    fn sparse_nanoseconds(&self, needs: Needs) -> f64 {
        let pass = 5.0 * self.edges + self.wedges;
        let walks = 15.0 * self.edges + 4.0 * self.wedges + self.third_steps;
        let rings = [(needs.squares, 2.0 * pass), (needs.fives || needs.sixes, walks), (needs.sixes, walks)];
        pass + sum_of(&[(needs.cliques, pass), (needs.tips, pass)]) + sum_of(&rings)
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
        let products = [needs.squares || needs.fives, needs.fives || needs.sixes, needs.tips];
        triangles + sum_of(&[(needs.cliques, cliques)]) + sum_of(&products.map(|needed| (needed, product)))
    }
}

fn sum_of(costs: &[(bool, f64)]) -> f64 {
    costs.iter().filter(|cost| cost.0).map(|cost| cost.1).sum()
}
