//! An SVM's prediction for one graph, and how much each entry and node contributes to it.

use itertools::Itertools;
use serde::Serialize;

use super::ranking::{Ranking, RankingSide, check_rankable};
use crate::{
    Error, Result,
    app::classify::Classifier,
    base::{
        SparseVector,
        format::{grouped, rounded},
    },
    entropy::{FeatureKey, count_by_label},
    exec::Executor,
    graph::Dataset,
    graphlet::count,
    kernel::Vectors,
    model::svm::BinarySvm,
    plot::NodeContributions,
};

const STAGE: &str = "Weighing graphlets";
/// The share of an entry's occurrences that is removed to measure its contribution. Removing them all would give
/// a vector so unlike any real graph that its decision would say nothing about this one.
const STEP_SHARE: f64 = 0.01;

/// A predicted class, with the class that it beat most narrowly.
#[derive(Debug, Serialize)]
#[cfg_attr(feature = "bindings", derive(tsify::Tsify))]
pub struct ClassDecision {
    /// The predicted class's number and name.
    pub class: (u32, String),
    /// That class and its closest rival: the one for a negative decision, then the one for a positive decision.
    pub classes: [(u32, String); 2],
    /// The decision between those two, with the margins at ±1.
    pub decision: f64,
    /// The decision, rounded for display.
    pub figure: String,
    /// How the SVM was made, in sentences.
    pub training: String,
}

/// Why a graph got its class.
#[derive(Debug, Serialize)]
#[cfg_attr(feature = "bindings", derive(tsify::Tsify))]
pub struct ExplainedPrediction {
    /// The contribution of each entry.
    pub ranking: Ranking,
    /// The contribution of each node.
    pub contributions: NodeContributions,
}

impl Classifier {
    /// Classifies the first graph of `single`, which must have the classes of the dataset that was trained on.
    pub async fn class_decision(&self, executor: &Executor, single: &Dataset) -> Result<ClassDecision> {
        Ok(self.predict_one(executor, single).await?.1)
    }

    /// An entry's contribution (its "push" on the page) is 100 times the fall in the decision when 1% of its
    /// occurrences are removed. Its roots share that in proportion to their counts. Costs a kernel row an entry.
    pub async fn explain(&self, executor: &Executor, single: &Dataset) -> Result<ExplainedPrediction> {
        check_rankable(self.kernel().method())?;
        let scaler = self.kernel().scaler()?;
        let (binary, ClassDecision { class, classes, decision, figure, .. }) =
            self.predict_one(executor, single).await?;
        let graph = &single.graphs[0];
        let shapes = self.kernel().shapes.for_graphs();
        let counts = count(executor, single, shapes).await?.remove(0);
        let labels = self.model.kernel.embedding.refined_labels(single)?;
        let whole = count_by_label(&counts, shapes, &labels);
        let by_label = graph.nodes().into_group_map_by(|&node| graph.labels()[node as usize]);
        let mut values = vec![0.0; graph.node_count()];
        let mut scored = Vec::new();
        for (done, &shape) in shapes.iter().enumerate() {
            for (label, n) in counts.by_label(shape, graph.labels()) {
                executor.step(STAGE, done as f64 / shapes.len() as f64).await?;
                let roots =
                    || by_label[&label].iter().map(|&node| (node as usize, counts.get(shape, node) as f64));
                let taken = roots().cartesian_product(0..labels.len()).map(|((node, count), round)| {
                    (FeatureKey { round, shape, label: labels[round][node] }.key(), -STEP_SHARE * count)
                });
                let left = scaler.transform(&SparseVector::summing(whole.entries().chain(taken).collect()));
                let contribution = (decision
                    - binary.decision(&self.model.kernel.index.row(&Vectors::of_one_part(vec![left]), 0)?))
                    / STEP_SHARE;
                roots().for_each(|(node, count)| values[node] += contribution * count / n as f64);
                scored.push((
                    FeatureKey { round: 0, shape, label },
                    -contribution,
                    format!("n = {}", rounded(n as f64, 2)),
                ));
            }
        }
        let sides =
            classes.clone().map(|(class, name)| RankingSide::new(format!("Towards {name}"), Some(class)));
        let method = format!(
            "The SVM says {}, with a decision of {figure}. An entry's push is what that loses when 1% of its \
             occurrences go, times 100. A node's colour is its share of the pushes rooted there. Pushes need \
             not sum to the decision, which also depends on what the graph lacks.",
            class.1
        );
        let ranking = Ranking::new("push", sides, method, |score| rounded(score, 2), scored);
        Ok(ExplainedPrediction { ranking, contributions: NodeContributions { values, classes } })
    }

    /// Predicts the graph's class. Also returns the binary SVM between that class and its closest rival.
    async fn predict_one(
        &self,
        executor: &Executor,
        single: &Dataset,
    ) -> Result<(&BinarySvm, ClassDecision)> {
        if single.graphs[0].node_count() == 0 {
            return Err(Error::refused("A graph with no nodes has no class."));
        }
        let svm =
            self.model.svm().ok_or_else(|| Error::refused("Only an SVM's prediction can be explained."))?;
        let row = self.model.kernel.transform_on(executor, single).await?.row(0).to_vec();
        let winner = svm.classify(&row).class;
        let lead =
            |binary: &BinarySvm| binary.decision(&row) * if binary.classes[1] == winner { 1.0 } else { -1.0 };
        let machines = svm.machines().iter().filter(|binary| binary.classes.contains(&winner));
        let binary =
            machines.min_by(|a, b| lead(a).total_cmp(&lead(b))).expect("a training set has two classes");
        let named = |class: u32| {
            let category = &self.training_set.classes[class as usize];
            (
                single.classes.iter().position(|known| known == category).unwrap_or(0) as u32,
                category.title("class"),
            )
        };
        let trained = format!(
            "An SVM trained on {} graphs, with {} chosen by cross-validation.",
            grouped(self.training_set.indices.len()),
            self.model.parameters()
        );
        let training =
            [trained].into_iter().chain(self.training_set.notes.clone()).chain(self.cap_note()).join(" ");
        let decision = binary.decision(&row);
        let class = named(winner);
        let classes = binary.classes.map(named);
        let figure = rounded(decision, 2);
        Ok((binary, ClassDecision { class, classes, decision, figure, training }))
    }
}
