//! Histograms of labels under Weisfeiler-Lehman refinement.

use crate::base::SparseVector;

/// How many nodes have each label in each round. Takes time n log n a round.
pub fn histogram(labels_by_round: Vec<Vec<u32>>) -> SparseVector {
    let mut entries = Vec::with_capacity(labels_by_round.iter().map(Vec::len).sum());
    for (round, mut labels) in labels_by_round.into_iter().enumerate() {
        labels.sort_unstable();
        entries.extend(labels.chunk_by(u32::eq).map(|same| (key(round, same[0]), same.len() as f64)));
    }
    SparseVector::from_sorted(entries)
}

/// The sum of the nodes' weights for each label in each round.
pub fn weighted_histogram(labels_by_round: &[Vec<u32>], weights: &[f64]) -> SparseVector {
    let entries = labels_by_round.iter().enumerate().flat_map(|(round, labels)| {
        labels.iter().zip(weights).map(move |(&label, &weight)| (key(round, label), weight))
    });
    SparseVector::summing(entries.collect())
}

fn key(round: usize, label: u32) -> u64 {
    (round as u64) << SparseVector::ROUND_SHIFT | u64::from(label)
}
