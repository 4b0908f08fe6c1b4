//! What the passes need from a sequence of graphs.

use std::ops::Range;

use serde::{Deserialize, Serialize};

use super::{graphs::GraphChunk, prices::NetworkChunk};
use crate::{Result, base::Time, graph::Graph, graphlet::CountError};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct GraphSize {
    pub edges: u32,
    /// Each triangle counts once.
    pub triangles: u64,
}

/// A sequence of snapshots whose sizes are known. The snapshots themselves are made a chunk at a time.
pub trait SnapshotSource {
    /// One for each snapshot, with `None` in a gap.
    fn sizes(&self) -> &[Option<GraphSize>];

    /// The most nodes in any snapshot.
    fn node_count(&self) -> usize;

    fn has_one_label(&self) -> bool;

    fn chunk(&self, snapshots: Range<usize>) -> SnapshotChunk;

    /// One for each snapshot, ascending.
    fn times(&self) -> &[Time];

    /// The weight from which a pair is an edge, where one threshold holds for all snapshots.
    fn threshold(&self) -> Option<f64> {
        None
    }

    /// Whether the von Neumann entropy of large components is sampled.
    fn estimates_von_neumann(&self) -> bool {
        false
    }

    /// Roughly how many nodes of a snapshot have an edge.
    fn linked_nodes(&self, snapshot: usize) -> f64 {
        (self.node_count() as f64)
            .min(8.0 * f64::from(self.sizes()[snapshot].unwrap_or_default().edges).sqrt())
    }

    /// Roughly how long a chunk takes to make one snapshot.
    fn seconds_per_snapshot(&self) -> f64 {
        0.0
    }
}

/// All that a worker needs to make some consecutive snapshots.
#[derive(Serialize, Deserialize)]
pub enum SnapshotChunk {
    Prices(NetworkChunk),
    Graphs(GraphChunk),
}

impl SnapshotChunk {
    /// Measures each snapshot in order, with `None` for a gap. An error names the snapshot.
    pub(super) fn map<T>(
        &self,
        measure: impl FnMut(&Graph) -> std::result::Result<T, CountError>,
    ) -> Result<Vec<Option<T>>> {
        match self {
            Self::Prices(chunk) => chunk.map(measure),
            Self::Graphs(chunk) => chunk.map(measure),
        }
    }

    /// The number of nodes that a snapshot's von Neumann entropy counts, where that is more than its own.
    pub(super) fn node_count(&self) -> Option<usize> {
        if let Self::Graphs(chunk) = self { chunk.node_count } else { None }
    }
}
