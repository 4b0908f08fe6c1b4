use petgraph::visit::{EdgeRef, IntoEdgeReferences, IntoNodeReferences, NodeIndexable, NodeRef};
use serde::{Deserialize, Serialize};

use crate::base::{Matrix, packed};

/// A simple undirected graph with one label a node. Nodes are numbered from 0.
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
}

/// What had to go to make a list of edges a simple graph.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Cleaned {
    /// Edges from a node to itself.
    pub loops: usize,
    /// Edges that were listed before, in either direction.
    pub repeats: usize,
}

impl Graph {
    /// A graph with a node for each label. Loops are dropped and repeated edges merged.
    ///
    /// # Panics
    /// If an edge names a node that has no label.
    pub fn new(labels: Vec<u32>, edges: &[(u32, u32)]) -> Self {
        Self::cleaned(labels, edges).0
    }

    /// As [`Graph::new`], and says what was dropped.
    pub fn cleaned(labels: Vec<u32>, edges: &[(u32, u32)]) -> (Self, Cleaned) {
        let links = || edges.iter().filter(|(a, b)| a != b).map(|&(a, b)| (a.min(b), a.max(b)));
        let (starts, mut later) = bucket(labels.len(), links);
        let listed = later.len();
        let mut simple = Vec::with_capacity(listed);
        for (node, row) in (0..).zip(starts.windows(2)) {
            let row = &mut later[row[0] as usize..row[1] as usize];
            row.sort_unstable();
            simple.extend(row.chunk_by(u32::eq).map(|same| (node, same[0])));
        }
        // Edges in this order reach each node's bucket already sorted.
        let (offsets, neighbours) =
            bucket(labels.len(), || simple.iter().flat_map(|&(a, b)| [(a, b), (b, a)]));
        let cleaned = Cleaned { loops: edges.len() - listed, repeats: listed - simple.len() };
        (Self::from_sorted_lists(labels, offsets, neighbours), cleaned)
    }

    /// The graph of rows that list each edge once in each direction, found more quickly than by
    /// [`Graph::new`]. For any other rows, the labels are given back.
    pub(crate) fn from_both_ways(labels: Vec<u32>, rows: &[(u32, u32)]) -> Result<Self, Vec<u32>> {
        let (offsets, mut neighbours) = bucket(labels.len(), || rows.iter().copied());
        let mut is_simple = true;
        for row in offsets.windows(2) {
            let row = &mut neighbours[row[0] as usize..row[1] as usize];
            row.sort_unstable();
            is_simple &= row.is_sorted_by(|a, b| a < b);
        }
        // Taken in order, the nodes that point to one must be its own sorted list.
        let mut next = offsets.clone();
        for (node, row) in (0..).zip(offsets.windows(2)) {
            for &other in &neighbours[row[0] as usize..row[1] as usize] {
                let place = &mut next[other as usize];
                is_simple &= other != node && neighbours.get(*place as usize) == Some(&node);
                *place += 1;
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
    pub fn from_sorted_lists(labels: Vec<u32>, offsets: Vec<u32>, neighbours: Vec<u32>) -> Self {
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

    /// The nodes' numbers.
    #[inline]
    pub fn nodes(&self) -> std::ops::Range<u32> {
        0..self.labels.len() as u32
    }

    /// A node's neighbours, in ascending order.
    #[inline]
    pub fn neighbours(&self, node: u32) -> &[u32] {
        &self.neighbours[self.offsets[node as usize] as usize..self.offsets[node as usize + 1] as usize]
    }

    /// The adjacency lists as [`Graph::from_sorted_lists`] takes them: offsets, then neighbours.
    #[inline]
    pub fn lists(&self) -> (&[u32], &[u32]) {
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

    /// Each edge once, as `(a, b)` with `a < b`, in ascending order.
    pub fn edges(&self) -> impl Iterator<Item = (u32, u32)> {
        self.nodes().flat_map(|a| self.neighbours(a).iter().filter(move |&&b| a < b).map(move |&b| (a, b)))
    }

    /// The same edges under other labels.
    pub fn relabeled(self, labels: Vec<u32>) -> Self {
        assert_eq!(labels.len(), self.labels.len(), "there must be a label for each node");
        Self { labels, ..self }
    }
}

/// Groups the second of each pair by the first, keeping their order. Gives offsets, then values.
fn bucket<I: Iterator<Item = (u32, u32)>>(buckets: usize, pairs: impl Fn() -> I) -> (Vec<u32>, Vec<u32>) {
    // Shifted by two, so that filling the buckets leaves each offset in its place.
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
