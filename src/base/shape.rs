use serde::{Deserialize, Serialize};
use strum::{Display, EnumMessage, EnumString, VariantArray};

/// A small graph with one node marked as its root. The first twelve are the default set.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Hash,
    Serialize,
    Deserialize,
    Display,
    EnumString,
    EnumMessage,
    VariantArray,
)]
#[cfg_attr(feature = "bindings", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
pub enum Shape {
    /// Three nodes in a row whose ends are not linked, rooted at an end.
    Wedge,
    /// Three nodes all linked, rooted at any of them.
    Triangle,
    /// Four nodes in a row with no other link among them, rooted at an end.
    Path4,
    /// A centre with three neighbours that are not linked to each other, rooted at the centre.
    Star3,
    /// A ring of four with no link across it, rooted at any node.
    Cycle4,
    /// A triangle with a tail, rooted where the tail joins.
    Paw,
    /// Two triangles that share an edge, rooted at an end of that edge.
    Diamond,
    /// Four nodes all linked, rooted at any of them.
    Clique4,
    /// Any path through five nodes, rooted at an end.
    Path5,
    /// A centre with any four of its neighbours, rooted at the centre.
    Star4,
    /// Any ring of five, rooted at any node.
    Cycle5,
    /// Any ring of six, rooted at any node.
    Cycle6,
    /// Any path through six nodes, rooted at an end.
    Path6,
    /// Any path through seven nodes, rooted at an end.
    Path7,
    /// Any path through eight nodes, rooted at an end.
    Path8,
    /// Any path through nine nodes, rooted at an end.
    Path9,
    /// Any ring of seven, rooted at any node.
    Cycle7,
    /// Any ring of eight, rooted at any node.
    Cycle8,
    /// Any ring of nine, rooted at any node.
    Cycle9,
    /// Any ring of ten, rooted at any node.
    Cycle10,
    /// A centre with any five of its neighbours, rooted at the centre.
    Star5,
    /// A centre with any six of its neighbours, rooted at the centre.
    Star6,
    /// A centre with any seven of its neighbours, rooted at the centre.
    Star7,
    /// A centre with any eight of its neighbours, rooted at the centre.
    Star8,
}

/// How a shape's nodes are linked. Node 0 is the root.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Form {
    /// A path through this many nodes, in order.
    Path(usize),
    /// A cycle through this many nodes, in order.
    Cycle(usize),
    /// A centre with this many leaves.
    Star(usize),
    /// Four nodes with these edges.
    Four(&'static [(usize, usize)]),
}

impl Shape {
    /// Every shape, in the order of tables and vectors.
    pub const ALL: &'static [Self] = Self::VARIANTS;
    /// The default shapes.
    pub const TWELVE: &'static [Self] = Self::ALL.split_at(12).0;

    pub(crate) fn form(self) -> Form {
        match self {
            Self::Wedge => Form::Path(3),
            Self::Triangle => Form::Cycle(3),
            Self::Path4 => Form::Path(4),
            Self::Star3 => Form::Star(3),
            Self::Cycle4 => Form::Cycle(4),
            Self::Paw => Form::Four(&[(0, 1), (0, 2), (1, 2), (0, 3)]),
            Self::Diamond => Form::Four(&[(0, 1), (0, 2), (1, 2), (0, 3), (1, 3)]),
            Self::Clique4 => Form::Four(&[(0, 1), (0, 2), (1, 2), (0, 3), (1, 3), (2, 3)]),
            Self::Path5 => Form::Path(5),
            Self::Star4 => Form::Star(4),
            Self::Cycle5 => Form::Cycle(5),
            Self::Cycle6 => Form::Cycle(6),
            Self::Path6 => Form::Path(6),
            Self::Path7 => Form::Path(7),
            Self::Path8 => Form::Path(8),
            Self::Path9 => Form::Path(9),
            Self::Cycle7 => Form::Cycle(7),
            Self::Cycle8 => Form::Cycle(8),
            Self::Cycle9 => Form::Cycle(9),
            Self::Cycle10 => Form::Cycle(10),
            Self::Star5 => Form::Star(5),
            Self::Star6 => Form::Star(6),
            Self::Star7 => Form::Star(7),
            Self::Star8 => Form::Star(8),
        }
    }

    /// The number of nodes, `l` in the paper.
    pub fn node_count(self) -> usize {
        match self.form() {
            Form::Path(nodes) | Form::Cycle(nodes) => nodes,
            Form::Star(leaves) => leaves + 1,
            Form::Four(_) => 4,
        }
    }

    /// The number of edges, `d` in the paper.
    pub fn edge_count(self) -> usize {
        match self.form() {
            Form::Path(nodes) => nodes - 1,
            Form::Cycle(edges) | Form::Star(edges) => edges,
            Form::Four(edges) => edges.len(),
        }
    }

    /// Its edges, between nodes numbered from 0. Node 0 is the root.
    pub fn edges(self) -> Vec<(usize, usize)> {
        match self.form() {
            Form::Path(nodes) => (1..nodes).map(|node| (node - 1, node)).collect(),
            Form::Cycle(nodes) => (0..nodes).map(|node| (node, (node + 1) % nodes)).collect(),
            Form::Star(leaves) => (1..=leaves).map(|leaf| (0, leaf)).collect(),
            Form::Four(edges) => edges.to_vec(),
        }
    }

    /// How many of its nodes are in the root's position, and so how often one occurrence is counted.
    pub(crate) fn root_count(self) -> u128 {
        match (self, self.form()) {
            (Self::Clique4, _) => 4,
            (Self::Diamond, _) | (_, Form::Path(_)) => 2,
            (_, Form::Cycle(nodes)) => nodes as u128,
            (_, Form::Star(_) | Form::Four(_)) => 1,
        }
    }

    /// Whether only induced occurrences count: those with no extra edge among their nodes.
    pub fn is_induced(self) -> bool {
        self.node_count() <= 4
    }
}
