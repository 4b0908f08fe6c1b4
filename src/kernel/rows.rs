//! Kernel values between many graphs, computed a slice of rows at a time.

use std::{ops::Range, sync::Arc};

use serde::{Deserialize, Serialize};

use super::{index::KernelIndex, vectors::Vectors};
use crate::{
    Error, Result,
    base::{Gram, Matrix, format::grouped, limits, packed},
    exec::{Executor, Job},
    linalg::dot,
};

/// What is kept of each row of kernel values.
#[derive(Serialize, Deserialize)]
enum RowOutput {
    Whole,
    UpToDiagonal,
    /// Its dot product with each of these.
    Products(Vec<Vec<f64>>),
}

#[derive(Serialize, Deserialize)]
pub struct RowsJob {
    index: Arc<KernelIndex>,
    output: RowOutput,
    rows: usize,
}

#[derive(Serialize, Deserialize)]
pub struct RowValues(#[serde(with = "packed")] Vec<f64>);

impl RowsJob {
    fn computed(&self, row: usize) -> usize {
        if matches!(self.output, RowOutput::UpToDiagonal) { row + 1 } else { self.index.size() }
    }

    fn kept(&self, row: usize) -> usize {
        if let RowOutput::Products(weights) = &self.output { weights.len() } else { self.computed(row) }
    }

    fn value_count(&self) -> u64 {
        (0..self.rows).map(|row| self.kept(row) as u64).sum()
    }
}

impl Job for RowsJob {
    const NAME: &'static str = "kernel rows";
    /// The first row's number, and each row's vectors.
    type Slice = (usize, Vectors);
    type Output = RowValues;

    fn run(&self, (first, vectors): Self::Slice) -> Result<RowValues> {
        let rows = first..first + vectors.graph_count();
        let mut values = Vec::with_capacity(rows.clone().map(|row| self.kept(row)).sum());
        let mut scratch = vec![0.0; self.index.size()];
        for (graph, row) in rows.enumerate() {
            let row = &mut scratch[..self.computed(row)];
            self.index.fill(&vectors, graph, row)?;
            match &self.output {
                RowOutput::Products(weights) => {
                    values.extend(weights.iter().map(|weights| dot(weights, row)))
                }
                _ => values.extend_from_slice(row),
            }
        }
        Ok(RowValues(values))
    }

    fn bytes(&self) -> usize {
        self.index.bytes()
    }

    fn traffic(&self) -> usize {
        (self.value_count() as usize).saturating_mul(size_of::<f64>())
    }
}

async fn compute(
    executor: &Executor,
    stage: &str,
    index: &Arc<KernelIndex>,
    vectors: &Vectors,
    output: RowOutput,
) -> Result<Vec<f64>> {
    let job = RowsJob { index: Arc::clone(index), output, rows: vectors.graph_count() };
    let per_value = index.seconds_per_value();
    let row_seconds = |row: usize| per_value * job.computed(row) as f64 + 2e-8 * vectors.entries(row) as f64;
    let seconds: Vec<f64> = (0..job.rows).map(row_seconds).collect();
    let length = job.value_count();
    let mut values = Vec::new();
    if !usize::try_from(length).is_ok_and(|length| values.try_reserve_exact(length).is_ok()) {
        return Err(Error::TooLarge(format!(
            "there is not enough memory for {} kernel values",
            grouped(length)
        )));
    }
    let slice = |rows: Range<usize>| (rows.start, vectors.select(rows));
    executor.run_job(stage, &job, &seconds, slice, |_, more| values.extend(more.0)).await?;
    Ok(values)
}

/// The Gram matrix of the index's own references.
pub async fn gram(executor: &Executor, index: &Arc<KernelIndex>, references: &Vectors) -> Result<Gram> {
    limits::check_gram_size(index.size())?;
    let lower = compute(executor, "Comparing graphs", index, references, RowOutput::UpToDiagonal).await?;
    Ok(Gram::from_lower(index.size(), lower))
}

/// A row for each graph and a column for each of the index's references.
pub async fn against(executor: &Executor, index: &Arc<KernelIndex>, vectors: &Vectors) -> Result<Matrix> {
    let values = compute(executor, "Comparing graphs", index, vectors, RowOutput::Whole).await?;
    Ok(Matrix::new(vectors.graph_count(), index.size(), values))
}

/// The matrix of [`against`] times each of some vectors of weights, without that matrix being stored.
pub async fn times(
    executor: &Executor,
    stage: &str,
    index: &Arc<KernelIndex>,
    vectors: &Vectors,
    weights: Vec<Vec<f64>>,
) -> Result<Matrix> {
    let columns = weights.len();
    let values = compute(executor, stage, index, vectors, RowOutput::Products(weights)).await?;
    Ok(Matrix::new(vectors.graph_count(), columns, values))
}
