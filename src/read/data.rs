use serde::{Deserialize, Serialize};

use super::summary::summary_of_graphs;
use crate::{base::Note, graph::Dataset, timeline::PriceTable};

/// What some files hold.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Data {
    /// A set of graphs.
    Graphs(Dataset),
    /// A table of prices.
    Prices(PriceTable),
}

impl Data {
    /// What was read, assumed and cleaned.
    pub fn summary(&self) -> Vec<Note> {
        match self {
            Self::Graphs(dataset) => summary_of_graphs(dataset),
            Self::Prices(table) => table.summary(),
        }
    }
}
