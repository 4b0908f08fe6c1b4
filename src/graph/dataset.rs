use itertools::Itertools;
use rustc_hash::FxHashSet;
use serde::{Deserialize, Serialize};

use super::{
    TimedEdges,
    labeled::{Graph, check_finite, check_length},
};
use crate::{
    Error, Result,
    base::{Guess, Note, Ordered, format::rounded},
};

/// A node label, an edge label or a class.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "bindings", derive(tsify::Tsify))]
pub struct Category {
    /// As the data files write it, such as `0`.
    pub code: String,
    /// What it stands for, such as `C`, or else the code again. Two datasets are matched by this.
    pub name: String,
}

impl Category {
    /// One whose code and name are the same.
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
    pub name: String,
    /// The values as written; empty where one is missing.
    pub values: Vec<String>,
}

impl Column {
    /// Whether most values are distinct text, such as identifiers, and so are of no use for colouring or grouping.
    pub fn is_names(&self) -> bool {
        let words = self.values.iter().filter(|value| !value.is_empty() && value.parse::<f64>().is_err());
        self.values.len() > 10 && words.collect::<FxHashSet<_>>().len() * 2 > self.values.len()
    }

    /// Whether each value stands for two graphs or more on average, as a class's does.
    pub fn has_classes(&self) -> bool {
        let given = self.values.iter().filter(|value| !value.is_empty());
        2 * given.clone().collect::<FxHashSet<_>>().len() <= given.count()
    }

    /// Whether its values put the graphs into three groups or more, and are not measurements.
    pub fn has_groups(&self) -> bool {
        let is_measured = |value: &String| value.parse().is_ok_and(|number: f64| number.fract() != 0.0);
        let distinct = || self.values.iter().collect::<FxHashSet<_>>().len();
        !self.values.iter().any(is_measured) && (3..self.values.len()).contains(&distinct())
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
    /// Its position in the files, from 1. Entries that could not be read leave gaps.
    pub number: usize,
    pub name: Option<String>,
    /// Its SMILES as written, if it was read from SMILES.
    pub smiles: Option<String>,
    /// What is to be predicted of it, where that is known.
    pub target: Option<Target>,
    /// Each node's name, or empty.
    pub node_names: Vec<String>,
    /// Further attributes of its nodes.
    pub node_columns: Vec<Column>,
    /// Where its nodes are drawn, if that is at their own coordinates; or empty. The y axis points up.
    pub coordinates: Vec<[f64; 2]>,
}

impl Record {
    /// A node's name, or else its number from 1.
    pub fn node_name(&self, node: u32) -> String {
        self.node_names.get(node as usize).cloned().unwrap_or_else(|| (node + 1).to_string())
    }

    /// Its index into the dataset's classes, if its target is a class.
    pub fn class(&self) -> Option<u32> {
        match self.target? {
            Target::Class(class) => Some(class),
            Target::Value(_) => None,
        }
    }

    /// Its value, if its target is a number.
    pub fn value(&self) -> Option<f64> {
        match self.target? {
            Target::Class(_) => None,
            Target::Value(value) => Some(value),
        }
    }
}

/// Graphs that share their labels, with their classes or values.
///
/// ```
/// use lsek::{Dataset, Graph};
///
/// let water = Graph::from_edges(vec![1, 8, 1], &[(0, 1), (1, 2)])?;
/// let ozone = Graph::from_edges(vec![8, 8, 8], &[(0, 1), (1, 2)])?;
/// let molecules = Dataset::from_graphs(vec![water, ozone])
///     .with_label_names(|number| if number == "1" { "H" } else { "O" }.into())?
///     .with_classes(&["safe", "toxic"])?;
/// assert!(molecules.label_names().eq(["H", "O"]));
/// # Ok::<(), lsek::Error>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Dataset {
    pub(crate) name: String,
    /// The graphs, in file order.
    pub(crate) graphs: Vec<Graph>,
    /// One record for each graph.
    pub(crate) records: Vec<Record>,
    /// The node labels. A set without any has one, which all nodes share.
    pub(crate) labels: Vec<Category>,
    /// Set where the files give labels only as numbers, which another set may use for other things. It is a digest
    /// of the set as it was read, so that the set's own subsets still match each other.
    pub(crate) label_code_origin: Option<u32>,
    /// The classes, if any.
    pub(crate) classes: Vec<Category>,
    /// The edge labels, if any. Bonds are named `single`, `double`, `triple` and `aromatic`.
    pub(crate) edge_labels: Vec<Category>,
    /// The names of the columns of [`Graph::attributes`], where the files give them.
    pub(crate) attribute_names: Vec<String>,
    /// Further attributes of the graphs.
    pub(crate) columns: Vec<Column>,
    /// When each edge was present, if the files say so; or why their times cannot be read. The graphs do not
    /// depend on the times, so that error is raised only when a timeline is asked for.
    pub(crate) timed: Option<Box<Result<TimedEdges>>>,
    /// What was assumed and cleaned in reading it.
    pub(crate) notes: Vec<Note>,
    /// The reader's choices that a setting can overrule.
    pub(crate) guesses: Vec<Guess>,
}

impl Dataset {
    /// A dataset with no targets, whose node and edge labels are named by their numbers.
    ///
    /// Its graphs' labels become indices into [`Dataset::label_names`], so the numbers may be as large as you like.
    pub fn from_graphs(mut graphs: Vec<Graph>) -> Self {
        let mut labels = compact(graphs.iter_mut().map(Graph::labels_mut).collect());
        labels.resize_with(labels.len().max(1), || Category::plain(0));
        Self {
            name: "the dataset".into(),
            records: (1..=graphs.len()).map(|number| Record { number, ..Record::default() }).collect(),
            edge_labels: compact(graphs.iter_mut().map(|graph| &mut graph.edge_labels[..]).collect()),
            labels,
            graphs,
            ..Self::default()
        }
    }

    /// Names the node labels, given each one's present name. Fitted models match labels by these names.
    pub fn with_label_names(mut self, mut name: impl FnMut(&str) -> String) -> Result<Self> {
        self.labels.iter_mut().for_each(|label| label.name = name(&label.name));
        let repeated = self.label_names().duplicates().next().map(String::from);
        match repeated {
            Some(name) => Err(Error::InvalidData(format!("two labels are named {name}"))),
            None => Ok(Self { label_code_origin: None, ..self }),
        }
    }

    /// Gives each graph a class, replacing any target that it had. Classes are numbered in sorted order.
    pub fn with_classes<C: Ord + ToString>(mut self, classes: &[C]) -> Result<Self> {
        check_length("classes", classes.len(), self.graphs.len())?;
        let distinct = classes.iter().ordered().dedup().collect_vec();
        for (record, class) in self.records.iter_mut().zip(classes) {
            record.target = Some(Target::Class(distinct.partition_point(|&other| other < class) as u32));
        }
        Ok(Self {
            classes: distinct.into_iter().map(|class| Category::plain(class.to_string())).collect(),
            ..self
        })
    }

    /// Gives each graph a number to predict, replacing any target that it had.
    pub fn with_values(mut self, values: &[f64]) -> Result<Self> {
        check_length("values", values.len(), self.graphs.len())?;
        check_finite("values", values)?;
        self.records
            .iter_mut()
            .zip(values)
            .for_each(|(record, &value)| record.target = Some(Target::Value(value)));
        Ok(Self { classes: Vec::new(), ..self })
    }

    /// The graphs, in file order.
    pub fn graphs(&self) -> &[Graph] {
        &self.graphs
    }

    /// The name of each node label, in the order of the indices in [`Graph::labels`].
    pub fn label_names(&self) -> impl Iterator<Item = &str> {
        self.labels.iter().map(|label| label.name.as_str())
    }

    /// The name of each class, in the order of the indices in [`Target::Class`].
    pub fn class_names(&self) -> impl Iterator<Item = &str> {
        self.classes.iter().map(|class| class.name.as_str())
    }

    /// Each graph's class or value, where it has one.
    pub fn targets(&self) -> impl Iterator<Item = Option<Target>> {
        self.records.iter().map(|record| record.target)
    }

    /// What was assumed and cleaned in reading it.
    pub fn notes(&self) -> &[Note] {
        &self.notes
    }

    /// As [`Dataset::subset`], keeping only the node labels that occur, so that any other counts as unseen.
    pub(crate) fn subset_with_own_labels(&self, indices: &[usize]) -> Self {
        let mut subset = self.subset(indices);
        let used = renumber(subset.graphs.iter_mut().map(Graph::labels_mut).collect());
        subset.labels = used.into_iter().map(|label| self.labels[label as usize].clone()).collect();
        subset
    }

    /// Whether what is to be predicted is a number.
    pub(crate) fn has_values(&self) -> bool {
        self.records.iter().any(|record| record.value().is_some())
    }

    /// Whether its nodes are atoms with known hydrogens, charges and aromaticity.
    pub(crate) fn has_atoms(&self) -> bool {
        self.graphs.iter().any(|graph| !graph.atoms.is_empty())
    }

    /// Whether its graphs are molecules, as their atoms or the names of their edge labels show.
    pub(crate) fn has_bonds(&self) -> bool {
        let is_bond = |label: &Category| matches!(&*label.name, "single" | "double" | "triple" | "aromatic");
        self.edge_labels.iter().any(is_bond) || self.has_atoms()
    }

    /// How many numeric attributes a node has.
    pub(crate) fn attribute_count(&self) -> usize {
        self.graphs.iter().map(|graph| graph.attributes.columns()).max().unwrap_or(0)
    }

    /// The value that its reader took for a setting.
    pub(crate) fn guessed(&self, setting: &str) -> Option<&str> {
        self.guesses.iter().find(|guess| guess.setting == setting).map(|guess| guess.value.as_str())
    }

    /// What its numeric target is called.
    pub(crate) fn target_name(&self) -> &str {
        self.guessed("target").unwrap_or("value")
    }

    /// The class of a graph, if it has one.
    pub(crate) fn class_of(&self, graph: usize) -> Option<&Category> {
        self.records[graph].class().map(|class| &self.classes[class as usize])
    }

    /// A graph's class or value as a reader sees it, or nothing if it has neither.
    pub(crate) fn target_text(&self, graph: usize) -> String {
        let class = self.class_of(graph).map(|class| class.title("class"));
        class.or(self.records[graph].value().map(|value| rounded(value, 3))).unwrap_or_default()
    }

    /// A graph's title: `Graph 3`, or `3 · caffeine` if it has a name.
    pub(crate) fn title_of(&self, graph: usize) -> String {
        let Record { number, name, .. } = &self.records[graph];
        name.as_ref().map_or_else(|| format!("Graph {number}"), |name| format!("{number} · {name}"))
    }

    /// The index of the graph with this number. Failing that, the index of the next graph, or of the last.
    pub(crate) fn index_of(&self, number: usize) -> usize {
        self.records
            .partition_point(|record| record.number < number)
            .min(self.records.len().saturating_sub(1))
    }

    /// The indices of the graphs whose names contain `text` in any letter case, the closest matches first.
    pub(crate) fn search(&self, text: &str) -> Vec<usize> {
        let text = text.trim().to_lowercase();
        let closeness = |(index, record): (usize, &Record)| {
            let name = record.name.as_ref()?.to_lowercase();
            Some((name.find(&text)? > 0, name.len(), index))
        };
        self.records.iter().enumerate().filter_map(closeness).ordered().map(|found| found.2).collect()
    }

    /// The graphs at these indices, with their labels and targets.
    ///
    /// # Panics
    /// If an index is out of range.
    pub fn subset(&self, indices: &[usize]) -> Self {
        fn pick<T: Clone>(all: &[T], indices: &[usize]) -> Vec<T> {
            indices.iter().map(|&index| all[index].clone()).collect()
        }
        let column =
            |column: &Column| Column { name: column.name.clone(), values: pick(&column.values, indices) };
        Self {
            name: self.name.clone(),
            graphs: pick(&self.graphs, indices),
            records: pick(&self.records, indices),
            labels: self.labels.clone(),
            label_code_origin: self.label_code_origin,
            classes: self.classes.clone(),
            edge_labels: self.edge_labels.clone(),
            attribute_names: self.attribute_names.clone(),
            columns: self.columns.iter().map(column).collect(),
            timed: None,
            notes: self.notes.clone(),
            guesses: self.guesses.clone(),
        }
    }
}

/// Renumbers labels from 0 without gaps, and returns the old number of each.
fn renumber(mut lists: Vec<&mut [u32]>) -> Vec<u32> {
    let used: FxHashSet<u32> = lists.iter().flat_map(|list| list.iter().copied()).collect();
    let used = used.into_iter().sorted_unstable().collect_vec();
    for label in lists.iter_mut().flat_map(|list| list.iter_mut()) {
        *label = used.partition_point(|other| other < label) as u32;
    }
    used
}

/// As [`renumber`], with each label named by its old number.
fn compact(lists: Vec<&mut [u32]>) -> Vec<Category> {
    renumber(lists).into_iter().map(Category::plain).collect()
}
