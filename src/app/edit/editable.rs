use std::collections::{BTreeMap, BTreeSet};

use itertools::Itertools;

use super::edits::Edit;
use crate::graph::Graph;

/// The nodes in a ring that [`Edit::Ring`] adds.
const RING_SIZE: usize = 6;

/// A graph that can be changed. The original's nodes have their numbers as ids, and no id is used twice.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct EditableGraph {
    labels: BTreeMap<u32, u32>,
    edges: BTreeSet<(u32, u32)>,
    next_id: u32,
}

impl EditableGraph {
    pub fn of(graph: &Graph) -> Self {
        Self {
            labels: graph.nodes().zip(graph.labels().iter().copied()).collect(),
            edges: graph.edges().collect(),
            next_id: graph.node_count() as u32,
        }
    }

    /// The id of each node of [`EditableGraph::graph`], ascending.
    pub fn ids(&self) -> Vec<u32> {
        self.labels.keys().copied().collect()
    }

    /// The current graph. Takes O(edges × log nodes) time.
    pub fn graph(&self) -> Graph {
        let ids = self.ids();
        let number = |id: u32| ids.partition_point(|&other| other < id) as u32;
        let edges = self.edges.iter().map(|&(a, b)| (number(a), number(b))).collect_vec();
        Graph::new(self.labels.values().copied().collect(), &edges)
    }

    /// Applies an edit. Returns false and changes nothing if it names a node, an edge or a label that does not exist.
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
                ring.resize_with(RING_SIZE, || self.add(label));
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
            Edit::Move { .. } => {}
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
            Edit::Move { node, .. } => has(&[node]),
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
