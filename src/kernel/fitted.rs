use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::{
    embedding::Embedding,
    feature_cache::FeatureCache,
    index::{KernelIndex, KernelSum},
    params::GraphKernel,
    rows,
};
use crate::{
    Result,
    base::{Gram, Matrix},
    exec::{Executor, run_blocking},
    graph::Dataset,
};

/// A kernel fitted to a training set. Cloning it is cheap.
///
/// ```
/// use lsek::{GraphKernel, Method};
///
/// let mutag = lsek::read_graphs(["www/samples/MUTAG.zip"])?;
/// let kernel = GraphKernel::new(Method::WlOa).fit(&mutag)?;
/// let values = kernel.transform(&mutag.subset(&[4, 9]))?;
/// assert_eq!((values.rows(), values.columns()), (2, 188));
/// assert_eq!(values.row(0)[9], kernel.gram()?.get(4, 9));
/// # Ok::<(), lsek::Error>(())
/// ```
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct FittedKernel {
    pub(crate) embedding: Arc<Embedding>,
    pub(crate) index: Arc<KernelIndex>,
}

impl GraphKernel {
    /// Computes the training graphs' features, and scales any gamma that was not given to them.
    pub fn fit(&self, training: &Dataset) -> Result<FittedKernel> {
        run_blocking(async |executor| self.fit_on(executor, training, &FeatureCache::default()).await)
    }

    pub(crate) async fn fit_on(
        &self,
        executor: &Executor,
        training: &Dataset,
        cache: &FeatureCache,
    ) -> Result<FittedKernel> {
        let embedding = cache.embedding(executor, training, self).await?;
        let index = KernelIndex::new(executor, KernelSum::fit(self, &embedding), &embedding.vectors).await?;
        Ok(FittedKernel { embedding, index: Arc::new(index) })
    }
}

impl FittedKernel {
    /// The kernel value of every pair of training graphs, of which there may be up to 8,000.
    pub fn gram(&self) -> Result<Gram> {
        run_blocking(async |executor| self.gram_on(executor).await)
    }

    /// The kernel values of new graphs, a row each, with the training graphs, a column each.
    ///
    /// Labels are matched by name. One that the training set lacks matches nothing; if it lacks them all, the
    /// result is [`Error::LabelMismatch`](crate::Error::LabelMismatch).
    pub fn transform(&self, new: &Dataset) -> Result<Matrix> {
        run_blocking(async |executor| self.transform_on(executor, new).await)
    }

    /// The gamma in use, if the base kernel has one.
    pub fn gamma(&self) -> Option<f64> {
        self.index.sum.only()?.gamma()
    }

    pub(crate) async fn gram_on(&self, executor: &Executor) -> Result<Gram> {
        rows::gram(executor, &self.index, &self.embedding.vectors).await
    }

    pub(crate) async fn transform_on(&self, executor: &Executor, new: &Dataset) -> Result<Matrix> {
        rows::against(executor, &self.index, &self.embedding.transform(executor, new).await?).await
    }

    /// One row of the Gram matrix.
    pub(crate) fn training_row(&self, graph: usize) -> Result<Vec<f64>> {
        self.index.row(&self.embedding.vectors, graph)
    }
}
