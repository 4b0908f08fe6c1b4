//! Kernel values between any graph and a fixed list of graphs, summed over the kernel's parts.

use itertools::Itertools;
use serde::{Deserialize, Serialize};

use super::{
    base_kernel::BaseKernel,
    embedding::Embedding,
    params::GraphKernel,
    part_index::{PartIndex, PartIndexBuilder},
    vectors::Vectors,
};
use crate::{Result, base::SparseVector, exec::Executor, linalg::add_scaled};

/// The weight and the base kernel of each part of a kernel, with gamma fitted.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct KernelSum(pub Vec<(f64, BaseKernel)>);

impl KernelSum {
    /// The parts of a method, where any gamma that is not given is scaled to that part's vectors.
    pub fn fit(kernel: &GraphKernel, embedding: &Embedding) -> Self {
        let params = kernel.canonical().base;
        let parts = embedding.parts().zip(&embedding.vectors.parts);
        Self(
            parts
                .map(|((part, weight), vectors)| {
                    (weight, part.base.unwrap_or_else(|| BaseKernel::fit(&params, vectors)))
                })
                .collect(),
        )
    }

    /// The base kernel, if there is only one part.
    pub fn only(&self) -> Option<BaseKernel> {
        self.0.iter().exactly_one().ok().map(|part| part.1)
    }

    /// Whether its Gram matrices never have a negative eigenvalue.
    pub fn is_definite(&self) -> bool {
        self.0.iter().all(|(_, base)| base.is_definite())
    }
}

/// Gives the kernel values between any graph and some reference graphs.
#[derive(Debug, Serialize, Deserialize)]
pub struct KernelIndex {
    pub sum: KernelSum,
    parts: Vec<PartIndex>,
}

impl KernelIndex {
    /// Takes time and memory in proportion to the references' entries.
    pub async fn new(executor: &Executor, sum: KernelSum, references: &Vectors) -> Result<Self> {
        let mut parts = Vec::new();
        for (&(_, base), vectors) in sum.0.iter().zip(&references.parts) {
            let mut builder = PartIndexBuilder::new(base, &vectors.iter().collect_vec());
            while let Some(share) = builder.step() {
                executor.step("Indexing graphs", (parts.len() as f64 + share) / sum.0.len() as f64).await?;
            }
            parts.push(builder.finish());
        }
        Ok(Self { sum, parts })
    }

    /// The number of references.
    pub fn size(&self) -> usize {
        self.parts[0].size()
    }

    /// Fills `row` with the kernel values between one graph and the first `row.len()` references.
    pub fn fill(&self, vectors: &Vectors, graph: usize, row: &mut [f64]) -> Result<()> {
        if let [(1.0, _)] = self.sum.0[..] {
            return self.parts[0].fill(&vectors.parts[0][graph], row);
        }
        let mut term = vec![0.0; row.len()];
        row.fill(0.0);
        for ((part, vector), &(weight, _)) in self.parts.iter().zip(vectors.of(graph)).zip(&self.sum.0) {
            part.fill(vector, &mut term)?;
            add_scaled(row, weight, &term);
        }
        Ok(())
    }

    /// The kernel values between one graph and every reference.
    pub fn row(&self, vectors: &Vectors, graph: usize) -> Result<Vec<f64>> {
        let mut row = vec![0.0; self.size()];
        self.fill(vectors, graph, &mut row).map(|()| row)
    }

    /// One part's unweighted values between a vector and every reference.
    pub fn part_row(&self, part: usize, vector: &SparseVector) -> Result<Vec<f64>> {
        let mut row = vec![0.0; self.size()];
        self.parts[part].fill(vector, &mut row).map(|()| row)
    }

    /// One part's unweighted value between a vector and itself.
    pub fn part_self_value(&self, part: usize, vector: &SparseVector) -> f64 {
        self.parts[part].self_value(vector)
    }

    /// Any graph's kernel value with itself.
    pub fn self_value(&self, vectors: &Vectors, graph: usize) -> f64 {
        let terms = self.parts.iter().zip(vectors.of(graph)).zip(&self.sum.0);
        terms.map(|((part, vector), &(weight, _))| weight * part.self_value(vector)).sum()
    }

    /// Each reference's kernel value with itself.
    pub fn diagonal(&self) -> Vec<f64> {
        let mut diagonal = vec![0.0; self.size()];
        for (part, &(weight, _)) in self.parts.iter().zip(&self.sum.0) {
            add_scaled(&mut diagonal, weight, &part.diagonal());
        }
        diagonal
    }

    /// Roughly how long one kernel value takes.
    pub fn seconds_per_value(&self) -> f64 {
        self.parts.iter().map(PartIndex::seconds_per_value).sum()
    }

    /// Roughly the memory that it takes.
    pub fn bytes(&self) -> usize {
        self.parts.iter().map(PartIndex::bytes).sum()
    }
}
