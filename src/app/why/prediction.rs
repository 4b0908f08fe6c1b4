//! A model's prediction for one graph, and how much each fragment and node contributes to it.

use itertools::Itertools;
use serde::Serialize;

use super::{
    occurrences::GraphSearch,
    ranking::{RankedEntry, Ranking, RankingSide, by_fragment, check_rankable, listed},
};
use crate::{
    Error, Result,
    app::classify::{
        TrainedModel,
        page::{ClassTag, PredictedRow},
    },
    base::{
        SparseVector,
        format::{grouped, rounded},
    },
    entropy::count_by_label,
    exec::Executor,
    graph::Dataset,
    graphlet::count,
    kernel::{Features, FittedKernel, Uses, Vectors},
    linalg::dot,
    model::DecisionFunction,
    plot::NodeContributions,
};

const STAGE: &str = "Weighing fragments";
/// The share of a fragment's occurrences that is removed to measure its contribution. Removing them all would give
/// a vector so unlike any real graph that its prediction would say nothing about this one.
const STEP_SHARE: f64 = 0.01;

/// A predicted value, or a predicted class with the class that it beat most narrowly.
#[derive(Debug, Serialize)]
#[cfg_attr(feature = "bindings", derive(tsify::Tsify))]
pub struct ClassDecision {
    /// The prediction in words, with how far it can be trusted.
    pub row: PredictedRow,
    /// The number and name of what a lower decision favours, then of what a higher one does.
    pub classes: [(u32, String); 2],
    /// The decision between those two classes, with an SVM's margins at ±1; or the value.
    pub decision: f64,
    /// The decision, rounded for display.
    pub figure: String,
    /// How the model was made, in sentences.
    pub training: String,
}

/// Why a graph got its class or value.
#[derive(Debug, Serialize)]
#[cfg_attr(feature = "bindings", derive(tsify::Tsify))]
pub struct ExplainedPrediction {
    /// The contribution of each fragment.
    pub ranking: Ranking,
    /// The contribution of each node.
    pub contributions: NodeContributions,
}

impl TrainedModel {
    /// Predicts the first graph of `single`.
    pub async fn class_decision(&self, executor: &Executor, single: &Dataset) -> Result<ClassDecision> {
        Ok(self.predict_one(executor, single).await?.2)
    }

    /// A fragment's contribution (its "push" on the page) is 100 times the fall in the decision when 1% of its
    /// occurrences are removed. Its nodes share that in proportion. Costs a row of one part of the kernel a fragment.
    pub async fn explain(&self, executor: &Executor, single: &Dataset) -> Result<ExplainedPrediction> {
        check_rankable(self.kernel().method())?;
        let FittedKernel { embedding, index } = &self.model.kernel;
        let (vectors, function, decided) = self.predict_one(executor, single).await?;
        let shapes = self.kernel().shapes.for_graphs();
        let counts = match self.kernel().method().uses(Uses::Shapes) {
            true => count(executor, single, shapes).await?.pop(),
            false => None,
        };
        let labels = embedding.node_labels(&embedding.align(single)?.graphs[0]);
        let search = GraphSearch { dataset: single, index: 0, labels, counts: counts.as_ref() };
        let decision_of = |part: usize, vector: &SparseVector| -> Result<f64> {
            Ok(index.sum.0[part].0 * dot(&function.weights, &index.part_row(part, vector)?))
        };
        let whole: Vec<f64> =
            vectors.of(0).enumerate().map(|(part, vector)| decision_of(part, vector)).try_collect()?;
        let reduced: Vec<_> =
            (0..whole.len()).map(|part| self.reduced(&search, &vectors, part)).try_collect()?;

        let entries = by_fragment(embedding, &vectors, 0);
        let fragments = entries.chunk_by(|a, b| a.0 == b.0).collect_vec();
        let mut values = vec![0.0; single.graphs[0].node_count()];
        let mut scored = Vec::new();
        for (done, entries) in fragments.iter().enumerate() {
            executor.step(STAGE, done as f64 / fragments.len() as f64).await?;
            let mut push = 0.0;
            for of_part in entries.chunk_by(|a, b| a.1 == b.1) {
                let part = of_part[0].1;
                let is_its = |key: u64| of_part.iter().any(|entry| entry.2 == key);
                let less = vectors.parts[part][0]
                    .entries()
                    .map(|(key, value)| (key, if is_its(key) { reduced[part].get(key) } else { value }));
                push += (whole[part] - decision_of(part, &SparseVector::from_sorted(less))?) / STEP_SHARE;
            }
            let shares = search.shares(entries[0].0);
            let count: f64 = shares.iter().map(|share| share.1).sum();
            shares.iter().for_each(|&(node, share)| values[node as usize] += push * share / count);
            scored.push((entries[0].0, -push, count));
        }

        let ClassDecision { row, classes, figure, .. } = decided;
        let side = |(side, (class, name)): (usize, &(u32, String))| {
            let entry = |(fragment, push, &count)| {
                RankedEntry::new(
                    &search,
                    fragment,
                    push,
                    rounded(push, 2),
                    format!("n = {}", rounded(count, 2)),
                )
            };
            let reasons = listed(&scored, side).into_iter().filter_map(entry).collect();
            RankingSide { reasons, ..RankingSide::new(format!("Towards {name}"), "push", Some(*class)) }
        };
        let outcome = match row.predicted {
            Some(class) => format!("says {}, with a decision of {figure}", class.class_name),
            None => format!("predicts {}", row.decision),
        };
        let method = format!(
            "The model {outcome}. A fragment's push is how far this number moves when 1% of the fragment's occurrences \
             are removed, times 100. A node's colour is its share of the pushes. Pushes need not sum to the result, which also depends on what the graph lacks."
        );
        let ranking = Ranking { sides: classes.iter().enumerate().map(side).collect(), method };
        Ok(ExplainedPrediction { ranking, contributions: NodeContributions { values, classes } })
    }

    /// One part of a graph's vector with [`STEP_SHARE`] of all its occurrences removed.
    fn reduced(&self, search: &GraphSearch, vectors: &Vectors, part: usize) -> Result<SparseVector> {
        let kept = 1.0 - STEP_SHARE;
        let times = |vector: &SparseVector, factor: f64| {
            SparseVector::from_sorted(vector.entries().map(|(key, value)| (key, factor * value)))
        };
        let of_graphlets = |labels: &[Vec<u32>]| {
            let counts = search.counts.expect("a method with graphlets uses shapes");
            Ok(self
                .kernel()
                .scaler()?
                .transform(&times(&count_by_label(counts, self.kernel().shapes.for_graphs(), labels), kept)))
        };
        match self.model.kernel.embedding.features(part) {
            Features::Graphlets => of_graphlets(&search.labels.by_round),
            Features::GraphletsAt(level) => of_graphlets(&[search.labels.at(level).to_vec()]),
            Features::PathsAt(..) => Ok(times(&vectors.parts[part][0], kept.sqrt())),
            _ => Ok(times(&vectors.parts[part][0], kept)),
        }
    }

    /// A graph's vectors, the function that decides its prediction, and that prediction.
    async fn predict_one(
        &self,
        executor: &Executor,
        single: &Dataset,
    ) -> Result<(Vectors, DecisionFunction, ClassDecision)> {
        if single.graphs[0].node_count() == 0 {
            return Err(Error::refused("A graph with no nodes gets no prediction."));
        }
        let FittedKernel { embedding, index } = &self.model.kernel;
        let vectors = embedding.transform(executor, single).await?;
        let row = index.row(&vectors, 0)?;
        let has_unseen = embedding.vocabulary().has_unseen(single)?[0];
        let (prediction, confidence) =
            self.model.predict_row(&row, index.self_value(&vectors, 0), &index.diagonal(), has_unseen);
        let function = self.model.learnt.predictor.decision_function(&row);
        let named = |class: u32| {
            let ClassTag { class, class_name } = ClassTag::of(&self.training_set, class);
            (class as u32, class_name)
        };
        let classes = function.classes.map_or_else(
            || [(0, "a lower value".into()), (1, "a higher value".into())],
            |classes| classes.map(named),
        );
        let trained = format!(
            "{} trained on {} graphs, with {} chosen by cross-validation.",
            if self.model.svm().is_some() { "An SVM" } else { "Kernel ridge" },
            grouped(self.training_set.indices.len()),
            self.model.parameters()
        );
        let training =
            [trained].into_iter().chain(self.training_set.notes.clone()).chain(self.cap_note()).join(" ");
        let decision = function.at(&row);
        let row = self.row(single, 0, prediction, &confidence);
        let figure = if row.predicted.is_some() { rounded(decision, 2) } else { row.decision.clone() };
        Ok((vectors, function, ClassDecision { row, classes, decision, figure, training }))
    }
}
