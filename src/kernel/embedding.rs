//! From graphs to their vectors under a method.

use std::sync::Arc;

use itertools::Itertools;
use serde::{Deserialize, Serialize};

use super::{
    count_cache::CountCache,
    histogram::{histogram, weighted_histogram},
    label_match::Vocabulary,
    measure::{in_graph, measure_all},
    params::GraphKernel,
    spec::{Features, Measure, MeasureInput},
    vectors::Vectors,
};
use crate::{
    Result,
    base::{SparseVector, limits::check_entries},
    entropy::LabelCounts,
    exec::Executor,
    graph::{Dataset, Graph, Refiner},
    graphlet,
};

/// The vectors of a training set, with all that is needed to give new graphs comparable ones.
#[derive(Debug, Serialize, Deserialize)]
pub struct Embedding {
    pub kernel: GraphKernel,
    vocabulary: Vocabulary,
    parts: Vec<FittedPart>,
    pub vectors: Vectors,
}

/// What one part of a kernel has learnt from the training graphs.
#[derive(Debug, Default, Serialize, Deserialize)]
struct FittedPart {
    refiner: Arc<Refiner>,
    /// See [`Features::Calibrated`].
    largest: f64,
}

/// Whether graphs are being fitted or transformed.
#[derive(Clone, Copy)]
enum Mode<'a> {
    Fit(&'a CountCache),
    Transform(&'a FittedPart),
}

impl Embedding {
    pub async fn fit(
        executor: &Executor,
        dataset: &Dataset,
        kernel: GraphKernel,
        counts: &CountCache,
    ) -> Result<Self> {
        let encoder = Encoder { executor, dataset, kernel: &kernel };
        let mut encoded = Vec::new();
        for part in kernel.method().spec().parts {
            encoded.push(encoder.encode(part.features, Mode::Fit(counts)).await?);
        }
        let (parts, vectors) = encoded.into_iter().unzip();
        Ok(Self { kernel, vocabulary: Vocabulary::of(dataset), parts, vectors: Vectors { parts: vectors } })
    }

    /// The vectors of new graphs, whose labels are matched with the training set's by name.
    pub async fn transform(&self, executor: &Executor, new: &Dataset) -> Result<Vectors> {
        let dataset = &self.vocabulary.match_labels(new)?.apply(new);
        let encoder = Encoder { executor, dataset, kernel: &self.kernel };
        let mut parts = Vec::new();
        for (part, fitted) in self.kernel.method().spec().parts.iter().zip(&self.parts) {
            parts.push(encoder.encode(part.features, Mode::Transform(fitted)).await?.1);
        }
        Ok(Vectors { parts })
    }

    /// For the first of some new graphs, each node's label in each round, as the first part's keys number them.
    pub fn refined_labels(&self, new: &Dataset) -> Result<Vec<Vec<u32>>> {
        let dataset = self.vocabulary.match_labels(new)?.apply(new);
        Ok(Refiner::extending(&self.parts[0].refiner).refine(&dataset.graphs[0]))
    }
}

struct Encoder<'a> {
    executor: &'a Executor,
    dataset: &'a Dataset,
    kernel: &'a GraphKernel,
}

impl Encoder<'_> {
    /// Each graph's vector for one part, and what was learnt on the way.
    async fn encode(&self, features: Features, mode: Mode<'_>) -> Result<(FittedPart, Vec<SparseVector>)> {
        let refiner = match mode {
            Mode::Fit(_) => Refiner::new(self.kernel.rounds()),
            Mode::Transform(fitted) => Refiner::extending(&fitted.refiner),
        };
        match features {
            Features::Graphlets => self.graphlets(refiner, mode).await,
            Features::LabelHistogram => self.by_label(refiner, &|_, labels| histogram(labels)).await,
            Features::WeightedHistogram(measure) => {
                let weights = self.measure(measure, 0.0).await?;
                let sum = |index: usize, labels: Vec<Vec<u32>>| {
                    let at_nodes =
                        self.dataset.graphs[index].nodes().map(|node| weights[index].get(node.into()));
                    weighted_histogram(&labels, &at_nodes.collect_vec())
                };
                self.by_label(refiner, &sum).await
            }
            Features::Measured(measure) => Ok((FittedPart::default(), self.measure(measure, 0.0).await?)),
            Features::Calibrated { statistic, check, measure } => {
                let statistics =
                    self.measure(statistic, 0.0).await?.iter().map(|vector| vector.get(0)).collect_vec();
                let largest = match mode {
                    Mode::Fit(_) => statistics.iter().copied().fold(0.0, f64::max),
                    Mode::Transform(fitted) => fitted.largest,
                };
                for (statistic, record) in statistics.into_iter().zip(&self.dataset.records) {
                    check(statistic, largest).map_err(in_graph(self.kernel.method(), record.number))?;
                }
                Ok((FittedPart { largest, ..FittedPart::default() }, self.measure(measure, largest).await?))
            }
        }
    }

    async fn graphlets(&self, refiner: Refiner, mode: Mode<'_>) -> Result<(FittedPart, Vec<SparseVector>)> {
        let Self { executor, dataset, kernel } = *self;
        let scaler = kernel.scaler()?;
        let shapes = kernel.shapes.for_graphs();
        let counts = match mode {
            Mode::Fit(cache) => cache.by_label(executor, dataset, shapes, kernel.rounds()).await?,
            Mode::Transform(_) => {
                let by_node = graphlet::count(executor, dataset, shapes).await?;
                Arc::new(LabelCounts::new(executor, &dataset.graphs, &by_node, shapes, refiner).await?)
            }
        };
        let sizes = counts.vectors.iter().map(|vector| vector.keys().len());
        let scale = |index: usize| Ok(scaler.transform(&counts.vectors[index]));
        let vectors = executor.each("Working out entropies", sizes, scale).await?;
        Ok((FittedPart { refiner: Arc::clone(&counts.refiner), largest: 0.0 }, vectors))
    }

    /// Calls `vector` with each graph's index and its labels in each round. All graphs share one dictionary, so
    /// this cannot run in parallel.
    async fn by_label(
        &self,
        mut refiner: Refiner,
        vector: &dyn Fn(usize, Vec<Vec<u32>>) -> SparseVector,
    ) -> Result<(FittedPart, Vec<SparseVector>)> {
        let graphs = &self.dataset.graphs;
        let size = |graph: &Graph| (graph.node_count() + graph.edge_count()) * (self.kernel.rounds() + 1);
        let mut entries = 0;
        let make = |index: usize| {
            let vector = vector(index, refiner.refine(&graphs[index]));
            entries += vector.keys().len();
            check_entries(entries).map(|()| vector)
        };
        let vectors = self.executor.each("Refining labels", graphs.iter().map(size), make).await?;
        Ok((FittedPart { refiner: Arc::new(refiner), largest: 0.0 }, vectors))
    }

    async fn measure(&self, measure: &Measure, largest: f64) -> Result<Vec<SparseVector>> {
        let input = MeasureInput { seed: self.kernel.seed, largest };
        measure_all(self.executor, self.dataset, self.kernel.method(), measure, input).await
    }
}
