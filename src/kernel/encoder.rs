//! From graphs to their vectors, one part of a kernel at a time.

use std::sync::Arc;

use itertools::Itertools;
use serde::{Deserialize, Serialize};

use super::{
    attributes::AttributeCuts,
    base_kernel::mean_squared_distance,
    count_cache::CountCache,
    fragment::NodeLabels,
    histogram::{histogram, weighted_histogram},
    measure::{in_graph, measure_all},
    params::GraphKernel,
    spec::{Features, Measure, MeasureInput},
};
use crate::{
    Result,
    base::{SparseVector, limits::check_entries},
    entropy::{LabelCounts, count_by_label},
    exec::Executor,
    graph::{Dataset, Graph, Refiner},
    graphlet::{self, NodeCounts},
};

/// The linear term is divided by this many times the training graphs' variance.
const LINEAR_DIVISOR: f64 = 20.0;

/// What one part of a kernel has learnt from the training graphs.
#[derive(Debug, Default, Serialize, Deserialize)]
pub struct FittedPart {
    /// Its index in the method's description.
    pub index: usize,
    pub weight: f64,
    /// See [`Features::Calibrated`].
    largest: f64,
    cuts: AttributeCuts,
}

/// Computes the vectors of some graphs, and keeps what several parts share.
pub struct Encoder<'a> {
    executor: &'a Executor,
    dataset: &'a Dataset,
    kernel: &'a GraphKernel,
    /// The training set's cache. New graphs have none.
    cache: Option<&'a CountCache>,
    uses_atoms: bool,
    refiner: Refiner,
    /// Takes the place of `refiner` if the cache had refined the labels already.
    cached_refiner: Option<Arc<Refiner>>,
    labels: Vec<NodeLabels>,
    counts: Option<Arc<Vec<NodeCounts>>>,
}

impl<'a> Encoder<'a> {
    pub fn new(
        executor: &'a Executor,
        dataset: &'a Dataset,
        kernel: &'a GraphKernel,
        refiner: Refiner,
        uses_atoms: bool,
        cache: Option<&'a CountCache>,
    ) -> Self {
        Self {
            executor,
            dataset,
            kernel,
            cache,
            uses_atoms,
            refiner,
            cached_refiner: None,
            labels: Vec::new(),
            counts: None,
        }
    }

    /// The dictionary of all the refined labels that it has met.
    pub fn into_refiner(self) -> Arc<Refiner> {
        self.cached_refiner.unwrap_or_else(|| self.refiner.into())
    }

    /// Fits one part to its graphs, and gives their vectors.
    pub async fn fit(&mut self, index: usize, weight: f64) -> Result<(FittedPart, Vec<SparseVector>)> {
        let Self { executor, dataset, .. } = *self;
        let mut part = FittedPart { index, weight, ..FittedPart::default() };
        let features = self.features(&part);
        let vectors = match features {
            Features::Calibrated { statistic, measure, .. } => {
                part.largest = self.statistics(statistic).await?.into_iter().fold(0.0, f64::max);
                self.measure(measure, part.largest).await?
            }
            Features::AttributeCells => {
                part.cuts = AttributeCuts::fit(executor, &dataset.graphs, dataset.attribute_count()).await?;
                self.transform(&part).await?
            }
            _ => self.transform(&part).await?,
        };
        if let Features::NodeSums = features {
            let count = vectors.len() as f64;
            let variance = mean_squared_distance(&vectors) * (count - 1.0) / (2.0 * count);
            part.weight = if variance > 0.0 { weight / (LINEAR_DIVISOR * variance) } else { 0.0 };
        }
        Ok((part, vectors))
    }

    /// Each graph's vector for a part that has been fitted.
    pub async fn transform(&mut self, part: &FittedPart) -> Result<Vec<SparseVector>> {
        let Self { executor, dataset, kernel, .. } = *self;
        let (graphs, features) = (&dataset.graphs, self.features(part));
        if features.level().is_some() {
            self.label_nodes().await?;
        }
        let counts = match features {
            Features::GraphletsAt(_) => self.node_counts().await?,
            _ => Arc::default(),
        };
        let labels = |index: usize| {
            features.level().map_or_else(Vec::new, |level| self.labels[index].at(level).to_vec())
        };
        match features {
            Features::Graphlets => self.graphlets().await,
            Features::LabelHistogram => self.by_label(&|_, labels| histogram(labels)).await,
            Features::WeightedHistogram(measure) => {
                let weights = self.measure(measure, 0.0).await?;
                let sum = |index: usize, labels: Vec<Vec<u32>>| {
                    let at_nodes = graphs[index].nodes().map(|node| weights[index].get(node.into()));
                    weighted_histogram(&labels, &at_nodes.collect_vec())
                };
                self.by_label(&sum).await
            }
            Features::Measured(measure) | Features::ShortestPaths(measure) => {
                self.measure(measure, 0.0).await
            }
            Features::Calibrated { statistic, check, measure } => {
                for (statistic, record) in self.statistics(statistic).await?.into_iter().zip(&dataset.records)
                {
                    check(statistic, part.largest).map_err(in_graph(kernel.method(), record.number))?;
                }
                self.measure(measure, part.largest).await
            }
            Features::NodesAt(_) | Features::NodeSums => {
                let size = |graph: &Graph| 4 * graph.node_count();
                each(executor, "Counting labels", graphs, &size, &mut |index| histogram(vec![labels(index)]))
                    .await
            }
            Features::GraphletsAt(_) => {
                let (scaler, shapes) = (kernel.scaler()?, kernel.shapes.for_graphs());
                let mut entropies =
                    |index| scaler.transform(&count_by_label(&counts[index], shapes, &[labels(index)]));
                each(
                    executor,
                    "Working out entropies",
                    graphs,
                    &|graph| 30 * graph.node_count(),
                    &mut entropies,
                )
                .await
            }
            Features::PathsAt(_, measure, hops) => {
                let relabeled = |index: usize| {
                    let (offsets, neighbours) = graphs[index].lists();
                    Graph::from_sorted_lists(labels(index), offsets.to_vec(), neighbours.to_vec())
                };
                let input = MeasureInput { hops, ..MeasureInput::default() };
                measure_all(executor, dataset, &relabeled, kernel.method(), measure, input).await
            }
            Features::AttributeCells => {
                let mut cells = |index: usize| part.cuts.vector(&graphs[index]);
                each(executor, "Cutting attributes", graphs, &AttributeCuts::operations, &mut cells).await
            }
        }
    }

    fn features(&self, part: &FittedPart) -> Features {
        self.kernel.method().spec().parts[part.index].features
    }

    /// Fills `labels`, unless an earlier part has.
    async fn label_nodes(&mut self) -> Result<()> {
        let graphs = &self.dataset.graphs;
        if self.labels.is_empty() {
            self.cache.inspect(|_| self.executor.began("gram"));
            let sizes = graphs.iter().map(refining_size(self.refiner.rounds()));
            let label =
                |index: usize| Ok(NodeLabels::new(&graphs[index], &mut self.refiner, self.uses_atoms));
            self.labels = self.executor.each("Refining labels", sizes, label).await?;
        }
        Ok(())
    }

    async fn node_counts(&mut self) -> Result<Arc<Vec<NodeCounts>>> {
        let shapes = self.kernel.shapes.for_graphs();
        let counts = match (self.counts.take(), self.cache) {
            (Some(counts), _) => counts,
            (None, Some(cache)) => cache.by_node(self.executor, self.dataset, shapes).await?,
            (None, None) => graphlet::count(self.executor, self.dataset, shapes).await?.into(),
        };
        Ok(Arc::clone(self.counts.insert(counts)))
    }

    async fn graphlets(&mut self) -> Result<Vec<SparseVector>> {
        let Self { executor, dataset, kernel, .. } = *self;
        let scaler = kernel.scaler()?;
        let shapes = kernel.shapes.for_graphs();
        let refiner = std::mem::take(&mut self.refiner);
        let counts = match self.cache {
            Some(cache) => cache.by_label(executor, dataset, shapes, refiner).await?,
            None => LabelCounts::new(executor, &dataset.graphs, &self.node_counts().await?, shapes, refiner)
                .await?
                .into(),
        };
        self.cached_refiner = Some(Arc::clone(&counts.refiner));
        let sizes = counts.vectors.iter().map(|vector| vector.keys().len());
        executor
            .each("Working out entropies", sizes, |index| Ok(scaler.transform(&counts.vectors[index])))
            .await
    }

    /// Calls `vector` with each graph's index and its labels in each round. All graphs share one dictionary, so
    /// this cannot run in parallel.
    async fn by_label(
        &mut self,
        vector: &dyn Fn(usize, Vec<Vec<u32>>) -> SparseVector,
    ) -> Result<Vec<SparseVector>> {
        let graphs = &self.dataset.graphs;
        let size = refining_size(self.refiner.rounds());
        let mut make = |index: usize| vector(index, self.refiner.refine(&graphs[index]));
        each(self.executor, "Refining labels", graphs, &size, &mut make).await
    }

    async fn statistics(&self, measure: &Measure) -> Result<Vec<f64>> {
        Ok(self.measure(measure, 0.0).await?.iter().map(|vector| vector.get(0)).collect())
    }

    async fn measure(&self, measure: &Measure, largest: f64) -> Result<Vec<SparseVector>> {
        let input = MeasureInput { seed: self.kernel.seed, largest, hops: 0 };
        let graph = |index: usize| self.dataset.graphs[index].clone();
        measure_all(self.executor, self.dataset, &graph, self.kernel.method(), measure, input).await
    }
}

fn refining_size(rounds: usize) -> impl Fn(&Graph) -> usize {
    move |graph| (graph.node_count() + graph.edge_count()) * (rounds + 1)
}

/// Makes each graph's vector in turn, within the limit on their entries.
async fn each(
    executor: &Executor,
    stage: &str,
    graphs: &[Graph],
    size: &dyn Fn(&Graph) -> usize,
    make: &mut dyn FnMut(usize) -> SparseVector,
) -> Result<Vec<SparseVector>> {
    let mut entries = 0;
    let checked = |index: usize| {
        let vector = make(index);
        entries += vector.keys().len();
        check_entries(entries).map(|()| vector)
    };
    executor.each(stage, graphs.iter().map(size), checked).await
}
