//! The snapshots of a dataset: its timestamped edges in steps, or its graphs in order.

use std::{rc::Rc, sync::Arc};

use super::snapshot::Snapshot;
use crate::{
    Result,
    app::{Session, Settings},
    base::format::counted,
    exec::{Cached, Executor},
    graph::Dataset,
    settings::StepParams,
    timeline::{GraphSequence, Snapshots},
};

pub struct Networks {
    pub dataset: Rc<Dataset>,
    sequence: Cached<StepParams, GraphSequence>,
    positions: Cached<Option<String>, Vec<[f32; 2]>>,
}

impl Networks {
    pub(super) fn new(dataset: Rc<Dataset>) -> Self {
        Self { dataset, sequence: Cached::default(), positions: Cached::default() }
    }

    pub(super) async fn sequence(
        &self,
        executor: &Executor,
        settings: &Settings,
    ) -> Result<Arc<GraphSequence>> {
        let StepParams { step, precision } = &settings.step;
        let make = async {
            GraphSequence::new(executor, Snapshots::of(&self.dataset, step.as_deref())?, *precision).await
        };
        self.sequence.get(settings.step.clone(), make).await
    }

    pub(super) async fn snapshot(
        &self,
        executor: &Executor,
        settings: &Settings,
        window: usize,
    ) -> Result<Snapshot> {
        let snapshots = &self.sequence(executor, settings).await?.snapshots;
        let (own, graph) = (&snapshots.graphs[window], snapshots.among_all(window));
        let size = format!(
            "{} among {} of {}",
            counted(own.edge_count(), "edge"),
            own.node_count(),
            counted(graph.node_count(), "node")
        );
        let label_names = self.dataset.labels.iter().map(|label| label.name.clone()).collect();
        Ok(Snapshot {
            time: snapshots.times[window],
            graph,
            node_names: snapshots.node_names.clone(),
            label_names,
            size,
        })
    }

    /// Where the nodes are drawn in every snapshot.
    pub(super) async fn positions(&self, executor: &Executor, settings: &Settings) -> Result<Vec<[f32; 2]>> {
        let make = async {
            let snapshots = &self.sequence(executor, settings).await?.snapshots;
            let whole = Session::new(Dataset::from_graphs(vec![snapshots.most_frequent_edges()]));
            Ok(whole.layout(executor, 0).await?.to_vec())
        };
        Ok(self.positions.get(settings.step.step.clone(), make).await?.to_vec())
    }
}
