//! The sums over graphs from which the normal equations are made.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::{
    Result,
    base::Gram,
    exec::Job,
    kernel::{KernelIndex, Landmarks, Vectors},
    linalg::{SECONDS_PER_PRODUCT, add_lower_products, add_scaled, zero_triangle},
    model::ridge::Columns,
};

/// How many graphs' kernel values are held at once.
const BATCH: usize = 256;

/// The sum of z zᵀ over some graphs. A graph's z is its kernel values with the landmarks less [`mean_row`],
/// then 1, then its targets.
#[derive(Clone, Serialize, Deserialize)]
pub struct Moments(pub Gram);

impl Moments {
    pub fn add(&mut self, other: &Self) {
        add_scaled(self.0.lower_mut(), 1.0, other.0.lower());
    }

    /// The sum of at least one.
    pub fn sum<'a>(mut terms: impl Iterator<Item = &'a Self>) -> Self {
        let mut sum = terms.next().expect("a training part has a fold").clone();
        terms.for_each(|term| sum.add(term));
        sum
    }
}

/// The landmarks' mean kernel value with each landmark. Subtracting it keeps the sums from losing precision, and
/// changes only the intercept.
pub fn mean_row(gram: &Gram) -> Vec<f64> {
    (0..gram.size()).map(|row| gram.row(row).sum::<f64>() / gram.size() as f64).collect()
}

#[derive(Serialize, Deserialize)]
pub struct MomentsJob {
    index: Arc<KernelIndex>,
    mean_row: Vec<f64>,
}

impl MomentsJob {
    pub fn new(landmarks: &Landmarks) -> Self {
        Self { index: Arc::clone(&landmarks.index), mean_row: mean_row(&landmarks.gram) }
    }

    pub fn seconds_per_graph(&self) -> f64 {
        let landmarks = self.index.size() as f64;
        landmarks * (self.index.seconds_per_value() + SECONDS_PER_PRODUCT * landmarks / 2.0)
    }

    fn moments(&self, vectors: &Vectors, targets: &Columns) -> Result<Moments> {
        let (landmarks, graphs) = (self.index.size(), vectors.graph_count());
        let mut lower = zero_triangle(landmarks + 1 + targets.len());
        // A row for each entry of z, and a column for each graph of a batch.
        let mut entries = vec![vec![1.0; BATCH]; lower.len()];
        let mut row = vec![0.0; landmarks];
        for first in (0..graphs).step_by(BATCH) {
            let batch = first..graphs.min(first + BATCH);
            for (column, graph) in batch.clone().enumerate() {
                self.index.fill(vectors, graph, &mut row)?;
                add_scaled(&mut row, -1.0, &self.mean_row);
                let z = row.iter().copied().chain([1.0]).chain(targets.iter().map(|values| values[graph]));
                entries.iter_mut().zip(z).for_each(|(entries, value)| entries[column] = value);
            }
            add_lower_products(&mut lower, &entries, &|_| 0..batch.len());
        }
        Ok(Moments(Gram::from_lower(lower.len(), lower.concat())))
    }
}

impl Job for MomentsJob {
    const NAME: &'static str = "landmark moments";
    /// Some groups of graphs, each with its targets.
    type Slice = Vec<(Vectors, Columns)>;
    type Output = Vec<Moments>;

    fn run(&self, groups: Self::Slice) -> Result<Self::Output> {
        groups.iter().map(|(vectors, targets)| self.moments(vectors, targets)).collect()
    }

    fn bytes(&self) -> usize {
        self.index.bytes() + 2 * size_of::<f64>() * self.index.size().pow(2)
    }
}
