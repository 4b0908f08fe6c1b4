//! Matching the labels and attributes of new graphs with those of a training set.

use std::borrow::Cow;

use itertools::Itertools;
use rustc_hash::FxHashMap;
use serde::{Deserialize, Serialize};

use crate::{
    Error, Result,
    base::{
        Note,
        format::{counted, percent},
    },
    graph::{Category, Dataset},
};

/// How many labels an error message lists.
const LISTED: usize = 8;

/// What a fitted kernel needs of a graph besides its edges and node labels.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Needs {
    pub edge_labels: bool,
    pub atoms: bool,
    pub attributes: bool,
}

/// The names of a training set's labels and attributes.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Vocabulary {
    dataset: String,
    pub names: Vec<String>,
    code_origin: Option<u32>,
    pub edge_names: Vec<String>,
    attribute_count: usize,
    attribute_names: Vec<String>,
}

impl Vocabulary {
    pub fn of(training: &Dataset) -> Self {
        Self {
            code_origin: training.label_code_origin,
            dataset: training.name.clone(),
            names: training.label_names().map(String::from).collect(),
            edge_names: training.edge_labels.iter().map(|label| label.name.clone()).collect(),
            attribute_count: training.attribute_count(),
            attribute_names: training.attribute_names.clone(),
        }
    }

    /// For each new graph, whether it has a node label that no training graph has.
    pub fn has_unseen(&self, new: &Dataset) -> Result<Vec<bool>> {
        let numbers = self.match_labels(new)?.numbers;
        let is_unseen = |&label: &u32| numbers[label as usize] as usize >= self.names.len();
        Ok(new.graphs.iter().map(|graph| graph.labels().iter().any(is_unseen)).collect())
    }

    /// New graphs with their labels numbered as in training. The tables of labels are left as they were.
    pub fn align<'a>(&self, new: &'a Dataset, needs: Needs) -> Result<Cow<'a, Dataset>> {
        let numbers = self.match_labels(new)?.numbers;
        self.check_contents(new, needs)?;
        let is_identity = |numbers: &[u32]| numbers.iter().copied().eq(0..numbers.len() as u32);
        let mut aligned = Cow::Borrowed(new);
        if !is_identity(&numbers) {
            let labels = aligned.to_mut().graphs.iter_mut().flat_map(|graph| graph.labels_mut());
            labels.for_each(|label| *label = numbers[*label as usize]);
        }
        let (numbers, _) =
            renumber(&self.edge_names, new.edge_labels.iter().map(|label| label.name.as_str()));
        if needs.edge_labels && !is_identity(&numbers) {
            let labels = aligned.to_mut().graphs.iter_mut().flat_map(|graph| &mut graph.edge_labels);
            labels.for_each(|label| *label = numbers[*label as usize]);
        }
        Ok(aligned)
    }

    /// Refuses graphs that lack something which the kernel uses, since they would look unlike everything.
    pub fn check_contents(&self, new: &Dataset, needs: Needs) -> Result<()> {
        let filled = || new.graphs.iter().filter(|graph| graph.node_count() > 0);
        let is_known = |label: &Category| self.edge_names.contains(&label.name);
        // A single new graph may have only a kind of edge that training never saw.
        let lacks_edge_labels = new.graphs.iter().any(|graph| graph.edge_count() > 0)
            && !new.edge_labels.iter().any(is_known)
            && (new.edge_labels.is_empty() || new.graphs.len() > 1);
        let has_other_names = !new.attribute_names.is_empty()
            && !self.attribute_names.is_empty()
            && !new
                .attribute_names
                .iter()
                .zip(&self.attribute_names)
                .all(|(a, b)| a.to_lowercase() == b.to_lowercase());
        let lacks_attributes =
            has_other_names || filled().any(|graph| graph.attributes.columns() != self.attribute_count);
        let lacking = if needs.edge_labels && lacks_edge_labels {
            format!(
                "the edge labels of {} ({})",
                self.dataset,
                self.edge_names.iter().take(LISTED).join(", ")
            )
        } else if needs.atoms && !new.has_atoms() && filled().next().is_some() {
            format!("the hydrogens and charges of the atoms of {}, as SMILES and SDF give them", self.dataset)
        } else if needs.attributes && lacks_attributes {
            format!("{} of {}", counted(self.attribute_count, "node attribute"), self.dataset)
        } else {
            return Ok(());
        };
        Err(Error::LabelMismatch(format!(
            "this method uses {lacking}, which graphs in {} lack: use a method that does not, such as lsek",
            new.name
        )))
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
        let (numbers, unseen) = renumber(&self.names, new.label_names());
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

/// Each new name's index among the known ones, and the names that are not among them, which are numbered after those.
fn renumber<'a>(known: &'a [String], new: impl Iterator<Item = &'a str>) -> (Vec<u32>, Vec<String>) {
    let mut numbers: FxHashMap<&str, u32> = known.iter().map(String::as_str).zip(0..).collect();
    let mut unseen = Vec::new();
    let number = |name| {
        *numbers.entry(name).or_insert_with(|| {
            unseen.push(name.to_owned());
            (known.len() + unseen.len() - 1) as u32
        })
    };
    (new.map(number).collect(), unseen)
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

    /// How much of the new graphs the training set has never seen.
    pub fn note(&self) -> Note {
        let names =
            if self.unseen.is_empty() { String::new() } else { format!(" ({})", self.unseen.join(", ")) };
        Note::new("nodes with a label unseen in training", percent(self.unseen_share) + &names)
    }
}
