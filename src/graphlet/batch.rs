//! Small graphs are counted in batches, as one disjoint union, since the setup for a graph costs more than
//! counting a molecule does.

use std::ops::Range;

use serde::{Deserialize, Serialize};

use super::{
    counter::Counter,
    counts::NodeCounts,
    error::CountError,
    needs::Needs,
    plan::{self, CountAlgorithm},
};
use crate::{base::Shape, graph::Graph};

/// A batch ends at about this many nodes, so that its sums stay in the processor's cache.
const BATCH_NODES: usize = 512;

/// Consecutive graphs that are counted together, or one that is counted alone.
#[derive(Clone, Debug)]
pub struct Batch {
    /// Their indices in the list.
    pub indices: Range<usize>,
    /// Roughly how long they take.
    pub seconds: f64,
    /// `None` if the counter must choose.
    algorithm: Option<CountAlgorithm>,
}

/// The disjoint union of a [`Batch`]'s graphs, which is what a worker is sent.
#[derive(Serialize, Deserialize)]
pub struct BatchUnion {
    graph: Graph,
    algorithm: Option<CountAlgorithm>,
}

impl Batch {
    /// Splits a list of graphs into batches.
    pub fn all(graphs: &[Graph], shapes: &[Shape]) -> Vec<Self> {
        let (needs, mut batches, mut nodes) = (Needs::of(shapes), Vec::<Self>::new(), 0);
        for (index, graph) in graphs.iter().enumerate() {
            let (algorithm, seconds) = plan::estimate(graph, shapes, needs);
            nodes += graph.node_count() + 1;
            match batches.last_mut() {
                Some(open)
                    if [open.algorithm, algorithm] == [Some(CountAlgorithm::Small); 2]
                        && nodes <= BATCH_NODES =>
                {
                    open.indices.end += 1;
                    open.seconds += seconds;
                }
                _ => {
                    batches.push(Self { indices: index..index + 1, seconds, algorithm });
                    nodes = graph.node_count();
                }
            }
        }
        batches
    }

    /// The disjoint union of its graphs. `graphs` is the whole list.
    pub fn join(&self, graphs: &[Graph]) -> BatchUnion {
        let graphs = &graphs[self.indices.clone()];
        let (nodes, edges) = graphs
            .iter()
            .fold((0, 0), |(nodes, edges), graph| (nodes + graph.node_count(), edges + graph.edge_count()));
        let (mut offsets, mut neighbours) = (Vec::with_capacity(nodes + 1), Vec::with_capacity(2 * edges));
        offsets.push(0);
        for (own_offsets, own_neighbours) in graphs.iter().map(Graph::lists) {
            let (first_node, first_offset) = (offsets.len() as u32 - 1, neighbours.len() as u32);
            offsets.extend(own_offsets[1..].iter().map(|offset| first_offset + offset));
            neighbours.extend(own_neighbours.iter().map(|node| first_node + node));
        }
        BatchUnion {
            graph: Graph::from_sorted_lists(vec![0; nodes], offsets, neighbours),
            algorithm: self.algorithm,
        }
    }

    /// Each graph's part of what [`BatchUnion::count`] gave.
    pub fn split(&self, graphs: &[Graph], counts: NodeCounts) -> impl Iterator<Item = NodeCounts> {
        graphs[self.indices.clone()].iter().scan(0, move |start, graph| {
            *start += graph.node_count();
            Some(counts.part(*start - graph.node_count()..*start))
        })
    }
}

impl BatchUnion {
    /// The counts at all its nodes. Only a graph that is alone in its batch can be refused.
    pub fn count(&self, counter: &mut Counter) -> Result<NodeCounts, CountError> {
        match self.algorithm {
            Some(algorithm) => counter.count_by(&self.graph, algorithm),
            None => counter.count(&self.graph),
        }
    }
}
