//! Matching the node labels of new graphs with those of a training set.

use std::borrow::Cow;

use itertools::Itertools;
use rustc_hash::FxHashMap;
use serde::{Deserialize, Serialize};

use crate::{
    Error, Result,
    base::{Note, format::percent},
    graph::Dataset,
};

/// How many labels an error message lists.
const LISTED: usize = 8;

/// The names of a training set's node labels.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Vocabulary {
    dataset: String,
    names: Vec<String>,
    code_origin: Option<u32>,
}

impl Vocabulary {
    pub fn of(training: &Dataset) -> Self {
        Self {
            code_origin: training.label_code_origin,
            dataset: training.name.clone(),
            names: training.label_names().map(String::from).collect(),
        }
    }

    /// Matches labels by name, never by code: 0 is carbon in MUTAG and indium in PTC_MR.
    pub fn match_labels(&self, new: &Dataset) -> Result<LabelMatch> {
        if self.code_origin.zip(new.label_code_origin).is_some_and(|(training, new)| training != new) {
            let question = format!(
                "{} and {} give their node labels only as numbers, and two sets often use one number for different \
                 things. Does each number mean the same in both?",
                new.name, self.dataset,
            );
            return Err(Error::ask(question, "label-codes", ["shared"]));
        }
        let mut known: FxHashMap<&str, u32> = self.names.iter().map(String::as_str).zip(0..).collect();
        let mut unseen = Vec::new();
        let number = |name| {
            *known.entry(name).or_insert_with(|| {
                unseen.push(name.to_owned());
                (self.names.len() + unseen.len() - 1) as u32
            })
        };
        let numbers = new.label_names().map(number).collect_vec();
        let nodes = new.graphs.iter().flat_map(|graph| graph.labels());
        let node_count = nodes.clone().count();
        let unseen_count =
            nodes.filter(|&&label| numbers[label as usize] as usize >= self.names.len()).count();
        if node_count > 0 && unseen_count == node_count {
            return Err(Error::LabelMismatch(format!(
                "none of the labels of {} ({}) occurs in {} ({}); labels are matched by name",
                new.name,
                new.label_names().take(LISTED).join(", "),
                self.dataset,
                self.names.iter().take(LISTED).join(", "),
            )));
        }
        Ok(LabelMatch { numbers, unseen, unseen_share: unseen_count as f64 / node_count.max(1) as f64 })
    }
}

/// How the labels of some new graphs correspond to those of a training set.
pub struct LabelMatch {
    /// Each new label's number in the training set. Labels that it lacks are numbered after its own.
    numbers: Vec<u32>,
    /// The names of the labels that the training set lacks.
    pub unseen: Vec<String>,
    /// The share of the new graphs' nodes that have one of those.
    unseen_share: f64,
}

impl LabelMatch {
    pub fn new(training: &Dataset, new: &Dataset) -> Result<Self> {
        Vocabulary::of(training).match_labels(new)
    }

    /// The new graphs with their nodes' labels numbered as in training. The table of labels is left as it was.
    pub(super) fn apply<'a>(&self, new: &'a Dataset) -> Cow<'a, Dataset> {
        let mut renumbered = Cow::Borrowed(new);
        if !self.numbers.iter().copied().eq(0..self.numbers.len() as u32) {
            for label in renumbered.to_mut().graphs.iter_mut().flat_map(|graph| graph.labels_mut()) {
                *label = self.numbers[*label as usize];
            }
        }
        renumbered
    }

    /// How much of the new graphs the training set has never seen.
    pub fn note(&self) -> Note {
        let names =
            if self.unseen.is_empty() { String::new() } else { format!(" ({})", self.unseen.join(", ")) };
        Note::new("nodes with a label unseen in training", percent(self.unseen_share) + &names)
    }
}
