//! The shortest-path kernel of Borgwardt and Kriegel (2005), with labels at both ends.

use std::f64::consts::FRAC_1_SQRT_2;

use crate::{
    Error, Result,
    base::{SparseVector, format::grouped},
    graph::Graph,
    kernel::{
        base_kernel::BaseKernel,
        paths::{self, PathSearch, SP_KEYS},
        spec::{Features, KernelPart, Measure, MethodSpec, ParameterGrid},
    },
};

pub const SPEC: MethodSpec = MethodSpec {
    title: "Shortest path",
    uses: &[],
    rounds: 0,
    grid: ParameterGrid::None,
    parts: &[KernelPart::only(Features::ShortestPaths(&PATHS), Some(BaseKernel::Cosine))],
};

const PATHS: Measure = Measure {
    stage: "Finding shortest paths",
    seconds: |graph| check(graph).map(|()| paths::seconds(graph)),
    vector: |graph, _| vector(graph),
};

/// The most nodes in a graph.
pub const MAX_NODES: usize = 1 << SP_KEYS.distance_bits;
/// The most labels in a set.
const MAX_LABELS: usize = 1 << SP_KEYS.label_bits;

/// Refuses a graph that is past the limits.
pub fn check(graph: &Graph) -> Result<()> {
    let cause = if graph.node_count() > MAX_NODES {
        format!("it has {} nodes, and the limit is {}", grouped(graph.node_count()), grouped(MAX_NODES))
    } else if graph.labels().iter().any(|&label| label as usize >= MAX_LABELS) {
        format!("its set has more labels than the limit of {}", grouped(MAX_LABELS))
    } else {
        return Ok(());
    };
    Err(Error::refused(cause))
}

/// The number of pairs of nodes for each pair of labels and each distance.
///
/// The kernel counts ordered pairs. Keeping one of (a, b) and (b, a), and dividing the count of (a, a) by √2,
/// halves every dot product, which normalising undoes.
pub fn vector(graph: &Graph) -> Result<SparseVector> {
    check(graph)?;
    let search = PathSearch { keys: SP_KEYS, hops: u32::MAX, budget: u64::MAX };
    search.vector(graph, |count, has_one_label| if has_one_label { count * FRAC_1_SQRT_2 } else { count })
}
