use std::{cell::RefCell, rc::Rc, sync::Arc};

use rustc_hash::FxHashMap;
use serde::{Deserialize, Serialize};

use crate::{
    Result,
    exec::{Cached, Executor, Job, JobType},
    graph::{Dataset, Graph},
    layout,
};

pub const JOBS: &[JobType] = &[JobType::of::<LayoutJob>()];

/// How many layouts are cached.
const CAPACITY: usize = 64;

pub type Positions = Vec<[f32; 2]>;

/// The layouts of the graphs that were shown recently.
#[derive(Default)]
pub struct Layouts(RefCell<FxHashMap<usize, Rc<Cached<(), Positions>>>>);

/// A job of one slice, so that a huge graph is laid out by a worker that can be stopped.
#[derive(Serialize, Deserialize)]
struct LayoutJob;

impl Job for LayoutJob {
    const NAME: &'static str = "layout";
    type Slice = Graph;
    type Output = Positions;

    fn run(&self, graph: Graph) -> Result<Positions> {
        Ok(layout::layout(&graph))
    }
}

impl Layouts {
    /// Where to draw the nodes of one graph.
    pub async fn get(&self, executor: &Executor, dataset: &Dataset, index: usize) -> Result<Arc<Positions>> {
        let cached = {
            let mut layouts = self.0.borrow_mut();
            if layouts.len() >= CAPACITY && !layouts.contains_key(&index) {
                layouts.clear();
            }
            Rc::clone(layouts.entry(index).or_default())
        };
        let graph = &dataset.graphs[index];
        let make = async {
            if let Some(positions) = layout::at_coordinates(graph, &dataset.records[index].coordinates) {
                return Ok(positions);
            }
            let mut positions = Vec::new();
            let seconds = [layout::seconds(graph)];
            executor
                .run_job(
                    "Laying out a graph",
                    &LayoutJob,
                    &seconds,
                    |_| graph.clone(),
                    |_, found| positions = found,
                )
                .await?;
            Ok(positions)
        };
        cached.get((), make).await
    }
}
