//! What the passes need from a sequence of graphs.

use std::ops::Range;

use super::{chunk::SnapshotChunk, size::GraphSize};
use crate::base::Time;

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
