use std::sync::Arc;

use itertools::Itertools;
use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;

use super::{
    index::{KernelIndex, KernelSum},
    rows,
    vectors::Vectors,
};
use crate::{
    Result,
    base::{Gram, limits},
    exec::Executor,
    settings::KpcaParams,
};

/// The graphs that stand in for a set: all of it, or a sample (Nyström's method).
pub struct Landmarks {
    /// Their indices in the set, ascending.
    pub graphs: Vec<usize>,
    pub index: Arc<KernelIndex>,
    pub gram: Arc<Gram>,
}

impl Landmarks {
    /// How many a set that is too large for a Gram matrix gets.
    pub const DEFAULT_COUNT: usize = 2000;

    /// How many kernel PCA uses for a set of this size.
    pub fn count(params: &KpcaParams, graphs: usize) -> usize {
        let default = if graphs > limits::EXACT_GRAM { Self::DEFAULT_COUNT } else { graphs };
        params.landmarks.map_or(default, |count| graphs.min(count as usize))
    }

    /// All the references of an index.
    pub fn all(index: Arc<KernelIndex>, gram: Arc<Gram>) -> Self {
        Self { graphs: (0..gram.size()).collect(), index, gram }
    }

    /// A seeded sample of `count` graphs, which may be all of them.
    pub async fn sample(
        executor: &Executor,
        kernel: KernelSum,
        vectors: &Vectors,
        count: usize,
        seed: u32,
    ) -> Result<Self> {
        let mut rng = ChaCha8Rng::seed_from_u64(seed.into());
        let graphs = rand::seq::index::sample(&mut rng, vectors.graph_count(), count)
            .into_iter()
            .sorted_unstable()
            .collect_vec();
        let references = vectors.select(graphs.iter().copied());
        let index = Arc::new(KernelIndex::new(executor, kernel, &references).await?);
        let gram = Arc::new(rows::gram(executor, &index, &references).await?);
        Ok(Self { graphs, index, gram })
    }
}
