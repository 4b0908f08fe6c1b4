use serde::Serialize;

use crate::{app::classify::Cliffs, write::ClassText};

/// The most similar pairs that disagree.
#[derive(Debug, Serialize)]
#[cfg_attr(feature = "bindings", derive(tsify::Tsify))]
pub struct CliffList {
    pub pairs: Vec<CliffPair>,
    /// A sentence that says when two graphs count as disagreeing.
    pub rule: String,
    pub csv: String,
}

#[derive(Debug, Serialize)]
#[cfg_attr(feature = "bindings", derive(tsify::Tsify))]
pub struct CliffPair {
    /// The graphs' numbers in their files.
    pub numbers: [usize; 2],
    pub titles: [String; 2],
    /// Their classes or values.
    pub targets: [String; 2],
    pub similarity: String,
}

impl Cliffs {
    pub fn shown(&self) -> crate::Result<CliffList> {
        let dataset = &self.dataset;
        let pair = |&(graphs, similarity): &([usize; 2], f64)| CliffPair {
            numbers: graphs.map(|graph| dataset.records[graph].number),
            titles: graphs.map(|graph| dataset.title_of(graph)),
            targets: graphs.map(|graph| dataset.target_text(graph)),
            similarity: format!("{similarity:.3}"),
        };
        let csv = String::from_utf8_lossy(&self.table(ClassText::Name).into_csv()?).into();
        Ok(CliffList { pairs: self.pairs.iter().map(pair).collect(), rule: self.rule(), csv })
    }
}
