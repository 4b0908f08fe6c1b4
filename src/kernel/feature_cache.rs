use std::sync::Arc;

use super::{count_cache::CountCache, embedding::Embedding, params::GraphKernel};
use crate::{
    Result,
    exec::{Cached, Executor},
    graph::Dataset,
    settings::BaseKernelParams,
};

/// One dataset's latest counts and vectors. Kernels that differ only in later stages share them.
#[derive(Default)]
pub struct FeatureCache {
    pub counts: CountCache,
    embedding: Cached<GraphKernel, Embedding>,
}

impl FeatureCache {
    pub async fn embedding(
        &self,
        executor: &Executor,
        dataset: &Dataset,
        kernel: &GraphKernel,
    ) -> Result<Arc<Embedding>> {
        let kernel = GraphKernel { base: BaseKernelParams::default(), ..kernel.canonical() };
        self.embedding.get(kernel.clone(), Embedding::fit(executor, dataset, kernel, &self.counts)).await
    }
}
