//! The core framework of Nikolentzos and others (2018): the shortest-path kernel, summed over the k-cores.

use std::f64::consts::SQRT_2;

use super::sp;
use crate::{
    Error, Result,
    base::{SparseVector, format::grouped},
    graph::{
        Graph,
        parts::{core_nodes, induced},
    },
    kernel::{
        base_kernel::BaseKernel,
        paths::{self, SP_KEYS, check_path_kinds},
        spec::{Features, KernelPart, Measure, MethodSpec, ParameterGrid},
    },
};

pub const SPEC: MethodSpec = MethodSpec {
    title: "Shortest path over k-cores",
    uses: &[],
    rounds: 0,
    grid: ParameterGrid::None,
    parts: &[KernelPart::only(Features::ShortestPaths(&CORE_PATHS), Some(BaseKernel::Cosine))],
};

const CORE_PATHS: Measure = Measure {
    stage: "Finding shortest paths",
    seconds: |graph| check(graph).map(|()| seconds(graph)),
    vector: |graph, _| vector(graph),
};

/// The most edges in a graph. With no more, the k of every core fits the bits that are left in a key.
const MAX_EDGES: usize = 8_000_000;

/// Refuses a graph that is past the limits.
fn check(graph: &Graph) -> Result<()> {
    if graph.edge_count() <= MAX_EDGES {
        return sp::check(graph);
    }
    let edges = grouped(graph.edge_count());
    let most = grouped(MAX_EDGES);
    Err(Error::refused(format!("it has {edges} edges, and the limit is {most}")))
}

/// A rough time for [`vector`].
fn seconds(graph: &Graph) -> f64 {
    let distinct_cores = 1.0 + (graph.edge_count() as f64 / graph.node_count().max(1) as f64).sqrt();
    distinct_cores * paths::seconds(graph)
}

/// The shortest-path vectors of all the cores, joined. Each core that differs from the last is searched once.
fn vector(graph: &Graph) -> Result<SparseVector> {
    check(graph)?;
    let mut core = graph.clone();
    let mut paths = sp::vector(graph)?;
    // The 0-core and the 1-core differ only in isolated nodes, so one copy of their paths stands for both.
    let mut entries: Vec<_> = paths.entries().map(|(key, count)| (key, SQRT_2 * count)).collect();
    for k in 2.. {
        let nodes = core_nodes(&core, k);
        if nodes.is_empty() {
            break;
        }
        if nodes.len() < core.node_count() {
            core = induced(&core, &nodes);
            paths = sp::vector(&core)?;
        }
        entries.extend(paths.entries().map(|(key, count)| ((k as u64) << SP_KEYS.bits() | key, count)));
        check_path_kinds(entries.len())?;
    }
    Ok(SparseVector::from_sorted(entries))
}
