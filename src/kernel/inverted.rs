//! An inverted index: vectors stored by key, so that one is compared with all in a few passes over memory.
//!
//! Keys are sorted, and each search starts from the last key found. Where most keys belong to a single vector, as
//! after a few rounds of refinement, that is smaller and much faster than a hash table.

use std::{
    borrow::Cow,
    ops::{Range, RangeInclusive},
};

use serde::{Deserialize, Serialize};

use super::key_ranges::KeyRanges;
use crate::base::{SparseVector, packed};

/// A key is stored as a dense column, for SIMD, if at least one vector in this many has it.
const DENSE_ONE_IN: usize = 6;
/// How many sums are held in registers, and how many dense columns are added before they are stored.
const RUN: usize = 16;
const COLUMNS_PER_PASS: usize = 8;

/// The entries under one range of keys.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
struct KeyBlock {
    last_key: u64,
    #[serde(with = "packed")]
    dense_keys: Vec<u64>,
    /// For each dense key, a value for each vector.
    #[serde(with = "packed")]
    dense: Vec<f64>,
    #[serde(with = "packed")]
    sparse_keys: Vec<u64>,
    /// Where each sparse key's vector ids and values start, and where the last end.
    #[serde(with = "packed")]
    starts: Vec<u32>,
    #[serde(with = "packed")]
    vector_ids: Vec<u32>,
    #[serde(with = "packed")]
    values: Vec<f64>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct InvertedIndex {
    size: usize,
    blocks: Vec<KeyBlock>,
    /// The work of comparing every vector with every vector, where a dense step counts 1.
    steps: f64,
}

/// A vector's entries, each with what the index holds under its key.
pub(super) struct IndexQuery<'a> {
    sparse: Vec<(&'a [u32], &'a [f64], f64)>,
    dense: Vec<(&'a [f64], f64)>,
    unknown: Vec<f64>,
}

impl IndexQuery<'_> {
    /// Its values in the order in which [`IndexQuery::accumulate`] adds them. A sum in this order rounds as that
    /// does, so a vector is at distance exactly 0 from itself.
    pub fn values(&self) -> impl Iterator<Item = f64> {
        let known = self.sparse.iter().map(|entry| entry.2).chain(self.dense.iter().map(|entry| entry.1));
        known.chain(self.unknown.iter().copied())
    }

    /// Sets `sums[j]` to the sum of `combine(x, y)` over the keys that the query and vector `j` share.
    /// `combine(x, 0)` must be 0.
    pub fn accumulate(&self, sums: &mut [f64], combine: impl Fn(f64, f64) -> f64) {
        sums.fill(0.0);
        for &(vector_ids, values, x) in &self.sparse {
            for (&vector_id, &y) in vector_ids.iter().zip(values) {
                let Some(sum) = sums.get_mut(vector_id as usize) else { break };
                *sum += combine(x, y);
            }
        }
        // A run of sums stays in registers while several columns are added to it.
        let (runs, rest) = sums.as_chunks_mut::<RUN>();
        for columns in self.dense.chunks(COLUMNS_PER_PASS) {
            for (position, run) in runs.iter_mut().enumerate() {
                let mut sums = *run;
                for &(ys, x) in columns {
                    let ys = &ys.as_chunks::<RUN>().0[position];
                    for lane in 0..RUN {
                        sums[lane] += combine(x, ys[lane]);
                    }
                }
                *run = sums;
            }
        }
        for &(ys, x) in &self.dense {
            rest.iter_mut().zip(&ys[runs.len() * RUN..]).for_each(|(sum, &y)| *sum += combine(x, y));
        }
    }
}

impl InvertedIndex {
    /// Looks up the entries of `x` whose keys lie in a range.
    pub fn query(&self, x: &SparseVector, keys: &RangeInclusive<u64>) -> IndexQuery<'_> {
        let Range { start: mut position, end } = key_span(x.keys(), keys);
        let (sparse, dense) = (Vec::with_capacity(end - position), Vec::with_capacity(end - position));
        let mut query = IndexQuery { sparse, dense, unknown: Vec::new() };
        while position < end {
            let block =
                &self.blocks[self.blocks.partition_point(|block| block.last_key < x.keys()[position])];
            let (mut dense, mut sparse) = (0, 0);
            while position < end && x.keys()[position] <= block.last_key {
                let (key, value) = (x.keys()[position], x.values()[position]);
                if seek(&block.dense_keys, &mut dense, key) {
                    query.dense.push((&block.dense[dense * self.size..][..self.size], value));
                } else if seek(&block.sparse_keys, &mut sparse, key) {
                    let entries = block.starts[sparse] as usize..block.starts[sparse + 1] as usize;
                    query.sparse.push((&block.vector_ids[entries.clone()], &block.values[entries], value));
                } else {
                    query.unknown.push(value);
                }
                position += 1;
            }
        }
        query
    }

    /// For each vector, the sum of `term(x)` over its entries in a range of keys, in the order of [`IndexQuery::values`].
    pub fn diagonal(&self, keys: &RangeInclusive<u64>, term: impl Fn(f64) -> f64) -> Vec<f64> {
        let mut sums = vec![0.0; self.size];
        for block in &self.blocks {
            let columns = key_span(&block.sparse_keys, keys);
            let entries = block.starts[columns.start] as usize..block.starts[columns.end] as usize;
            for (&vector_id, &x) in block.vector_ids[entries.clone()].iter().zip(&block.values[entries]) {
                sums[vector_id as usize] += term(x);
            }
        }
        for block in &self.blocks {
            for column in key_span(&block.dense_keys, keys) {
                sums.iter_mut().zip(&block.dense[column * self.size..]).for_each(|(sum, &x)| *sum += term(x));
            }
        }
        sums
    }

    pub fn bytes(&self) -> usize {
        let bytes =
            |block: &KeyBlock| 8 * block.dense.len() + 12 * (block.values.len() + block.sparse_keys.len());
        self.blocks.iter().map(bytes).sum()
    }

    /// The mean number of steps in comparing two vectors.
    pub fn steps_per_pair(&self) -> f64 {
        self.steps / (self.size.max(1) as f64).powi(2)
    }
}

/// Where the keys in a range lie among ascending keys.
fn key_span(keys: &[u64], range: &RangeInclusive<u64>) -> Range<usize> {
    keys.partition_point(|key| key < range.start())..keys.partition_point(|key| key <= range.end())
}

/// Galloping search: advances `position` to the first key that is not below `key`, and says whether it is `key`.
fn seek(keys: &[u64], position: &mut usize, key: u64) -> bool {
    let mut stride = 1;
    while keys.get(*position + stride - 1).is_some_and(|&other| other < key) {
        *position += stride;
        stride *= 2;
    }
    *position +=
        keys[*position..keys.len().min(*position + stride - 1)].partition_point(|&other| other < key);
    keys.get(*position) == Some(&key)
}

/// Builds an index one block at a time.
pub(super) struct InvertedIndexBuilder<'a> {
    pub index: InvertedIndex,
    ranges: KeyRanges<Cow<'a, SparseVector>>,
    entries: Vec<(u64, u32, f64)>,
}

impl<'a> InvertedIndexBuilder<'a> {
    pub fn new(vectors: Vec<Cow<'a, SparseVector>>) -> Self {
        let index = InvertedIndex { size: vectors.len(), blocks: Vec::new(), steps: 0.0 };
        Self { index, ranges: KeyRanges::new(vectors), entries: Vec::new() }
    }

    /// Adds a block and returns the progress from 0 to 1, or `None` if the index was complete.
    pub fn step(&mut self) -> Option<f64> {
        let Self { index, ranges, entries } = self;
        entries.clear();
        let last_key = ranges.visit_next(|key, vector_id, value| entries.push((key, vector_id, value)))?;
        // Stable, which leaves each key's vectors in order.
        entries.sort_by_key(|entry| entry.0);

        let mut block = KeyBlock { last_key, starts: vec![0], ..KeyBlock::default() };
        for column in entries.chunk_by(|a, b| a.0 == b.0) {
            if column.len() * DENSE_ONE_IN >= index.size {
                let start = block.dense.len();
                block.dense_keys.push(column[0].0);
                block.dense.resize(start + index.size, 0.0);
                column
                    .iter()
                    .for_each(|&(_, vector_id, value)| block.dense[start + vector_id as usize] = value);
                index.steps += column.len() as f64 * index.size as f64;
            } else {
                block.sparse_keys.push(column[0].0);
                block.vector_ids.extend(column.iter().map(|entry| entry.1));
                block.values.extend(column.iter().map(|entry| entry.2));
                block.starts.push(block.values.len() as u32);
                index.steps += 4.0 * (column.len() as f64).powi(2);
            }
        }
        // Cloning drops the spare capacity.
        index.blocks.push(block.clone());
        Some(ranges.progress())
    }
}
