//! The summary of a set of graphs, modelled on the paper's Table I.

use std::fmt::Display;

use itertools::Itertools;

use crate::{
    base::{Note, format::rounded},
    graph::{Category, Cleaned, Dataset, Graph},
};

/// How many labels or classes are spelled out.
const LISTED: usize = 30;

/// The set's sizes, then what was assumed and cleaned.
pub(crate) fn summary_of_graphs(set: &Dataset) -> Vec<Note> {
    let mut class_sizes = vec![0; set.classes.len()];
    set.records.iter().filter_map(|record| record.class()).for_each(|class| class_sizes[class as usize] += 1);
    let mut lines = vec![
        Note::new("name", &set.name),
        Note::new("graphs", set.graphs.len()),
        Note::new("classes", set.classes.len()),
    ];
    for (things, count) in [("nodes", Graph::node_count as fn(&Graph) -> usize), ("edges", Graph::edge_count)]
    {
        let total: usize = set.graphs.iter().map(count).sum();
        lines.push(Note::new(things, total));
        if set.graphs.len() > 1 {
            let mean = total as f64 / set.graphs.len() as f64;
            lines.push(Note::new(format!("mean {things}"), format!("{mean:.2}")));
            lines.push(Note::new(format!("most {things}"), set.graphs.iter().map(count).max().unwrap_or(0)));
        }
    }
    lines.push(Note::new("node labels", set.labels.len()));
    if set.labels.len() > 1 {
        lines.push(Note::new("labels", listed(set.labels.iter().map(spelled))));
    }
    if !set.edge_labels.is_empty() {
        lines.push(Note::new("edge kinds", listed(set.edge_labels.iter().map(spelled))));
    }
    if !set.classes.is_empty() {
        let sizes =
            set.classes.iter().zip(class_sizes).map(|(class, size)| format!("{}: {size}", spelled(class)));
        lines.push(Note::new("class sizes", listed(sizes)));
    }
    let values = || set.records.iter().filter_map(|record| record.value());
    if let Some((least, most)) = values().minmax().into_option() {
        lines.push(Note::new("target range", format!("{} to {}", rounded(least, 4), rounded(most, 4))));
        lines.extend(counts(&[("graphs without a value", set.graphs.len() - values().count())]));
    }
    lines.extend(counts(&[
        ("graphs without a class", unclassed(set)),
        ("graphs without nodes", set.graphs.iter().filter(|graph| graph.node_count() == 0).count()),
        ("graphs without edges", set.graphs.iter().filter(|graph| graph.edge_count() == 0).count()),
    ]));
    lines.extend(set.notes.iter().cloned());
    lines
}

/// Notes of what was dropped to make the graphs simple.
pub(super) fn cleaning(cleaned: Cleaned) -> Vec<Note> {
    counts(&[("repeated edges merged", cleaned.repeats), ("loops dropped", cleaned.loops)])
}

/// A note for each count above 0.
pub(super) fn counts(counts: &[(&str, usize)]) -> Vec<Note> {
    counts.iter().filter(|(_, count)| *count > 0).map(|(item, count)| Note::new(item, count)).collect()
}

/// The first few of some words, and how many more there are.
pub(super) fn listed(words: impl IntoIterator<Item: Display>) -> String {
    let mut words = words.into_iter();
    let first = words.by_ref().take(LISTED).join("; ");
    match words.count() {
        0 => first,
        more => format!("{first}; and {more} more"),
    }
}

fn unclassed(set: &Dataset) -> usize {
    set.records.iter().filter(|record| record.class().is_none() && !set.classes.is_empty()).count()
}

fn spelled(category: &Category) -> String {
    if category.code == category.name {
        category.name.clone()
    } else {
        format!("{} ({})", category.name, category.code)
    }
}
