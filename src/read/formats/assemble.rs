//! Makes a dataset of what the readers gathered.

use std::borrow::Cow;

use itertools::Itertools;

use super::{
    attributes::AttributeColumn,
    guess,
    raw::{IGNORED_ON_EDGES, RawDataset, RawGraph, UnreadableMolecule},
};
use crate::{
    Error, Result,
    base::{Guess, Note},
    graph::{Category, Cleaned, Column, Dataset, Graph, Record, TimedEdge, TimedEdges},
    read::{
        choice::{ATOM_TYPE, DEGREE, ELEMENT, NONE, choose},
        notes::ReadNotes,
        simple::{self, SymmetricRows},
        size::SetSize,
        summary, terms,
        text::is_missing,
    },
    settings::Reading,
};

/// The label of a node that lacks the attribute which labels the others.
const UNLABELED: &str = "(none)";
/// How many unreadable molecules are listed one by one.
const LISTED: usize = 1_000;

/// The set, with its choices of label, class and name among its guesses.
pub(super) fn dataset(mut raw: RawDataset, reading: &Reading) -> Result<Dataset> {
    let mut notes = std::mem::take(&mut raw.notes);
    let ends = raw.graphs.iter().scan(0, |end, entry| {
        *end += entry.node_count as usize;
        Some(*end)
    });
    let starts = [0].into_iter().chain(ends).collect_vec();
    let named = [&reading.label, &reading.class, &reading.target, &reading.name_column];
    let is_needed = |name: &str| {
        named.into_iter().flatten().any(|named| named.to_lowercase() == name.to_lowercase())
            || guess::suggests_role(name)
    };
    let (of_nodes, sparse) = raw.node_attributes.columns(&starts, &is_needed);
    let (of_graphs, also_sparse) = raw.graph_attributes.columns(&(0..starts.len()).collect_vec(), &is_needed);
    let options = |columns: &[AttributeColumn], more: &[&str]| {
        columns.iter().map(|column| column.name).chain(more.iter().copied()).map(String::from).collect()
    };

    // A node's class must not also label it in its neighbourhood, or a classifier would be told the answer.
    let cut = reading.neighbourhoods > 0;
    let class =
        choose("class", &reading.class, options(if cut { &of_nodes } else { &of_graphs }, &[NONE]), || {
            Ok(if cut {
                guess::node_class(&of_nodes, &starts)
            } else {
                guess::class(&of_graphs, raw.likely_class.as_deref())?
            }
            .unwrap_or(NONE)
            .into())
        })?;
    let computed = &[ATOM_TYPE, DEGREE, NONE][usize::from(!raw.has_molecules)..];
    let label = choose("label", &reading.label, options(&of_nodes, computed), || {
        let answer = reading.target.as_ref().filter(|_| class.value == NONE).unwrap_or(&class.value);
        Ok(guess::label(&of_nodes, &starts, cut.then_some(answer)).unwrap_or(NONE).into())
    })?;
    // Atom types are made from the elements later.
    let label_column = if label.value == ATOM_TYPE { ELEMENT } else { &label.value };
    let name = choose("name-column", &reading.name_column, options(&of_graphs, &[NONE]), || {
        Ok(guess::graph_name(&of_graphs, &class.value).unwrap_or(NONE).into())
    })?;

    let mut set = structure(&raw.graphs, &mut notes)?;
    set.timed = timed_edges(&raw.graphs, &mut notes).map(Box::new);
    if reading.class.is_none() && !cut && class.value != NONE && !guess::is_class_name(&class.value) {
        notes.warn("class guessed from its values", &class.value);
    }
    if let Some(column) =
        of_nodes.iter().find(|column| column.name == label_column && !column.values.is_empty())
    {
        let values = column.values.iter().map(|&value| if value.is_empty() { UNLABELED } else { value });
        let (spellings, places) = terms::first_seen(values);
        let merged = terms::as_first_spelled(&spellings);
        let changed =
            spellings.iter().zip(&merged).filter(|(spelled, merged)| spelled != merged).map(|pair| *pair.0);
        notes.add("labels merged with another spelling", changed, true);
        notes.warn_of_similar(merged.iter().copied().unique());
        let (labels, places) = terms::sorted(&merged, places);
        set.labels = labels;
        terms::relabel(&mut set, &places);
        let unlabeled = column.values.iter().filter(|value| value.is_empty()).count();
        notes.add("nodes without a label", (unlabeled > 0).then_some(unlabeled), true);
    }
    if let Some(column) = of_graphs.iter().find(|column| column.name == class.value) {
        let spellings =
            column.values.iter().copied().filter(|value| !is_missing(value)).unique().collect_vec();
        notes.warn_of_similar(terms::as_first_spelled(&spellings).into_iter().unique());
    }
    let names = of_graphs.iter().find(|column| column.name == name.value);
    let smiles_field =
        of_graphs.iter().find(|column| raw.has_molecules && guess::is_smiles_name(column.name));
    let node_names = guess::node_name(&of_nodes, &starts, &label.value);
    let further = of_nodes.iter().filter(|column| cut || column.name != label_column).collect_vec();
    for (graph, (record, entry)) in set.records.iter_mut().zip(&raw.graphs).enumerate() {
        let nodes = starts[graph]..starts[graph + 1];
        let text = |column: Option<&AttributeColumn>| {
            column.map(|column| column.values[graph]).filter(|text| !text.is_empty()).map(String::from)
        };
        record.name = text(names);
        record.smiles = entry.smiles.clone().or_else(|| text(smiles_field));
        record.node_names =
            node_names_of(entry, node_names.map_or(&[], |names| &names.values[nodes.clone()]));
        record.node_columns =
            further.iter().map(|column| owned(column.name, &column.values[nodes.clone()])).collect();
    }
    set.columns = of_graphs.iter().map(|column| owned(column.name, &column.values)).collect();
    let all = || of_nodes.iter().chain(&of_graphs);
    let replaced = all().filter(|column| column.has_replaced).map(|column| column.name);
    notes.add("attributes whose earlier values were replaced", replaced, true);
    notes.add("attributes too sparse or many to keep", [sparse, also_sparse].concat(), true);
    notes.add("direction", raw.is_directed.then_some("ignored"), false);
    if raw.has_molecules {
        notes
            .note("hydrogens", if raw.with_hydrogens { "added, as in the training set" } else { "left out" });
    }
    let (notes, guesses) = notes.finish();
    set.notes = notes.into_iter().chain(set.notes).chain(unreadable_notes(&raw.unreadable)).collect();
    let has_choice = |guess: &Guess| guess.options.len() > 1 && !(cut && guess.setting == "name-column");
    set.guesses = [label, class, name].into_iter().filter(has_choice).chain(guesses).collect();
    Ok(set)
}

/// The graphs with their bonds and weights, but no labels.
fn structure(graphs: &[RawGraph], notes: &mut ReadNotes) -> Result<Dataset> {
    let (edge_labels, kinds) = terms::index(graphs.iter().flat_map(|raw| raw.bonds.iter().copied()));
    let mut kinds = kinds.into_iter();
    let mut set = Dataset { labels: vec![Category::plain(0)], edge_labels, ..Dataset::default() };
    let weights = || graphs.iter().flat_map(|raw| &raw.weights).filter(|weight| !weight.is_nan());
    let is_weighted = weights().any(|&weight| weight != 0.0 && weight != 1.0);
    let (mut symmetric, mut total, mut size) =
        (SymmetricRows::default(), Cleaned::default(), SetSize::default());
    for raw in graphs {
        let given = raw.weights.iter().map(|&weight| if weight.is_nan() { 1.0 } else { weight });
        let rows =
            raw.edges.iter().copied().zip(given.chain(std::iter::repeat(1.0))).filter(|row| row.1 != 0.0);
        let edges: Cow<[_]> = match raw.weights.contains(&0.0) {
            true => rows.clone().map(|(edge, _)| edge).collect(),
            false => Cow::Borrowed(&raw.edges),
        };
        let labels = vec![0; raw.node_count as usize];
        let (mut graph, cleaned) = match raw.lists_both_ways {
            true => (symmetric.graph(labels, edges.iter().copied()).0, Cleaned::default()),
            false => Graph::cleaned(labels, &edges),
        };
        simple::add(&mut total, cleaned);
        size.edges += graph.edge_count();
        size.check(&raw.file.name)?;
        graph.edge_labels =
            simple::edge_labels(raw.edges.iter().copied().zip(kinds.by_ref().take(raw.bonds.len())));
        graph.atoms.clone_from(&raw.atoms);
        if is_weighted {
            graph.weights = simple::weights(&graph, rows);
        }
        set.records.push(Record { number: raw.number, ..Record::default() });
        set.graphs.push(graph);
    }
    simple::add(&mut total, symmetric.cleaned);
    set.notes = summary::cleaning(total);
    let listed: usize = graphs.iter().map(|raw| raw.edges.len()).sum();
    let doubts = [
        ("edges of weight 0 dropped", weights().filter(|&&weight| weight == 0.0).count()),
        ("edges with no weight, given 1", if is_weighted { listed - weights().count() } else { 0 }),
    ];
    doubts.into_iter().filter(|(_, count)| *count > 0).for_each(|(item, count)| notes.warn(item, count));
    // What was ignored may tell the repeated edges apart, as a subject does.
    if total.repeats > 0 {
        notes.raise_to_warning(IGNORED_ON_EDGES);
    }
    Ok(set)
}

/// The times of a single network's edges. Those of weight 0 are left out, as they are from the network.
fn timed_edges(graphs: &[RawGraph], notes: &mut ReadNotes) -> Option<Result<TimedEdges>> {
    let [RawGraph { times: Some(times), edges, weights, .. }] = graphs else {
        notes.add(
            "times",
            graphs
                .iter()
                .any(|graph| graph.times.is_some())
                .then_some("ignored, as there are several graphs"),
            true,
        );
        return None;
    };
    if let Err(Error::Undecided { options, .. }) = times {
        notes.guess(Guess::new(
            "time-order",
            "auto",
            ["auto"].into_iter().chain(options.iter().map(String::as_str)),
        ));
    }
    let gather = |(has_dates, spans): &(bool, Vec<[f64; 2]>)| {
        let kept = edges.iter().zip(spans).enumerate().filter(|(edge, _)| weights.get(*edge) != Some(&0.0));
        let edges = kept.map(|(_, (&ends, &[from, to]))| TimedEdge { ends, from, to }).collect();
        TimedEdges {
            has_dates: *has_dates,
            edges,
            network: Graph::new(Vec::new(), &[]),
            node_names: Vec::new(),
        }
    };
    // A question would stop the reading, which the network as a whole does not need.
    Some(times.as_ref().map(gather).map_err(|error| match error {
        Error::Undecided { .. } => {
            Error::refused(format!("{error} Say which with the reading setting time-order."))
        }
        error => error.clone(),
    }))
}

/// Each node's name, or else its id.
fn node_names_of(entry: &RawGraph, names: &[&str]) -> Vec<String> {
    let name = |node: usize| names.get(node).copied().filter(|name| !name.is_empty());
    entry.ids.iter().enumerate().map(|(node, id)| name(node).unwrap_or(id).into()).collect()
}

fn owned(name: &str, values: &[&str]) -> Column {
    Column { name: name.into(), values: values.iter().map(|&value| value.into()).collect() }
}

fn unreadable_notes(molecules: &[UnreadableMolecule]) -> Vec<Note> {
    let titles = molecules.iter().map(|molecule| match molecule.name.as_str() {
        "" => molecule.number.to_string(),
        name => format!("{} ({name})", molecule.number),
    });
    let mut notes = summary::counts(&[("unreadable molecules", molecules.len())]);
    notes.extend(molecules.first().map(|_| {
        Note::warning("left out as unreadable", summary::listed(titles.clone().map(|it| format!("row {it}"))))
    }));
    for (title, molecule) in titles.zip(molecules).take(LISTED) {
        notes.push(Note::new(format!("unreadable molecule {title}"), &molecule.error));
    }
    notes
}

/// Why there is nothing to make a set of.
pub(super) fn nothing_read(raw: &RawDataset, file: &str) -> Error {
    raw.unreadable
        .first()
        .map_or_else(|| Error::in_file(file, "it holds no graph"), |first| first.error.clone())
}
