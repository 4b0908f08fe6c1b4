//! One snapshot's network, and its counts.

use std::cmp::Reverse;

use serde::{Deserialize, Serialize};

use crate::{
    Result,
    base::{Ordered, Shape, Time},
    exec::{Executor, Job},
    graph::Graph,
    graphlet::{self, CountError, Counter, NodeCounts},
    timeline::uncountable_on,
};

/// Counts a shape in one network, on a worker that can be stopped if it takes long.
#[derive(Serialize, Deserialize)]
pub(super) struct CountDay(Shape);

impl Job for CountDay {
    const NAME: &'static str = "market day";
    type Slice = Graph;
    type Output = std::result::Result<NodeCounts, CountError>;

    fn run(&self, graph: Graph) -> Result<Self::Output> {
        Ok(Counter::new(&[self.0]).count(&graph))
    }
}

/// A snapshot among all the nodes of its timeline, so that each keeps its number.
pub(super) struct Snapshot {
    pub time: Time,
    pub graph: Graph,
    pub node_names: Vec<String>,
    pub label_names: Vec<String>,
    /// Its nodes and edges, in words.
    pub size: String,
}

impl Snapshot {
    pub async fn count(&self, executor: &Executor, shape: Shape) -> Result<NodeCounts> {
        let (mut counts, seconds) = (Ok(NodeCounts::default()), [graphlet::seconds(&self.graph, &[shape])]);
        executor
            .run_job(
                "Counting shapes",
                &CountDay(shape),
                &seconds,
                |_| self.graph.clone(),
                |_, found| counts = found,
            )
            .await?;
        counts.map_err(|error| uncountable_on(self.time, error))
    }

    /// The nodes by descending count.
    pub fn ranked(&self, counts: &NodeCounts, shape: Shape) -> impl Iterator<Item = (u32, u128)> + use<> {
        self.graph
            .nodes()
            .map(|node| (node, counts.get(shape, node)))
            .ordered_by_key(|&(_, count)| Reverse(count))
    }
}
