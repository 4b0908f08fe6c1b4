//! Counting the shapes in many graphs.

use serde::{Deserialize, Serialize};

use super::{Job, JobKind, Work};
use crate::{
    Result,
    base::Shape,
    graph::{Dataset, Graph},
    graphlet::{self, Counter, NodeCounts},
};

pub(super) const JOBS: &[JobKind] = &[JobKind::of::<Count>()];

#[derive(Serialize, Deserialize)]
struct Count(Vec<Shape>);

impl Job for Count {
    const NAME: &'static str = "count";
    /// Graphs with the numbers by which a message names them.
    type Slice = Vec<(usize, Graph)>;
    type Output = Vec<NodeCounts>;

    fn run(&self, graphs: Self::Slice) -> Result<Self::Output> {
        let mut counter = Counter::new(&self.0);
        let count =
            |(number, graph): &(usize, Graph)| counter.count(graph).map_err(|error| error.in_graph(number));
        graphs.iter().map(count).collect()
    }
}

/// The counts at each node of each graph.
pub async fn count(work: &Work, dataset: &Dataset, shapes: &[Shape]) -> Result<Vec<NodeCounts>> {
    let seconds: Vec<f64> = dataset.graphs.iter().map(|graph| graphlet::seconds(graph, shapes)).collect();
    let numbered = |place: usize| (dataset.records[place].number, dataset.graphs[place].clone());
    let mut counts = Vec::with_capacity(seconds.len());
    let job = Count(shapes.to_vec());
    let slice = |places: std::ops::Range<usize>| places.map(numbered).collect();
    work.spread("Counting graphlets", &job, &seconds, slice, |_, part| counts.extend(part)).await?;
    Ok(counts)
}
