//! The fragments that go with a class, a value, a group or an axis.

use itertools::Itertools;
use rustc_hash::FxHashMap;
use serde::Deserialize;

use super::ranking::{
    RankedEntry, Ranking, RankingSide, Scored, by_fragment, check_rankable, format_counts, listed,
};
use crate::{
    Error, Result,
    app::{Session, Settings},
    base::{SparseVector, format::counted},
    entropy::{FeatureKey, count_by_label},
    exec::Executor,
    kernel::Fragment,
    linalg::{add_scaled, dot},
};

/// A correlation or a relative spread below this is only rounding.
const NOISE: f64 = 1e-9;
const STAGE: &str = "Ranking fragments";

/// What to tell apart.
#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(feature = "bindings", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum Contrast {
    /// A class from the other graphs that have one.
    Class(u32),
    /// High values of the target from low ones.
    Value,
    /// The graphs at these indices from all the rest.
    Group(Vec<usize>),
    /// The two ends of a principal axis, counted from 0.
    Axis(usize),
}

/// The graphs that take part in a contrast, with the titles that describe it.
struct Question {
    /// Each graph's index, with the number that fragments are correlated with.
    targets: Vec<(usize, f64)>,
    titles: [String; 2],
    class: Option<u32>,
    /// What the correlation is with, to end a sentence.
    subject: String,
}

/// Running statistics of one fragment, over the graphs that have it.
#[derive(Default)]
struct Sums {
    mean: f64,
    squares: f64,
    /// Its products with the target, and with each measure of size.
    products: [f64; 3],
    /// How many graphs have it. This and the fields below are split by target: above the mean, then the rest.
    graphs: [f64; 2],
    /// The sum of its counts, if it is a plain graphlet.
    counts: [f64; 2],
    /// Its largest value, and the graph that has that.
    examples: [Option<(f64, usize)>; 2],
}

impl Session {
    /// Each fragment's Pearson correlation with a class, a value, a group or an axis. `without_size` makes that a
    /// partial correlation, given the number of nodes and its logarithm. Takes time in proportion to all the entries.
    pub async fn rank_contrast(
        &self,
        executor: &Executor,
        settings: &Settings,
        contrast: &Contrast,
        without_size: bool,
    ) -> Result<Ranking> {
        check_rankable(settings.features.method)?;
        let graphs = &self.dataset().graphs;
        let embedding = self.embedding(executor, settings).await?;
        let counts = self.counts_for(executor, &embedding.kernel).await?;
        let Question { targets, titles, class, subject } =
            self.question(executor, settings, contrast).await?;
        let size = targets.len() as f64;
        let middle = targets.iter().map(|target| target.1).sum::<f64>() / size;
        let side_of = |target: f64| usize::from(target <= middle);
        let sizes =
            [0, 1].map(|side| targets.iter().filter(|target| side_of(target.1) == side).count() as f64);
        if sizes.contains(&0.0) {
            return Err(Error::refused("There are not two sides to tell apart here."));
        }
        let nodes = || {
            targets
                .iter()
                .map(|&(index, _)| if without_size { graphs[index].node_count() as f64 } else { 0.0 })
        };
        let [by_nodes, by_log, by_target] = orthonormal([
            nodes().collect(),
            nodes().map(f64::ln_1p).collect(),
            targets.iter().map(|target| target.1).collect(),
        ]);

        let mut all = FxHashMap::<Fragment, Sums>::default();
        let add_graph = |row: usize| {
            let (index, side) = (targets[row].0, side_of(targets[row].1));
            let shapes = embedding.kernel.shapes.for_graphs();
            let plain =
                |counts: &Vec<_>| count_by_label(&counts[index], shapes, &[graphs[index].labels().to_vec()]);
            let plain_counts: SparseVector = counts.as_deref().map(plain).unwrap_or_default();
            for entries in by_fragment(&embedding, &embedding.vectors, index).chunk_by(|a, b| a.0 == b.0) {
                let (fragment, value) = (entries[0].0, entries.iter().map(|entry| entry.3).sum::<f64>());
                let sums = all.entry(fragment).or_default();
                // Welford's update, so that large entries that hardly vary do not cancel.
                let from_mean = value - sums.mean;
                sums.graphs[side] += 1.0;
                sums.mean += from_mean / (sums.graphs[0] + sums.graphs[1]);
                sums.squares += from_mean * (value - sums.mean);
                add_scaled(&mut sums.products, value, &[by_target[row], by_nodes[row], by_log[row]]);
                if let Some((shape, label)) = fragment.as_plain_graphlet() {
                    sums.counts[side] += plain_counts.get(FeatureKey { round: 0, shape, label }.key());
                }
                let merit =
                    |(value, index): (f64, usize)| (value.abs(), usize::MAX - graphs[index].node_count());
                if sums.examples[side].is_none_or(|best| merit((value, index)) > merit(best)) {
                    sums.examples[side] = Some((value, index));
                }
            }
            Ok(())
        };
        executor
            .each(STAGE, targets.iter().map(|&(index, _)| 30 * embedding.vectors.entries(index)), add_graph)
            .await?;

        let scored = all
            .into_iter()
            .filter_map(|(fragment, sums)| Some((fragment, sums.correlation(size)?, sums)))
            .collect_vec();
        let mut sides = Vec::new();
        for (side, title) in titles.into_iter().enumerate() {
            let mut ranked = RankingSide::new(title, "correlation", class.filter(|_| side == 0));
            // Fragments with equal scores and graph counts probably occur in the same graphs, so only one is listed.
            let is_repeat = |a: &Scored<&Sums>, b: &Scored<&Sums>| {
                b.0.as_plain_graphlet().is_none() && (a.1 - b.1).abs() < NOISE && a.2.graphs == b.2.graphs
            };
            for (fragment, score, sums) in listed(&scored, side).into_iter().dedup_by(is_repeat) {
                executor.step(STAGE, 1.0).await?;
                let means = |sums: [f64; 2]| [side, 1 - side].map(|side| sums[side] / sizes[side]);
                let counts_text = match fragment.as_plain_graphlet() {
                    Some(_) => format_counts(means(sums.counts)),
                    None => means(sums.graphs).map(|share| format!("{:.0}%", 100.0 * share)).join(" vs "),
                };
                let Some((_, example)) = sums.examples[side].or(sums.examples[1 - side]) else { continue };
                let search = self.search(&embedding, counts.as_deref(), example);
                ranked.reasons.extend(RankedEntry::new(
                    &search,
                    fragment,
                    score,
                    format!("{score:.2}"),
                    counts_text,
                ));
            }
            sides.push(ranked);
        }
        let given = if without_size { ", among graphs of equal size" } else { "" };
        let method = format!(
            "The correlation of each fragment with {subject}{given}. Beside it is its mean count on each side, or the share \
             of graphs that have it. Fragments overlap, and a correlation is not a cause."
        );
        Ok(Ranking { sides, method })
    }

    async fn question(
        &self,
        executor: &Executor,
        settings: &Settings,
        contrast: &Contrast,
    ) -> Result<Question> {
        let dataset = self.dataset();
        let records = dataset.records.iter().enumerate();
        let of_members = |name: &str, class: Option<u32>, targets: Vec<(usize, f64)>| {
            let inside = targets.iter().filter(|target| target.1 > 0.0).count();
            let [inside, outside] = [inside, targets.len() - inside].map(|count| counted(count, "graph"));
            let subject = format!("being one of these {inside} rather than of the other {outside}");
            Question {
                targets,
                titles: [format!("Higher in {name}"), "Higher in the rest".into()],
                class,
                subject,
            }
        };
        Ok(match *contrast {
            Contrast::Class(class) => {
                let category = dataset.classes.get(class as usize);
                let name =
                    category.ok_or_else(|| Error::refused("This set has no such class."))?.title("class");
                let targets =
                    records.filter_map(|(index, record)| Some((index, f64::from(record.class()? == class))));
                of_members(&name, Some(class), targets.collect())
            }
            Contrast::Value => Question {
                targets: records.filter_map(|(index, record)| Some((index, record.value()?))).collect(),
                titles: ["higher", "lower"].map(|way| format!("Goes with {way} values")),
                class: None,
                subject: format!("{}, whose mean parts the two sides", dataset.target_name()),
            },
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
                Question {
                    targets: kpca
                        .points
                        .iter()
                        .filter_map(|point| point.get(axis).copied())
                        .enumerate()
                        .collect(),
                    titles: ["Rises", "Falls"].map(|verb| format!("{verb} along {name}")),
                    class: None,
                    subject: format!("{name}, which shows only the straight part of an axis that can bend"),
                }
            }
        })
    }
}

impl Sums {
    /// Its correlation with the target over `size` graphs, unless it is constant or size explains all of it.
    fn correlation(&self, size: f64) -> Option<f64> {
        let graphs = self.graphs[0] + self.graphs[1];
        let variation = self.squares + self.mean.powi(2) * graphs * (1.0 - graphs / size);
        let [with_target, with_nodes, with_log] = self.products;
        let unexplained = variation - with_nodes.powi(2) - with_log.powi(2);
        let correlation = (with_target / unexplained.sqrt()).clamp(-1.0, 1.0);
        let is_real = variation.sqrt() > NOISE * self.mean.abs() && unexplained > NOISE * variation;
        (is_real && correlation.abs() > NOISE).then_some(correlation)
    }
}

/// Each column less its mean and its parts along the columns before it, at unit length; or zeros if nothing is left.
fn orthonormal(mut columns: [Vec<f64>; 3]) -> [Vec<f64>; 3] {
    for index in 0..columns.len() {
        let (before, rest) = columns.split_at_mut(index);
        let column = &mut rest[0];
        let (length, mean) = (dot(column, column).sqrt(), column.iter().sum::<f64>() / column.len() as f64);
        column.iter_mut().for_each(|value| *value -= mean);
        for other in before {
            let along = dot(column, other);
            add_scaled(column, -along, other);
        }
        let left = dot(column, column).sqrt();
        column.iter_mut().for_each(|value| *value = if left > NOISE * length { *value / left } else { 0.0 });
    }
    columns
}
