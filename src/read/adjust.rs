//! Applies the reading settings that mean the same for every format.

use itertools::Itertools;

use super::{
    choice::{ATOM_TYPE, DEGREE, ELEMENT, NONE, invalid_setting},
    labels,
    node_numbers::NodeNumbers,
    parts, summary, targets, terms,
    text::is_missing,
    timed, tu, weights,
};
use crate::{
    Result,
    base::{Guess, Note},
    graph::{Category, Column, Dataset, Target, parts::components},
    settings::{Fragments, Group, LabelCodes, Reading},
};

/// Finishes a set whose reader has left its choices of `label` and `class` among the guesses.
pub(super) fn apply(mut set: Dataset, reading: &Reading) -> Result<Dataset> {
    weights::cut_off(&mut set, reading)?;
    let numbers = NodeNumbers::take(&mut set);
    // A node's own class or value must not be among its attributes, or a model would be told the answer.
    let answer = set.guessed("class").filter(|&class| class != NONE).or(reading.target.as_deref());
    let answer = answer.filter(|_| reading.neighbourhoods > 0).map(String::from);
    numbers.put_attributes(&mut set, reading, answer.as_deref())?;
    numbers.put_coordinates(&mut set, reading.positions)?;
    labels::bin(&mut set, reading, &numbers)?;
    drop(numbers);
    if reading.fragments == Fragments::Largest || matches!(set.guessed("label"), Some(ELEMENT | ATOM_TYPE)) {
        keep_fragments(&mut set, reading.fragments);
    }
    labels::compute(&mut set);
    let further = further_attributes(&set);
    // Both settings renumber the nodes, so the timed edges would point at the wrong ones.
    let renumbers = reading.fragments == Fragments::Largest || reading.neighbourhoods > 0;
    if let (Some(_), Some(step)) = (set.timed.take_if(|_| renumbers), &reading.snapshots) {
        return Err(invalid_setting("snapshots", step, "auto, since fragments or neighbourhoods are cut"));
    }
    timed::attach_network(&mut set);
    timed::cut_into_snapshots(&mut set, reading)?;
    if reading.neighbourhoods > 0 {
        parts::cut_into_neighbourhoods(&mut set, reading.neighbourhoods)?;
        let options = 0..=3.max(reading.neighbourhoods);
        set.guesses.push(Guess::new("neighbourhoods", reading.neighbourhoods, options));
    }
    if let Some(column) = set.guessed("class").map(String::from) {
        take_classes(&mut set, &column);
    }
    targets::take(&mut set, reading)?;
    note_unused(&mut set, &further);
    rename_classes(&mut set.classes, &reading.class_names)?;
    note_choices(&mut set);
    set.label_code_origin =
        (reading.label_codes == LabelCodes::Own && has_bare_codes(&set)).then(|| digest(&set));
    Ok(set)
}

/// Whether the labels are numbers that only the set's makers know the meaning of.
fn has_bare_codes(set: &Dataset) -> bool {
    set.labels.len() > 1
        && set.label_names().all(|name| name.parse::<i64>().is_ok())
        && set.guessed("label") != Some(DEGREE)
}

/// A checksum of the labeled graphs, which is the same on every platform.
fn digest(set: &Dataset) -> u32 {
    let mut checksum = flate2::Crc::new();
    for graph in &set.graphs {
        checksum.update(bytemuck::cast_slice(graph.labels()));
        checksum.update(bytemuck::cast_slice(graph.lists().1));
    }
    checksum.sum()
}

fn keep_fragments(set: &mut Dataset, kept: Fragments) {
    let broken = set.graphs.iter().filter(|graph| components(graph).nth(1).is_some()).count();
    if broken > 0 {
        set.notes.push(Note::new("graphs in several fragments", broken));
        if kept == Fragments::Largest {
            parts::keep_largest_fragments(set);
        }
    }
    // The choice is recorded even where it changes nothing, since new graphs are read by it.
    if broken > 0 || kept == Fragments::Largest {
        set.guesses.push(Guess::new("fragments", kept, [Fragments::All, Fragments::Largest]));
    }
}

/// Takes the classes from a column. A name that is no column's leaves the classes that the format gave.
fn take_classes(set: &mut Dataset, column: &str) {
    if column == NONE {
        set.classes.clear();
        set.records.iter_mut().for_each(|record| record.target = None);
    } else if let Some(column) = set.columns.iter().find(|other| other.name == column) {
        let values = || column.values.iter().map(String::as_str);
        let (spellings, places) = terms::first_seen(values().filter(|value| !is_missing(value)));
        let (classes, places) = terms::sorted(&terms::as_first_spelled(&spellings), places);
        let mut places = places.into_iter();
        for (record, value) in set.records.iter_mut().zip(values()) {
            record.target = if is_missing(value) { None } else { places.next().map(Target::Class) };
        }
        set.classes = classes;
    }
}

/// The names of the attributes of nodes and graphs, less those that only name them.
fn further_attributes(set: &Dataset) -> Vec<String> {
    let Some(first) = set.records.first() else { return Vec::new() };
    let names_nodes = |column: &Column| {
        let is_its_name = |(value, name): (&String, &String)| value.is_empty() || value == name;
        ["name", "label"].contains(&column.name.to_lowercase().as_str())
            && column.values.iter().zip(&first.node_names).all(is_its_name)
    };
    let names_graphs =
        |column: &Column| column.name == "file" || column.name.to_lowercase().contains("smiles");
    let of_nodes = first.node_columns.iter().filter(|column| !names_nodes(column));
    of_nodes
        .chain(set.columns.iter().filter(|column| !names_graphs(column)))
        .map(|column| column.name.clone())
        .collect()
}

fn note_unused(set: &mut Dataset, attributes: &[String]) {
    let chosen = ["label", "class", "target", "name-column"].map(|setting| set.guessed(setting));
    let is_used = |name: &String| chosen.contains(&Some(name.as_str())) || set.attribute_names.contains(name);
    let unused = summary::listed(attributes.iter().filter(|name| !is_used(name)).unique().cloned());
    set.notes.extend((!unused.is_empty()).then(|| Note::new("attributes kept but not used", unused)));
}

/// Says what was chosen, unless it is nothing, or what a TU set's own files give.
fn note_choices(set: &mut Dataset) {
    const OPTIONAL: [&str; 4] = ["target", "attributes", "positions", "label-bins"];
    let specs = Reading::specs();
    let note = |guess: &Guess| {
        let spec = specs.iter().find(|spec| spec.name == guess.setting)?;
        let is_plain = tu::OWN.contains(&guess.value.as_str())
            || guess.value == "auto"
            || OPTIONAL.contains(&guess.setting.as_str())
                && [NONE, "0", "layout"].contains(&guess.value.as_str());
        (!is_plain).then(|| Note::new(spec.title.to_lowercase(), &guess.value))
    };
    set.notes.splice(..0, set.guesses.iter().filter_map(note));
}

/// Codes that the set lacks are passed over, so that one list serves a training set and any test set.
fn rename_classes(classes: &mut [Category], list: &str) -> Result<()> {
    let fault = |expected: &str| invalid_setting("class-names", list, expected);
    for entry in list.split(';').map(str::trim).filter(|entry| !entry.is_empty()) {
        let (code, name) =
            entry.rsplit_once('=').ok_or_else(|| fault("a list such as 1=active;0=inactive"))?;
        if let Some(class) = classes.iter_mut().find(|class| class.code == code.trim()) {
            class.name = Some(name.trim()).filter(|name| !name.is_empty()).unwrap_or(&class.code).into();
        }
    }
    match classes.iter().map(|class| &class.name).all_unique() {
        true => Ok(()),
        false => Err(fault("a different name for each class")),
    }
}
