//! The edges of a network that changes over time.

use serde::{Deserialize, Serialize};

use super::Graph;

/// An edge that is present from one time to another, ends included. An open end is infinite.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct TimedEdge {
    pub ends: (u32, u32),
    pub from: f64,
    pub to: f64,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct TimedEdges {
    /// Whether times are seconds since the start of 1970, rather than plain numbers.
    pub has_dates: bool,
    pub edges: Vec<TimedEdge>,
    /// The network of all the edges, whose nodes they name.
    pub network: Graph,
    pub node_names: Vec<String>,
}

impl TimedEdges {
    /// Every time at which an edge starts or ends.
    pub fn times(&self) -> impl Iterator<Item = f64> {
        self.edges.iter().flat_map(|edge| [edge.from, edge.to]).filter(|time| time.is_finite())
    }
}
