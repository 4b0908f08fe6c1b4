//! Applies the reading settings that mean the same for every format.

use itertools::Itertools;
use rustc_hash::FxHashMap;

use super::{parts, terms, tu};
use crate::{
    Error, Result,
    base::{Guess, Note},
    graph::{Dataset, Graph, Target, Term, parts::components},
    settings::{Fragments, Group, Reading},
};

/// The value of `label`, `class` or `name-column` that asks for none.
pub(super) const NONE: &str = "none";
/// The value of `label` that labels each node by its number of neighbours.
pub(super) const DEGREE: &str = "degree";
/// How tables write a class that is not known.
const MISSING: [&str; 9] = ["", "NA", "N/A", "n/a", "#N/A", "NaN", "nan", "null", "NULL"];

/// Finishes a set whose reader has left its choices of `label` and `class` among the guesses.
pub(super) fn apply(mut set: Dataset, reading: &Reading) -> Result<Dataset> {
    if reading.fragments == Fragments::Largest || guessed(&set, "label").as_deref() == Some("element") {
        keep_fragments(&mut set, reading.fragments);
    }
    match guessed(&set, "label").as_deref() {
        Some(DEGREE) => label_by_degree(&mut set),
        Some(NONE) if set.labels != [Term::plain(0)] => {
            set.labels = vec![Term::plain(0)];
            let nodes = set.graphs.iter().map(Graph::node_count).sum();
            relabel(&mut set, &vec![0; nodes]);
        }
        _ => {}
    }
    if reading.neighbourhoods > 0 {
        parts::cut_into_neighbourhoods(&mut set, reading.neighbourhoods)?;
        let options = (0..=3.max(reading.neighbourhoods)).map(|radius| radius.to_string()).collect();
        set.guesses.push(guess("neighbourhoods", reading.neighbourhoods, options));
    }
    if let Some(column) = guessed(&set, "class") {
        take_classes(&mut set, &column);
    }
    rename_classes(&mut set.classes, &reading.class_names)?;
    note_choices(&mut set);
    Ok(set)
}

pub(super) fn guess(setting: &str, value: impl ToString, options: Vec<String>) -> Guess {
    Guess { setting: setting.into(), value: value.to_string(), options, preview: None }
}

/// The option that a setting names, in any letter case; or else what `automatic` gives.
pub(super) fn choose(
    setting: &str,
    wanted: &Option<String>,
    options: Vec<String>,
    automatic: impl FnOnce() -> Result<String>,
) -> Result<Guess> {
    let options = options.into_iter().unique().collect_vec();
    let Some(wanted) = wanted else { return Ok(guess(setting, automatic()?, options)) };
    let exact = options.iter().find(|option| *option == wanted);
    match exact.or(options.iter().find(|option| option.eq_ignore_ascii_case(wanted))).cloned() {
        Some(value) => Ok(guess(setting, value, options)),
        None => {
            let expected = format!("one of {}", super::summary::listed(options.into_iter()));
            Err(Error::Setting { name: setting.into(), value: wanted.clone(), expected })
        }
    }
}

/// Whether a cell is blank, says that its value is not known, or is a spreadsheet's error such as `#DIV/0!`.
pub(super) fn is_missing(value: &str) -> bool {
    MISSING.contains(&value) || value.starts_with('#') && value.ends_with(['!', '?'])
}

/// Gives the nodes of all the graphs, in order, these labels.
pub(super) fn relabel(set: &mut Dataset, labels: &[u32]) {
    let mut labels = labels.iter().copied();
    let relabeled = |graph: Graph| {
        let own = labels.by_ref().take(graph.node_count()).collect();
        graph.relabeled(own)
    };
    set.graphs = std::mem::take(&mut set.graphs).into_iter().map(relabeled).collect();
}

fn guessed(set: &Dataset, setting: &str) -> Option<String> {
    set.guesses.iter().find(|guess| guess.setting == setting).map(|guess| guess.value.clone())
}

fn keep_fragments(set: &mut Dataset, kept: Fragments) {
    let broken = set.graphs.iter().filter(|graph| components(graph).nth(1).is_some()).count();
    if broken > 0 {
        set.notes.push(Note::new("graphs in several fragments", broken));
        let options = [Fragments::All, Fragments::Largest].map(|choice| choice.to_string());
        set.guesses.push(guess("fragments", kept, options.into()));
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
        set.labels = distinct.into_iter().map(Term::plain).collect();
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
        let (classes, places) = terms::sorted(&as_first_spelled(&spellings), places);
        let mut places = places.into_iter();
        for (record, value) in set.records.iter_mut().zip(values()) {
            record.target = if is_missing(value) { None } else { places.next().map(Target::Class) };
        }
        set.classes = classes;
    }
}

/// `Active` and `active` are one class. Single letters are not merged, since a set of glyphs has both.
fn as_first_spelled<'a>(words: &[&'a str]) -> Vec<&'a str> {
    let mut first = FxHashMap::default();
    let spelled = |&word: &&'a str| match word.chars().nth(1) {
        Some(_) => *first.entry(word.to_lowercase()).or_insert(word),
        None => word,
    };
    words.iter().map(spelled).collect()
}

/// Says what was chosen, unless it is what a TU set's own files give.
fn note_choices(set: &mut Dataset) {
    let specs = Reading::specs();
    let note = |guess: &Guess| {
        let spec = specs.iter().find(|spec| spec.name == guess.setting)?;
        (!tu::OWN.contains(&guess.value.as_str())).then(|| Note::new(spec.title.to_lowercase(), &guess.value))
    };
    set.notes.splice(..0, set.guesses.iter().filter_map(note));
}

/// Codes that the set lacks are passed over, so that one list serves a training set and any test set.
fn rename_classes(classes: &mut [Term], list: &str) -> Result<()> {
    let fault = |expected: &str| Error::Setting {
        name: "class-names".into(),
        value: list.into(),
        expected: expected.into(),
    };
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
