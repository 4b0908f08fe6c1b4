//! Refuses a set of graphs as soon as it passes a stated limit.

use crate::{
    Error, Result,
    base::{limits, words::grouped},
};

/// How much of a set has been read.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Size {
    pub graphs: usize,
    pub nodes: usize,
    pub edges: usize,
}

impl Size {
    pub fn check(self, file: &str) -> Result<()> {
        let counts = [
            (self.graphs, limits::GRAPHS, "graphs"),
            (self.nodes, limits::NODES, "nodes"),
            (self.edges, limits::EDGES, "edges"),
        ];
        counts.into_iter().find(|(count, limit, _)| count > limit).map_or(Ok(()), |(_, limit, things)| {
            Err(Error::in_file(
                file,
                format!("the set has more than the limit of {} {things}", grouped(limit)),
            ))
        })
    }
}
