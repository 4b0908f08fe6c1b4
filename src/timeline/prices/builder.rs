//! From a window of prices to its network.

use serde::{Deserialize, Serialize};

use super::{
    history::PriceSlice,
    labels::StockLabels,
    spec::{Cutoff, WindowSpec},
    window::CorrelationWindow,
};
use crate::{Error, Result, base::Time, graph::Graph, graphlet::CountError};

#[derive(Clone, Serialize, Deserialize)]
pub(super) struct NetworkBuilder {
    pub spec: WindowSpec,
    pub cutoff: Cutoff,
    pub labels: StockLabels,
}

impl NetworkBuilder {
    pub fn graph(&self, window: &CorrelationWindow) -> Graph {
        window.adjacency(self.cutoff).graph(self.labels.of(window))
    }
}

/// The prices of some windows. They are far smaller than the networks, which the worker builds.
#[derive(Serialize, Deserialize)]
pub struct NetworkChunk {
    pub(super) prices: PriceSlice,
    pub(super) builder: NetworkBuilder,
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
