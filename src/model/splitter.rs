use serde::{Deserialize, Serialize};

use super::folds::Folds;

/// How graphs are divided into folds. The inner folds of a nested cross-validation are divided in the same way.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Splitter {
    /// At random, with each class spread evenly.
    #[default]
    Random,
    /// Graphs with the same number here share a fold. There must be a number for each graph of the dataset.
    Grouped(Vec<u32>),
}

impl Splitter {
    /// The splitter for some of the graphs.
    pub(crate) fn subset(&self, graphs: &[usize]) -> Self {
        match self {
            Self::Random => Self::Random,
            Self::Grouped(groups) => Self::Grouped(graphs.iter().map(|&graph| groups[graph]).collect()),
        }
    }

    /// At most `count` folds. Each `stream` of a seed gives another division.
    pub(crate) fn folds(&self, strata: &[u32], count: usize, seed: u32, stream: u64) -> Folds {
        match self {
            Self::Random => Folds::stratified(strata, count, seed, stream),
            Self::Grouped(groups) => Folds::grouped(groups, strata, count, seed, stream),
        }
    }

    /// The most folds that it can make of so many graphs: one for each graph, or for each group.
    pub(crate) fn leave_one_out(&self, graphs: usize) -> Folds {
        match self {
            Self::Random => Folds::given(&(0..graphs as u32).collect::<Vec<_>>()),
            Self::Grouped(groups) => Folds::given(groups),
        }
    }
}
