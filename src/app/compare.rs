//! Kernel values between many vectors, a slice of rows at a time.

use std::{ops::Range, sync::Arc};

use serde::{Deserialize, Serialize};

use super::{Executor, Job, JobType};
use crate::{
    Error, Result,
    base::{Gram, Matrix, SparseVector, limits, packed, words::grouped},
    kernel::{BaseKernel, KernelIndex, Preparation},
    kpca::Projection,
};

pub(super) const JOBS: &[JobType] = &[JobType::of::<Rows>()];

/// What is kept of each row of kernel values.
#[derive(Serialize, Deserialize)]
enum Keep {
    Whole,
    UpToDiagonal,
    Coordinates(Projection),
}

#[derive(Serialize, Deserialize)]
struct Rows {
    index: Arc<KernelIndex>,
    keep: Keep,
    count: usize,
}

#[derive(Serialize, Deserialize)]
struct Values(#[serde(with = "packed")] Vec<f64>);

impl Rows {
    fn computed(&self, row: usize) -> usize {
        if matches!(self.keep, Keep::UpToDiagonal) { row + 1 } else { self.index.size() }
    }

    fn kept(&self, row: usize) -> usize {
        if let Keep::Coordinates(projection) = &self.keep { projection.rank() } else { self.computed(row) }
    }

    fn values(&self) -> u64 {
        (0..self.count).map(|row| self.kept(row) as u64).sum()
    }

    async fn of(self, executor: &Executor, stage: &str, vectors: &[&SparseVector]) -> Result<Vec<f64>> {
        let per_value = self.index.seconds_per_value();
        let row_seconds =
            |row: usize| per_value * self.computed(row) as f64 + 2e-8 * vectors[row].keys().len() as f64;
        let seconds: Vec<f64> = (0..vectors.len()).map(row_seconds).collect();
        let length = self.values();
        let mut values = Vec::new();
        if !usize::try_from(length).is_ok_and(|length| values.try_reserve_exact(length).is_ok()) {
            return Err(Error::refused(format!(
                "there is not enough memory for {} kernel values",
                grouped(length)
            )));
        }
        let slice = |rows: Range<usize>| (rows.start, vectors[rows].iter().copied().cloned().collect());
        executor.spread(stage, &self, &seconds, slice, |_, part| values.extend(part.0)).await?;
        Ok(values)
    }
}

impl Job for Rows {
    const NAME: &'static str = "kernel rows";
    /// The first row's number, and each row's vector.
    type Slice = (usize, Vec<SparseVector>);
    type Output = Values;

    fn run(&self, (first, vectors): Self::Slice) -> Result<Values> {
        let mut values = Vec::with_capacity((first..first + vectors.len()).map(|row| self.kept(row)).sum());
        let mut scratch = vec![0.0; self.index.size()];
        for (row, vector) in (first..).zip(&vectors) {
            let row = &mut scratch[..self.computed(row)];
            self.index.fill(vector, row)?;
            match &self.keep {
                Keep::Coordinates(projection) => values.extend(projection.coordinates(row)),
                _ => values.extend_from_slice(row),
            }
        }
        Ok(Values(values))
    }

    fn bytes(&self) -> usize {
        self.index.bytes()
    }

    fn traffic(&self) -> usize {
        (self.values() as usize).saturating_mul(size_of::<f64>())
    }
}

/// As [`KernelIndex::new`], in steps.
pub async fn index(
    executor: &Executor,
    rule: BaseKernel,
    references: &[&SparseVector],
) -> Result<Arc<KernelIndex>> {
    let mut preparation = Preparation::new(rule, references);
    while let Some(share) = preparation.step() {
        executor.step("Indexing graphs", share).await?;
    }
    Ok(Arc::new(preparation.finish()))
}

/// The Gram matrix of the vectors from which `index` was made.
pub async fn gram(executor: &Executor, index: &Arc<KernelIndex>, vectors: &[&SparseVector]) -> Result<Gram> {
    check_gram_size(vectors.len())?;
    let rows = Rows { index: Arc::clone(index), keep: Keep::UpToDiagonal, count: vectors.len() };
    Ok(Gram::from_lower(vectors.len(), rows.of(executor, "Comparing graphs", vectors).await?))
}

pub(super) fn check_gram_size(graphs: usize) -> Result<()> {
    if graphs <= limits::EXACT_GRAM {
        return Ok(());
    }
    let (most, graphs) = (grouped(limits::EXACT_GRAM), grouped(graphs));
    Err(Error::refused(format!("a Gram matrix holds at most {most} graphs, and this set has {graphs}")))
}

/// A row for each vector and a column for each of the comparer's references.
pub async fn against(
    executor: &Executor,
    index: &Arc<KernelIndex>,
    vectors: &[&SparseVector],
) -> Result<Matrix> {
    let rows = Rows { index: Arc::clone(index), keep: Keep::Whole, count: vectors.len() };
    Ok(Matrix::new(vectors.len(), index.size(), rows.of(executor, "Comparing graphs", vectors).await?))
}

/// Each vector's coordinates on axes that were fitted on the comparer's references.
pub(super) async fn coordinates(
    executor: &Executor,
    index: &Arc<KernelIndex>,
    projection: &Projection,
    vectors: &[&SparseVector],
) -> Result<Matrix> {
    let rows =
        Rows { index: Arc::clone(index), keep: Keep::Coordinates(projection.clone()), count: vectors.len() };
    Ok(Matrix::new(vectors.len(), projection.rank(), rows.of(executor, "Placing graphs", vectors).await?))
}
