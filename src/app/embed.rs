//! Graphs to vectors, by a fit that can be applied to new graphs.

use std::rc::Rc;

use rustc_hash::FxHashMap;

use super::{Executor, baseline::Baseline, count::count};
use crate::{
    Error, Result,
    base::{Note, Shape, SparseVector, limits, words::percent},
    entropy::{FeatureScaler, Tallier},
    graph::{Dataset, Refiner, Term},
    graphlet::NodeCounts,
};

/// Each graph's n for every shape and label, in each round of refinement.
pub struct LabelCounts {
    /// The shapes.
    pub shapes: Vec<Shape>,
    /// The dictionary of refined labels.
    pub refiner: Rc<Refiner>,
    /// One for each graph, keyed by [`crate::entropy::Entry`].
    pub vectors: Vec<SparseVector>,
}

impl LabelCounts {
    /// Groups the counts at each node by the labels that `refiner` gives.
    pub async fn new(
        executor: &Executor,
        dataset: &Dataset,
        counts: &[NodeCounts],
        shapes: &[Shape],
        mut refiner: Refiner,
    ) -> Result<Self> {
        let (graphs, mut entries, mut tallier) = (&dataset.graphs, 0, Tallier::default());
        let sum = |place: usize| {
            let vector = tallier.tally(&counts[place], shapes, &refiner.refine(&graphs[place]));
            entries += vector.keys().len();
            limits::check_entries(entries).map(|()| vector)
        };
        let vectors = executor
            .each("Summing by label", graphs.iter().map(|graph| 10 * graph.node_count()), sum)
            .await?;
        Ok(Self { shapes: shapes.to_vec(), refiner: Rc::new(refiner), vectors })
    }

    /// Each graph's vector.
    pub async fn weighed(&self, executor: &Executor, scaler: &FeatureScaler) -> Result<Vec<SparseVector>> {
        let sizes = self.vectors.iter().map(|tally| tally.keys().len());
        executor.each("Working out entropies", sizes, |place| Ok(scaler.weigh(&self.vectors[place]))).await
    }
}

/// What turns a graph into a vector.
pub enum Encoder {
    /// `lsek`, `lsek-context` or `counts`.
    Graphlets {
        /// The training graphs' counts, with their shapes and dictionary.
        tallies: Rc<LabelCounts>,
        /// From counts to entries.
        scaler: FeatureScaler,
    },
    /// Any other method.
    Baseline(Baseline),
}

impl Encoder {
    /// The vectors of new graphs, whose labels are numbered as in training: see [`MatchedGraphs`].
    pub async fn apply(&self, executor: &Executor, dataset: &Dataset) -> Result<Vec<SparseVector>> {
        match self {
            Self::Baseline(baseline) => baseline.apply(executor, dataset).await,
            Self::Graphlets { tallies: fitted, scaler } => {
                let counts = count(executor, dataset, &fitted.shapes).await?;
                let refiner = Refiner::extending(&fitted.refiner);
                let tallies = LabelCounts::new(executor, dataset, &counts, &fitted.shapes, refiner).await?;
                tallies.weighed(executor, scaler).await
            }
        }
    }
}

/// A dataset's vectors, with what made them.
pub struct Embedding {
    /// What made them.
    pub encoder: Encoder,
    /// One for each graph.
    pub vectors: Vec<SparseVector>,
}

/// New graphs with their labels renumbered, by name, to those of a training set.
pub struct MatchedGraphs {
    /// The graphs. Their labels are the training set's, then those that it lacks.
    pub dataset: Dataset,
    /// The share of their nodes whose label the training set lacks.
    pub unseen_share: f64,
    /// Those labels' names.
    pub unseen: Vec<String>,
}

impl MatchedGraphs {
    /// Matches labels by name, never by code: 0 is carbon in MUTAG and indium in PTC_MR.
    pub fn new(training: &Dataset, mut dataset: Dataset) -> Result<Self> {
        let mut labels = training.labels.clone();
        let mut numbers: FxHashMap<&str, u32> =
            training.labels.iter().map(|term| &*term.name).zip(0..).collect();
        let mut renumbered = Vec::new();
        for term in &dataset.labels {
            renumbered.push(*numbers.entry(&term.name).or_insert_with(|| {
                labels.push(term.clone());
                labels.len() as u32 - 1
            }));
        }
        let (mut nodes, mut unseen_nodes) = (0, 0);
        for graph in std::mem::take(&mut dataset.graphs) {
            let new: Vec<u32> = graph.labels().iter().map(|&label| renumbered[label as usize]).collect();
            nodes += new.len();
            unseen_nodes += new.iter().filter(|&&label| label as usize >= training.labels.len()).count();
            dataset.graphs.push(graph.relabeled(new));
        }
        let names = |terms: &[Term]| terms.iter().map(|term| term.name.clone()).collect::<Vec<_>>();
        if nodes > 0 && unseen_nodes == nodes {
            let some = |terms: &[Term]| names(&terms[..terms.len().min(8)]).join(", ");
            return Err(Error::refused(format!(
                "none of the labels of {} ({}) occurs in {} ({}); labels are matched by name",
                dataset.name,
                some(&dataset.labels),
                training.name,
                some(&training.labels),
            )));
        }
        let unseen = names(&labels[training.labels.len()..]);
        dataset.labels = labels;
        Ok(Self { dataset, unseen_share: unseen_nodes as f64 / nodes.max(1) as f64, unseen })
    }

    /// How much of the new graphs the training set has never seen.
    pub fn note(&self) -> Note {
        let names =
            if self.unseen.is_empty() { String::new() } else { format!(" ({})", self.unseen.join(", ")) };
        Note::new("nodes with a label unseen in training", percent(self.unseen_share) + &names)
    }
}
