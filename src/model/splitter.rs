use itertools::Itertools;
use rustc_hash::FxHashMap;
use serde::{Deserialize, Serialize};

use super::folds::Folds;
use crate::{
    Error, Result,
    exec::Executor,
    graph::{Dataset, scaffold_groups, scaffold_numbering},
};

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
    /// Groups graphs by what remains when leaves are removed until none is left, with its node and edge labels.
    /// Graphs with no ring form one group.
    pub fn by_scaffold(dataset: &Dataset) -> Self {
        Self::Grouped(scaffold_groups(&dataset.graphs))
    }

    pub(crate) async fn by_scaffold_on(executor: &Executor, dataset: &Dataset) -> Result<Self> {
        let (graphs, mut number) = (&dataset.graphs, scaffold_numbering());
        let sizes = graphs.iter().map(|graph| 100 * graph.node_count());
        executor.each("Finding scaffolds", sizes, |graph| Ok(number(&graphs[graph]))).await.map(Self::Grouped)
    }

    /// Groups graphs by their value in a column of their files, in any letter case. A blank is a group of its own.
    pub fn by_column(dataset: &Dataset, name: &str) -> Result<Self> {
        let named =
            |is_same: &dyn Fn(&str) -> bool| dataset.columns.iter().find(|column| is_same(&column.name));
        let column = named(&|other| other == name)
            .or_else(|| named(&|other| other.to_lowercase() == name.to_lowercase()));
        let column = column.ok_or_else(|| {
            let known =
                dataset.columns.iter().take(30).map(|column| format!(", column:{}", column.name)).join("");
            Error::Setting {
                name: "split".into(),
                value: format!("column:{name}"),
                expected: format!("one of random, scaffold{known}"),
            }
        })?;
        let mut first = FxHashMap::default();
        let group = |(graph, value): (u32, &String)| match value.is_empty() {
            true => graph,
            false => *first.entry(value.to_lowercase()).or_insert(graph),
        };
        Ok(Self::Grouped((0..).zip(&column.values).map(group).collect()))
    }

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
