use itertools::Itertools;
use serde::Serialize;

use crate::{
    Error, Result,
    base::{Shape, format::rounded},
    entropy::FeatureKey,
    graph::Category,
    kernel::Method,
    write::Table,
};

/// One (shape, label) entry with its score.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "bindings", derive(tsify::Tsify))]
pub struct RankedEntry {
    pub shape: Shape,
    /// Its root's label.
    pub label: u32,
    /// The absolute score, in the ranking's measure.
    pub score: f64,
    /// The score, rounded for display.
    pub figure: String,
    /// The counts behind it, such as `18 vs 12`.
    pub counts: String,
}

/// The entries whose scores have one sign, the largest first.
#[derive(Debug, Serialize)]
#[cfg_attr(feature = "bindings", derive(tsify::Tsify))]
pub struct RankingSide {
    pub title: String,
    /// The class that these entries favour, if any.
    pub class: Option<u32>,
    pub reasons: Vec<RankedEntry>,
}

/// Entries ranked by their part in a distance, a contrast or a prediction.
#[derive(Debug, Serialize)]
#[cfg_attr(feature = "bindings", derive(tsify::Tsify))]
pub struct Ranking {
    /// What the scores are, in a word or two.
    pub measure: &'static str,
    /// The entries with a positive score, then those with a negative one.
    pub sides: [RankingSide; 2],
    /// How the scores are computed, in sentences.
    pub method: String,
}

impl RankingSide {
    pub(super) fn new(title: String, class: Option<u32>) -> Self {
        Self { title, class, reasons: Vec::new() }
    }
}

impl Ranking {
    /// Puts positive scores on the first side and negative scores on the second. Zeros are left out.
    pub(super) fn new(
        measure: &'static str,
        mut sides: [RankingSide; 2],
        method: String,
        format_score: fn(f64) -> String,
        mut scored: Vec<(FeatureKey, f64, String)>,
    ) -> Self {
        scored.sort_by(|a, b| b.1.abs().total_cmp(&a.1.abs()));
        for (FeatureKey { shape, label, .. }, signed, counts) in
            scored.into_iter().filter(|entry| entry.1 != 0.0)
        {
            let score = signed.abs();
            let reason = RankedEntry { shape, label, score, figure: format_score(score), counts };
            sides[usize::from(signed < 0.0)].reasons.push(reason);
        }
        Self { measure, sides, method }
    }

    /// `side,shape,label`, then the measure.
    pub fn table<'a>(&'a self, labels: &'a [Category]) -> Table<'a> {
        let rows = self.sides.iter().flat_map(move |side| {
            side.reasons.iter().map(move |RankedEntry { shape, label, score, .. }| {
                let label = labels[*label as usize].name.as_str();
                vec![side.title.as_str().into(), shape.to_string().into(), label.into(), (*score).into()]
            })
        });
        Table::new(["side", "shape", "label", self.measure], rows)
    }
}

pub(super) fn format_counts(counts: [f64; 2]) -> String {
    counts.map(|count| rounded(count, 2)).iter().join(" vs ")
}

/// Refuses a method whose entries are not graphlets, before any time is spent on it.
pub fn check_rankable(method: Method) -> Result<()> {
    let refusal = || Error::refused(format!("The method {method} has no (shape, label) entries to rank."));
    method.counts_graphlets().then_some(()).ok_or_else(refusal)
}
