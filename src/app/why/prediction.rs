//! What an SVM makes of one graph, and which nodes and entries push it there.

use itertools::Itertools;
use serde::Serialize;

use super::{Ranking, Side, graphlets};
use crate::{
    Error, Result,
    app::{MatchedGraphs, classify::Classifier, count::count},
    base::{
        SparseVector,
        words::{grouped, rounded},
    },
    entropy::{Entry, tally},
    exec::Executor,
    graph::{Dataset, Refiner},
    model::BinarySvm,
    plot::Tints,
};

const STAGE: &str = "Weighing graphlets";
/// The share of an entry's occurrences that is taken away to feel its push. Taking all would lead so far from
/// any real graph that the decision there says nothing of this one.
const NUDGE: f64 = 0.01;

/// A predicted class, with the class that it beat most narrowly.
#[derive(Debug, Serialize)]
#[cfg_attr(feature = "bindings", derive(tsify::Tsify))]
pub struct ClassDecision {
    /// The predicted class's number and name.
    pub class: (u32, String),
    /// It and its rival: first the one that a negative decision stands for.
    pub poles: [(u32, String); 2],
    /// The decision between those two, with the margins at ±1.
    pub decision: f64,
    /// That number in few digits.
    pub figure: String,
    /// How the SVM was made, in sentences.
    pub training: String,
}

/// Why a graph got its class.
#[derive(Debug, Serialize)]
#[cfg_attr(feature = "bindings", derive(tsify::Tsify))]
pub struct Explained {
    /// The push of each entry.
    pub ranking: Ranking,
    /// The push of each node.
    pub tints: Tints,
}

impl Classifier {
    /// The verdict on the first graph of a set whose classes are those of the whole set trained on.
    pub async fn judge(&self, executor: &Executor, one: &Dataset) -> Result<ClassDecision> {
        Ok(self.hear(executor, one).await?.2)
    }

    /// An entry's push is what the decision loses when 1% of its occurrences go, times 100. Its roots share
    /// it in proportion to the occurrences that each has. Costs a kernel row for each entry.
    pub async fn explain(&self, executor: &Executor, one: &Dataset) -> Result<Explained> {
        let (fitted, scaler) = graphlets(&self.model.embedding, self.settings.features.method)?;
        let (matched, binary, ClassDecision { class, poles, decision, figure, .. }) =
            self.hear(executor, one).await?;
        let (graph, shapes) = (&one.graphs[0], &fitted.shapes);
        let counts = count(executor, one, shapes).await?.remove(0);
        let labels = Refiner::extending(&fitted.refiner).refine(&matched.graphs[0]);
        let whole = tally(&counts, shapes, &labels);
        let by_label = graph.nodes().into_group_map_by(|&node| graph.labels()[node as usize]);
        let (mut values, mut scored) = (vec![0.0; graph.node_count()], Vec::new());
        for (done, &shape) in shapes.iter().enumerate() {
            for (label, n) in counts.by_label(shape, graph.labels()) {
                executor.step(STAGE, done as f64 / shapes.len() as f64).await?;
                let roots =
                    || by_label[&label].iter().map(|&node| (node as usize, counts.get(shape, node) as f64));
                let taken = roots().cartesian_product(0..labels.len()).map(|((node, count), round)| {
                    (Entry { round, shape, label: labels[round][node] }.key(), -NUDGE * count)
                });
                let left = scaler.weigh(&SparseVector::summing(whole.entries().chain(taken).collect()));
                let push = (decision - binary.decision(&self.model.index.row(&left)?)) / NUDGE;
                roots().for_each(|(node, count)| values[node] += push * count / n as f64);
                scored.push((
                    Entry { round: 0, shape, label },
                    -push,
                    format!("n = {}", rounded(n as f64, 2)),
                ));
            }
        }
        let sides = poles.clone().map(|(class, name)| Side::new(format!("Towards {name}"), Some(class)));
        let method = format!(
            "The SVM says {}, with a decision of {figure}. An entry's push is what that loses when 1% of its \
             occurrences go, times 100. A node's colour is its share of the pushes rooted there. Pushes need \
             not sum to the decision, which also depends on what the graph lacks.",
            class.1
        );
        let ranking = Ranking::new("push", sides, method, |score| rounded(score, 2), scored);
        Ok(Explained { ranking, tints: Tints { values, poles } })
    }

    /// The graph under the training set's labels, the closest duel of the class that wins, and the outcome.
    async fn hear(&self, executor: &Executor, one: &Dataset) -> Result<(Dataset, &BinarySvm, ClassDecision)> {
        if one.graphs[0].node_count() == 0 {
            return Err(Error::refused("A graph with no nodes has no class."));
        }
        let matched = MatchedGraphs::new(self.training_set.dataset(), one.clone())?.dataset;
        let row = self.model.index.row(&self.model.embedding.encoder.apply(executor, &matched).await?[0])?;
        let winner = self.svm.classify(&row).class;
        let lead =
            |binary: &BinarySvm| binary.decision(&row) * if binary.classes[1] == winner { 1.0 } else { -1.0 };
        let machines = self.svm.machines().iter().filter(|binary| binary.classes.contains(&winner));
        let binary = machines.min_by(|a, b| lead(a).total_cmp(&lead(b))).expect("a cohort has two classes");
        let named = |class: u32| {
            let term = &self.training_set.classes[class as usize];
            (one.classes.iter().position(|known| known == term).unwrap_or(0) as u32, term.title("class"))
        };
        let trained = format!(
            "An SVM trained on {} graphs, with {} chosen by cross-validation.",
            grouped(self.training_set.places.len()),
            self.parameters
        );
        let training =
            [trained].into_iter().chain(self.training_set.notes.clone()).chain(self.cap_note()).join(" ");
        let decision = binary.decision(&row);
        let (class, poles, figure) = (named(winner), binary.classes.map(named), rounded(decision, 2));
        Ok((matched, binary, ClassDecision { class, poles, decision, figure, training }))
    }
}
