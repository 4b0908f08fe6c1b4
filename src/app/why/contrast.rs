//! The entries that distinguish a class, a group or the ends of an axis.

use std::collections::BTreeMap;

use itertools::Itertools;
use serde::Deserialize;

use super::ranking::{Ranking, RankingSide, check_rankable, format_counts};
use crate::{
    Error, Result,
    app::{Session, Settings},
    base::{SparseVector, format::counted},
    entropy::FeatureKey,
    exec::Executor,
};

/// A correlation or a relative spread below this is only rounding.
const NOISE: f64 = 1e-9;

/// What to tell apart.
#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(feature = "bindings", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum Contrast {
    /// A class from the other graphs that have one.
    Class(u32),
    /// The graphs at these indices from all the rest.
    Group(Vec<usize>),
    /// The two ends of a principal axis, counted from 0.
    Axis(usize),
}

/// Running statistics of one entry, over the graphs that have it.
#[derive(Default)]
struct Sums {
    graphs: f64,
    mean: f64,
    squares: f64,
    with_target: f64,
    /// The sums of its counts, over the graphs above and below the mean target.
    counts: [f64; 2],
}

impl Session {
    /// Each entry's Pearson correlation with the coordinate on an axis, or with being in a class or a group.
    ///
    /// Only entries without context are ranked. Takes time in proportion to their number over all graphs.
    pub async fn rank_contrast(
        &self,
        executor: &Executor,
        settings: &Settings,
        contrast: &Contrast,
    ) -> Result<Ranking> {
        check_rankable(settings.features.method)?;
        let embedding = self.embedding(executor, settings).await?;
        let label_counts = self.label_counts(executor, settings).await?;
        let (targets, sides, mut method) = self.targets(executor, settings, contrast).await?;
        let size = targets.len() as f64;
        let middle = targets.iter().map(|target| target.1).sum::<f64>() / size;
        let mut entries = BTreeMap::<u64, Sums>::new();
        let mut sizes = [0.0; 2];
        let mut target_squares = 0.0;
        for (done, &(index, target)) in targets.iter().enumerate() {
            let side = usize::from(target <= middle);
            let target = target - middle;
            sizes[side] += 1.0;
            target_squares += target * target;
            for (key, value) in without_context(&embedding.vectors.parts[0][index]) {
                // Welford's update, so that large entries that hardly vary do not cancel.
                let sums = entries.entry(key).or_default();
                let from_mean = value - sums.mean;
                sums.graphs += 1.0;
                sums.mean += from_mean / sums.graphs;
                sums.squares += from_mean * (value - sums.mean);
                sums.with_target += value * target;
                sums.counts[side] += label_counts.vectors[index].get(key);
            }
            if done % 1000 == 999 {
                executor.step("Ranking entries", done as f64 / size).await?;
            }
        }
        if sizes.contains(&0.0) {
            return Err(Error::refused("There are not two sides to tell apart here."));
        }
        let scored = entries.into_iter().filter_map(|(key, sums)| {
            let spread = (sums.squares + sums.mean.powi(2) * sums.graphs * (1.0 - sums.graphs / size)).sqrt();
            let correlation = (sums.with_target / spread / f64::sqrt(target_squares)).clamp(-1.0, 1.0);
            // The side that it is listed under comes first.
            let means =
                if correlation < 0.0 { [1, 0] } else { [0, 1] }.map(|side| sums.counts[side] / sizes[side]);
            let is_real = spread > NOISE * sums.mean.abs() && correlation.abs() > NOISE;
            is_real.then(|| (FeatureKey::of(key), correlation, format_counts(means)))
        });
        if embedding.kernel.rounds() > 0 {
            method += " Only entries without context are ranked.";
        }
        Ok(Ranking::new("correlation", sides, method, |score| format!("{score:.2}"), scored.collect()))
    }

    /// The graphs that take part, each with the number that entries are correlated with. Also returns the two
    /// sides, and a description of the method.
    async fn targets(
        &self,
        executor: &Executor,
        settings: &Settings,
        contrast: &Contrast,
    ) -> Result<(Vec<(usize, f64)>, [RankingSide; 2], String)> {
        let dataset = self.dataset();
        let of_members = |name: &str, class: Option<u32>, targets: Vec<(usize, f64)>| {
            let inside = targets.iter().filter(|target| target.1 > 0.0).count();
            let method = format!(
                "The correlation of each entry with being one of these {} rather than of the other {}, \
                 beside its mean count in each. Entries overlap, and a correlation is not a cause.",
                counted(inside, "graph"),
                counted(targets.len() - inside, "graph"),
            );
            let sides = [
                RankingSide::new(format!("Higher in {name}"), class),
                RankingSide::new("Higher in the rest".into(), None),
            ];
            (targets, sides, method)
        };
        Ok(match *contrast {
            Contrast::Class(class) => {
                let category = dataset.classes.get(class as usize);
                let name =
                    category.ok_or_else(|| Error::refused("This set has no such class."))?.title("class");
                let records = dataset.records.iter().enumerate();
                let targets =
                    records.filter_map(|(index, record)| Some((index, f64::from(record.class()? == class))));
                of_members(&name, Some(class), targets.collect())
            }
            Contrast::Group(ref indices) => {
                let mut targets = (0..dataset.graphs.len()).map(|index| (index, 0.0)).collect_vec();
                indices
                    .iter()
                    .for_each(|&index| targets.get_mut(index).into_iter().for_each(|it| it.1 = 1.0));
                of_members("the group", None, targets)
            }
            Contrast::Axis(axis) => {
                let kpca = self.kpca(executor, settings).await?;
                let name = format!("PC{}", axis + 1);
                let along = kpca.points.iter().filter_map(|point| point.get(axis).copied());
                let sides =
                    ["Rises", "Falls"].map(|verb| RankingSide::new(format!("{verb} along {name}"), None));
                let method = format!(
                    "The correlation of each entry with {name} over all graphs, beside its mean count above and \
                     below zero. A kernel's axis can bend, and this shows only its straight part."
                );
                (along.enumerate().collect(), sides, method)
            }
        })
    }
}

/// The entries without context.
fn without_context(vector: &SparseVector) -> impl Iterator<Item = (u64, f64)> {
    vector.entries().take_while(|&(key, _)| FeatureKey::of(key).round == 0)
}
