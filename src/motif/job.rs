//! Rewiring and counting many copies of many graphs.

use std::ops::Range;

use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;
use serde::{Deserialize, Serialize};

use super::{
    estimator::Motifs,
    rewire::{self, rewired},
    score::{Moments, MotifScore, scores},
};
use crate::{
    Result,
    base::Shape,
    exec::{Executor, Job, JobType},
    graph::{Dataset, Graph},
    graphlet::{self, Counter},
};

pub const JOBS: &[JobType] = &[JobType::of::<MotifJob>()];

/// Quick copies of one graph are grouped into batches of about this length.
const BATCH_SECONDS: f64 = 0.005;

#[derive(Serialize, Deserialize)]
struct MotifJob {
    shapes: Vec<Shape>,
    swaps: u32,
    seed: u32,
}

/// Some copies of one graph. Copy 0 is the graph itself.
#[derive(Serialize, Deserialize)]
struct Batch {
    graph: Graph,
    /// The number by which a message names the graph.
    number: usize,
    copies: Range<u32>,
}

impl Job for MotifJob {
    const NAME: &'static str = "motifs";
    type Slice = Vec<Batch>;
    /// The unrooted count of each shape, copy by copy.
    type Output = Vec<u128>;

    fn run(&self, batches: Vec<Batch>) -> Result<Vec<u128>> {
        let mut counter = Counter::new(&self.shapes);
        let mut totals = Vec::new();
        for Batch { graph, number, copies } in batches {
            for copy in copies {
                let counts = if copy == 0 {
                    counter.count(&graph).map_err(|error| error.in_graph(number))?
                } else {
                    // Each copy has its own stream, so it is the same whichever worker makes it.
                    let mut rng = ChaCha8Rng::seed_from_u64(self.seed.into());
                    rng.set_stream(copy.into());
                    let graph = rewired(&graph, self.swaps, &mut rng);
                    counter.count(&graph).map_err(|error| error.in_copy_of(number))?
                };
                totals.extend(self.shapes.iter().map(|&shape| counts.total(shape) / shape.root_count()));
            }
        }
        Ok(totals)
    }
}

impl Motifs {
    /// The scores of the graphs at these indices.
    pub(crate) async fn score_on(
        &self,
        executor: &Executor,
        dataset: &Dataset,
        indices: Range<usize>,
    ) -> Result<Vec<Vec<MotifScore>>> {
        let (shapes, swaps, last) = (self.shapes.for_graphs(), self.rewiring.swaps, self.rewiring.copies);
        let (mut batches, mut seconds) = (Vec::new(), Vec::new());
        for index in indices {
            let graph = &dataset.graphs[index];
            let each = rewire::seconds(graph, swaps) + graphlet::seconds(graph, shapes);
            let size = ((BATCH_SECONDS / each) as u32).clamp(1, last + 1);
            for first in (0..=last).step_by(size as usize) {
                let copies = first..(first + size).min(last + 1);
                seconds.push(each * copies.len() as f64);
                batches.push((index, copies));
            }
        }
        let batch = |(index, copies): &(usize, Range<u32>)| Batch {
            graph: dataset.graphs[*index].clone(),
            number: dataset.records[*index].number,
            copies: copies.clone(),
        };
        let slice = |items: Range<usize>| batches[items].iter().map(batch).collect();
        let mut moments = vec![Moments::default(); shapes.len()];
        let mut scored = Vec::new();
        let merge = |items: Range<usize>, totals: Vec<u128>| {
            let copies = batches[items].iter().flat_map(|(_, copies)| copies.clone());
            for (copy, totals) in copies.zip(totals.chunks(shapes.len())) {
                moments.iter_mut().zip(totals).for_each(|(moments, &total)| moments.add(copy, total));
                if copy == last {
                    scored.push(scores(shapes, &moments));
                    moments.fill(Moments::default());
                }
            }
        };
        let job = MotifJob { shapes: shapes.to_vec(), swaps, seed: self.seed };
        executor.run_job("Counting in rewired copies", &job, &seconds, slice, merge).await?;
        Ok(scored)
    }
}
