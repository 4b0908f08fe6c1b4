use std::{borrow::Cow, ops::RangeInclusive};

use itertools::{EitherOrBoth, Itertools};
use serde::{Deserialize, Serialize};

use super::{
    base_kernel::BaseKernel,
    exp::exponentiate,
    inverted::{InvertedIndex, InvertedIndexBuilder},
};
use crate::{
    Error, Result,
    base::{SparseVector, packed},
};

/// Marks the key under which min-max keeps an entry's negative part.
const NEGATIVE_PART: u64 = 1 << (SparseVector::ROUND_SHIFT - 1);

/// Gives one base kernel's values between any vector and a fixed list of reference vectors.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct PartIndex {
    base: BaseKernel,
    /// Subtracted from every vector, for `rbf` only. It leaves distances as they are, and keeps
    /// |x|² + |y|² − 2 x·y from cancelling where large vectors differ little.
    origin: SparseVector,
    index: InvertedIndex,
    /// Each reference's dot product, or sum of minima, with itself.
    #[serde(with = "packed")]
    self_similarity: Vec<f64>,
}

/// A [`PartIndex`] that is built in short steps, so that the caller can be interrupted.
pub struct PartIndexBuilder<'a> {
    base: BaseKernel,
    origin: SparseVector,
    builder: InvertedIndexBuilder<'a>,
}

impl<'a> PartIndexBuilder<'a> {
    pub fn new(base: BaseKernel, references: &[&'a SparseVector]) -> Self {
        let origin = match (base, references.first()) {
            (BaseKernel::Rbf { .. }, Some(first)) => SparseVector::from_sorted(
                first.entries().filter(|&(key, _)| references.iter().all(|other| other.get(key) != 0.0)),
            ),
            _ => SparseVector::default(),
        };
        let builder =
            InvertedIndexBuilder::new(references.iter().map(|x| as_indexed(base, &origin, x)).collect());
        Self { base, origin, builder }
    }

    /// Works for a few milliseconds and returns the progress from 0 to 1, or `None` if the index was complete.
    pub fn step(&mut self) -> Option<f64> {
        self.builder.step()
    }

    /// Runs any remaining steps.
    pub fn finish(mut self) -> PartIndex {
        while self.step().is_some() {}
        let Self { base, origin, builder: InvertedIndexBuilder { index, .. } } = self;
        let by_range: Vec<_> =
            key_ranges(base).map(|keys| index.diagonal(&keys, |x| self_term(base, x))).collect();
        let self_similarity = (0..by_range[0].len())
            .map(|i| self_similarity(base, by_range.iter().map(|sums| sums[i])))
            .collect();
        PartIndex { base, origin, index, self_similarity }
    }
}

impl PartIndex {
    /// The number of references.
    pub fn size(&self) -> usize {
        self.self_similarity.len()
    }

    /// Fills `row` with the kernel values between `x` and the first `row.len()` references.
    pub fn fill(&self, x: &SparseVector, row: &mut [f64]) -> Result<()> {
        let x = as_indexed(self.base, &self.origin, x);
        let queries: Vec<_> = key_ranges(self.base).map(|keys| self.index.query(&x, &keys)).collect();
        match self.base {
            BaseKernel::MinMax | BaseKernel::Intersection => {
                queries[0].accumulate(row, |x, y| if y < x { y } else { x })
            }
            BaseKernel::JensenTsallis { .. } => {
                row.fill(0.0);
                let mut dots = vec![0.0; row.len()];
                for query in &queries {
                    query.accumulate(&mut dots, product);
                    jensen_tsallis(&mut dots);
                    row.iter_mut().zip(&dots).for_each(|(sum, term)| *sum += term);
                }
            }
            _ => queries[0].accumulate(row, product),
        }
        let by_range = queries.iter().map(|query| query.values().map(|x| self_term(self.base, x)).sum());
        finish(self.base, self_similarity(self.base, by_range), &self.self_similarity, row);
        let is_bounded = matches!(
            self.base,
            BaseKernel::Rbf { .. } | BaseKernel::MinMax | BaseKernel::Cosine | BaseKernel::Intersection
        );
        // Not `all`, whose early exit would keep this from being vectorised.
        match is_bounded || row.iter().fold(true, |finite, value| finite & value.is_finite()) {
            true => Ok(()),
            false => {
                Err(Error::refused("the kernel's values are too large to hold: lower gamma or the degree"))
            }
        }
    }

    /// Any vector's kernel value with itself.
    pub fn self_value(&self, x: &SparseVector) -> f64 {
        let x = as_indexed(self.base, &self.origin, x);
        let sum = |keys: RangeInclusive<u64>| {
            x.entries()
                .filter(|entry| keys.contains(&entry.0))
                .map(|entry| self_term(self.base, entry.1))
                .sum()
        };
        self.finish_self(self_similarity(self.base, key_ranges(self.base).map(sum)))
    }

    /// Each reference's kernel value with itself.
    pub fn diagonal(&self) -> Vec<f64> {
        self.self_similarity.iter().map(|&sum| self.finish_self(sum)).collect()
    }

    fn finish_self(&self, sum: f64) -> f64 {
        let mut value = [sum];
        finish(self.base, sum, &[sum], &mut value);
        value[0]
    }

    /// Roughly how long one kernel value takes.
    pub fn seconds_per_value(&self) -> f64 {
        3e-9 * key_ranges(self.base).count() as f64 + 0.2e-9 * self.index.steps_per_pair()
    }

    /// Roughly the memory that it takes.
    pub fn bytes(&self) -> usize {
        self.index.bytes()
    }
}

/// Turns a vector's dot products, or sums of minima, into kernel values. `others` holds the references'
/// self-similarities.
fn finish(base: BaseKernel, self_similarity: f64, others: &[f64], row: &mut [f64]) {
    let pairs = row.iter_mut().zip(others);
    match base {
        BaseKernel::Linear => {}
        BaseKernel::Rbf { gamma } => {
            pairs.for_each(|(dot, other)| {
                let squared = self_similarity + other - 2.0 * *dot;
                *dot = if squared > 0.0 { -gamma * squared } else { 0.0 };
            });
            exponentiate(row);
        }
        BaseKernel::Poly { gamma, offset, degree } => {
            pairs.for_each(|(dot, _)| *dot = (gamma * *dot + offset).powi(degree as i32));
        }
        BaseKernel::Sigmoid { gamma, offset } => {
            pairs.for_each(|(dot, _)| *dot = (gamma * *dot + offset).tanh())
        }
        BaseKernel::MinMax => pairs.for_each(|(minima, other)| {
            let maxima = self_similarity + other - *minima;
            *minima = if maxima > 0.0 { *minima / maxima } else { 1.0 };
        }),
        BaseKernel::Cosine | BaseKernel::Intersection | BaseKernel::JensenTsallis { .. } => {
            pairs.for_each(|(shared, &other)| {
                let norm = (self_similarity * other).sqrt();
                *shared = if norm > 0.0 { *shared / norm } else { f64::from(self_similarity == other) };
            })
        }
    }
}

#[inline]
fn product(x: f64, y: f64) -> f64 {
    x * y
}

/// The ranges of keys that are summed separately: one for each round, or else all keys together.
fn key_ranges(base: BaseKernel) -> impl Iterator<Item = RangeInclusive<u64>> {
    let (last, within) = match base {
        BaseKernel::JensenTsallis { rounds } => (rounds as u64, (1 << SparseVector::ROUND_SHIFT) - 1),
        _ => (0, u64::MAX),
    };
    (0..=last)
        .map(move |range| range << SparseVector::ROUND_SHIFT..=range << SparseVector::ROUND_SHIFT | within)
}

/// What one entry adds to a vector's self-similarity.
fn self_term(base: BaseKernel, x: f64) -> f64 {
    if matches!(base, BaseKernel::MinMax | BaseKernel::Intersection) { x } else { x * x }
}

/// A vector's unnormalised similarity with itself, from its sum in each of the [`key_ranges`].
fn self_similarity(base: BaseKernel, by_range: impl Iterator<Item = f64>) -> f64 {
    let BaseKernel::JensenTsallis { .. } = base else { return by_range.sum() };
    let mut by_round: Vec<f64> = by_range.collect();
    if by_round.iter().all(|&squares| squares == 0.0) {
        return 0.0;
    }
    jensen_tsallis(&mut by_round);
    by_round.iter().sum()
}

/// `x` as it is indexed: split by sign for min-max, and shifted by the origin for `rbf`.
fn as_indexed<'a>(base: BaseKernel, origin: &SparseVector, x: &'a SparseVector) -> Cow<'a, SparseVector> {
    if base == BaseKernel::MinMax && x.values().iter().any(|&value| value < 0.0) {
        let split =
            |(key, value): (u64, f64)| (if value < 0.0 { key | NEGATIVE_PART } else { key }, value.abs());
        return Cow::Owned(SparseVector::summing(x.entries().map(split).collect()));
    }
    if origin.keys().is_empty() {
        return Cow::Borrowed(x);
    }
    let shifted = x.entries().merge_join_by(origin.entries(), |a, b| a.0.cmp(&b.0)).map(|pair| match pair {
        EitherOrBoth::Left(entry) => entry,
        EitherOrBoth::Right((key, shift)) => (key, -shift),
        EitherOrBoth::Both((key, value), (_, shift)) => (key, value - shift),
    });
    Cow::Owned(SparseVector::from_sorted(shifted))
}

/// exp(−T) for each dot product of two distributions.
fn jensen_tsallis(dots: &mut [f64]) {
    dots.iter_mut().for_each(|dot| *dot = (*dot - 1.0) / 2.0);
    exponentiate(dots);
}
