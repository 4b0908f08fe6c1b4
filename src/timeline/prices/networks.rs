//! A table of prices as a source of snapshots.

use std::ops::{Deref, Range};

use serde::{Deserialize, Serialize};

use super::{
    first_pass,
    history::{PriceHistory, PriceSlice},
    labels::StockLabels,
    spec::{Cutoff, NetworkSpec, WindowSpec},
    table::PriceTable,
    window::CorrelationWindow,
};
use crate::{
    Error, Result,
    base::Time,
    exec::Executor,
    graph::Graph,
    graphlet::CountError,
    timeline::source::{GraphSize, SnapshotChunk, SnapshotSource},
};

/// The network of each window of a table, which `T` borrows or shares.
#[derive(Clone)]
pub struct CorrelationNetworks<T> {
    history: PriceHistory<T>,
    builder: NetworkBuilder,
    times: Vec<Time>,
    sizes: Vec<Option<GraphSize>>,
}

#[derive(Clone, Serialize, Deserialize)]
struct NetworkBuilder {
    spec: WindowSpec,
    cutoff: Cutoff,
    labels: StockLabels,
}

impl NetworkBuilder {
    fn graph(&self, window: &CorrelationWindow) -> Graph {
        window.adjacency(self.cutoff).graph(self.labels.of(window))
    }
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

/// The prices of some windows. They are far smaller than the networks, which the worker builds.
#[derive(Serialize, Deserialize)]
pub struct NetworkChunk {
    prices: PriceSlice,
    builder: NetworkBuilder,
}

impl NetworkChunk {
    pub(in crate::timeline) fn map<T>(
        &self,
        mut measure: impl FnMut(&Graph) -> std::result::Result<T, CountError>,
    ) -> Result<Vec<Option<T>>> {
        CorrelationWindow::map(&self.prices, self.builder.spec, |window| {
            let result = (!window.is_gap()).then(|| measure(&self.builder.graph(window)));
            result.transpose().map_err(|error| uncountable_on(window.time(), error))
        })
        .collect()
    }
}

/// The message for a shape that cannot be counted in one snapshot.
pub fn uncountable_on(time: Time, CountError { shape, cause }: CountError) -> Error {
    Error::refused(format!(
        "{shape} cannot be counted in the network of {time}: {cause}. Leave that shape out."
    ))
}
