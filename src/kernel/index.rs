//! Vectors stored by key, so that one vector meets all of them in a few passes over contiguous memory.

use std::ops::Range;

use rustc_hash::FxHashMap;
use serde::{Deserialize, Serialize};

use crate::base::packed;

/// A key that at least one vector in this many has is stored with its zeros, which lets SIMD run over it.
const DENSE_ONE_IN: usize = 6;

/// Where the entries under one key lie.
#[derive(Clone, Debug, Serialize, Deserialize)]
enum Column {
    Dense(usize),
    Sparse(Range<u32>),
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct Index {
    size: usize,
    columns: FxHashMap<u64, Column>,
    #[serde(with = "packed")]
    dense: Vec<f64>,
    #[serde(with = "packed")]
    sparse_owners: Vec<u32>,
    #[serde(with = "packed")]
    sparse_values: Vec<f64>,
}

/// A vector's entries, sorted by how the index holds their keys.
#[derive(Default)]
pub(super) struct Query {
    sparse: Vec<(Range<u32>, f64)>,
    dense: Vec<(usize, f64)>,
    unknown: Vec<f64>,
}

impl Query {
    /// Its values in the order in which [`Index::accumulate`] adds them. A sum in this order rounds as that
    /// does, so a vector is at distance exactly 0 from itself.
    pub fn values(&self) -> impl Iterator<Item = f64> {
        let known = self.sparse.iter().map(|entry| entry.1).chain(self.dense.iter().map(|entry| entry.1));
        known.chain(self.unknown.iter().copied())
    }
}

impl Index {
    /// Indexes `size` vectors, where `entries(i)` gives those of one.
    pub fn new<I: Iterator<Item = (u64, f64)>>(size: usize, entries: impl Fn(usize) -> I) -> Self {
        let mut holders = FxHashMap::<u64, u32>::default();
        (0..size).flat_map(&entries).for_each(|(key, _)| *holders.entry(key).or_default() += 1);
        let (mut dense_length, mut sparse_length) = (0, 0);
        let place = |(key, holders): (u64, u32)| {
            if holders as usize * DENSE_ONE_IN >= size {
                dense_length += size;
                (key, Column::Dense(dense_length - size))
            } else {
                sparse_length += holders;
                (key, Column::Sparse(sparse_length - holders..sparse_length - holders))
            }
        };
        let columns = holders.into_iter().map(place).collect();
        let mut index = Self {
            size,
            columns,
            dense: vec![0.0; dense_length],
            sparse_owners: vec![0; sparse_length as usize],
            sparse_values: vec![0.0; sparse_length as usize],
        };
        for owner in 0..size {
            for (key, value) in entries(owner) {
                match index.columns.get_mut(&key).expect("counted above") {
                    Column::Dense(start) => index.dense[*start + owner] = value,
                    Column::Sparse(filled) => {
                        index.sparse_owners[filled.end as usize] = owner as u32;
                        index.sparse_values[filled.end as usize] = value;
                        filled.end += 1;
                    }
                }
            }
        }
        index
    }

    pub fn query(&self, entries: impl Iterator<Item = (u64, f64)>) -> Query {
        let mut query = Query::default();
        for (key, value) in entries {
            match self.columns.get(&key) {
                Some(Column::Dense(start)) => query.dense.push((*start, value)),
                Some(Column::Sparse(places)) => query.sparse.push((places.clone(), value)),
                None => query.unknown.push(value),
            }
        }
        query
    }

    /// Sets `sums[j]` to the sum of `meet(x, y)` over the keys that the query and vector `j` share.
    /// `meet(x, 0)` must be 0.
    pub fn accumulate(&self, query: &Query, sums: &mut [f64], meet: impl Fn(f64, f64) -> f64) {
        sums.fill(0.0);
        for (places, x) in &query.sparse {
            let places = places.start as usize..places.end as usize;
            for (&owner, &y) in self.sparse_owners[places.clone()].iter().zip(&self.sparse_values[places]) {
                let Some(sum) = sums.get_mut(owner as usize) else { break };
                *sum += meet(*x, y);
            }
        }
        let length = sums.len();
        let column = |&(start, x): &(usize, f64)| (&self.dense[start..start + length], x);
        // Four columns a pass, so that each sum is loaded and stored a quarter as often.
        let (fours, rest) = query.dense.as_chunks::<4>();
        for four in fours {
            let [(a, xa), (b, xb), (c, xc), (d, xd)] = four.each_ref().map(column);
            for j in 0..length {
                sums[j] = sums[j] + meet(xa, a[j]) + meet(xb, b[j]) + meet(xc, c[j]) + meet(xd, d[j]);
            }
        }
        for (ys, x) in rest.iter().map(column) {
            sums.iter_mut().zip(ys).for_each(|(sum, &y)| *sum += meet(x, y));
        }
    }

    pub fn bytes(&self) -> usize {
        8 * self.dense.len() + 12 * self.sparse_values.len() + 24 * self.columns.len()
    }

    /// The mean number of steps that two vectors take to meet.
    pub fn steps_per_pair(&self) -> f64 {
        let dense = self.dense.iter().filter(|&&value| value != 0.0).count() as f64 * self.size as f64;
        let sparse = self.columns.values().map(|column| match column {
            Column::Dense(_) => 0.0,
            Column::Sparse(places) => 4.0 * (places.len() as f64).powi(2),
        });
        (dense + sparse.sum::<f64>()) / (self.size.max(1) as f64).powi(2)
    }
}
