use serde::{Deserialize, Serialize};

use super::packed;

/// A vector that stores only its non-zero entries, each under a key that identifies its feature.
///
/// Keys mean the same in every vector of one fitted model. The top byte of a key is its round of refinement.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct SparseVector {
    #[serde(with = "packed")]
    keys: Vec<u64>,
    #[serde(with = "packed")]
    values: Vec<f64>,
}

impl SparseVector {
    /// The position of the round of refinement among a key's bits.
    pub const ROUND_SHIFT: u32 = 56;

    /// A vector from entries in any order. Those with the same key are added.
    pub fn summing(mut entries: Vec<(u64, f64)>) -> Self {
        Self::sum_by_key(&mut entries);
        Self::from_sorted(entries)
    }

    /// Sorts entries by key, and adds those with the same key.
    pub(crate) fn sum_by_key(entries: &mut Vec<(u64, f64)>) {
        entries.sort_unstable_by_key(|&(key, _)| key);
        entries.dedup_by(|later, first| {
            let is_same = later.0 == first.0;
            if is_same {
                first.1 += later.1;
            }
            is_same
        });
    }

    /// A vector from entries whose keys ascend.
    pub fn from_sorted(entries: impl IntoIterator<Item = (u64, f64)>) -> Self {
        let entries = entries.into_iter();
        let capacity = entries.size_hint().0;
        let mut keys = Vec::with_capacity(capacity);
        let mut values = Vec::with_capacity(capacity);
        for (key, value) in entries.filter(|&(_, value)| value != 0.0) {
            keys.push(key);
            values.push(value);
        }
        debug_assert!(keys.is_sorted_by(|a, b| a < b));
        Self { keys, values }
    }

    /// The keys of its entries, ascending.
    pub fn keys(&self) -> &[u64] {
        &self.keys
    }

    /// The entries, in the order of their keys.
    pub fn values(&self) -> &[f64] {
        &self.values
    }

    pub fn entries(&self) -> impl Iterator<Item = (u64, f64)> {
        self.keys.iter().copied().zip(self.values.iter().copied())
    }

    /// The entry under a key, or 0.
    pub fn get(&self, key: u64) -> f64 {
        self.keys.binary_search(&key).map_or(0.0, |index| self.values[index])
    }
}
