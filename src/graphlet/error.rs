use serde::{Deserialize, Serialize};

use crate::{Error, base::Shape};

/// A shape that cannot be counted exactly in some graph.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
#[error("{shape} cannot be counted: {cause}")]
pub struct CountError {
    pub shape: Shape,
    pub cause: Cause,
}

/// Why a count was given up.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
pub enum Cause {
    /// It would take more steps than one graph is allowed.
    #[error("it would take more than the work budget allows")]
    Budget,
    /// The graph's total is too large to hold.
    #[error("its total passes 128 bits")]
    Overflow,
}

impl CountError {
    /// The error for the graph with this number.
    pub fn in_graph(self, number: usize) -> Error {
        self.at(number, "graph")
    }

    /// The error for a rewired copy of the graph with this number.
    pub fn in_copy_of(self, number: usize) -> Error {
        self.at(number, "a rewired copy of graph")
    }

    fn at(self, number: usize, place: &str) -> Error {
        let Self { shape, cause } = self;
        Error::Graph {
            number,
            message: format!("{shape} cannot be counted in {place} {number}: {cause}. Leave that shape out."),
        }
    }
}
