//! What the entries of a vector count: nodes with their surroundings, graphlets, and pairs of nodes.

use crate::{
    base::Shape,
    graph::{AtomState, Graph, Refiner},
};

/// How much a node's label says of it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Level {
    /// Its label after this many rounds of refinement.
    Round(u8),
    /// Its own label with its [`AtomState`].
    Detail,
}

impl Level {
    /// A node's own label.
    pub const PLAIN: Self = Self::Round(0);

    /// How many steps around a node its label describes.
    pub fn radius(self) -> usize {
        if let Self::Round(round) = self { round.into() } else { 0 }
    }
}

/// The label of each node of one graph, at every level.
pub struct NodeLabels {
    pub by_round: Vec<Vec<u32>>,
    /// Empty where it equals the plain label.
    detail: Vec<u32>,
}

impl NodeLabels {
    pub fn new(graph: &Graph, refiner: &mut Refiner, uses_atoms: bool) -> Self {
        let detail = |(node, label): (usize, &u32)| {
            label << AtomState::BITS | graph.atoms.get(node).copied().unwrap_or_default().code()
        };
        let detail =
            if uses_atoms { graph.labels().iter().enumerate().map(detail).collect() } else { Vec::new() };
        Self { by_round: refiner.refine(graph), detail }
    }

    pub fn at(&self, level: Level) -> &[u32] {
        match level {
            Level::Detail if !self.detail.is_empty() => &self.detail,
            _ => &self.by_round[level.radius()],
        }
    }
}

/// A piece of a graph that a kernel counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Fragment {
    /// The level of the labels in its kind.
    pub level: Level,
    pub kind: FragmentKind,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum FragmentKind {
    /// A node with this label.
    Node(u32),
    /// A shape whose root has this label.
    Graphlet(Shape, u32),
    /// Two nodes with these labels, at this distance.
    Path([u32; 2], u32),
}

impl Fragment {
    /// Its shape and root, if it is a graphlet under a plain label, as in the paper.
    pub fn as_plain_graphlet(self) -> Option<(Shape, u32)> {
        match (self.level, self.kind) {
            (Level::PLAIN, FragmentKind::Graphlet(shape, label)) => Some((shape, label)),
            _ => None,
        }
    }
}
