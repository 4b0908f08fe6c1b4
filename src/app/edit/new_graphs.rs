//! Graphs from outside the set, which are placed in its kernel PCA and edited like a copy.

use itertools::Itertools;
use rustc_hash::FxHashMap;

use crate::{Result, graph::Dataset, kernel::LabelMatch};

/// The new graphs with the set's classes and its numbering of labels. Labels that the set lacks come after its own.
pub(super) fn aligned(set: &Dataset, mut new: Dataset) -> Result<Dataset> {
    LabelMatch::new(set, &new)?;
    let known: FxHashMap<&str, u32> = set.label_names().zip(0..).collect();
    let mut labels = set.labels.clone();
    let numbers = new.labels.iter().map(|label| {
        known.get(&*label.name).copied().unwrap_or_else(|| {
            labels.push(label.clone());
            labels.len() as u32 - 1
        })
    });
    let numbers = numbers.collect_vec();
    for label in new.graphs.iter_mut().flat_map(|graph| graph.labels_mut()) {
        *label = numbers[*label as usize];
    }
    new.records.iter_mut().for_each(|record| record.target = None);
    Ok(Dataset { labels, classes: set.classes.clone(), label_code_origin: set.label_code_origin, ..new })
}

/// Names the labels of a single graph that the set lacks, in a sentence.
pub(super) fn unseen_labels(set: &Dataset, single: &Dataset) -> Option<String> {
    let unseen = single.graphs[0].labels().iter().filter(|&&label| label as usize >= set.labels.len());
    let names = unseen.unique().map(|&label| &single.labels[label as usize].name).join(", ");
    (!names.is_empty())
        .then(|| format!("No graph of the set has these labels, so they match nothing: {names}."))
}
