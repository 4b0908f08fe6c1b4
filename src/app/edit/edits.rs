//! The edits that can be made to a graph, and their text form in links.

use std::{fmt, str::FromStr};

use itertools::Itertools;

use crate::{Error, Result, base::format::grouped};

/// The most steps in an [`EditList`].
pub const MAX_STEPS: usize = 500;

/// One change to a graph. A node is named by its id, which it keeps when others are removed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Edit {
    /// Removes everything.
    Clear,
    /// Adds a node.
    Add {
        label: u32,
        /// The node that it is linked to, if any.
        to: Option<u32>,
    },
    /// Adds a ring of six.
    Ring {
        /// The label of its new nodes.
        label: u32,
        /// Nothing, a node to attach it to, or the ends of an edge that it shares.
        on: Vec<u32>,
    },
    /// Removes nodes with their edges.
    Drop(Vec<u32>),
    /// Adds an edge.
    Join(u32, u32),
    /// Removes an edge.
    Cut(u32, u32),
    /// Changes a node's label.
    Label { label: u32, node: u32 },
    /// Moves a node in the drawing. The graph and its counts do not change.
    Move {
        node: u32,
        /// Its position, in hundredths of an edge's length.
        hundredths: [i32; 2],
    },
}

impl Edit {
    /// Moves a node to a position that is given in edge lengths.
    pub fn moving(node: u32, to: [f32; 2]) -> Self {
        Self::Move { node, hundredths: to.map(|length| (length * 100.0).round() as i32) }
    }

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
            Self::Move { node, hundredths: [x, y] } => return write!(out, "move:{}_{x}_{y}", node + 1),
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
        if let ("move", Some([node, x, y])) = (word, numbers.split('_').collect_array()) {
            let parse =
                || Some(Self::Move { node: from_one(node)?, hundredths: [x.parse().ok()?, y.parse().ok()?] });
            return parse().ok_or_else(unknown);
        }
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

/// The edits made to a copy of a graph, written as `copy,drop:1-2,add:1-3`.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct EditList(pub Vec<Edit>);

impl FromStr for EditList {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        match text.split(',').collect_vec()[..] {
            ["copy", ref steps @ ..] if steps.len() <= MAX_STEPS => {
                steps.iter().map(|step| step.parse()).try_collect().map(Self)
            }
            ["copy", ..] => {
                Err(Error::refused(format!("A copy takes at most {} edits.", grouped(MAX_STEPS))))
            }
            _ => Err(Error::refused("a list of edits starts with \"copy\"")),
        }
    }
}
