use crate::graph::Graph;

/// A graph with no degree above this has no hubs.
const HUB_DEGREE: u32 = 24;

/// What the choice of an algorithm needs to know of a graph's degrees.
#[derive(Clone, Copy)]
pub struct DegreeStats {
    pub max: usize,
    pub sum_of_squares: f64,
    /// Whether sorting the nodes by degree would save more than it costs.
    pub has_hubs: bool,
}

impl DegreeStats {
    pub fn of(graph: &Graph) -> Self {
        let (max, squares) = each_degree(graph)
            .fold((0, 0), |(max, squares), degree| (degree.max(max), squares + u64::from(degree).pow(2)));
        Self { max: max as usize, sum_of_squares: squares as f64, has_hubs: max > HUB_DEGREE }
    }
}

#[inline]
pub fn each_degree(graph: &Graph) -> impl Iterator<Item = u32> + Clone {
    let offsets = graph.lists().0;
    offsets[1..].iter().zip(offsets).map(|(end, start)| end - start)
}
