//! Feature vectors as a sparse matrix with named columns.

use itertools::Itertools;
use rustc_hash::{FxHashMap, FxHashSet};

use super::{embedding::Embedding, feature_names::FeatureNames, spec::Features, vectors::Vectors};
use crate::{Result, base::Ordered, entropy::FeatureKey, exec::Executor};

const STAGE: &str = "Naming features";

/// A column for each feature that occurs in a training set. The paper's kernel also has one for each shape and
/// label that does not.
pub struct FeatureColumns {
    pub names: Vec<String>,
    /// For each part of the kernel, the column of each key.
    columns: Vec<FxHashMap<u64, u32>>,
}

impl FeatureColumns {
    /// `labels` gives the text that stands for each node label in the names.
    pub async fn new(executor: &Executor, embedding: &Embedding, labels: &[&str]) -> Result<Self> {
        let namer = FeatureNames::new(embedding, labels);
        let (mut names, mut columns) = (Vec::new(), Vec::new());
        for (part, vectors) in embedding.vectors.parts.iter().enumerate() {
            let mut keys = FxHashSet::default();
            if let Features::Graphlets = embedding.features(part) {
                let all =
                    embedding.kernel.shapes.for_graphs().iter().cartesian_product(0..labels.len() as u32);
                keys.extend(all.map(|(&shape, label)| FeatureKey { round: 0, shape, label }.key()));
            }
            let sizes = vectors.iter().map(|vector| vector.keys().len());
            let gather = |graph: usize| {
                keys.extend(vectors[graph].keys());
                Ok(())
            };
            executor.each(STAGE, sizes, gather).await?;
            let ranked = keys.into_iter().map(|key| (namer.rank(part, key), key)).ordered().collect_vec();
            columns.push(ranked.iter().map(|&(_, key)| key).zip(names.len() as u32..).collect());
            let name = |index: usize| Ok(namer.name(part, ranked[index].1));
            names.extend(executor.each(STAGE, ranked.iter().map(|_| 10), name).await?);
        }
        Ok(Self { names, columns })
    }

    /// One graph's columns and values, in the order of the columns. Features that have no column are left out.
    pub fn row(&self, vectors: &Vectors, graph: usize) -> Vec<(u32, f64)> {
        let mut row = Vec::with_capacity(vectors.entries(graph));
        for (vector, columns) in vectors.of(graph).zip(&self.columns) {
            row.extend(vector.entries().filter_map(|(key, value)| Some((*columns.get(&key)?, value))));
        }
        row.sort_unstable_by_key(|&(column, _)| column);
        row
    }
}
