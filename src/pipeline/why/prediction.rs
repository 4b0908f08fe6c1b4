//! What an SVM makes of one graph, and which nodes and entries push it there.

use itertools::Itertools;
use serde::Serialize;

use super::{Ranking, Side, graphlets};
use crate::{
    Error, Result,
    base::{
        Shape, SparseVector,
        words::{grouped, rounded},
    },
    classify::Duel,
    entropy::{Entry, tally},
    graph::{Dataset, Refiner},
    pipeline::{Matched, Work, classify::Classifier, count::count},
    plot::Tints,
};

const STAGE: &str = "Weighing graphlets";

/// A predicted class, with the class that it beat most narrowly.
#[derive(Debug, Serialize)]
#[cfg_attr(feature = "bindings", derive(tsify::Tsify))]
pub struct Judgement {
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
    pub async fn judge(&self, work: &Work, one: &Dataset) -> Result<Judgement> {
        Ok(self.hear(work, one).await?.2)
    }

    /// A push is the decision less what it would be without some occurrences: those rooted at one node, or all
    /// those of one entry. Nothing else changes, not even the contexts. Costs a kernel row for each push.
    pub async fn explain(&self, work: &Work, one: &Dataset) -> Result<Explained> {
        let (fitted, weigher) = graphlets(&self.model.embedding, self.settings.features.method)?;
        let (matched, duel, Judgement { class, poles, decision, figure, .. }) = self.hear(work, one).await?;
        let (graph, shapes) = (&one.graphs[0], &fitted.shapes);
        let counts = count(work, one, shapes).await?.remove(0);
        let labels = Refiner::extending(&fitted.refiner).refine(&matched.graphs[0]);
        let whole = tally(&counts, shapes, &labels);
        let push = |nodes: &[u32], shapes: &[Shape]| -> Result<f64> {
            let mut entries = whole.entries().collect_vec();
            for (&node, &shape) in nodes.iter().cartesian_product(shapes) {
                let key = |round: usize| Entry { round, shape, label: labels[round][node as usize] }.key();
                entries
                    .extend((0..labels.len()).map(|round| (key(round), -(counts.get(shape, node) as f64))));
            }
            // Counts past 2⁵³ can cancel to a little below zero.
            let left = SparseVector::summing(entries);
            let left = SparseVector::from_sorted(left.entries().filter(|entry| entry.1 > 0.0));
            Ok(decision - duel.decision(&self.model.comparer.row(&weigher.weigh(&left))?))
        };

        let mut values = Vec::with_capacity(graph.node_count());
        for node in graph.nodes() {
            work.step(STAGE, f64::from(node) / graph.node_count() as f64).await?;
            values.push(push(&[node], shapes)?);
        }
        let by_label = graph.nodes().into_group_map_by(|&node| graph.labels()[node as usize]);
        let mut scored = Vec::new();
        for &shape in shapes {
            for (label, n) in counts.by_label(shape, graph.labels()) {
                work.step(STAGE, 1.0).await?;
                let words = format!("n = {}", rounded(n as f64, 2));
                scored.push((Entry { round: 0, shape, label }, -push(&by_label[&label], &[shape])?, words));
            }
        }
        let sides = poles.clone().map(|(class, name)| Side::new(format!("Towards {name}"), Some(class)));
        let method = format!(
            "The SVM says {}, with a decision of {figure}. A push is how far that would move back without the \
             occurrences of one entry or, for a node's colour, without those rooted there. Pushes need not sum \
             to the decision.",
            class.1
        );
        let ranking = Ranking::new("push", sides, method, |score| rounded(score, 2), scored);
        Ok(Explained { ranking, tints: Tints { values, poles } })
    }

    /// The graph under the training set's labels, the closest duel of the class that wins, and the outcome.
    async fn hear(&self, work: &Work, one: &Dataset) -> Result<(Dataset, &Duel, Judgement)> {
        if one.graphs[0].node_count() == 0 {
            return Err(Error::refused("A graph with no nodes has no class."));
        }
        let matched = Matched::new(self.cohort.dataset(), one.clone())?.dataset;
        let row = self.model.comparer.row(&self.model.embedding.encoder.apply(work, &matched).await?[0])?;
        let winner = self.svm.classify(&row).class;
        let lead = |duel: &Duel| duel.decision(&row) * if duel.classes[1] == winner { 1.0 } else { -1.0 };
        let duels = self.svm.duels().iter().filter(|duel| duel.classes.contains(&winner));
        let duel = duels.min_by(|a, b| lead(a).total_cmp(&lead(b))).expect("a cohort has two classes");
        let named = |class: u32| {
            let term = &self.cohort.classes[class as usize];
            (one.classes.iter().position(|known| known == term).unwrap_or(0) as u32, term.title("class"))
        };
        let trained = format!(
            "An SVM trained on {} graphs, with {} chosen by cross-validation.",
            grouped(self.cohort.places.len()),
            self.parameters
        );
        let training =
            [trained].into_iter().chain(self.cohort.notes.clone()).chain(self.cap_note()).join(" ");
        let decision = duel.decision(&row);
        let (class, poles, figure) = (named(winner), duel.classes.map(named), rounded(decision, 2));
        Ok((matched, duel, Judgement { class, poles, decision, figure, training }))
    }
}
