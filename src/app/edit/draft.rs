//! Changing a copy of a graph, and spelling the changes for a link.

use std::{
    collections::{BTreeMap, BTreeSet},
    fmt,
    str::FromStr,
};

use itertools::Itertools;

use crate::{Error, Result, base::words::grouped, graph::Graph};

/// The most steps in a [`Script`].
pub const MOST_STEPS: usize = 500;
/// The nodes in a ring that [`Edit::Ring`] adds.
const RING: usize = 6;

/// One change to a [`Draft`]. A node is named by its id, which it keeps when others are removed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Edit {
    /// Removes everything.
    Clear,
    /// Adds a node.
    Add {
        /// Its label.
        label: u32,
        /// The node that it is linked to, if any.
        to: Option<u32>,
    },
    /// Adds a ring of six.
    Ring {
        /// The label of its new nodes.
        label: u32,
        /// Nothing, a node to hang it from, or the ends of an edge that it shares.
        on: Vec<u32>,
    },
    /// Removes nodes with their edges.
    Drop(Vec<u32>),
    /// Adds an edge.
    Join(u32, u32),
    /// Removes an edge.
    Cut(u32, u32),
    /// Changes a node's label.
    Label {
        /// Its new label.
        label: u32,
        /// The node.
        node: u32,
    },
}

impl Edit {
    /// Whether it adds nodes or edges, so that the graph must be laid out afresh.
    pub fn adds(&self) -> bool {
        matches!(self, Self::Add { .. } | Self::Ring { .. } | Self::Join(..))
    }
}

/// A word, then its labels and nodes counted from 1: `cut:3-4`.
impl fmt::Display for Edit {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let (word, numbers) = match self {
            Self::Clear => return out.write_str("clear"),
            Self::Add { label, to } => ("add", [&[*label], to.as_slice()].concat()),
            Self::Ring { label, on } => ("ring", [&[*label], &on[..]].concat()),
            Self::Drop(nodes) => ("drop", nodes.clone()),
            Self::Join(a, b) => ("join", vec![*a, *b]),
            Self::Cut(a, b) => ("cut", vec![*a, *b]),
            Self::Label { label, node } => ("label", vec![*label, *node]),
        };
        write!(out, "{word}:{}", numbers.iter().map(|number| number + 1).join("-"))
    }
}

impl FromStr for Edit {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let unknown = || Error::refused(format!("\"{text}\" is not an edit"));
        let Some((word, numbers)) = text.split_once(':') else {
            return (text == "clear").then_some(Self::Clear).ok_or_else(unknown);
        };
        let from_one = |number: &str| number.parse::<u32>().ok()?.checked_sub(1);
        let numbers: Vec<u32> =
            numbers.split('-').map(from_one).collect::<Option<_>>().ok_or_else(unknown)?;
        Ok(match (word, &numbers[..]) {
            ("add", &[label]) => Self::Add { label, to: None },
            ("add", &[label, to]) => Self::Add { label, to: Some(to) },
            ("ring", &[label, ref on @ ..]) if on.len() <= 2 => Self::Ring { label, on: on.to_vec() },
            ("drop", _) => Self::Drop(numbers),
            ("join", &[a, b]) => Self::Join(a, b),
            ("cut", &[a, b]) => Self::Cut(a, b),
            ("label", &[label, node]) => Self::Label { label, node },
            _ => return Err(unknown()),
        })
    }
}

/// The edits made to a copy, spelled `copy,drop:1-2,add:1-3`.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Script(pub Vec<Edit>);

impl FromStr for Script {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        match text.split(',').collect_vec()[..] {
            ["copy", ref steps @ ..] if steps.len() <= MOST_STEPS => {
                steps.iter().map(|step| step.parse()).try_collect().map(Self)
            }
            ["copy", ..] => {
                Err(Error::refused(format!("A copy takes at most {} edits.", grouped(MOST_STEPS))))
            }
            _ => Err(Error::refused("a list of edits starts with \"copy\"")),
        }
    }
}

/// A graph that can be changed. A copy's ids are the original's node numbers, and no id is used twice.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Draft {
    labels: BTreeMap<u32, u32>,
    edges: BTreeSet<(u32, u32)>,
    next_id: u32,
}

impl Draft {
    /// A copy of a graph.
    pub fn of(graph: &Graph) -> Self {
        Self {
            labels: graph.nodes().zip(graph.labels().iter().copied()).collect(),
            edges: graph.edges().collect(),
            next_id: graph.node_count() as u32,
        }
    }

    /// The id of each node of [`Draft::graph`], ascending.
    pub fn ids(&self) -> Vec<u32> {
        self.labels.keys().copied().collect()
    }

    /// The graph as it now is. Takes O(edges × log nodes) time.
    pub fn graph(&self) -> Graph {
        let ids = self.ids();
        let number = |id: u32| ids.partition_point(|&other| other < id) as u32;
        let edges = self.edges.iter().map(|&(a, b)| (number(a), number(b))).collect_vec();
        Graph::new(self.labels.values().copied().collect(), &edges)
    }

    /// Makes an edit and says so, unless it names a node, an edge or a label that is not there.
    pub fn apply(&mut self, edit: &Edit, label_count: usize) -> bool {
        if !self.allows(edit, label_count) {
            return false;
        }
        match *edit {
            Edit::Clear => *self = Self::default(),
            Edit::Add { label, to } => {
                let node = self.add(label);
                self.edges.extend(to.map(|to| edge(to, node)));
            }
            Edit::Ring { label, ref on } => {
                let mut ring = if on.len() == 2 { on.clone() } else { Vec::new() };
                ring.resize_with(RING, || self.add(label));
                self.edges.extend(ring.iter().circular_tuple_windows().map(|(&a, &b)| edge(a, b)));
                self.edges.extend(on.iter().exactly_one().ok().map(|&node| edge(node, ring[0])));
            }
            Edit::Drop(ref nodes) => {
                nodes.iter().for_each(|node| _ = self.labels.remove(node));
                self.edges.retain(|(a, b)| self.labels.contains_key(a) && self.labels.contains_key(b));
            }
            Edit::Join(a, b) => _ = self.edges.insert(edge(a, b)),
            Edit::Cut(a, b) => _ = self.edges.remove(&edge(a, b)),
            Edit::Label { label, node } => _ = self.labels.insert(node, label),
        }
        true
    }

    fn allows(&self, edit: &Edit, label_count: usize) -> bool {
        let has = |nodes: &[u32]| nodes.iter().all(|node| self.labels.contains_key(node));
        let is_label = |label: u32| (label as usize) < label_count;
        let are_linked = |a: u32, b: u32| self.edges.contains(&edge(a, b));
        match *edit {
            Edit::Clear => true,
            Edit::Add { label, to } => is_label(label) && has(to.as_slice()),
            Edit::Ring { label, ref on } => {
                is_label(label) && if let [a, b] = on[..] { are_linked(a, b) } else { has(on) }
            }
            Edit::Drop(ref nodes) => has(nodes),
            Edit::Join(a, b) => a != b && has(&[a, b]),
            Edit::Cut(a, b) => are_linked(a, b),
            Edit::Label { label, node } => is_label(label) && has(&[node]),
        }
    }

    fn add(&mut self, label: u32) -> u32 {
        self.labels.insert(self.next_id, label);
        self.next_id += 1;
        self.next_id - 1
    }
}

fn edge(a: u32, b: u32) -> (u32, u32) {
    (a.min(b), a.max(b))
}
