//! What an SVM makes of one graph, and which nodes and entries push it there.

use itertools::Itertools;
use serde::Serialize;

use super::{Ranking, Side, check_entries};
use crate::{
    Error, Result,
    app::classify::Classifier,
    base::{
        SparseVector,
        words::{grouped, rounded},
    },
    entropy::{FeatureKey, count_by_label},
    exec::Executor,
    graph::Dataset,
    graphlet::count,
    kernel::Vectors,
    model::svm::BinarySvm,
    plot::Tints,
};

const STAGE: &str = "Weighing graphlets";
/// The share of an entry's occurrences that is taken away to feel its push. Taking all would lead so far from
/// any real graph that the decision there says nothing of this one.
const STEP_SHARE: f64 = 0.01;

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
        Ok(self.predict_one(executor, one).await?.1)
    }

    /// An entry's push is what the decision loses when 1% of its occurrences go, times 100. Its roots share
    /// it in proportion to the occurrences that each has. Costs a kernel row for each entry.
    pub async fn explain(&self, executor: &Executor, one: &Dataset) -> Result<Explained> {
        check_entries(self.kernel().method())?;
        let scaler = self.kernel().scaler()?;
        let (binary, ClassDecision { class, poles, decision, figure, .. }) =
            self.predict_one(executor, one).await?;
        let (graph, shapes) = (&one.graphs[0], self.kernel().shapes.for_graphs());
        let counts = count(executor, one, shapes).await?.remove(0);
        let labels = self.model.kernel.embedding.refined_labels(one)?;
        let whole = count_by_label(&counts, shapes, &labels);
        let by_label = graph.nodes().into_group_map_by(|&node| graph.labels()[node as usize]);
        let (mut values, mut scored) = (vec![0.0; graph.node_count()], Vec::new());
        for (done, &shape) in shapes.iter().enumerate() {
            for (label, n) in counts.by_label(shape, graph.labels()) {
                executor.step(STAGE, done as f64 / shapes.len() as f64).await?;
                let roots =
                    || by_label[&label].iter().map(|&node| (node as usize, counts.get(shape, node) as f64));
                let taken = roots().cartesian_product(0..labels.len()).map(|((node, count), round)| {
                    (FeatureKey { round, shape, label: labels[round][node] }.key(), -STEP_SHARE * count)
                });
                let left = scaler.transform(&SparseVector::summing(whole.entries().chain(taken).collect()));
                let push = (decision
                    - binary.decision(&self.model.kernel.index.row(&Vectors::of_one_part(vec![left]), 0)?))
                    / STEP_SHARE;
                roots().for_each(|(node, count)| values[node] += push * count / n as f64);
                scored.push((
                    FeatureKey { round: 0, shape, label },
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

    /// Predicts the graph's class. Also returns the binary SVM between that class and its closest rival.
    async fn predict_one(&self, executor: &Executor, one: &Dataset) -> Result<(&BinarySvm, ClassDecision)> {
        if one.graphs[0].node_count() == 0 {
            return Err(Error::refused("A graph with no nodes has no class."));
        }
        let svm =
            self.model.svm().ok_or_else(|| Error::refused("Only an SVM's prediction can be explained."))?;
        let row = self.model.kernel.transform_on(executor, one).await?.row(0).to_vec();
        let winner = svm.classify(&row).class;
        let lead =
            |binary: &BinarySvm| binary.decision(&row) * if binary.classes[1] == winner { 1.0 } else { -1.0 };
        let machines = svm.machines().iter().filter(|binary| binary.classes.contains(&winner));
        let binary =
            machines.min_by(|a, b| lead(a).total_cmp(&lead(b))).expect("a training set has two classes");
        let named = |class: u32| {
            let term = &self.training_set.classes[class as usize];
            (one.classes.iter().position(|known| known == term).unwrap_or(0) as u32, term.title("class"))
        };
        let trained = format!(
            "An SVM trained on {} graphs, with {} chosen by cross-validation.",
            grouped(self.training_set.indices.len()),
            self.model.parameters()
        );
        let training =
            [trained].into_iter().chain(self.training_set.notes.clone()).chain(self.cap_note()).join(" ");
        let decision = binary.decision(&row);
        let (class, poles, figure) = (named(winner), binary.classes.map(named), rounded(decision, 2));
        Ok((binary, ClassDecision { class, poles, decision, figure, training }))
    }
}
