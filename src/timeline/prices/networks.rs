//! A table of prices as a source of snapshots.

use std::ops::{Deref, Range};

use super::{
    builder::{NetworkBuilder, NetworkChunk},
    first_pass,
    history::PriceHistory,
    labels::StockLabels,
    spec::{Cutoff, NetworkSpec},
    table::PriceTable,
    window::CorrelationWindow,
};
use crate::{
    Result,
    base::Time,
    exec::Executor,
    graph::Graph,
    timeline::{chunk::SnapshotChunk, size::GraphSize, source::SnapshotSource},
};

/// The network of each window of a table, which `T` borrows or shares.
#[derive(Clone)]
pub struct CorrelationNetworks<T> {
    history: PriceHistory<T>,
    builder: NetworkBuilder,
    times: Vec<Time>,
    sizes: Vec<Option<GraphSize>>,
}

impl<T: Deref<Target = PriceTable>> CorrelationNetworks<T> {
    /// Runs the first pass.
    pub async fn new(
        executor: &Executor,
        history: PriceHistory<T>,
        spec: NetworkSpec,
        labels: StockLabels,
    ) -> Result<Self> {
        let (cutoff, sizes) = first_pass::run(executor, &history, spec).await?;
        Ok(Self {
            times: history.window_times(spec.window)?,
            history,
            builder: NetworkBuilder { spec: spec.window, cutoff, labels },
            sizes,
        })
    }

    /// The same edges under other labels, which needs no new first pass.
    pub fn relabeled(mut self, labels: StockLabels) -> Self {
        self.builder.labels = labels;
        self
    }

    pub fn graph(&self, window: &CorrelationWindow) -> Graph {
        self.builder.graph(window)
    }
}

impl<T: Deref<Target = PriceTable>> SnapshotSource for CorrelationNetworks<T> {
    fn sizes(&self) -> &[Option<GraphSize>] {
        &self.sizes
    }

    fn node_count(&self) -> usize {
        self.history.stocks()
    }

    fn has_one_label(&self) -> bool {
        self.builder.labels.names.len() == 1
    }

    fn chunk(&self, windows: Range<usize>) -> SnapshotChunk {
        SnapshotChunk::Prices(NetworkChunk {
            prices: self.history.slice(self.builder.spec, windows),
            builder: self.builder.clone(),
        })
    }

    fn times(&self) -> &[Time] {
        &self.times
    }

    fn threshold(&self) -> Option<f64> {
        match self.builder.cutoff {
            Cutoff::Threshold(threshold) => Some(threshold),
            Cutoff::TopShare(_) | Cutoff::Tree => None,
        }
    }

    fn seconds_per_snapshot(&self) -> f64 {
        // A tree needs every correlation in double precision.
        self.builder.spec.seconds(self.history.stocks())
            * if self.builder.cutoff == Cutoff::Tree { 30.0 } else { 1.0 }
    }
}
