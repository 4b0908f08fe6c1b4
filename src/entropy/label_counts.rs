//! Graphlet counts summed by the label of their root.

use std::sync::Arc;

use crate::{
    Result,
    base::{Shape, SparseVector, limits},
    exec::Executor,
    graph::{Graph, Refiner},
    graphlet::{LabelGroups, NodeCounts},
};

/// What one entry of a graph's vector measures.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct FeatureKey {
    /// How many rounds of refinement the label has had.
    pub round: usize,
    pub shape: Shape,
    /// The root's label after those rounds.
    pub label: u32,
}

const SHAPE_SHIFT: u32 = 32;

impl FeatureKey {
    /// Its key in a [`SparseVector`].
    pub fn key(self) -> u64 {
        (self.round as u64) << SparseVector::ROUND_SHIFT
            | (self.shape as u64) << SHAPE_SHIFT
            | u64::from(self.label)
    }

    /// The inverse of [`FeatureKey::key`].
    pub fn of(key: u64) -> Self {
        let shape = Shape::ALL[usize::from((key >> SHAPE_SHIFT) as u8)];
        Self { round: (key >> SparseVector::ROUND_SHIFT) as usize, shape, label: key as u32 }
    }
}

/// A graph's count for each [`FeatureKey`], given each node's label in each round.
pub fn count_by_label(counts: &NodeCounts, shapes: &[Shape], labels_by_round: &[Vec<u32>]) -> SparseVector {
    LabelCounter::default().count_by_label(counts, shapes, labels_by_round)
}

/// Runs [`count_by_label`] on one graph after another, reusing its memory.
#[derive(Default)]
struct LabelCounter {
    groups: LabelGroups,
    entries: Vec<(u64, f64)>,
}

impl LabelCounter {
    fn count_by_label(
        &mut self,
        counts: &NodeCounts,
        shapes: &[Shape],
        labels_by_round: &[Vec<u32>],
    ) -> SparseVector {
        let Self { groups, entries } = self;
        for (round, labels) in labels_by_round.iter().enumerate() {
            groups.regroup(labels);
            for &shape in shapes {
                let add = |label, n| entries.push((FeatureKey { round, shape, label }.key(), as_float(n)));
                counts.by_group(shape, groups, add);
            }
        }
        // If the shapes are sorted, so are the keys.
        match shapes.is_sorted() {
            true => SparseVector::from_sorted(entries.drain(..)),
            false => SparseVector::summing(std::mem::take(entries)),
        }
    }
}

/// The same as `n as f64`, which for 128 bits is a slow library call.
fn as_float(n: u128) -> f64 {
    u32::try_from(n).map_or_else(|_| n as f64, f64::from)
}

/// Each graph's count for every shape and label, in each round of refinement.
pub struct LabelCounts {
    /// The dictionary of refined labels.
    pub refiner: Arc<Refiner>,
    /// One for each graph, keyed by [`FeatureKey`].
    pub vectors: Vec<SparseVector>,
}

impl LabelCounts {
    /// Sums the counts at each node by the labels that `refiner` gives.
    pub async fn new(
        executor: &Executor,
        graphs: &[Graph],
        counts: &[NodeCounts],
        shapes: &[Shape],
        mut refiner: Refiner,
    ) -> Result<Self> {
        let mut entries = 0;
        let mut counter = LabelCounter::default();
        let sum = |index: usize| {
            let vector = counter.count_by_label(&counts[index], shapes, &refiner.refine(&graphs[index]));
            entries += vector.keys().len();
            limits::check_entries(entries).map(|()| vector)
        };
        let sizes = graphs.iter().map(|graph| 10 * graph.node_count());
        let vectors = executor.each("Summing by label", sizes, sum).await?;
        Ok(Self { refiner: Arc::new(refiner), vectors })
    }
}
