use std::{rc::Rc, sync::Arc};

use itertools::Itertools;

use super::{
    Cached, Embedding, Encoder, Executor, KernelPca, LabelCounts, MatchedGraphs, baseline::Baseline, compare,
    count::count, explore::Layouts,
};
use crate::{
    Result,
    base::{Gram, Matrix, Shape, limits},
    entropy::{EntropyModel, FeatureScaler},
    graph::{Dataset, Refiner},
    graphlet::NodeCounts,
    kernel::{BaseKernel, KernelIndex},
    settings::{BaseKernelParams, EntropyParams, FeatureParams, Method, Seed, Settings, ShapeParams},
};

/// How many graphs stand in for a set that is too large for a Gram matrix.
const LANDMARKS: usize = 2000;

type EmbeddingKey = (ShapeParams, EntropyParams, FeatureParams, Seed);
type ModelKey = (EmbeddingKey, BaseKernelParams);

fn embedding_key(settings: &Settings) -> EmbeddingKey {
    (settings.counting.clone(), settings.physics.clone(), settings.features.clone(), settings.chance.clone())
}

fn model_key(settings: &Settings) -> ModelKey {
    (embedding_key(settings), settings.kernel.clone())
}

/// A kernel fitted to a dataset.
pub struct Model {
    /// The dataset's vectors, and what makes those of new graphs.
    pub embedding: Rc<Embedding>,
    /// How vectors are compared, with gamma settled.
    pub rule: BaseKernel,
    /// Gives any vector's kernel values with the dataset's.
    pub index: Arc<KernelIndex>,
}

/// One dataset, with the latest result of each stage from its counts to its picture.
pub struct Session {
    dataset: Rc<Dataset>,
    counts: Cached<Vec<Shape>, Vec<NodeCounts>>,
    tallies: Cached<(Vec<Shape>, usize), LabelCounts>,
    embedding: Cached<EmbeddingKey, Embedding>,
    rule: Cached<ModelKey, BaseKernel>,
    model: Cached<ModelKey, Model>,
    gram: Cached<ModelKey, Gram>,
    picture: Cached<(ModelKey, usize), KernelPca>,
    pub(super) layouts: Layouts,
}

impl Session {
    /// A session with nothing computed yet.
    pub fn new(dataset: impl Into<Rc<Dataset>>) -> Self {
        Self {
            dataset: dataset.into(),
            counts: Cached::default(),
            tallies: Cached::default(),
            embedding: Cached::default(),
            rule: Cached::default(),
            model: Cached::default(),
            gram: Cached::default(),
            picture: Cached::default(),
            layouts: Layouts::default(),
        }
    }

    /// Its dataset.
    pub fn dataset(&self) -> &Rc<Dataset> {
        &self.dataset
    }

    /// The counts at each node of each graph, of at least these shapes.
    pub async fn counts(&self, executor: &Executor, shapes: &[Shape]) -> Result<Rc<Vec<NodeCounts>>> {
        let covers = |kept: &Vec<Shape>, wanted: &Vec<Shape>| wanted.iter().all(|shape| kept.contains(shape));
        let make = async {
            executor.began("count");
            count(executor, &self.dataset, shapes).await.inspect(|_| executor.finished("count"))
        };
        self.counts.get_covering(shapes.to_vec(), covers, make).await
    }

    /// The counts summed by label, in each round of refinement up to `rounds`.
    pub async fn tallies(
        &self,
        executor: &Executor,
        shapes: &[Shape],
        rounds: usize,
    ) -> Result<Rc<LabelCounts>> {
        let make = async {
            let counts = self.counts(executor, shapes).await?;
            executor.began("gram");
            LabelCounts::new(executor, &self.dataset, &counts, shapes, Refiner::new(rounds)).await
        };
        self.tallies.get((shapes.to_vec(), rounds), make).await
    }

    /// Each graph's vector under the method of the settings.
    pub async fn embedding(&self, executor: &Executor, settings: &Settings) -> Result<Rc<Embedding>> {
        let make = async {
            let features = &settings.features;
            if !features.method.counts_graphlets() {
                let (baseline, vectors) = Baseline::fit(executor, &self.dataset, settings).await?;
                return Ok(Embedding { encoder: Encoder::Baseline(baseline), vectors });
            }
            let scaler = FeatureScaler::new(EntropyModel::new(&settings.physics)?, features);
            let tallies = self.tallies(executor, settings.counting.for_graphs(), features.rounds()).await?;
            let vectors = tallies.weighed(executor, &scaler).await?;
            Ok(Embedding { encoder: Encoder::Graphlets { tallies, scaler }, vectors })
        };
        self.embedding.get(embedding_key(settings), make).await
    }

    /// How the settings compare two vectors, with gamma fitted to this dataset.
    pub async fn rule(&self, executor: &Executor, settings: &Settings) -> Result<BaseKernel> {
        let make = async {
            let embedding = self.embedding(executor, settings).await?;
            Ok(match &embedding.encoder {
                Encoder::Baseline(baseline) => baseline.rule(),
                Encoder::Graphlets { .. } if settings.features.method == Method::LsekContext => {
                    BaseKernel::MinMax
                }
                Encoder::Graphlets { .. } => BaseKernel::fit(&settings.kernel, &embedding.vectors),
            })
        };
        self.rule.get(model_key(settings), make).await.map(|rule| *rule)
    }

    /// The kernel of the settings, fitted to this dataset.
    pub async fn model(&self, executor: &Executor, settings: &Settings) -> Result<Rc<Model>> {
        let make = async {
            let (embedding, rule) =
                (self.embedding(executor, settings).await?, self.rule(executor, settings).await?);
            let index = compare::index(executor, rule, &embedding.vectors.iter().collect_vec()).await?;
            Ok(Model { embedding, rule, index })
        };
        self.model.get(model_key(settings), make).await
    }

    /// The kernel value of every pair of graphs.
    pub async fn gram(&self, executor: &Executor, settings: &Settings) -> Result<Rc<Gram>> {
        compare::check_gram_size(self.dataset.graphs.len())?;
        let make = async {
            executor.began("gram");
            // The picture holds the old matrix, which must go before the new one is made.
            self.picture.forget();
            let model = self.model(executor, settings).await?;
            let gram =
                compare::gram(executor, &model.index, &model.embedding.vectors.iter().collect_vec()).await;
            gram.inspect(|_| executor.finished("gram"))
        };
        self.gram.get(model_key(settings), make).await
    }

    /// The kernel values of new graphs, a row each, with this dataset's, a column each.
    pub async fn against(
        &self,
        executor: &Executor,
        settings: &Settings,
        new: &MatchedGraphs,
    ) -> Result<Matrix> {
        let model = self.model(executor, settings).await?;
        let vectors = model.embedding.encoder.apply(executor, &new.dataset).await?;
        compare::against(executor, &model.index, &vectors.iter().collect_vec()).await
    }

    /// The graphs on their first three principal axes.
    pub async fn picture(&self, executor: &Executor, settings: &Settings) -> Result<Rc<KernelPca>> {
        let graphs = self.dataset.graphs.len();
        let usual = if graphs > limits::EXACT_GRAM { LANDMARKS } else { graphs };
        let landmarks = settings.sampling.landmarks.map_or(usual, |count| graphs.min(count as usize));
        let make = async {
            if landmarks < graphs {
                let (embedding, rule) =
                    (self.embedding(executor, settings).await?, self.rule(executor, settings).await?);
                return KernelPca::by_landmarks(
                    executor,
                    rule,
                    &embedding.vectors,
                    landmarks,
                    settings.chance.seed,
                )
                .await;
            }
            let (gram, model) = (self.gram(executor, settings).await?, self.model(executor, settings).await?);
            let (vectors, index) = (&model.embedding.vectors, Arc::clone(&model.index));
            KernelPca::from_gram(executor, model.rule, vectors, (0..graphs).collect(), index, gram).await
        };
        self.picture.get((model_key(settings), landmarks), make).await
    }
}
