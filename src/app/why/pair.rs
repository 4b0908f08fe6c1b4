//! The distance between two graphs, entry by entry.

use std::collections::BTreeMap;

use itertools::Itertools;

use super::ranking::{Ranking, RankingSide, check_rankable, format_counts};
use crate::{
    Result,
    app::{Session, Settings},
    base::format::{percent, rounded},
    entropy::FeatureKey,
    exec::Executor,
    kernel::BaseKernel,
};

impl Session {
    /// Each entry's share of Σ (x − y)² over two graphs' vectors, or of Σ |x − y| under min-max.
    ///
    /// A refined entry is counted under its shape and its root's own label, so the shares always sum to 1.
    pub async fn rank_pair(
        &self,
        executor: &Executor,
        settings: &Settings,
        indices: [usize; 2],
    ) -> Result<Ranking> {
        check_rankable(settings.features.method)?;
        let embedding = self.embedding(executor, settings).await?;
        let label_counts = self.label_counts(executor, settings).await?;
        let base = self.kernel(executor, settings).await?.index.sum.0[0].1;
        let rounds = embedding.kernel.rounds();
        let mut own_labels = vec![(0..self.dataset().labels.len() as u32).collect_vec()];
        for round in 1..=rounds {
            let own = |signature: &[u32]| own_labels[round - 1][signature[0] as usize];
            own_labels.push(label_counts.refiner.signatures(round).into_iter().map(own).collect());
        }

        let [x, y] = indices.map(|index| &embedding.vectors.parts[0][index]);
        let mut parts = BTreeMap::<FeatureKey, f64>::new();
        for &key in x.keys().iter().merge(y.keys()).dedup() {
            let FeatureKey { round, shape, label } = FeatureKey::of(key);
            let gap = (x.get(key) - y.get(key)).abs();
            let plain = FeatureKey { round: 0, shape, label: own_labels[round][label as usize] };
            *parts.entry(plain).or_default() += if base == BaseKernel::MinMax { gap } else { gap * gap };
        }
        let total: f64 = parts.values().sum();
        let scored = parts.into_iter().filter(|part| part.1 > 0.0).map(|(entry, part)| {
            let counts = indices.map(|index| label_counts.vectors[index].get(entry.key()));
            (entry, if counts[0] >= counts[1] { part } else { -part } / total, format_counts(counts))
        });

        let numbers = indices.map(|index| self.dataset().records[index].number);
        let more = if rounds > 0 { "As many or more" } else { "More" };
        let sides = [(more, numbers[0]), ("More", numbers[1])]
            .map(|(more, number)| RankingSide::new(format!("{more} in graph {number}"), None));
        Ok(Ranking::new("share", sides, method(base, rounds, total), percent, scored.collect()))
    }
}

fn method(base: BaseKernel, rounds: usize, total: f64) -> String {
    if total == 0.0 {
        return "These graphs have the same vector, so this kernel cannot tell them apart.".into();
    }
    let total = rounded(total, 4);
    let sum = match base {
        BaseKernel::MinMax => {
            format!("Σ |x − y| = {total}, the gap between the two vectors that min-max measures")
        }
        BaseKernel::Rbf { .. } | BaseKernel::Linear => {
            format!("Σ (x − y)² = {total}, the squared distance of the two vectors")
        }
        _ => format!("Σ (x − y)² = {total}, the squared distance of the vectors before this kernel bends it"),
    };
    let context = " A row sums all contexts of its root, which can differ where counts are equal.";
    format!("Each entry's share of {sum}, beside its two counts.{}", if rounds > 0 { context } else { "" })
}
