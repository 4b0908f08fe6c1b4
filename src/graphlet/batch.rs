//! Small graphs are counted many at a time, as the pieces of one, since starting on a graph costs more than
//! counting a molecule does.

use std::ops::Range;

use serde::{Deserialize, Serialize};

use super::{
    CountError, Counter, Method, NodeCounts,
    plan::{self, Needs},
};
use crate::{base::Shape, graph::Graph};

/// A batch ends at about this many nodes, so that its sums stay in the processor's cache.
const BATCH_NODES: usize = 512;

/// Neighbouring graphs of a list that are counted together, or one that is counted alone.
#[derive(Clone, Debug)]
pub struct Batch {
    /// Their places in the list.
    pub places: Range<usize>,
    /// Roughly how long they take.
    pub seconds: f64,
    /// Absent where the counter must choose.
    method: Option<Method>,
}

/// The graphs of a [`Batch`] as one, ready to go to a worker.
#[derive(Serialize, Deserialize)]
pub struct Joined {
    graph: Graph,
    method: Option<Method>,
}

impl Batch {
    /// Divides a list of graphs.
    pub fn all(graphs: &[Graph], shapes: &[Shape]) -> Vec<Self> {
        let (needs, mut batches, mut nodes) = (Needs::of(shapes), Vec::<Self>::new(), 0);
        for (place, graph) in graphs.iter().enumerate() {
            let (method, seconds) = plan::forecast(graph, shapes, needs);
            nodes += graph.node_count() + 1;
            match batches.last_mut() {
                Some(open) if [open.method, method] == [Some(Method::Small); 2] && nodes <= BATCH_NODES => {
                    open.places.end += 1;
                    open.seconds += seconds;
                }
                _ => {
                    batches.push(Self { places: place..place + 1, seconds, method });
                    nodes = graph.node_count();
                }
            }
        }
        batches
    }

    /// Its graphs side by side, given the whole list.
    pub fn join(&self, graphs: &[Graph]) -> Joined {
        let graphs = &graphs[self.places.clone()];
        let (nodes, edges) = graphs
            .iter()
            .fold((0, 0), |(nodes, edges), graph| (nodes + graph.node_count(), edges + graph.edge_count()));
        let (mut offsets, mut neighbours) = (Vec::with_capacity(nodes + 1), Vec::with_capacity(2 * edges));
        offsets.push(0);
        for (own_offsets, own_neighbours) in graphs.iter().map(Graph::lists) {
            let (first_node, first_place) = (offsets.len() as u32 - 1, neighbours.len() as u32);
            offsets.extend(own_offsets[1..].iter().map(|offset| first_place + offset));
            neighbours.extend(own_neighbours.iter().map(|node| first_node + node));
        }
        Joined { graph: Graph::from_sorted_lists(vec![0; nodes], offsets, neighbours), method: self.method }
    }

    /// Each graph's part of what [`Joined::count`] gave.
    pub fn split(&self, graphs: &[Graph], counts: NodeCounts) -> impl Iterator<Item = NodeCounts> {
        graphs[self.places.clone()].iter().scan(0, move |start, graph| {
            *start += graph.node_count();
            Some(counts.part(*start - graph.node_count()..*start))
        })
    }
}

impl Joined {
    /// The counts at all its nodes. Only a graph that is alone in its batch can be refused.
    pub fn count(&self, counter: &mut Counter) -> Result<NodeCounts, CountError> {
        match self.method {
            Some(method) => counter.count_by(&self.graph, method),
            None => counter.count(&self.graph),
        }
    }
}
