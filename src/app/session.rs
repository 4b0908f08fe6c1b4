use std::{rc::Rc, sync::Arc};

use super::{
    layouts::{Layouts, Positions},
    settings::Settings,
};
use crate::{
    Result,
    base::{Gram, Shape, limits},
    exec::{Cached, Executor},
    graph::Dataset,
    graphlet::NodeCounts,
    kernel::{Embedding, FeatureCache, FittedKernel, GraphKernel, KernelSum, Landmarks},
    kpca::KpcaFit,
    motif::{MotifScore, Motifs},
};

/// One dataset, with the latest result of each stage from its counts to its kernel PCA.
pub struct Session {
    dataset: Rc<Dataset>,
    features: FeatureCache,
    kernel: Cached<GraphKernel, FittedKernel>,
    gram: Cached<GraphKernel, Gram>,
    /// The key holds the number of landmarks and their seed, where there are any.
    kpca: Cached<(GraphKernel, Option<(usize, u32)>), KpcaFit>,
    /// The key holds the graph's index.
    motifs: Cached<(Motifs, usize), Vec<MotifScore>>,
    layouts: Layouts,
}

impl Session {
    pub fn new(dataset: impl Into<Rc<Dataset>>) -> Self {
        Self {
            dataset: dataset.into(),
            features: FeatureCache::default(),
            kernel: Cached::default(),
            gram: Cached::default(),
            kpca: Cached::default(),
            motifs: Cached::default(),
            layouts: Layouts::default(),
        }
    }

    pub fn dataset(&self) -> &Rc<Dataset> {
        &self.dataset
    }

    /// The counts at each node of each graph, of at least these shapes.
    pub async fn counts(&self, executor: &Executor, shapes: &[Shape]) -> Result<Arc<Vec<NodeCounts>>> {
        self.features.counts.by_node(executor, &self.dataset, shapes).await
    }

    pub async fn embedding(&self, executor: &Executor, settings: &Settings) -> Result<Arc<Embedding>> {
        self.features.embedding(executor, &self.dataset, &settings.graph_kernel()).await
    }

    pub async fn kernel(&self, executor: &Executor, settings: &Settings) -> Result<Arc<FittedKernel>> {
        let kernel = settings.graph_kernel();
        self.kernel.get(kernel.clone(), kernel.fit_on(executor, &self.dataset, &self.features)).await
    }

    pub async fn gram(&self, executor: &Executor, settings: &Settings) -> Result<Arc<Gram>> {
        limits::check_gram_size(self.dataset.graphs.len())?;
        let make = async {
            executor.began("gram");
            // The kernel PCA holds the old matrix, which must be freed before the new one is made.
            self.kpca.clear();
            self.kernel(executor, settings)
                .await?
                .gram_on(executor)
                .await
                .inspect(|_| executor.finished("gram"))
        };
        self.gram.get(settings.graph_kernel(), make).await
    }

    pub async fn kpca(&self, executor: &Executor, settings: &Settings) -> Result<Arc<KpcaFit>> {
        let kernel = settings.graph_kernel();
        let count = Landmarks::count(&settings.kpca, self.dataset.graphs.len());
        let sample = (count < self.dataset.graphs.len()).then_some((count, settings.seed.seed));
        let make = async {
            let embedding = self.embedding(executor, settings).await?;
            let landmarks = match sample {
                // This indexes only the landmarks, which for a large set saves most of the memory.
                Some((count, seed)) => {
                    let sum = KernelSum::fit(&kernel, &embedding);
                    Landmarks::sample(executor, sum, &embedding.vectors, count, seed)
                        .await
                        .inspect(|_| executor.finished("gram"))?
                }
                None => {
                    let gram = self.gram(executor, settings).await?;
                    Landmarks::all(Arc::clone(&self.kernel(executor, settings).await?.index), gram)
                }
            };
            KpcaFit::new(executor, &embedding.vectors, landmarks).await
        };
        self.kpca.get((kernel.clone(), sample), make).await
    }

    /// One graph's shape counts, compared with those of randomly rewired copies.
    pub async fn motifs(
        &self,
        executor: &Executor,
        settings: &Settings,
        graph: usize,
    ) -> Result<Arc<Vec<MotifScore>>> {
        let motifs = settings.motifs();
        let make = async { Ok(motifs.score_on(executor, &self.dataset, graph..graph + 1).await?.concat()) };
        self.motifs.get((motifs.clone(), graph), make).await
    }

    /// Where to draw the nodes of one graph.
    pub async fn layout(&self, executor: &Executor, graph: usize) -> Result<Arc<Positions>> {
        self.layouts.get(executor, &self.dataset, graph).await
    }
}
