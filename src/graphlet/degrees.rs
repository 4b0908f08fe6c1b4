use crate::graph::Graph;

/// A graph with no degree above this has no hubs.
const HUB_DEGREE: usize = 24;
/// Nor has one whose mean squared degree is within this factor of its squared mean degree.
const UNEVEN: f64 = 1.5;

/// What the choice of a method needs to know of a graph's degrees.
#[derive(Clone, Copy)]
pub struct Degrees {
    pub max: usize,
    pub sum_of_squares: f64,
    /// Whether sorting the nodes by degree would save more than it costs.
    pub has_hubs: bool,
}

impl Degrees {
    pub fn of(graph: &Graph) -> Self {
        let (max, squares) = each_degree(graph)
            .fold((0, 0), |(max, squares), degree| (degree.max(max), squares + u64::from(degree).pow(2)));
        let (max, sum_of_squares, sum) = (max as usize, squares as f64, 2.0 * graph.edge_count() as f64);
        let has_hubs = max > HUB_DEGREE && sum_of_squares * graph.node_count() as f64 > UNEVEN * sum * sum;
        Self { max, sum_of_squares, has_hubs }
    }
}

#[inline]
pub fn each_degree(graph: &Graph) -> impl Iterator<Item = u32> + Clone {
    let offsets = graph.lists().0;
    offsets[1..].iter().zip(offsets).map(|(end, start)| end - start)
}
