use serde::{Deserialize, Serialize};

use super::summary::summary_of_graphs;
use crate::{Error, Result, base::Note, graph::Dataset, timeline::PriceTable};

/// What some files hold.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Data {
    /// A set of graphs.
    Graphs(Dataset),
    /// A table of prices.
    Prices(PriceTable),
}

impl Data {
    /// Its graphs, where prices will not do.
    pub(crate) fn into_graphs(self) -> Result<Dataset> {
        match self {
            Self::Graphs(dataset) => Ok(dataset),
            Self::Prices(_) => Err(Error::refused("these files hold prices, not graphs")),
        }
    }

    /// What was read, assumed and cleaned.
    pub fn summary(&self) -> Vec<Note> {
        match self {
            Self::Graphs(dataset) => summary_of_graphs(dataset),
            Self::Prices(table) => table.summary(),
        }
    }
}
