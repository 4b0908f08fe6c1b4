use petgraph::visit::{EdgeRef, IntoEdgeReferences, IntoNodeReferences, NodeIndexable, NodeRef};
use serde::{Deserialize, Serialize};

use super::atom::AtomState;
use crate::{
    Error, Result,
    base::{Matrix, packed},
};

/// A simple undirected graph with one label a node. Nodes are numbered from 0.
///
/// It may also hold a label and a weight for each edge, and numeric attributes for each node.
///
/// ```
/// let ethanol = lsek::Graph::from_edges(vec![6, 6, 8], &[(0, 1), (1, 2)])?.with_weights(vec![1.5, 1.4])?;
/// assert_eq!(ethanol.neighbours(1), [0, 2]);
/// assert!(lsek::Graph::from_edges(vec![6], &[(0, 1)]).is_err());
/// # Ok::<(), lsek::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Graph {
    #[serde(with = "packed")]
    offsets: Vec<u32>,
    #[serde(with = "packed")]
    neighbours: Vec<u32>,
    #[serde(with = "packed")]
    labels: Vec<u32>,
    /// Empty, or one for each edge in the order of [`Graph::edges`].
    #[serde(with = "packed")]
    pub(crate) edge_labels: Vec<u32>,
    /// Empty, or one for each edge in the order of [`Graph::edges`].
    #[serde(with = "packed")]
    pub(crate) weights: Vec<f64>,
    /// Empty, or a row for each node.
    pub(crate) attributes: Matrix,
    /// Empty, or in a molecule whose labels are its elements, one for each node.
    pub(crate) atoms: Vec<AtomState>,
}

/// The edges that were dropped to make a graph simple.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Cleaned {
    /// Edges from a node to itself.
    pub loops: usize,
    /// Edges that were listed before, in either direction.
    pub repeats: usize,
}

impl Graph {
    /// A graph with a node for each label. Loops are dropped and repeated edges merged.
    pub fn from_edges(labels: Vec<u32>, edges: &[(u32, u32)]) -> Result<Self> {
        match edges.iter().find(|&&(a, b)| a.max(b) as usize >= labels.len()) {
            Some(edge) => Err(Error::InvalidData(format!(
                "the edge {edge:?} does not fit a graph of {} nodes",
                labels.len()
            ))),
            None => Ok(Self::new(labels, edges)),
        }
    }

    /// Adds a label for each edge, in the order of [`Graph::edges`].
    pub fn with_edge_labels(self, edge_labels: Vec<u32>) -> Result<Self> {
        check_length("edge labels", edge_labels.len(), self.edge_count())?;
        Ok(Self { edge_labels, ..self })
    }

    /// Adds a weight for each edge, in the order of [`Graph::edges`].
    pub fn with_weights(self, weights: Vec<f64>) -> Result<Self> {
        check_length("weights", weights.len(), self.edge_count())?;
        check_finite("weights", &weights)?;
        Ok(Self { weights, ..self })
    }

    /// Adds `width` numeric attributes for each node, given node by node.
    pub fn with_attributes(self, width: usize, values: Vec<f64>) -> Result<Self> {
        check_length("attributes", values.len(), self.node_count().saturating_mul(width))?;
        check_finite("attributes", &values)?;
        Ok(Self { attributes: Matrix::new(self.node_count(), width, values), ..self })
    }

    /// Each edge's label in the order of [`Graph::edges`], or none at all.
    pub fn edge_labels(&self) -> &[u32] {
        &self.edge_labels
    }

    /// Each edge's weight in the order of [`Graph::edges`], or none at all.
    pub fn weights(&self) -> &[f64] {
        &self.weights
    }

    /// A row of numeric attributes for each node, or an empty matrix.
    pub fn attributes(&self) -> &Matrix {
        &self.attributes
    }

    /// As [`Graph::from_edges`], for edges that are known to be in range.
    pub(crate) fn new(labels: Vec<u32>, edges: &[(u32, u32)]) -> Self {
        Self::cleaned(labels, edges).0
    }

    /// As [`Graph::new`], and says what was dropped.
    pub(crate) fn cleaned(labels: Vec<u32>, edges: &[(u32, u32)]) -> (Self, Cleaned) {
        let links = || edges.iter().filter(|(a, b)| a != b).map(|&(a, b)| (a.min(b), a.max(b)));
        let (starts, mut later) = bucket(labels.len(), links);
        let listed = later.len();
        let mut simple = Vec::with_capacity(listed);
        for (node, &[start, end]) in (0..).zip(starts.array_windows()) {
            let row = &mut later[start as usize..end as usize];
            row.sort_unstable();
            simple.extend(row.chunk_by(u32::eq).map(|same| (node, same[0])));
        }
        // Edges in this order reach each node's bucket already sorted.
        let (offsets, neighbours) =
            bucket(labels.len(), || simple.iter().flat_map(|&(a, b)| [(a, b), (b, a)]));
        let cleaned = Cleaned { loops: edges.len() - listed, repeats: listed - simple.len() };
        (Self::from_sorted_lists(labels, offsets, neighbours), cleaned)
    }

    /// A faster [`Graph::new`] for rows that list each edge exactly once in each direction.
    /// For any other rows it returns the labels as its error.
    pub(crate) fn from_both_ways(
        labels: Vec<u32>,
        rows: &[(u32, u32)],
    ) -> std::result::Result<Self, Vec<u32>> {
        let (offsets, mut neighbours) = bucket(labels.len(), || rows.iter().copied());
        let mut is_simple = true;
        for &[start, end] in offsets.array_windows() {
            let row = &mut neighbours[start as usize..end as usize];
            row.sort_unstable();
            is_simple &= row.is_sorted_by(|a, b| a < b);
        }
        // The rows are symmetric if the nodes that point to each node, in order, equal its own sorted list.
        let mut next = offsets.clone();
        for (node, &[start, end]) in (0..).zip(offsets.array_windows()) {
            for &other in &neighbours[start as usize..end as usize] {
                let position = &mut next[other as usize];
                is_simple &= other != node && neighbours.get(*position as usize) == Some(&node);
                *position += 1;
            }
        }
        if is_simple && next[..labels.len()] == offsets[1..] {
            Ok(Self::from_sorted_lists(labels, offsets, neighbours))
        } else {
            Err(labels)
        }
    }

    /// Wraps adjacency lists that are already sorted, symmetric and free of loops and repeats:
    /// the neighbours of node `v` are `neighbours[offsets[v]..offsets[v + 1]]`.
    pub(crate) fn from_sorted_lists(labels: Vec<u32>, offsets: Vec<u32>, neighbours: Vec<u32>) -> Self {
        assert_eq!(
            offsets.len(),
            labels.len() + 1,
            "there must be an offset for each node and one for the end"
        );
        Self {
            offsets,
            neighbours,
            labels,
            edge_labels: Vec::new(),
            weights: Vec::new(),
            attributes: Matrix::default(),
            atoms: Vec::new(),
        }
    }

    /// A copy of any petgraph graph, with directions ignored and `label` giving each node's label.
    pub fn from_petgraph<G>(graph: G, mut label: impl FnMut(&G::NodeWeight) -> u32) -> Self
    where
        G: IntoNodeReferences + IntoEdgeReferences + NodeIndexable,
    {
        let mut numbers = vec![0; graph.node_bound()];
        let mut labels = Vec::new();
        for node in graph.node_references() {
            numbers[graph.to_index(node.id())] = labels.len() as u32;
            labels.push(label(node.weight()));
        }
        let number = |node| numbers[graph.to_index(node)];
        let edges: Vec<_> =
            graph.edge_references().map(|e| (number(e.source()), number(e.target()))).collect();
        Self::new(labels, &edges)
    }

    /// The number of nodes.
    #[inline]
    pub fn node_count(&self) -> usize {
        self.labels.len()
    }

    /// The number of edges.
    #[inline]
    pub fn edge_count(&self) -> usize {
        self.neighbours.len() / 2
    }

    #[inline]
    pub(crate) fn nodes(&self) -> std::ops::Range<u32> {
        0..self.labels.len() as u32
    }

    /// A node's neighbours, in ascending order.
    #[inline]
    pub fn neighbours(&self, node: u32) -> &[u32] {
        &self.neighbours[self.offsets[node as usize] as usize..self.offsets[node as usize + 1] as usize]
    }

    /// The adjacency lists as [`Graph::from_sorted_lists`] takes them: offsets, then neighbours.
    #[inline]
    pub(crate) fn lists(&self) -> (&[u32], &[u32]) {
        (&self.offsets, &self.neighbours)
    }

    /// How many neighbours a node has.
    #[inline]
    pub fn degree(&self, node: u32) -> usize {
        self.neighbours(node).len()
    }

    /// Whether two nodes are linked.
    #[inline]
    pub fn has_edge(&self, a: u32, b: u32) -> bool {
        self.neighbours(a).binary_search(&b).is_ok()
    }

    /// Each node's label, as an index into its dataset's labels.
    #[inline]
    pub fn labels(&self) -> &[u32] {
        &self.labels
    }

    pub(crate) fn labels_mut(&mut self) -> &mut [u32] {
        &mut self.labels
    }

    /// Each edge once, as `(a, b)` with `a < b`, in ascending order.
    pub fn edges(&self) -> impl Iterator<Item = (u32, u32)> {
        self.nodes().flat_map(|a| self.neighbours(a).iter().filter(move |&&b| a < b).map(move |&b| (a, b)))
    }

    /// The label of the edge to each neighbour of each node, in the order of [`Graph::lists`]; 0 if there are none.
    pub(crate) fn neighbour_edge_labels(&self) -> Vec<u32> {
        let mut labels = vec![0; self.neighbours.len()];
        // Edges in this order reach each node's list in its own order.
        let mut next = self.offsets.clone();
        for ((a, b), &label) in self.edges().zip(&self.edge_labels) {
            for end in [a, b] {
                labels[next[end as usize] as usize] = label;
                next[end as usize] += 1;
            }
        }
        labels
    }

    /// The same graph with other node labels.
    pub(crate) fn relabeled(self, labels: Vec<u32>) -> Self {
        assert_eq!(labels.len(), self.labels.len(), "there must be a label for each node");
        Self { labels, ..self }
    }
}

pub(super) fn check_length(what: &str, given: usize, expected: usize) -> Result<()> {
    let mismatch = || Error::InvalidData(format!("{given} {what} were given, and {expected} are needed"));
    (given == expected).then_some(()).ok_or_else(mismatch)
}

pub(super) fn check_finite(what: &str, values: &[f64]) -> Result<()> {
    match values.iter().find(|value| !value.is_finite()) {
        Some(value) => Err(Error::InvalidData(format!("{what} must be finite, and one is {value}"))),
        None => Ok(()),
    }
}

/// Groups the second of each pair by the first, keeping their order. Gives offsets, then values.
fn bucket<I: Iterator<Item = (u32, u32)>>(buckets: usize, pairs: impl Fn() -> I) -> (Vec<u32>, Vec<u32>) {
    // The counts are shifted by two, so that filling the buckets moves each offset to its final value.
    let mut offsets = vec![0; buckets + 2];
    pairs().for_each(|(key, _)| offsets[key as usize + 2] += 1);
    (2..offsets.len()).for_each(|key| offsets[key] += offsets[key - 1]);
    let mut values = vec![0; offsets[buckets + 1] as usize];
    pairs().for_each(|(key, value)| {
        values[offsets[key as usize + 1] as usize] = value;
        offsets[key as usize + 1] += 1;
    });
    offsets.pop();
    (offsets, values)
}
