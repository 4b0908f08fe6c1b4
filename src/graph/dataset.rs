use itertools::Itertools;
use serde::{Deserialize, Serialize};

use super::Graph;
use crate::base::{Guess, Note};

/// A node label, an edge kind or a class.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "bindings", derive(tsify::Tsify))]
pub struct Term {
    /// As the data files write it, such as `0`.
    pub code: String,
    /// What it stands for, such as `C`, or else the code again. Two datasets are matched by this.
    pub name: String,
}

impl Term {
    /// A term whose code is its name.
    pub fn plain(name: impl ToString) -> Self {
        Self { code: name.to_string(), name: name.to_string() }
    }

    /// Its name for a legend, where a bare number gets a noun: `mutagenic`, but `class 2`.
    pub fn title(&self, noun: &str) -> String {
        if self.name.parse::<f64>().is_ok() { format!("{noun} {}", self.name) } else { self.name.clone() }
    }
}

/// A named attribute with a value for each graph of a set, or for each node of a graph.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Column {
    /// The attribute's name.
    pub name: String,
    /// The values as written; empty where one is missing.
    pub values: Vec<String>,
}

impl Column {
    /// Whether it is text that is nearly always different, and so neither groups nor measures anything.
    pub fn is_names(&self) -> bool {
        let words = self.values.iter().filter(|value| !value.is_empty() && value.parse::<f64>().is_err());
        self.values.len() > 10 && words.sorted_unstable().dedup().count() * 2 > self.values.len()
    }
}

/// What is to be predicted of a graph.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Target {
    /// An index into the dataset's classes.
    Class(u32),
    /// A finite number, such as a solubility.
    Value(f64),
}

/// What is known of a graph besides its structure.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Record {
    /// Its place in the files, from 1. Entries that could not be read leave gaps.
    pub number: usize,
    /// Its name, if it has one.
    pub name: Option<String>,
    /// Its SMILES as written, if it was read from SMILES.
    pub smiles: Option<String>,
    /// What is to be predicted of it, where that is known.
    pub target: Option<Target>,
    /// Each node's name, or empty.
    pub node_names: Vec<String>,
    /// Further attributes of its nodes.
    pub node_columns: Vec<Column>,
}

impl Record {
    /// Its index into the dataset's classes, if its target is a class.
    pub fn class(&self) -> Option<u32> {
        match self.target? {
            Target::Class(class) => Some(class),
            Target::Value(_) => None,
        }
    }
}

/// A set of graphs that share their labels and classes.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Dataset {
    /// What to call it.
    pub name: String,
    /// The graphs, in file order.
    pub graphs: Vec<Graph>,
    /// One record for each graph.
    pub records: Vec<Record>,
    /// The node labels. A set without any has one, which all nodes share.
    pub labels: Vec<Term>,
    /// The classes, if any.
    pub classes: Vec<Term>,
    /// The kinds of edge, if any. Bonds are named `single`, `double`, `triple` and `aromatic`.
    pub edge_labels: Vec<Term>,
    /// Further attributes of the graphs.
    pub columns: Vec<Column>,
    /// What was assumed and cleaned in reading it.
    pub notes: Vec<Note>,
    /// The reader's choices that a setting can overrule.
    pub guesses: Vec<Guess>,
}

impl Dataset {
    /// A set of graphs with no classes, whose labels are named by their numbers.
    pub fn from_graphs(graphs: Vec<Graph>) -> Self {
        let last_label = graphs.iter().flat_map(Graph::labels).max().copied().unwrap_or(0);
        Self {
            records: (1..=graphs.len()).map(|number| Record { number, ..Record::default() }).collect(),
            labels: (0..=last_label).map(Term::plain).collect(),
            graphs,
            ..Self::default()
        }
    }

    /// The class of a graph, if it has one.
    pub fn class_of(&self, graph: usize) -> Option<&Term> {
        self.records[graph].class().map(|class| &self.classes[class as usize])
    }

    /// What to call a graph: `Graph 3`, or `3 · caffeine` if it has a name.
    pub fn title_of(&self, graph: usize) -> String {
        let Record { number, name, .. } = &self.records[graph];
        name.as_ref().map_or_else(|| format!("Graph {number}"), |name| format!("{number} · {name}"))
    }

    /// The place of the graph with a number, or of the nearest after it, or else of the last.
    pub fn place_of(&self, number: usize) -> usize {
        self.records
            .partition_point(|record| record.number < number)
            .min(self.records.len().saturating_sub(1))
    }

    /// The places of the graphs whose names hold some text in any letter case, the closest matches first.
    pub fn search(&self, text: &str) -> Vec<usize> {
        let text = text.trim().to_lowercase();
        let closeness = |(place, record): (usize, &Record)| {
            let name = record.name.as_ref()?.to_lowercase();
            Some((name.find(&text)? > 0, name.len(), place))
        };
        self.records.iter().enumerate().filter_map(closeness).sorted_unstable().map(|found| found.2).collect()
    }

    /// The graphs at these places, with their numbers, labels and classes unchanged.
    pub fn subset(&self, places: &[usize]) -> Self {
        fn pick<T: Clone>(all: &[T], places: &[usize]) -> Vec<T> {
            places.iter().map(|&place| all[place].clone()).collect()
        }
        let column =
            |column: &Column| Column { name: column.name.clone(), values: pick(&column.values, places) };
        Self {
            name: self.name.clone(),
            graphs: pick(&self.graphs, places),
            records: pick(&self.records, places),
            labels: self.labels.clone(),
            classes: self.classes.clone(),
            edge_labels: self.edge_labels.clone(),
            columns: self.columns.iter().map(column).collect(),
            notes: self.notes.clone(),
            guesses: self.guesses.clone(),
        }
    }
}
