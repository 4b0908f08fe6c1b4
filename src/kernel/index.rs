use std::{borrow::Cow, ops::RangeInclusive};

use itertools::{EitherOrBoth, Itertools};
use serde::{Deserialize, Serialize};

use super::{
    BaseKernel,
    exp::exponentiate,
    inverted::{Builder, Index},
};
use crate::{
    Error, Result,
    base::{SparseVector, packed},
};

/// Marks the key under which min-max keeps an entry's negative part.
const NEGATIVE_PART: u64 = 1 << (SparseVector::ROUND_SHIFT - 1);

/// Gives the kernel values between any vector and a fixed list of reference vectors.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct KernelIndex {
    rule: BaseKernel,
    /// Subtracted from every vector, for `rbf` only. It leaves distances as they are, and keeps
    /// |x|² + |y|² − 2 x·y from cancelling where large vectors differ little.
    origin: SparseVector,
    index: Index,
    /// What each reference gives with itself, before any normalising.
    #[serde(with = "packed")]
    own: Vec<f64>,
}

/// A [`KernelIndex`] in the making, for a caller that must give way between short steps.
pub struct Preparation<'a> {
    rule: BaseKernel,
    origin: SparseVector,
    builder: Builder<'a>,
}

impl<'a> Preparation<'a> {
    /// The start of [`KernelIndex::new`].
    pub fn new(rule: BaseKernel, references: &[&'a SparseVector]) -> Self {
        let origin = match (rule, references.first()) {
            (BaseKernel::Rbf { .. }, Some(first)) => SparseVector::from_sorted(
                first.entries().filter(|&(key, _)| references.iter().all(|other| other.get(key) != 0.0)),
            ),
            _ => SparseVector::default(),
        };
        let builder = Builder::new(references.iter().map(|x| terms(rule, &origin, x)).collect());
        Self { rule, origin, builder }
    }

    /// Works for some milliseconds and gives the share that is then done, unless no step is left.
    pub fn step(&mut self) -> Option<f64> {
        self.builder.step()
    }

    /// Does what is left.
    pub fn finish(mut self) -> KernelIndex {
        while self.step().is_some() {}
        let Self { rule, origin, builder: Builder { index, .. } } = self;
        let by_part: Vec<_> =
            parts(rule).map(|keys| index.diagonal(&keys, |x| with_itself(rule, x))).collect();
        let own = (0..by_part[0].len()).map(|i| own(rule, by_part.iter().map(|sums| sums[i]))).collect();
        KernelIndex { rule, origin, index, own }
    }
}

impl KernelIndex {
    /// Takes time and memory in proportion to the references' entries.
    pub fn new(rule: BaseKernel, references: &[&SparseVector]) -> Self {
        Preparation::new(rule, references).finish()
    }

    /// The number of references.
    pub fn size(&self) -> usize {
        self.own.len()
    }

    /// Fills `row` with the kernel values between `x` and the first `row.len()` references.
    pub fn fill(&self, x: &SparseVector, row: &mut [f64]) -> Result<()> {
        let x = terms(self.rule, &self.origin, x);
        let queries: Vec<_> = parts(self.rule).map(|keys| self.index.query(&x, &keys)).collect();
        match self.rule {
            BaseKernel::MinMax | BaseKernel::Intersection => {
                queries[0].meet_all(row, |x, y| if y < x { y } else { x })
            }
            BaseKernel::JensenTsallis { .. } => {
                row.fill(0.0);
                let mut dots = vec![0.0; row.len()];
                for query in &queries {
                    query.meet_all(&mut dots, product);
                    jensen_tsallis(&mut dots);
                    row.iter_mut().zip(&dots).for_each(|(sum, term)| *sum += term);
                }
            }
            _ => queries[0].meet_all(row, product),
        }
        let by_part = queries.iter().map(|query| query.values().map(|x| with_itself(self.rule, x)).sum());
        finish(self.rule, own(self.rule, by_part), &self.own, row);
        let is_bounded = matches!(
            self.rule,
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

    /// The kernel values between `x` and every reference.
    pub fn row(&self, x: &SparseVector) -> Result<Vec<f64>> {
        let mut row = vec![0.0; self.size()];
        self.fill(x, &mut row).map(|()| row)
    }

    /// Each reference's kernel value with itself.
    pub fn diagonal(&self) -> Vec<f64> {
        let mut values = self.own.clone();
        values.chunks_mut(1).for_each(|value| finish(self.rule, value[0], &[value[0]], value));
        values
    }

    /// Roughly how long one kernel value takes.
    pub fn seconds_per_value(&self) -> f64 {
        3e-9 * parts(self.rule).count() as f64 + 0.2e-9 * self.index.steps_per_pair()
    }

    /// Roughly the memory that it takes.
    pub fn bytes(&self) -> usize {
        self.index.bytes()
    }
}

/// Turns what a vector shares with each of some others into a kernel value, given what each gives with itself.
fn finish(rule: BaseKernel, own: f64, others: &[f64], row: &mut [f64]) {
    let pairs = row.iter_mut().zip(others);
    match rule {
        BaseKernel::Linear => {}
        BaseKernel::Rbf { gamma } => {
            pairs.for_each(|(dot, other)| {
                let squared = own + other - 2.0 * *dot;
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
            let maxima = own + other - *minima;
            *minima = if maxima > 0.0 { *minima / maxima } else { 1.0 };
        }),
        BaseKernel::Cosine | BaseKernel::Intersection | BaseKernel::JensenTsallis { .. } => {
            pairs.for_each(|(shared, &other)| {
                let norm = (own * other).sqrt();
                *shared = if norm > 0.0 { *shared / norm } else { f64::from(own == other) };
            })
        }
    }
}

#[inline]
fn product(x: f64, y: f64) -> f64 {
    x * y
}

/// The ranges of keys that a rule sums apart: all keys as one, or each round's.
fn parts(rule: BaseKernel) -> impl Iterator<Item = RangeInclusive<u64>> {
    let (last, within) = match rule {
        BaseKernel::JensenTsallis { rounds } => (rounds as u64, (1 << SparseVector::ROUND_SHIFT) - 1),
        _ => (0, u64::MAX),
    };
    (0..=last).map(move |part| part << SparseVector::ROUND_SHIFT..=part << SparseVector::ROUND_SHIFT | within)
}

/// What an entry adds when a vector meets itself.
fn with_itself(rule: BaseKernel, x: f64) -> f64 {
    if matches!(rule, BaseKernel::MinMax | BaseKernel::Intersection) { x } else { x * x }
}

/// What a vector gives with itself before any normalising, from its sum in each of the rule's [`parts`].
fn own(rule: BaseKernel, by_part: impl Iterator<Item = f64>) -> f64 {
    let BaseKernel::JensenTsallis { .. } = rule else { return by_part.sum() };
    let mut terms: Vec<f64> = by_part.collect();
    if terms.iter().all(|&squares| squares == 0.0) {
        return 0.0;
    }
    jensen_tsallis(&mut terms);
    terms.iter().sum()
}

/// `x` as the index holds it.
fn terms<'a>(rule: BaseKernel, origin: &SparseVector, x: &'a SparseVector) -> Cow<'a, SparseVector> {
    if rule == BaseKernel::MinMax && x.values().iter().any(|&value| value < 0.0) {
        let part =
            |(key, value): (u64, f64)| (if value < 0.0 { key | NEGATIVE_PART } else { key }, value.abs());
        return Cow::Owned(SparseVector::summing(x.entries().map(part).collect()));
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
