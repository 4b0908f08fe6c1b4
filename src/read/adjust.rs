//! Applies the reading settings that mean the same for every format.

use itertools::Itertools;

use super::{
    choice::{DEGREE, NONE, guessed, misfit},
    parts,
    terms::{self, relabel},
    text::is_missing,
    tu, weights,
};
use crate::{
    Result,
    base::{Guess, Note},
    graph::{Category, Dataset, Graph, Target, parts::components},
    settings::{Fragments, Group, LabelCodes, Reading},
};

/// Finishes a set whose reader has left its choices of `label` and `class` among the guesses.
pub(super) fn apply(mut set: Dataset, reading: &Reading) -> Result<Dataset> {
    weights::cut_off(&mut set, reading)?;
    if reading.fragments == Fragments::Largest || guessed(&set, "label").as_deref() == Some("element") {
        keep_fragments(&mut set, reading.fragments);
    }
    match guessed(&set, "label").as_deref() {
        Some(DEGREE) => label_by_degree(&mut set),
        Some(NONE) if set.labels != [Category::plain(0)] => {
            set.labels = vec![Category::plain(0)];
            let nodes = set.graphs.iter().map(Graph::node_count).sum();
            relabel(&mut set, &vec![0; nodes]);
        }
        _ => {}
    }
    if reading.neighbourhoods > 0 {
        parts::cut_into_neighbourhoods(&mut set, reading.neighbourhoods)?;
        let options = 0..=3.max(reading.neighbourhoods);
        set.guesses.push(Guess::new("neighbourhoods", reading.neighbourhoods, options));
    }
    if let Some(column) = guessed(&set, "class") {
        take_classes(&mut set, &column);
    }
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
        && guessed(set, "label").as_deref() != Some(DEGREE)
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
        set.guesses.push(Guess::new("fragments", kept, [Fragments::All, Fragments::Largest]));
        if kept == Fragments::Largest {
            parts::keep_largest_fragments(set);
        }
    }
}

fn label_by_degree(set: &mut Dataset) {
    let degrees = || set.graphs.iter().flat_map(|graph| graph.nodes().map(|node| graph.degree(node)));
    let distinct = degrees().unique().sorted().collect_vec();
    let labels =
        degrees().map(|degree| distinct.partition_point(|&other| other < degree) as u32).collect_vec();
    if !distinct.is_empty() {
        set.labels = distinct.into_iter().map(Category::plain).collect();
        relabel(set, &labels);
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

/// Says what was chosen, unless it is nothing, or what a TU set's own files give.
fn note_choices(set: &mut Dataset) {
    let specs = Reading::specs();
    let note = |guess: &Guess| {
        let spec = specs.iter().find(|spec| spec.name == guess.setting)?;
        let is_plain = tu::OWN.contains(&guess.value.as_str()) || guess.value == "auto";
        (!is_plain).then(|| Note::new(spec.title.to_lowercase(), &guess.value))
    };
    set.notes.splice(..0, set.guesses.iter().filter_map(note));
}

/// Codes that the set lacks are passed over, so that one list serves a training set and any test set.
fn rename_classes(classes: &mut [Category], list: &str) -> Result<()> {
    let fault = |expected: &str| misfit("class-names", list, expected);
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
