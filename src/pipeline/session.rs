use std::{rc::Rc, sync::Arc};

use itertools::Itertools;

use super::{
    Embedding, Encoder, Matched, Memo, Picture, Tallies, Work, baseline::Baseline, compare, count::count,
    explore::Layouts,
};
use crate::{
    Result,
    base::{Gram, IS_STARTER, Matrix, Shape, limits},
    entropy::{Law, Weigher},
    graph::{Dataset, Refiner},
    graphlet::NodeCounts,
    kernel::{Comparer, Rule},
    settings::{Chance, Counting, Features, Kernel, Method, Physics, Settings},
};

/// How many graphs stand in for a set that is too large for a Gram matrix.
const LANDMARKS: usize = 2000;

type EmbeddingKey = (Counting, Physics, Features, Chance);
type ModelKey = (EmbeddingKey, Kernel);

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
    pub rule: Rule,
    /// Gives any vector's kernel values with the dataset's.
    pub comparer: Arc<Comparer>,
}

/// One dataset, with the latest result of each stage from its counts to its picture.
pub struct Session {
    dataset: Rc<Dataset>,
    counts: Memo<Vec<Shape>, Vec<NodeCounts>>,
    tallies: Memo<(Vec<Shape>, usize), Tallies>,
    embedding: Memo<EmbeddingKey, Embedding>,
    rule: Memo<ModelKey, Rule>,
    model: Memo<ModelKey, Model>,
    gram: Memo<ModelKey, Gram>,
    picture: Memo<(ModelKey, usize), Picture>,
    pub(super) layouts: Layouts,
}

impl Session {
    /// A session with nothing computed yet.
    pub fn new(dataset: impl Into<Rc<Dataset>>) -> Self {
        Self {
            dataset: dataset.into(),
            counts: Memo::default(),
            tallies: Memo::default(),
            embedding: Memo::default(),
            rule: Memo::default(),
            model: Memo::default(),
            gram: Memo::default(),
            picture: Memo::default(),
            layouts: Layouts::default(),
        }
    }

    /// Its dataset.
    pub fn dataset(&self) -> &Rc<Dataset> {
        &self.dataset
    }

    /// The counts at each node of each graph, of at least these shapes.
    pub async fn counts(&self, work: &Work, shapes: &[Shape]) -> Result<Rc<Vec<NodeCounts>>> {
        let covers = |kept: &Vec<Shape>, wanted: &Vec<Shape>| wanted.iter().all(|shape| kept.contains(shape));
        let make = async {
            work.began("count");
            count(work, &self.dataset, shapes).await.inspect(|_| work.finished("count"))
        };
        self.counts.get_covering(shapes.to_vec(), covers, make).await
    }

    /// The counts summed by label, in each round of refinement up to `rounds`.
    pub async fn tallies(&self, work: &Work, shapes: &[Shape], rounds: usize) -> Result<Rc<Tallies>> {
        let make = async {
            let counts = self.counts(work, shapes).await?;
            work.began("gram");
            Tallies::new(work, &self.dataset, &counts, shapes, Refiner::new(rounds)).await
        };
        self.tallies.get((shapes.to_vec(), rounds), make).await
    }

    /// Each graph's vector under the method of the settings.
    pub async fn embedding(&self, work: &Work, settings: &Settings) -> Result<Rc<Embedding>> {
        let make = async {
            let features = &settings.features;
            if !IS_STARTER && !features.method.counts_graphlets() {
                let (baseline, vectors) = Baseline::fit(work, &self.dataset, settings).await?;
                return Ok(Embedding { encoder: Encoder::Baseline(baseline), vectors });
            }
            let weigher = Weigher::new(Law::new(&settings.physics)?, features);
            let tallies = self.tallies(work, settings.counting.for_graphs(), features.rounds()).await?;
            let vectors = tallies.weighed(work, &weigher).await?;
            Ok(Embedding { encoder: Encoder::Graphlets { tallies, weigher }, vectors })
        };
        self.embedding.get(embedding_key(settings), make).await
    }

    /// How the settings compare two vectors, with gamma fitted to this dataset.
    pub async fn rule(&self, work: &Work, settings: &Settings) -> Result<Rule> {
        let make = async {
            let embedding = self.embedding(work, settings).await?;
            Ok(match &embedding.encoder {
                Encoder::Baseline(baseline) => baseline.rule(),
                Encoder::Graphlets { .. } if settings.features.method == Method::LsekContext => Rule::MinMax,
                Encoder::Graphlets { .. } => Rule::fit(&settings.kernel, &embedding.vectors),
            })
        };
        self.rule.get(model_key(settings), make).await.map(|rule| *rule)
    }

    /// The kernel of the settings, fitted to this dataset.
    pub async fn model(&self, work: &Work, settings: &Settings) -> Result<Rc<Model>> {
        let make = async {
            let (embedding, rule) = (self.embedding(work, settings).await?, self.rule(work, settings).await?);
            let comparer = compare::comparer(work, rule, &embedding.vectors.iter().collect_vec()).await?;
            Ok(Model { embedding, rule, comparer })
        };
        self.model.get(model_key(settings), make).await
    }

    /// The kernel value of every pair of graphs.
    pub async fn gram(&self, work: &Work, settings: &Settings) -> Result<Rc<Gram>> {
        compare::check_gram_size(self.dataset.graphs.len())?;
        let make = async {
            work.began("gram");
            // The picture holds the old matrix, which must go before the new one is made.
            self.picture.forget();
            let model = self.model(work, settings).await?;
            let gram =
                compare::gram(work, &model.comparer, &model.embedding.vectors.iter().collect_vec()).await;
            gram.inspect(|_| work.finished("gram"))
        };
        self.gram.get(model_key(settings), make).await
    }

    /// The kernel values of new graphs, a row each, with this dataset's, a column each.
    pub async fn against(&self, work: &Work, settings: &Settings, new: &Matched) -> Result<Matrix> {
        let model = self.model(work, settings).await?;
        let vectors = model.embedding.encoder.apply(work, &new.dataset).await?;
        compare::against(work, &model.comparer, &vectors.iter().collect_vec()).await
    }

    /// The graphs on their first three principal axes.
    pub async fn picture(&self, work: &Work, settings: &Settings) -> Result<Rc<Picture>> {
        let graphs = self.dataset.graphs.len();
        let usual = if graphs > limits::EXACT_GRAM { LANDMARKS } else { graphs };
        let landmarks = settings.sampling.landmarks.map_or(usual, |count| graphs.min(count as usize));
        let make = async {
            if landmarks < graphs {
                let (embedding, rule) =
                    (self.embedding(work, settings).await?, self.rule(work, settings).await?);
                return Picture::by_landmarks(
                    work,
                    rule,
                    &embedding.vectors,
                    landmarks,
                    settings.chance.seed,
                )
                .await;
            }
            let (gram, model) = (self.gram(work, settings).await?, self.model(work, settings).await?);
            let (vectors, comparer) = (&model.embedding.vectors, Arc::clone(&model.comparer));
            Picture::from_gram(work, model.rule, vectors, (0..graphs).collect(), comparer, gram).await
        };
        self.picture.get((model_key(settings), landmarks), make).await
    }
}
