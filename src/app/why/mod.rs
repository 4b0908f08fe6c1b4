//! Which (shape, label) entries account for a distance, a class, an axis, a group or a prediction.

mod apart;
mod pair;
mod prediction;

pub use apart::Contrast;
use itertools::Itertools;
pub use prediction::{ClassDecision, Explained};
use serde::Serialize;

use crate::{
    Error, Result,
    base::{Shape, words::rounded},
    entropy::FeatureKey,
    graph::Term,
    kernel::Method,
    write::Table,
};

/// One entry's part in an answer.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "bindings", derive(tsify::Tsify))]
pub struct Reason {
    /// Its shape.
    pub shape: Shape,
    /// Its root's label.
    pub label: u32,
    /// The size of its part, in the ranking's measure.
    pub score: f64,
    /// That size in few digits.
    pub figure: String,
    /// The counts behind it, such as `18 against 12`.
    pub counts: String,
}

/// The entries that point one way, the weightiest first.
#[derive(Debug, Serialize)]
#[cfg_attr(feature = "bindings", derive(tsify::Tsify))]
pub struct Side {
    /// Which way.
    pub title: String,
    /// The class that lies that way, if one does.
    pub class: Option<u32>,
    /// The entries.
    pub reasons: Vec<Reason>,
}

/// An answer to "why?".
#[derive(Debug, Serialize)]
#[cfg_attr(feature = "bindings", derive(tsify::Tsify))]
pub struct Ranking {
    /// What the scores are, in a word or two.
    pub measure: &'static str,
    /// The two ways that an entry can point.
    pub sides: [Side; 2],
    /// How the scores are computed, in sentences.
    pub method: String,
}

impl Side {
    fn new(title: String, class: Option<u32>) -> Self {
        Self { title, class, reasons: Vec::new() }
    }
}

impl Ranking {
    /// Deals entries to the first side or, if their score is negative, to the second. Zeros are left out.
    fn new(
        measure: &'static str,
        mut sides: [Side; 2],
        method: String,
        spell: fn(f64) -> String,
        mut scored: Vec<(FeatureKey, f64, String)>,
    ) -> Self {
        scored.sort_by(|a, b| b.1.abs().total_cmp(&a.1.abs()));
        for (FeatureKey { shape, label, .. }, signed, counts) in
            scored.into_iter().filter(|entry| entry.1 != 0.0)
        {
            let score = signed.abs();
            let reason = Reason { shape, label, score, figure: spell(score), counts };
            sides[usize::from(signed < 0.0)].reasons.push(reason);
        }
        Self { measure, sides, method }
    }

    /// `side,shape,label`, then the measure.
    pub fn table<'a>(&'a self, labels: &'a [Term]) -> Table<'a> {
        let rows = self.sides.iter().flat_map(move |side| {
            side.reasons.iter().map(move |Reason { shape, label, score, .. }| {
                let label = labels[*label as usize].name.as_str();
                vec![side.title.as_str().into(), shape.to_string().into(), label.into(), (*score).into()]
            })
        });
        Table::new(["side", "shape", "label", self.measure], rows)
    }
}

fn against(counts: [f64; 2]) -> String {
    counts.map(|count| rounded(count, 2)).iter().join(" vs ")
}

/// Refuses a method whose entries are not graphlets, before any time is spent on it.
pub fn check_entries(method: Method) -> Result<()> {
    let refusal = || Error::refused(format!("The method {method} has no (shape, label) entries to rank."));
    method.counts_graphlets().then_some(()).ok_or_else(refusal)
}
