//! Refuses a set of graphs as soon as it passes a stated limit.

use crate::{
    Error, Result,
    base::{format::grouped, limits},
};

/// How much of a set has been read.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct SetSize {
    pub graphs: usize,
    pub nodes: usize,
    pub edges: usize,
}

impl SetSize {
    pub fn check(self, file: &str) -> Result<()> {
        self.within_limits().map_err(|cause| Error::in_file(file, cause))
    }

    pub fn within_limits(self) -> std::result::Result<(), String> {
        let counts = [
            (self.graphs, limits::GRAPHS, "graphs"),
            (self.nodes, limits::NODES, "nodes"),
            (self.edges, limits::EDGES, "edges"),
        ];
        counts.into_iter().find(|(count, limit, _)| count > limit).map_or(Ok(()), |(_, limit, things)| {
            Err(format!("the set has more than the limit of {} {things}", grouped(limit)))
        })
    }
}
