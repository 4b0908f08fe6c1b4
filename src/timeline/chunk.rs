//! The snapshots that one slice of a pass covers.

use serde::{Deserialize, Serialize};

use super::prices::{NetworkChunk, uncountable_on};
use crate::{Result, base::Time, graph::Graph, graphlet::CountError};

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

#[derive(Serialize, Deserialize)]
pub struct GraphChunk {
    pub(super) graphs: Vec<(Time, Graph)>,
    pub(super) node_count: Option<usize>,
}

impl GraphChunk {
    fn map<T>(
        &self,
        mut measure: impl FnMut(&Graph) -> std::result::Result<T, CountError>,
    ) -> Result<Vec<Option<T>>> {
        self.graphs
            .iter()
            .map(|(time, graph)| measure(graph).map(Some).map_err(|error| uncountable_on(*time, error)))
            .collect()
    }
}
