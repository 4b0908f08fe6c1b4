//! Snapshots that are held as graphs, as a source.

use std::ops::Range;

use itertools::Itertools;

use super::{
    chunk::{GraphChunk, SnapshotChunk},
    passes::{count_shapes, von_neumann_seconds},
    size::GraphSize,
    snapshots::Snapshots,
    source::SnapshotSource,
    von_neumann::{LARGEST_UNSAMPLED, MAX_COMPONENT},
};
use crate::{
    Error, Result,
    base::{Shape, Time, format::grouped},
    exec::Executor,
    graph::{Graph, parts::components},
    settings::Precision,
};

/// By default the von Neumann entropy is exact if that should take one thread no longer than this.
const MAX_EXACT_SECONDS: f64 = 1.0;

pub struct GraphSequence {
    pub snapshots: Snapshots,
    sizes: Vec<Option<GraphSize>>,
    node_count: usize,
    has_one_label: bool,
    is_estimate: bool,
}

impl GraphSequence {
    /// Counts each graph's edges and triangles. `precision` is that of the von Neumann entropy, if the user has set it.
    pub async fn new(
        executor: &Executor,
        snapshots: Snapshots,
        precision: Option<Precision>,
    ) -> Result<Self> {
        let graphs = &snapshots.graphs;
        let size = |graph: &Graph| Some(GraphSize { edges: graph.edge_count() as u32, triangles: 0 });
        let mut sequence = Self {
            sizes: graphs.iter().map(size).collect(),
            node_count: graphs.iter().map(Graph::node_count).max().unwrap_or(0),
            has_one_label: graphs.iter().flat_map(Graph::labels).all_equal(),
            is_estimate: false,
            snapshots,
        };
        sequence.is_estimate = sequence.needs_estimate(precision)?;
        let (mut counts, all) = (Vec::new(), 0..sequence.sizes.len());
        count_shapes(executor, &sequence, &[Shape::Triangle], all, |more| counts.extend(more)).await?;
        for (size, rooted) in sequence.sizes.iter_mut().flatten().zip(counts) {
            size.triangles = rooted.entries().map(|(_, n)| n as u64).sum::<u64>() / 3;
        }
        Ok(sequence)
    }

    fn needs_estimate(&self, precision: Option<Precision>) -> Result<bool> {
        let Snapshots { graphs, times, .. } = &self.snapshots;
        let first_with_more_than = |size: usize| {
            let has_more = |graph| components(graph).any(|nodes| nodes.len() > size);
            graphs.iter().position(|graph| graph.node_count() > size && has_more(graph))
        };
        let seconds: f64 = (0..graphs.len()).map(|snapshot| von_neumann_seconds(self, snapshot, false)).sum();
        match (precision, first_with_more_than(MAX_COMPONENT)) {
            (Some(Precision::Exact), Some(snapshot)) => Err(Error::refused(format!(
                "Snapshot {} has a connected component of more than {} nodes, which is too large for the exact \
                 von Neumann entropy.",
                times[snapshot],
                grouped(MAX_COMPONENT),
            ))),
            (Some(Precision::Exact), None) => Ok(false),
            (None, None) if seconds <= MAX_EXACT_SECONDS => Ok(false),
            _ => Ok(first_with_more_than(LARGEST_UNSAMPLED).is_some()),
        }
    }
}

impl SnapshotSource for GraphSequence {
    fn sizes(&self) -> &[Option<GraphSize>] {
        &self.sizes
    }

    fn node_count(&self) -> usize {
        self.node_count
    }

    fn linked_nodes(&self, snapshot: usize) -> f64 {
        self.snapshots.graphs[snapshot].node_count() as f64
    }

    fn estimates_von_neumann(&self) -> bool {
        self.is_estimate
    }

    fn has_one_label(&self) -> bool {
        self.has_one_label
    }

    fn times(&self) -> &[Time] {
        &self.snapshots.times
    }

    fn chunk(&self, snapshots: Range<usize>) -> SnapshotChunk {
        let Snapshots { graphs, times, labels, step, .. } = &self.snapshots;
        SnapshotChunk::Graphs(GraphChunk {
            graphs: snapshots.map(|index| (times[index], graphs[index].clone())).collect(),
            node_count: step.map(|_| labels.len()),
        })
    }
}
