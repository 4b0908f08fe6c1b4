//! What two graphs share and where they differ, fragment by fragment.

use itertools::{EitherOrBoth, Itertools};
use rustc_hash::FxHashMap;

use super::ranking::{
    RankedEntry, Ranking, RankingSide, Scored, by_fragment, check_rankable, format_counts, listed,
};
use crate::{
    Result,
    app::{Session, Settings},
    base::{
        SparseVector,
        format::{grouped, percent, rounded},
    },
    exec::Executor,
    kernel::{BaseKernel, Embedding, FittedKernel, Fragment},
};

impl Session {
    /// Each fragment's share of the difference between two graphs, and the rarest fragments that both have.
    pub async fn rank_pair(
        &self,
        executor: &Executor,
        settings: &Settings,
        indices: [usize; 2],
    ) -> Result<Ranking> {
        check_rankable(settings.features.method)?;
        let kernel = self.kernel(executor, settings).await?;
        let embedding = &kernel.embedding;
        let counts = self.counts_for(executor, &embedding.kernel).await?;
        let searches = indices.map(|index| self.search(embedding, counts.as_deref(), index));
        let (differences, method) = differences(&kernel, indices)?;
        let shared = self.rarities(executor, embedding, indices).await?;

        let titles = indices.map(|index| format!("More in graph {}", self.dataset().records[index].number));
        let mut sides = Vec::from(titles.map(|title| RankingSide::new(title, "share", None)));
        for (side, search) in searches.iter().enumerate() {
            for (fragment, share, ()) in listed(&differences, side) {
                executor.step(STAGE, side as f64 / 2.0).await?;
                let counts = format_counts(searches.each_ref().map(|search| search.count(fragment)));
                sides[side].reasons.extend(RankedEntry::new(search, fragment, share, percent(share), counts));
            }
        }
        let mut both = RankingSide::new("In both".into(), "rarity", None);
        for (fragment, rarity, &graphs) in listed(&shared, 0) {
            let of_set = format!("of {} graphs", grouped(self.dataset().graphs.len()));
            both.reasons.extend(RankedEntry::new(&searches[0], fragment, rarity, grouped(graphs), of_set));
        }
        sides.push(both);
        Ok(Ranking {
            sides,
            method: method
                + " What both have is listed with the number of graphs that have it, the rarest first.",
        })
    }

    /// The fragments that two graphs share, each with ln((graphs + 1) / those that have it), and that number.
    async fn rarities(
        &self,
        executor: &Executor,
        embedding: &Embedding,
        indices: [usize; 2],
    ) -> Result<Vec<Scored<usize>>> {
        let vectors = &embedding.vectors;
        // A fragment may have several entries. Keep the first.
        let entries = by_fragment(embedding, vectors, indices[0]).into_iter().dedup_by(|a, b| a.0 == b.0);
        let shared = entries
            .filter(|&(_, part, key, _)| vectors.parts[part][indices[1]].get(key) != 0.0)
            .collect_vec();
        let count = |entry: usize| {
            let (fragment, part, key, _) = shared[entry];
            let graphs = vectors.parts[part].iter().filter(|vector| vector.get(key) != 0.0).count();
            Ok((fragment, ((vectors.graph_count() + 1) as f64 / graphs as f64).ln(), graphs))
        };
        executor.each(STAGE, shared.iter().map(|_| 10 * vectors.graph_count()), count).await
    }
}

const STAGE: &str = "Ranking fragments";

/// Each fragment's share of the difference, positive where the first graph has more, and how that is measured.
///
/// A part's share is its weighted distance. Within a part, entries share it as its base kernel adds them up.
fn differences(kernel: &FittedKernel, indices: [usize; 2]) -> Result<(Vec<Scored<()>>, String)> {
    let FittedKernel { embedding, index } = kernel;
    let mut shares = FxHashMap::<Fragment, [f64; 2]>::default();
    let mut total = 0.0;
    for (part, &(weight, base)) in index.sum.0.iter().enumerate() {
        let [x, y] = indices.map(|graph| &embedding.vectors.parts[part][graph]);
        let gaps = gaps(base, x, y);
        let sum: f64 = gaps.iter().map(|gap| gap.1.abs()).sum();
        let distance = match index.sum.only() {
            Some(_) => sum,
            None => weight * (1.0 - index.part_row(part, x)?[indices[1]]),
        };
        for (key, gap) in gaps.into_iter().filter(|gap| gap.1 != 0.0) {
            if let Some(fragment) = embedding.fragment(part, key) {
                shares.entry(fragment).or_default()[usize::from(gap < 0.0)] += distance * gap.abs() / sum;
            }
        }
        total += distance;
    }
    let signed = |(fragment, [more, less]): (Fragment, [f64; 2])| {
        (fragment, (more + less).copysign(more - less) / total, ())
    };
    let scored = shares.into_iter().filter(|_| total > 0.0).map(signed).collect();
    Ok((scored, method(index.sum.only(), total)))
}

/// What each entry adds to the distance that a base kernel measures, with the sign of |x| − |y|.
fn gaps(base: BaseKernel, x: &SparseVector, y: &SparseVector) -> Vec<(u64, f64)> {
    let length =
        |vector: &SparseVector| vector.values().iter().map(|value| value * value).sum::<f64>().sqrt();
    let [x_unit, y_unit] = [x, y]
        .map(|vector| if base == BaseKernel::Cosine { length(vector).max(f64::MIN_POSITIVE) } else { 1.0 });
    let gap = |pair: EitherOrBoth<(u64, f64)>| {
        let key = pair.into_left().0;
        let (x, y) = pair.map_any(|entry| entry.1 / x_unit, |entry| entry.1 / y_unit).or_default();
        let gap = (x - y).abs();
        let size =
            if matches!(base, BaseKernel::MinMax | BaseKernel::Intersection) { gap } else { gap * gap };
        (key, size.copysign(x.abs() - y.abs()))
    };
    x.entries().merge_join_by(y.entries(), |a, b| a.0.cmp(&b.0)).map(gap).collect()
}

fn method(base: Option<BaseKernel>, total: f64) -> String {
    if total == 0.0 {
        return "These graphs have the same vector, so this kernel cannot tell them apart.".into();
    }
    let total = rounded(total, 4);
    let sum = match base {
        None => format!("1 − K = {total}, by which the pair falls short of being identical"),
        Some(BaseKernel::MinMax | BaseKernel::Intersection) => {
            format!("Σ |x − y| = {total}, the gap between the two vectors")
        }
        Some(BaseKernel::Cosine) => {
            format!("Σ (x − y)² = {total}, the squared distance of the two vectors at unit length")
        }
        Some(_) => format!("Σ (x − y)² = {total}, the squared distance of the two vectors"),
    };
    format!("Each fragment's share of {sum}, beside its two counts.")
}
