//! What the passes need from a sequence of graphs.

use std::ops::Range;

use jiff::civil::Date;
use serde::{Deserialize, Serialize, de::DeserializeOwned};

use crate::{Result, graph::Graph, graphlet::CountError};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct GraphSize {
    pub edges: u32,
    /// Each triangle counts once.
    pub triangles: u64,
}

/// A sequence of snapshots whose sizes are known. The snapshots themselves are made a chunk at a time.
pub trait SnapshotSource {
    type Chunk: SnapshotChunk;

    /// One for each snapshot, with `None` in a gap.
    fn sizes(&self) -> &[Option<GraphSize>];

    /// The most nodes in any snapshot.
    fn node_count(&self) -> usize;

    fn has_one_label(&self) -> bool;

    fn chunk(&self, snapshots: Range<usize>) -> Self::Chunk;

    /// One for each snapshot, or none.
    fn dates(&self) -> &[Date] {
        &[]
    }

    /// The weight from which a pair is an edge, where one threshold holds for all snapshots.
    fn threshold(&self) -> Option<f64> {
        None
    }

    /// Roughly how long a chunk takes to make one snapshot.
    fn seconds_per_snapshot(&self) -> f64 {
        0.0
    }
}

/// All that a worker needs to make some consecutive snapshots.
pub trait SnapshotChunk: Serialize + DeserializeOwned + Send + 'static {
    /// The names by which a worker knows the two passes over this type of chunk.
    const COUNT_JOB: &'static str;
    const VON_NEUMANN_JOB: &'static str;

    /// Measures each snapshot in order, with `None` for a gap. An error names the snapshot.
    fn map<T>(
        &self,
        measure: impl FnMut(&Graph) -> std::result::Result<T, CountError>,
    ) -> Result<Vec<Option<T>>>;
}
