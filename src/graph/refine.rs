//! Weisfeiler-Lehman refinement: each round gives a node a new label from its own and its neighbours' labels.

use std::{hash::BuildHasher, sync::Arc};

use hashbrown::HashTable;
use rustc_hash::FxBuildHasher;
use serde::{Deserialize, Serialize};

use super::Graph;

/// One round's signatures, each a node's label followed by its neighbours' in ascending order. Where edge labels
/// count, each neighbour's label is followed by its edge's.
/// They share one allocation, since a set of proteins has millions.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
// Hashes differ between platforms, so the table is rebuilt.
#[serde(into = "Vec<Vec<u32>>", from = "Vec<Vec<u32>>")]
struct Signatures {
    joined: Vec<u32>,
    ends: Vec<usize>,
    /// Each signature's hash and number.
    numbers: HashTable<(u32, u32)>,
}

/// Repeats a hash in both halves, since the table takes its slot from the low bits and its tag from the high bits.
fn widened(hash: u32) -> u64 {
    u64::from(hash) << 32 | u64::from(hash)
}

fn hash_of(signature: &[u32]) -> u32 {
    FxBuildHasher.hash_one(signature) as u32
}

impl From<Signatures> for Vec<Vec<u32>> {
    fn from(signatures: Signatures) -> Self {
        (0..signatures.ends.len()).map(|number| signatures.get(number).to_vec()).collect()
    }
}

impl From<Vec<Vec<u32>>> for Signatures {
    fn from(lists: Vec<Vec<u32>>) -> Self {
        let mut signatures = Self::default();
        lists.iter().for_each(|signature| signatures.add(hash_of(signature), signature));
        signatures
    }
}

impl Signatures {
    fn get(&self, number: usize) -> &[u32] {
        &self.joined[number.checked_sub(1).map_or(0, |before| self.ends[before])..self.ends[number]]
    }

    fn find(&self, hash: u32, signature: &[u32]) -> Option<usize> {
        let matches = |&(other, number): &(u32, u32)| other == hash && self.get(number as usize) == signature;
        self.numbers.find(widened(hash), matches).map(|found| found.1 as usize)
    }

    fn add(&mut self, hash: u32, signature: &[u32]) {
        self.numbers.insert_unique(widened(hash), (hash, self.ends.len() as u32), |entry| widened(entry.0));
        self.joined.extend_from_slice(signature);
        self.ends.push(self.joined.len());
    }
}

/// A dictionary of refined labels, so that equal neighbourhoods get the same label in every graph.
#[derive(Debug, Default, Serialize, Deserialize)]
pub struct Refiner {
    fitted: Option<Arc<Refiner>>,
    rounds: Vec<Signatures>,
    uses_edge_labels: bool,
}

impl Refiner {
    /// An empty dictionary for this many rounds.
    pub fn new(rounds: usize) -> Self {
        Self { fitted: None, rounds: vec![Signatures::default(); rounds], uses_edge_labels: false }
    }

    /// Sets whether a neighbour is also told by the label of the edge to it.
    pub fn with_edge_labels(self, uses_edge_labels: bool) -> Self {
        Self { uses_edge_labels, ..self }
    }

    pub fn uses_edge_labels(&self) -> bool {
        self.uses_edge_labels
    }

    pub fn rounds(&self) -> usize {
        self.rounds.len()
    }

    /// A dictionary for new graphs, which agrees with `fitted` and leaves it unchanged.
    pub fn extending(fitted: &Arc<Self>) -> Self {
        Self {
            fitted: Some(Arc::clone(fitted)),
            ..Self::new(fitted.rounds()).with_edge_labels(fitted.uses_edge_labels)
        }
    }

    /// Each node's label after 0, 1, 2, … rounds. Each round numbers its labels from 0.
    ///
    /// Takes time in proportion to rounds × edges.
    pub fn refine(&mut self, graph: &Graph) -> Vec<Vec<u32>> {
        let mut history = vec![graph.labels().to_vec()];
        let mut signature = Vec::new();
        let edge_labels = self.uses_edge_labels.then(|| graph.neighbour_edge_labels());
        for round in 0..self.rounds.len() {
            let before = &history[round];
            let refined = graph.nodes().map(|node| {
                signature.clear();
                signature.push(before[node as usize]);
                let neighbours = graph.neighbours(node).iter().map(|&other| before[other as usize]);
                match &edge_labels {
                    None => {
                        signature.extend(neighbours);
                        signature[1..].sort_unstable();
                    }
                    Some(edge_labels) => {
                        let own = &edge_labels[graph.lists().0[node as usize] as usize..];
                        signature.extend(neighbours.zip(own).flat_map(|(label, &edge)| [label, edge]));
                        signature[1..].as_chunks_mut::<2>().0.sort_unstable();
                    }
                }
                let hash = hash_of(&signature);
                let label = self.find(round, hash, &signature).unwrap_or_else(|| {
                    self.rounds[round].add(hash, &signature);
                    self.known(round) - 1
                });
                label as u32
            });
            history.push(refined.collect());
        }
        history
    }

    /// What each label after `round` rounds (from 1) stands for: the node's label one round earlier, then
    /// its neighbours', each with its edge's if those are used.
    pub fn signatures(&self, round: usize) -> Vec<&[u32]> {
        let mut signatures = self.fitted.as_ref().map_or_else(Vec::new, |fitted| fitted.signatures(round));
        let own = &self.rounds[round - 1];
        signatures.extend((0..own.ends.len()).map(|number| own.get(number)));
        signatures
    }

    fn find(&self, round: usize, hash: u32, signature: &[u32]) -> Option<usize> {
        let fitted = self.fitted.as_ref().and_then(|fitted| fitted.find(round, hash, signature));
        fitted.or_else(|| Some(self.inherited(round) + self.rounds[round].find(hash, signature)?))
    }

    fn inherited(&self, round: usize) -> usize {
        self.fitted.as_ref().map_or(0, |fitted| fitted.known(round))
    }

    fn known(&self, round: usize) -> usize {
        self.inherited(round) + self.rounds[round].ends.len()
    }
}
