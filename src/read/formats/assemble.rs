//! Makes a dataset of what the readers gathered.

use itertools::Itertools;

use super::{
    attributes::Values,
    draft::{Draft, Entry},
    guess,
};
use crate::{
    Error, Result,
    base::{Guess, Note},
    graph::{Cleaned, Column, Dataset, Graph, Record, Term},
    read::{
        adjust::{self, DEGREE, NONE},
        simple::{self, BothWays},
        size::Size,
        summary, terms,
    },
    settings::Reading,
};

/// The label of a node that lacks the attribute which labels the others.
const UNLABELED: &str = "(none)";
/// How many unreadable molecules are listed one by one.
const LISTED: usize = 1_000;

/// The set, with its choices of label, class and name among its guesses.
pub(super) fn dataset(draft: &Draft, reading: &Reading) -> Result<Dataset> {
    let ends = draft.entries.iter().scan(0, |end, entry| {
        *end += entry.nodes as usize;
        Some(*end)
    });
    let starts = [0].into_iter().chain(ends).collect_vec();
    let (of_nodes, sparse) = draft.node_attributes.columns(&starts);
    let (of_graphs, also_sparse) = draft.graph_attributes.columns(&(0..starts.len()).collect_vec());
    let options = |columns: &[Values], more: &[&str]| {
        columns.iter().map(|column| column.name).chain(more.iter().copied()).map(String::from).collect()
    };

    // A node's class must not also label it in its neighbourhood, or a classifier would be told the answer.
    let cut = reading.neighbourhoods > 0;
    let class = adjust::choose(
        "class",
        &reading.class,
        options(if cut { &of_nodes } else { &of_graphs }, &[NONE]),
        || {
            Ok(if cut { guess::node_class(&of_nodes, &starts) } else { guess::class(&of_graphs)? }
                .unwrap_or(NONE)
                .into())
        },
    )?;
    let label = adjust::choose("label", &reading.label, options(&of_nodes, &[DEGREE, NONE]), || {
        Ok(guess::label(&of_nodes, &starts, cut.then_some(&class.value)).unwrap_or(NONE).into())
    })?;
    let name = adjust::choose("name-column", &reading.name_column, options(&of_graphs, &[NONE]), || {
        Ok(guess::graph_name(&of_graphs, &class.value).unwrap_or(NONE).into())
    })?;

    let mut set = structure(&draft.entries)?;
    if let Some(column) =
        of_nodes.iter().find(|column| column.name == label.value && !column.values.is_empty())
    {
        let values = column.values.iter().map(|&value| if value.is_empty() { UNLABELED } else { value });
        let (labels, places) = terms::index(values);
        set.labels = labels;
        adjust::relabel(&mut set, &places);
        let unlabeled = column.values.iter().filter(|value| value.is_empty()).count();
        set.notes.extend(summary::counts(&[("nodes without a label", unlabeled)]));
    }
    let names = of_graphs.iter().find(|column| column.name == name.value);
    let node_names = guess::node_name(&of_nodes, &starts, &label.value);
    let further = of_nodes.iter().filter(|column| cut || column.name != label.value).collect_vec();
    for (graph, (record, entry)) in set.records.iter_mut().zip(&draft.entries).enumerate() {
        let nodes = starts[graph]..starts[graph + 1];
        record.name =
            names.map(|names| names.values[graph]).filter(|name| !name.is_empty()).map(String::from);
        record.node_names =
            node_names_of(entry, node_names.map_or(&[], |names| &names.values[nodes.clone()]));
        record.node_columns =
            further.iter().map(|column| owned(column.name, &column.values[nodes.clone()])).collect();
    }
    set.columns = of_graphs.iter().map(|column| owned(column.name, &column.values)).collect();
    set.notes.extend(notes(draft, [sparse, also_sparse].concat()));
    let has_choice = |guess: &Guess| guess.options.len() > 1 && !(cut && guess.setting == "name-column");
    set.guesses = [label, class, name].into_iter().filter(has_choice).chain(draft.guesses.clone()).collect();
    Ok(set)
}

/// The graphs without labels, and their bonds.
fn structure(entries: &[Entry]) -> Result<Dataset> {
    let (edge_labels, kinds) = terms::index(entries.iter().flat_map(|entry| entry.bonds.iter().copied()));
    let mut kinds = kinds.into_iter();
    let mut set = Dataset { labels: vec![Term::plain(0)], edge_labels, ..Dataset::default() };
    let (mut both_ways, mut total, mut size) = (BothWays::default(), Cleaned::default(), Size::default());
    for entry in entries {
        let (labels, edges) = (vec![0; entry.nodes as usize], entry.edges.iter().copied());
        let (mut graph, cleaned) = match entry.both_ways {
            true => (both_ways.graph(labels, edges.clone()).0, Cleaned::default()),
            false => Graph::cleaned(labels, &entry.edges),
        };
        simple::add(&mut total, cleaned);
        size.edges += graph.edge_count();
        size.check(&entry.file.name)?;
        graph.edge_labels = simple::edge_labels(edges.zip(kinds.by_ref().take(entry.bonds.len())));
        set.records.push(Record { number: entry.number, ..Record::default() });
        set.graphs.push(graph);
    }
    simple::add(&mut total, both_ways.cleaned);
    set.notes = summary::cleaning(total);
    Ok(set)
}

/// Each node's name, or else its id.
fn node_names_of(entry: &Entry, names: &[&str]) -> Vec<String> {
    let name = |node: usize| names.get(node).copied().filter(|name| !name.is_empty());
    entry.ids.iter().enumerate().map(|(node, id)| name(node).unwrap_or(id).into()).collect()
}

fn owned(name: &str, values: &[&str]) -> Column {
    Column { name: name.into(), values: values.iter().map(|&value| value.into()).collect() }
}

fn notes(draft: &Draft, left_out: Vec<&str>) -> Vec<Note> {
    let mut notes = Vec::new();
    notes.extend(draft.directed.then(|| Note::new("direction", "ignored")));
    notes.extend(summary::list("edge attributes ignored", draft.edge_attributes.iter().map(String::as_str)));
    notes.extend(summary::list("attributes too sparse or many to keep", left_out.into_iter()));
    notes.extend(draft.notes.iter().unique_by(|note| (&note.item, &note.value)).cloned());
    notes.extend(summary::counts(&[("unreadable molecules", draft.unreadable.len())]));
    for molecule in draft.unreadable.iter().take(LISTED) {
        let name = if molecule.name.is_empty() { String::new() } else { format!(" ({})", molecule.name) };
        notes.push(Note::new(format!("unreadable molecule {}{name}", molecule.number), &molecule.error));
    }
    notes
}

/// Why there is nothing to make a set of.
pub(super) fn nothing_read(draft: &Draft, file: &str) -> Error {
    draft
        .unreadable
        .first()
        .map_or_else(|| Error::in_file(file, "it holds no graph"), |first| first.error.clone())
}
