use std::{cell::RefCell, rc::Rc};

use rustc_hash::FxHashMap;
use serde::{Deserialize, Serialize};

use crate::{
    Result,
    app::{Cached, Session},
    exec::{Executor, Job, JobType},
    graph::Graph,
    layout,
};

pub(in crate::app) const JOBS: &[JobType] = &[JobType::of::<Lay>()];

/// How many layouts are kept.
const KEPT: usize = 64;

type Positions = Vec<[f32; 2]>;

/// The layouts of the graphs that were lately shown.
#[derive(Default)]
pub(in crate::app) struct Layouts(RefCell<FxHashMap<usize, Rc<Cached<(), Positions>>>>);

/// A job of one slice, so that a huge graph is laid out by a worker that can be stopped.
#[derive(Serialize, Deserialize)]
struct Lay;

impl Job for Lay {
    const NAME: &'static str = "layout";
    type Slice = Graph;
    type Output = Positions;

    fn run(&self, graph: Graph) -> Result<Positions> {
        Ok(layout::layout(&graph))
    }
}

impl Session {
    /// Where to draw the nodes of one graph.
    pub async fn layout(&self, executor: &Executor, place: usize) -> Result<Rc<Positions>> {
        let memo = {
            let mut layouts = self.layouts.0.borrow_mut();
            if layouts.len() >= KEPT && !layouts.contains_key(&place) {
                layouts.clear();
            }
            Rc::clone(layouts.entry(place).or_default())
        };
        let graph = &self.dataset().graphs[place];
        let make = async {
            let (mut positions, seconds) = (Vec::new(), [layout::seconds(graph)]);
            executor
                .spread("Laying out a graph", &Lay, &seconds, |_| graph.clone(), |_, laid| positions = laid)
                .await?;
            Ok(positions)
        };
        memo.get((), make).await
    }
}
