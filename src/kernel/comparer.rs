use itertools::{EitherOrBoth, Itertools};
use serde::{Deserialize, Serialize};
use wide::f64x4;

use super::{
    Rule,
    index::{Index, Query},
};
use crate::{
    Error, Result,
    base::{SparseVector, packed},
};

/// Marks the key under which min-max keeps an entry's negative part.
const NEGATIVE_PART: u64 = 1 << (SparseVector::ROUND_SHIFT - 1);

/// Gives the kernel values between any vector and a fixed list of reference vectors.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Comparer {
    rule: Rule,
    /// Subtracted from every vector, for `rbf` only. It leaves distances as they are, and keeps
    /// |x|² + |y|² − 2 x·y from cancelling where large vectors differ little.
    origin: SparseVector,
    index: Index,
    /// What each reference gives with itself, before any normalising.
    #[serde(with = "packed")]
    own: Vec<f64>,
}

impl Comparer {
    /// Takes time and memory in proportion to the references' entries.
    pub fn new(rule: Rule, references: &[&SparseVector]) -> Self {
        let origin = match (rule, references.first()) {
            (Rule::Rbf { .. }, Some(first)) => SparseVector::from_sorted(
                first.entries().filter(|&(key, _)| references.iter().all(|other| other.get(key) != 0.0)),
            ),
            _ => SparseVector::default(),
        };
        let index = Index::new(references.len(), |i| terms(rule, &origin, references[i]));
        let mut comparer = Self { rule, origin, index, own: Vec::new() };
        comparer.own = references.iter().map(|x| comparer.own(&comparer.queries(x))).collect();
        comparer
    }

    /// The number of references.
    pub fn size(&self) -> usize {
        self.own.len()
    }

    /// Fills `row` with the kernel values between `x` and the first `row.len()` references.
    pub fn fill(&self, x: &SparseVector, row: &mut [f64]) -> Result<()> {
        let queries = self.queries(x);
        let own = self.own(&queries);
        match self.rule {
            Rule::MinMax | Rule::Intersection => {
                self.index.accumulate(&queries[0], row, |x, y| if x < y { x } else { y });
            }
            Rule::JensenTsallis { .. } => {
                row.fill(0.0);
                let mut dots = vec![0.0; row.len()];
                for query in &queries {
                    self.index.accumulate(query, &mut dots, product);
                    dots.iter_mut().for_each(|dot| *dot = (*dot - 1.0) / 2.0);
                    exponentiate(&mut dots);
                    row.iter_mut().zip(&dots).for_each(|(sum, term)| *sum += term);
                }
            }
            _ => self.index.accumulate(&queries[0], row, product),
        }
        self.finish(own, row);
        // Not `all`, whose early exit would keep this from being vectorised.
        match row.iter().fold(true, |finite, value| finite & value.is_finite()) {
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

    /// Roughly how long one kernel value takes.
    pub fn seconds_per_value(&self) -> f64 {
        let passes = if let Rule::JensenTsallis { rounds } = self.rule { rounds + 1 } else { 1 };
        4e-9 * passes as f64 + 0.2e-9 * self.index.steps_per_pair()
    }

    /// Roughly the memory that it takes.
    pub fn bytes(&self) -> usize {
        self.index.bytes()
    }

    /// One query, or one a round where the rule takes rounds apart.
    fn queries(&self, x: &SparseVector) -> Vec<Query> {
        let Rule::JensenTsallis { rounds } = self.rule else {
            return vec![self.index.query(terms(self.rule, &self.origin, x))];
        };
        let in_round = |round| x.entries().filter(move |(key, _)| key >> SparseVector::ROUND_SHIFT == round);
        (0..=rounds as u64).map(|round| self.index.query(in_round(round))).collect()
    }

    fn own(&self, queries: &[Query]) -> f64 {
        let squares = |query: &Query| query.values().map(|value| value * value).sum::<f64>();
        match self.rule {
            Rule::MinMax | Rule::Intersection => queries[0].values().sum(),
            Rule::JensenTsallis { .. } if squares(&queries[0]) == 0.0 => 0.0,
            Rule::JensenTsallis { .. } => {
                let mut terms: Vec<f64> = queries.iter().map(|query| (squares(query) - 1.0) / 2.0).collect();
                exponentiate(&mut terms);
                terms.iter().sum()
            }
            _ => squares(&queries[0]),
        }
    }

    /// Turns what `x` shares with each reference into a kernel value.
    fn finish(&self, own: f64, row: &mut [f64]) {
        let pairs = row.iter_mut().zip(&self.own);
        match self.rule {
            Rule::Linear => {}
            Rule::Rbf { gamma } => {
                pairs.for_each(|(dot, other)| {
                    let squared = own + other - 2.0 * *dot;
                    *dot = if squared > 0.0 { -gamma * squared } else { 0.0 };
                });
                exponentiate(row);
            }
            Rule::Poly { gamma, offset, degree } => {
                pairs.for_each(|(dot, _)| *dot = (gamma * *dot + offset).powi(degree as i32));
            }
            Rule::Sigmoid { gamma, offset } => {
                pairs.for_each(|(dot, _)| *dot = (gamma * *dot + offset).tanh())
            }
            Rule::MinMax => pairs.for_each(|(minima, other)| {
                let maxima = own + other - *minima;
                *minima = if maxima > 0.0 { *minima / maxima } else { 1.0 };
            }),
            Rule::Cosine | Rule::Intersection | Rule::JensenTsallis { .. } => {
                pairs.for_each(|(shared, &other)| {
                    let norm = (own * other).sqrt();
                    *shared = if norm > 0.0 { *shared / norm } else { f64::from(own == other) };
                })
            }
        }
    }
}

fn product(x: f64, y: f64) -> f64 {
    x * y
}

/// The entries of `x` as the index holds them.
fn terms(rule: Rule, origin: &SparseVector, x: &SparseVector) -> impl Iterator<Item = (u64, f64)> {
    x.entries().merge_join_by(origin.entries(), |a, b| a.0.cmp(&b.0)).map(move |pair| match pair {
        EitherOrBoth::Left((key, value)) if value < 0.0 && rule == Rule::MinMax => {
            (key | NEGATIVE_PART, -value)
        }
        EitherOrBoth::Left(entry) => entry,
        EitherOrBoth::Right((key, shift)) => (key, -shift),
        EitherOrBoth::Both((key, value), (_, shift)) => (key, value - shift),
    })
}

/// e^x for each x ≤ 0.
fn exponentiate(values: &mut [f64]) {
    let exp = |four: [f64; 4]| f64x4::from(four).fast_max(f64x4::splat(-1000.0)).exp().to_array();
    let (fours, rest) = values.as_chunks_mut::<4>();
    fours.iter_mut().for_each(|four| *four = exp(*four));
    rest.iter_mut().for_each(|value| *value = exp([*value; 4])[0]);
}
