//! Going through many vectors one range of keys at a time, so that the work on a range stays in the cache.

use std::borrow::Borrow;

use crate::base::SparseVector;

/// About this many entries fall in a range.
const RANGE_ENTRIES: usize = 1 << 15;
/// One entry in this many is sampled to choose the ranges' boundaries.
const SAMPLE_ONE_IN: usize = 251;

/// Some vectors' entries, in ascending ranges of keys.
pub(super) struct KeyRanges<V> {
    vectors: Vec<V>,
    last_keys: Vec<u64>,
    ranges_done: usize,
    /// How many of each vector's entries have been visited.
    taken: Vec<usize>,
}

impl<V: Borrow<SparseVector>> KeyRanges<V> {
    pub fn new(vectors: Vec<V>) -> Self {
        let keys = vectors.iter().flat_map(|x| x.borrow().keys());
        let mut sample: Vec<u64> = keys.step_by(SAMPLE_ONE_IN).copied().collect();
        sample.sort_unstable();
        // Each range visits every vector, so a set of many vectors gets larger ranges.
        let per_range = RANGE_ENTRIES.max(4 * vectors.len()) / SAMPLE_ONE_IN;
        let mut last_keys: Vec<u64> =
            sample.into_iter().step_by(per_range).skip(1).chain([u64::MAX]).collect();
        last_keys.dedup();
        Self { taken: vec![0; vectors.len()], vectors, last_keys, ranges_done: 0 }
    }

    /// Calls `visit` with the key, the vector's index and the value of each entry in the next range, vector by
    /// vector. Returns the range's last key, or `None` after the last range.
    pub fn visit_next(&mut self, mut visit: impl FnMut(u64, u32, f64)) -> Option<u64> {
        let last_key = *self.last_keys.get(self.ranges_done)?;
        for ((x, taken), index) in self.vectors.iter().map(V::borrow).zip(&mut self.taken).zip(0..) {
            let rest = x.keys()[*taken..].iter().zip(&x.values()[*taken..]);
            for (&key, &value) in rest.take_while(|entry| *entry.0 <= last_key) {
                visit(key, index, value);
                *taken += 1;
            }
        }
        self.ranges_done += 1;
        Some(last_key)
    }

    /// The share of the ranges that has been visited.
    pub fn progress(&self) -> f64 {
        self.ranges_done as f64 / self.last_keys.len() as f64
    }
}
