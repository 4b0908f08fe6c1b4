use itertools::Itertools;
use serde::{Deserialize, Serialize};

use super::occurrences::GraphSearch;
use crate::{
    Error, Result,
    base::{Ordered, Shape, format::rounded},
    kernel::{Embedding, Fragment, Method, Vectors},
    plot::{FigureData, Network},
    write::Table,
};

/// How many fragments a side lists, besides all its plain graphlets. Each has to be found in a graph.
const MAX_FRAGMENTS: usize = 30;

/// One fragment with its score.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "bindings", derive(tsify::Tsify))]
pub struct RankedEntry {
    pub title: String,
    /// Its shape and its root's label, if it is a graphlet under a plain label.
    pub cell: Option<(Shape, u32)>,
    /// Otherwise a drawing of it, unless it is large.
    pub drawing: Option<FigureData>,
    pub example: FragmentExample,
    /// The absolute score, in its side's measure.
    pub score: f64,
    /// The score, rounded for display.
    pub figure: String,
    /// The counts behind it, such as `18 vs 12`.
    pub counts: String,
    /// The name of its root's label, or of its first end's.
    #[serde(skip)]
    label: String,
}

/// An occurrence of a fragment in one graph.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "bindings", derive(tsify::Tsify))]
pub struct FragmentExample {
    /// The graph's number in its files.
    pub number: usize,
    /// The fragment's root, or its two ends.
    pub anchors: Vec<u32>,
    pub edges: Vec<(u32, u32)>,
}

impl FragmentExample {
    /// Highlights it on a drawing of its graph.
    pub fn light(&self, network: &mut Network) {
        network.light_subgraph(&self.anchors, &self.edges);
    }
}

/// Entries whose scores have one sign, the largest first.
#[derive(Debug, Serialize)]
#[cfg_attr(feature = "bindings", derive(tsify::Tsify))]
pub struct RankingSide {
    pub title: String,
    /// What its scores are, in a word or two.
    pub measure: &'static str,
    /// The class that these entries favour, if any.
    pub class: Option<u32>,
    pub reasons: Vec<RankedEntry>,
}

/// Fragments ranked by their part in a distance, a contrast or a prediction.
#[derive(Debug, Serialize)]
#[cfg_attr(feature = "bindings", derive(tsify::Tsify))]
pub struct Ranking {
    /// Those with a positive score, then those with a negative one, then for a pair those that it shares.
    pub sides: Vec<RankingSide>,
    /// How the scores are computed, in sentences.
    pub method: String,
}

impl RankingSide {
    pub(super) fn new(title: String, measure: &'static str, class: Option<u32>) -> Self {
        Self { title, measure, class, reasons: Vec::new() }
    }
}

impl RankedEntry {
    /// `None` if the searched graph lacks the fragment.
    pub(super) fn new(
        search: &GraphSearch,
        fragment: Fragment,
        score: f64,
        figure: String,
        counts: String,
    ) -> Option<Self> {
        let occurrence = search.first(fragment)?;
        let (dataset, cell) = (search.dataset, fragment.as_plain_graphlet());
        // In the searched set's own numbering, which need not be the kernel's.
        let label = dataset.graphs[search.index].labels()[occurrence.anchors[0] as usize];
        Some(Self {
            title: search.title(fragment, &occurrence),
            cell: cell.map(|(shape, _)| (shape, label)),
            drawing: cell.map_or_else(|| search.drawing(&occurrence), |_| None),
            example: FragmentExample {
                number: dataset.records[search.index].number,
                anchors: occurrence.anchors,
                edges: occurrence.edges,
            },
            score,
            figure,
            counts,
            label: dataset.labels[label as usize].name.clone(),
        })
    }
}

/// A fragment with its score, and anything else that was found with it.
pub(super) type Scored<T> = (Fragment, f64, T);

/// The fragments that one side lists, with their absolute scores, the largest first. Side 0 has the positive scores.
pub(super) fn listed<T>(scored: &[Scored<T>], side: usize) -> Vec<Scored<&T>> {
    let signed = scored
        .iter()
        .map(|(fragment, score, more)| (*fragment, if side == 0 { *score } else { -score }, more));
    let (graphlets, others): (Vec<_>, Vec<_>) =
        signed.filter(|entry| entry.1 > 0.0).partition(|entry| entry.0.as_plain_graphlet().is_some());
    let by_score = |a: &Scored<&T>, b: &Scored<&T>| b.1.total_cmp(&a.1).then(a.0.cmp(&b.0));
    others.into_iter().k_smallest_by(MAX_FRAGMENTS, by_score).chain(graphlets).ordered_by(by_score).collect()
}

/// One graph's vector entries as (fragment, part, key, value), sorted by fragment.
pub(super) fn by_fragment(
    embedding: &Embedding,
    vectors: &Vectors,
    graph: usize,
) -> Vec<(Fragment, usize, u64, f64)> {
    let entries = vectors.of(graph).enumerate().flat_map(|(part, vector)| {
        vector
            .entries()
            .filter_map(move |(key, value)| Some((embedding.fragment(part, key)?, part, key, value)))
    });
    entries.ordered_by_key(|&(fragment, part, key, _)| (fragment, part, key)).collect()
}

impl Ranking {
    /// `side,shape,label`, the measure, then `fragment` and an example of it as `graph,nodes`.
    pub fn table(&self) -> Table<'_> {
        let rows = self.sides.iter().flat_map(|side| {
            side.reasons.iter().map(|RankedEntry { title, cell, example, score, label, .. }| {
                let ends = example.edges.iter().flat_map(|&(a, b)| [a, b]);
                let nodes =
                    example.anchors.iter().copied().chain(ends).unique().map(|node| node + 1).join(" ");
                vec![
                    side.title.as_str().into(),
                    cell.map(|(shape, _)| shape.to_string()).into(),
                    label.as_str().into(),
                    (*score).into(),
                    title.as_str().into(),
                    example.number.into(),
                    nodes.into(),
                ]
            })
        });
        Table::new(["side", "shape", "label", self.sides[0].measure, "fragment", "graph", "nodes"], rows)
    }
}

pub(super) fn format_counts(counts: [f64; 2]) -> String {
    counts.map(|count| rounded(count, 2)).iter().join(" vs ")
}

/// Fails if the method's features do not correspond to subgraphs. Call it before any long work.
pub fn check_rankable(method: Method) -> Result<()> {
    let refusal = || Error::refused(format!("The method {method} has no fragments to rank."));
    method.has_fragments().then_some(()).ok_or_else(refusal)
}
