//! The vectors of a training set under a method, and comparable ones for new graphs.

use std::{borrow::Cow, sync::Arc};

use serde::{Deserialize, Serialize};

use super::{
    count_cache::CountCache,
    encoder::{Encoder, FittedPart},
    fragment::{Fragment, Level, NodeLabels},
    label_match::{Needs, Vocabulary},
    params::GraphKernel,
    spec::{Features, KernelPart},
    vectors::Vectors,
};
use crate::{
    Result,
    exec::Executor,
    graph::{Dataset, Graph, Refiner},
};

/// The vectors of a training set, with all that is needed to give new graphs comparable ones.
#[derive(Debug, Serialize, Deserialize)]
pub struct Embedding {
    pub kernel: GraphKernel,
    vocabulary: Vocabulary,
    needs: Needs,
    refiner: Arc<Refiner>,
    parts: Vec<FittedPart>,
    pub vectors: Vectors,
}

impl Embedding {
    pub async fn fit(
        executor: &Executor,
        dataset: &Dataset,
        kernel: GraphKernel,
        counts: &CountCache,
    ) -> Result<Self> {
        let specs = kernel.method().spec().parts;
        let weighted = kernel.weighted_parts(dataset)?;
        let features = || weighted.iter().map(|&(index, _)| specs[index].features);
        let refiner = kernel.refiner(dataset);
        let needs = Needs {
            edge_labels: refiner.uses_edge_labels(),
            atoms: dataset.has_atoms() && features().any(|features| features.level() == Some(Level::Detail)),
            attributes: features().any(|features| matches!(features, Features::AttributeCells)),
        };
        let vocabulary = Vocabulary::of(dataset);
        vocabulary.check_contents(dataset, needs)?;
        let mut encoder = Encoder::new(executor, dataset, &kernel, refiner, needs.atoms, Some(counts));
        let (mut parts, mut vectors) = (Vec::new(), Vec::new());
        for &(index, weight) in &weighted {
            let (part, of_graphs) = encoder.fit(index, weight).await?;
            parts.push(part);
            vectors.push(of_graphs);
        }
        let refiner = encoder.into_refiner();
        Ok(Self { kernel, vocabulary, needs, refiner, parts, vectors: Vectors { parts: vectors } })
    }

    /// New graphs with their labels numbered as the training set's, which they are matched with by name.
    pub fn align<'a>(&self, new: &'a Dataset) -> Result<Cow<'a, Dataset>> {
        self.vocabulary.align(new, self.needs)
    }

    /// The vectors of new graphs.
    pub async fn transform(&self, executor: &Executor, new: &Dataset) -> Result<Vectors> {
        let dataset = self.align(new)?;
        let refiner = Refiner::extending(&self.refiner);
        let mut encoder = Encoder::new(executor, &dataset, &self.kernel, refiner, self.needs.atoms, None);
        let mut parts = Vec::new();
        for part in &self.parts {
            parts.push(encoder.transform(part).await?);
        }
        Ok(Vectors { parts })
    }

    /// The description and the weight of each part of its vectors.
    pub fn parts(&self) -> impl Iterator<Item = (&'static KernelPart, f64)> {
        self.parts.iter().map(|part| (&self.kernel.method().spec().parts[part.index], part.weight))
    }

    pub fn features(&self, part: usize) -> Features {
        self.kernel.method().spec().parts[self.parts[part].index].features
    }

    /// What the entry under a key of one part counts, if that can be shown on a graph.
    pub fn fragment(&self, part: usize, key: u64) -> Option<Fragment> {
        let fragment = self.features(part).fragment(key)?;
        let is_plain = fragment.level == Level::Detail && !self.needs.atoms;
        Some(if is_plain { Fragment { level: Level::PLAIN, ..fragment } } else { fragment })
    }

    /// The labels of a training graph, or of one that has been aligned, as its fragments number them.
    pub fn node_labels(&self, graph: &Graph) -> NodeLabels {
        NodeLabels::new(graph, &mut Refiner::extending(&self.refiner), self.needs.atoms)
    }

    pub fn vocabulary(&self) -> &Vocabulary {
        &self.vocabulary
    }

    pub fn refiner(&self) -> &Refiner {
        &self.refiner
    }
}
