use std::cell::Cell;

use super::EntropyModel;
use crate::{
    base::{Shape, SparseVector},
    graphlet::{LabelGroups, NodeCounts},
    settings::{FeatureParams, Method, Scale},
};

/// What one entry of a graph's vector measures.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Entry {
    /// How many rounds of refinement the label has had.
    pub round: usize,
    /// The shape.
    pub shape: Shape,
    /// The root's label after those rounds.
    pub label: u32,
}

const SHAPE_SHIFT: u32 = 32;

impl Entry {
    /// Its key in a [`SparseVector`].
    pub fn key(self) -> u64 {
        (self.round as u64) << SparseVector::ROUND_SHIFT
            | (self.shape as u64) << SHAPE_SHIFT
            | u64::from(self.label)
    }

    /// The entry under a key.
    pub fn of(key: u64) -> Self {
        let shape = Shape::ALL[usize::from((key >> SHAPE_SHIFT) as u8)];
        Self { round: (key >> SparseVector::ROUND_SHIFT) as usize, shape, label: key as u32 }
    }
}

/// A graph's n for each [`Entry`], given each node's label in each round.
pub fn tally(counts: &NodeCounts, shapes: &[Shape], labels_by_round: &[Vec<u32>]) -> SparseVector {
    Tallier::default().tally(counts, shapes, labels_by_round)
}

/// Makes the [`tally`] of one graph after another, reusing its memory.
#[derive(Default)]
pub struct Tallier {
    groups: LabelGroups,
    entries: Vec<(u64, f64)>,
}

impl Tallier {
    /// As [`tally`].
    pub fn tally(
        &mut self,
        counts: &NodeCounts,
        shapes: &[Shape],
        labels_by_round: &[Vec<u32>],
    ) -> SparseVector {
        let Self { groups, entries } = self;
        for (round, labels) in labels_by_round.iter().enumerate() {
            groups.regroup(labels);
            for &shape in shapes {
                let add = |label, n| entries.push((Entry { round, shape, label }.key(), as_float(n)));
                counts.by_group(shape, groups, add);
            }
        }
        // Shapes that came in order leave the keys in order.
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

/// Turns a [`tally`] into the vector that the kernel compares (Equation 5, then the scale).
///
/// `asinh` is our addition: asinh(S / max(|S(1)|, 1)) measures an entry in occurrences of its shape.
#[derive(Clone, Debug)]
pub struct FeatureScaler {
    /// Absent for the `counts` control.
    entropy_model: Option<EntropyModel>,
    scale: Scale,
    /// The results so far for each shape and small count, as most are. The rest are 0.
    known: Vec<Cell<f64>>,
}

const SMALL: u32 = 2048;

impl FeatureScaler {
    /// The weighing for a method and scale.
    pub fn new(entropy_model: EntropyModel, features: &FeatureParams) -> Self {
        let scale = if features.method == Method::LsekContext { Scale::Asinh } else { features.scale };
        let known = vec![Cell::new(0.0); Shape::ALL.len() * SMALL as usize];
        Self { entropy_model: (features.method != Method::Counts).then_some(entropy_model), scale, known }
    }

    /// A graph's vector.
    pub fn weigh(&self, tally: &SparseVector) -> SparseVector {
        SparseVector::from_sorted(tally.entries().map(|(key, n)| {
            let shape = Entry::of(key).shape;
            if n != f64::from(n as u32 % SMALL) {
                return (key, self.value(shape, n));
            }
            let known = &self.known[shape as usize * SMALL as usize + n as usize];
            if known.get() == 0.0 {
                known.set(self.value(shape, n));
            }
            (key, known.get())
        }))
    }

    /// The entry for `n` occurrences of a shape.
    pub fn value(&self, shape: Shape, n: f64) -> f64 {
        let (value, unit) = self
            .entropy_model
            .map_or((n, 1.0), |entropy_model| (entropy_model.entropy(shape, n), entropy_model.of_one(shape)));
        match self.scale {
            Scale::Asinh => (value / unit.abs().max(1.0)).asinh(),
            Scale::None => value,
        }
    }
}
