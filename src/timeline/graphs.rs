//! A dataset's graphs, in order, as a source.

use std::ops::Range;

use itertools::Itertools;
use serde::{Deserialize, Serialize};

use super::{
    passes::count_shapes,
    source::{GraphSize, SnapshotChunk, SnapshotSource},
    von_neumann::MAX_COMPONENT,
};
use crate::{
    Error, Result,
    base::{Shape, format::grouped},
    exec::Executor,
    graph::{Dataset, Graph, parts::components},
    graphlet::CountError,
};

pub struct GraphSequence<'a> {
    dataset: &'a Dataset,
    sizes: Vec<Option<GraphSize>>,
    node_count: usize,
}

impl<'a> GraphSequence<'a> {
    /// Counts each graph's edges and triangles.
    pub async fn new(executor: &Executor, dataset: &'a Dataset) -> Result<Self> {
        let graphs = &dataset.graphs;
        for (graph, record) in graphs.iter().zip(&dataset.records) {
            if graph.node_count() > MAX_COMPONENT
                && components(graph).any(|nodes| nodes.len() > MAX_COMPONENT)
            {
                return Err(Error::refused(format!(
                    "Graph {} has a connected component of more than {} nodes, which is too large for the von \
                     Neumann entropy.",
                    record.number,
                    grouped(MAX_COMPONENT),
                )));
            }
        }
        let size = |graph: &Graph| Some(GraphSize { edges: graph.edge_count() as u32, triangles: 0 });
        let node_count = graphs.iter().map(Graph::node_count).max().unwrap_or(0);
        let mut sequence = Self { dataset, sizes: graphs.iter().map(size).collect(), node_count };
        let mut counts = Vec::new();
        count_shapes(executor, &sequence, &[Shape::Triangle], 0..graphs.len(), |more| counts.extend(more))
            .await?;
        for (size, rooted) in sequence.sizes.iter_mut().flatten().zip(counts) {
            size.triangles = rooted.entries().map(|(_, n)| n as u64).sum::<u64>() / 3;
        }
        Ok(sequence)
    }
}

impl SnapshotSource for GraphSequence<'_> {
    type Chunk = GraphChunk;

    fn sizes(&self) -> &[Option<GraphSize>] {
        &self.sizes
    }

    fn node_count(&self) -> usize {
        self.node_count
    }

    fn has_one_label(&self) -> bool {
        self.dataset.graphs.iter().flat_map(Graph::labels).all_equal()
    }

    fn chunk(&self, snapshots: Range<usize>) -> GraphChunk {
        let Dataset { graphs, records, .. } = self.dataset;
        GraphChunk(snapshots.map(|index| (records[index].number, graphs[index].clone())).collect())
    }
}

/// Graphs, each with the number by which a message names it.
#[derive(Serialize, Deserialize)]
pub struct GraphChunk(Vec<(usize, Graph)>);

impl SnapshotChunk for GraphChunk {
    const COUNT_JOB: &'static str = "timeline counts";
    const VON_NEUMANN_JOB: &'static str = "timeline von Neumann";

    fn map<T>(
        &self,
        mut measure: impl FnMut(&Graph) -> std::result::Result<T, CountError>,
    ) -> Result<Vec<Option<T>>> {
        self.0
            .iter()
            .map(|(number, graph)| measure(graph).map(Some).map_err(|error| error.in_graph(*number)))
            .collect()
    }
}
