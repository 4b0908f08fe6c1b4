//! The passes over a source's snapshots. Each hands `append` its results in order as they arrive.

use std::ops::Range;

use serde::{Deserialize, Serialize};

use super::{
    chunk::SnapshotChunk,
    source::SnapshotSource,
    von_neumann::{LARGEST_UNSAMPLED, PROBES, VonNeumann},
};
use crate::{
    Result,
    base::{Form, Shape, SparseVector},
    entropy::count_by_label,
    exec::{Executor, Job},
    graphlet::Counter,
};

#[derive(Serialize, Deserialize)]
pub(super) struct SnapshotCountJob(Vec<Shape>);

impl Job for SnapshotCountJob {
    const NAME: &'static str = "timeline counts";
    type Slice = SnapshotChunk;
    type Output = Vec<SparseVector>;

    fn run(&self, chunk: SnapshotChunk) -> Result<Self::Output> {
        let shapes = &self.0;
        let mut counter = Counter::new(shapes);
        let counts = chunk
            .map(|graph| Ok(count_by_label(&counter.count(graph)?, shapes, &[graph.labels().to_vec()])))?;
        Ok(counts.into_iter().map(Option::unwrap_or_default).collect())
    }
}

/// What the von Neumann pass finds of a snapshot.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct Spectral {
    pub von_neumann: f64,
    /// How many nodes have an edge.
    pub linked_nodes: usize,
}

#[derive(Serialize, Deserialize)]
pub(super) struct VonNeumannJob {
    is_estimate: bool,
}

impl Job for VonNeumannJob {
    const NAME: &'static str = "timeline von Neumann";
    type Slice = SnapshotChunk;
    type Output = Vec<Option<Spectral>>;

    fn run(&self, chunk: SnapshotChunk) -> Result<Self::Output> {
        let mut solver = VonNeumann::new(self.is_estimate);
        chunk.map(|graph| {
            Ok(Spectral {
                von_neumann: solver.entropy_among(graph, chunk.node_count().unwrap_or(graph.node_count())),
                linked_nodes: graph.nodes().filter(|&node| graph.degree(node) > 0).count(),
            })
        })
    }
}

/// Counts shapes by label in each snapshot. A gap has no counts.
pub async fn count_shapes(
    executor: &Executor,
    source: &dyn SnapshotSource,
    shapes: &[Shape],
    snapshots: Range<usize>,
    append: impl FnMut(Vec<SparseVector>),
) -> Result<()> {
    let job = SnapshotCountJob(shapes.to_vec());
    let seconds = |snapshot| count_seconds(source, snapshot, shapes);
    run(executor, "Counting shapes", &job, source, snapshots, seconds, append).await
}

pub async fn von_neumann_entropies(
    executor: &Executor,
    source: &dyn SnapshotSource,
    snapshots: Range<usize>,
    append: impl FnMut(Vec<Option<Spectral>>),
) -> Result<()> {
    let is_estimate = source.estimates_von_neumann();
    let seconds = |snapshot| von_neumann_seconds(source, snapshot, is_estimate);
    run(executor, "Von Neumann entropy", &VonNeumannJob { is_estimate }, source, snapshots, seconds, append)
        .await
}

/// Roughly how long a snapshot's von Neumann entropy takes.
pub(super) fn von_neumann_seconds(source: &dyn SnapshotSource, snapshot: usize, is_estimate: bool) -> f64 {
    let (edges, linked) = edges_and_linked_nodes(source, snapshot);
    // The denser the graph, the fewer the Lanczos steps.
    let steps = (60.0 * (linked / (edges + 1.0)).sqrt()).clamp(1.0, 10.0);
    let columns = if is_estimate && linked > LARGEST_UNSAMPLED as f64 { PROBES as f64 } else { linked };
    steps * columns * (8e-11 * edges + 4e-10 * linked)
}

async fn run<J: Job<Slice = SnapshotChunk>>(
    executor: &Executor,
    stage: &str,
    job: &J,
    source: &dyn SnapshotSource,
    snapshots: Range<usize>,
    seconds: impl Fn(usize) -> f64,
    mut append: impl FnMut(J::Output),
) -> Result<()> {
    let first = snapshots.start;
    let seconds: Vec<f64> =
        snapshots.map(|snapshot| source.seconds_per_snapshot() + seconds(snapshot)).collect();
    let chunk = |items: Range<usize>| source.chunk(first + items.start..first + items.end);
    executor.run_job(stage, job, &seconds, chunk, |_, results| append(results)).await
}

/// Roughly how long counting these shapes in a snapshot takes.
pub fn count_seconds(source: &dyn SnapshotSource, snapshot: usize, shapes: &[Shape]) -> f64 {
    let (edges, linked) = edges_and_linked_nodes(source, snapshot);
    // Neighbours have about twice the mean degree, and a search past the counter's budget stops at once.
    let branching = 4.0 * edges / (linked + 1.0);
    let seconds = |shape: &Shape| match shape.form() {
        Form::Star(4..) | Form::Cycle(3) => 0.0,
        Form::Path(nodes @ 6..) | Form::Cycle(nodes @ 7..) => {
            (1e-8 * edges * branching.max(2.0).powi(nodes as i32 - 2)).min(1.0)
        }
        _ => 1.5e-9 * edges * linked,
    };
    2e-8 * edges + shapes.iter().map(seconds).fold(0.0, f64::max)
}

/// A snapshot's edges, and an estimate of how many nodes have one.
fn edges_and_linked_nodes(source: &dyn SnapshotSource, snapshot: usize) -> (f64, f64) {
    let edges = f64::from(source.sizes()[snapshot].unwrap_or_default().edges);
    (edges, source.linked_nodes(snapshot))
}
