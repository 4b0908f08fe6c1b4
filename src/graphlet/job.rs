//! Counting the shapes in many graphs.

use std::ops::Range;

use itertools::Itertools;
use serde::{Deserialize, Serialize};

use super::{
    batch::{Batch, BatchUnion},
    counter::Counter,
    counts::NodeCounts,
};
use crate::{
    Result,
    base::Shape,
    exec::{Executor, Job, JobType},
    graph::Dataset,
};

pub const JOBS: &[JobType] = &[JobType::of::<CountJob>()];

#[derive(Serialize, Deserialize)]
struct CountJob {
    shapes: Vec<Shape>,
    traffic: usize,
}

impl Job for CountJob {
    const NAME: &'static str = "count";
    /// Batches, each with the number by which a message names its first graph.
    type Slice = Vec<(usize, BatchUnion)>;
    type Output = Vec<NodeCounts>;

    fn run(&self, batches: Self::Slice) -> Result<Self::Output> {
        let mut counter = Counter::new(&self.shapes);
        let count = |(number, batch): (usize, BatchUnion)| {
            batch.count(&mut counter).map_err(|error| error.in_graph(number))
        };
        batches.into_iter().map(count).collect()
    }

    fn traffic(&self) -> usize {
        self.traffic
    }
}

/// The counts at each node of each graph.
pub async fn count(executor: &Executor, dataset: &Dataset, shapes: &[Shape]) -> Result<Vec<NodeCounts>> {
    let (graphs, batches) = (&dataset.graphs, Batch::all(&dataset.graphs, shapes));
    let seconds = batches.iter().map(|batch| batch.seconds).collect_vec();
    let numbered = |batch: &Batch| (dataset.records[batch.indices.start].number, batch.join(graphs));
    let slice = |indices: Range<usize>| batches[indices].iter().map(numbered).collect();
    let mut counts = Vec::with_capacity(graphs.len());
    let merge = |indices: Range<usize>, joined: Vec<NodeCounts>| {
        batches[indices].iter().zip(joined).for_each(|(batch, all)| counts.extend(batch.split(graphs, all)));
    };
    let words = graphs.iter().map(|graph| graph.node_count() * (2 + shapes.len()) + 2 * graph.edge_count());
    let job = CountJob { shapes: shapes.to_vec(), traffic: size_of::<u32>() * words.sum::<usize>() };
    executor.run_job("Counting graphlets", &job, &seconds, slice, merge).await?;
    Ok(counts)
}
