//! The format of the TUDataset collection: `NAME_A.txt`, `NAME_graph_indicator.txt` and optional lists.

mod attributes;
mod edges;
mod names;
mod nodes;
mod rows;

use itertools::Itertools;
use nodes::TuNodes;

use super::{
    choice::{self, DEGREE, NONE},
    file::File,
    summary, terms,
};
use crate::{
    Error, Result,
    base::{Guess, Note, format::counted},
    graph::{Category, Column, Dataset, Record, Target},
    settings::Reading,
};

const EDGES: &str = "_A.txt";
const INDICATOR: &str = "_graph_indicator.txt";
const CLASSES: &str = "_graph_labels.txt";
const NODE_LABELS: &str = "_node_labels.txt";
const EDGE_LABELS: &str = "_edge_labels.txt";
const TARGETS: &str = "_graph_attributes.txt";
/// The values of the settings `label` and `class` that stand for a set's own lists.
pub(super) const OWN: [&str; 2] = ["node_labels", "graph_labels"];
const NODE_ATTRIBUTES: &str = "_node_attributes.txt";
const EDGE_ATTRIBUTES: &str = "_edge_attributes.txt";

/// Whether a file holds the attributes of edges, which are large and play no part here.
pub(super) fn is_unused(name: &str) -> bool {
    before(name, EDGE_ATTRIBUTES).is_some()
}

/// The name of the set that a file is part of, with its folders, if it is named as such a part.
fn set_of(file: &File) -> Option<&str> {
    let endings =
        [EDGES, INDICATOR, CLASSES, NODE_LABELS, EDGE_LABELS, TARGETS, NODE_ATTRIBUTES, EDGE_ATTRIBUTES];
    endings.iter().find_map(|ending| before(&file.name, ending))
}

/// Whether these files are meant as a TU set. Without an indicator file they must all be named as its parts,
/// and a lone `_A.txt` must start as the collection's do, with `1, 2`.
pub(super) fn recognises(files: &[File]) -> bool {
    let is_spelled_so =
        |file: &File| file.bytes.iter().skip_while(|byte| byte.is_ascii_digit()).take(2).eq(b", ");
    let is_sure =
        |file: &File| before(&file.name, EDGES).is_none() || files.len() == 1 && is_spelled_so(file);
    let mut data = files.iter().filter(|file| !is_readme(file));
    files.iter().any(|file| before(&file.name, INDICATOR).is_some())
        || data.clone().all(|file| set_of(file).is_some()) && data.any(is_sure)
}

/// Whether these files have all that a TU set needs.
#[cfg(feature = "formats")]
pub(super) fn is_whole(files: &[File]) -> bool {
    [EDGES, INDICATOR].iter().all(|ending| files.iter().any(|file| before(&file.name, ending).is_some()))
}

/// Whether some files are more of the set that is held; `None` where neither are TU files.
#[cfg(feature = "formats")]
pub(super) fn adds_to(held: &[File], dropped: &[File]) -> Option<bool> {
    let is_held = |file: &File| match set_of(file) {
        Some(set) => held.iter().filter_map(set_of).any(|other| base(other) == base(set)),
        None => is_readme(file),
    };
    (recognises(held) || recognises(dropped)).then(|| dropped.iter().all(is_held))
}

/// Reads the set among these files, in time linear in their size.
pub(super) fn read(files: &[File], reading: &Reading) -> Result<Dataset> {
    let (set, mut guesses) = choose_set(files, reading)?;
    let name = base(set);
    // A file dropped later has no folder, and replaces the one of the same name.
    let part = |ending: &str| {
        files.iter().rfind(|file| before(&file.name, ending).is_some_and(|own| own == set || own == name))
    };
    let needed = |ending| {
        let cause = "this file of the TU set is missing; give it together with the others";
        part(ending).ok_or_else(|| Error::in_file(&format!("{set}{ending}"), cause))
    };
    let (edge_file, indicator) = (needed(EDGES)?, needed(INDICATOR)?);
    let nodes = TuNodes::read(indicator)?;
    let list = |ending, expected, noun| {
        part(ending).map(|file| codes(file, expected, noun, indicator, reading)).transpose()
    };

    let (mut labels, node_labels) =
        list(NODE_LABELS, nodes.places.len(), "node")?.unwrap_or_else(|| unlabeled(nodes.places.len()));
    let (mut classes, graph_classes) = list(CLASSES, nodes.sizes.len(), "graph")?.unwrap_or_default();
    let edges = edges::TuEdges::read(edge_file, &nodes)?;
    let kinds =
        part(EDGE_LABELS).map(|file| codes(file, edges.rows(), "edge", edge_file, reading)).transpose()?;
    let (mut edge_labels, row_kinds) = kinds.unwrap_or_default();
    let (mut graphs, cleaned) = edges.graphs(&node_labels)?;
    let kinds = edges.kinds(&graphs, &row_kinds);
    graphs.iter_mut().zip(kinds).for_each(|(graph, kinds)| graph.edge_labels = kinds);
    let record = |graph: usize| Record {
        number: graph + 1,
        target: graph_classes.get(graph).copied().map(Target::Class),
        ..Record::default()
    };
    let records = (0..graphs.len()).map(record).collect();

    names::apply_published(name, &mut classes);
    if let Some(readme) = readme(files, edge_file, name) {
        names::apply_readme(&readme.text(), &mut labels, &mut edge_labels, &mut classes);
    }
    let mut notes = summary::cleaning(cleaned);
    // The default kernel does not need the attributes, so a fault in them does not stop the reading.
    match part(NODE_ATTRIBUTES).map(|file| attributes::read(file, &nodes)) {
        Some(Ok(rows)) => {
            notes.extend(rows.first().map(|rows| Note::new("node attributes", rows.columns())));
            graphs.iter_mut().zip(rows).for_each(|(graph, rows)| graph.attributes = rows);
        }
        Some(Err(cause)) => notes.push(Note::warning("node attributes left out", cause)),
        None => {}
    }
    let width = graphs.first().map_or(0, |graph| graph.attributes.columns());
    let attribute_names = (1..=width).map(|number| format!("attribute {number}")).collect_vec();
    let others =
        files.iter().filter(|file| !is_readme(file) && (set_of(file).is_none() || is_unused(&file.name)));
    let is_data =
        |file: &File| set_of(file).is_none() && !file.has_document_ending() && !file.has_document_name();
    let warning = others.clone().any(is_data);
    let unused = summary::listed(others.map(File::base_name));
    notes.extend((!unused.is_empty()).then(|| Note { warning, ..Note::new("not used", unused) }));
    let columns = list(TARGETS, graphs.len(), "graph")?.map(targets).unwrap_or_default();
    let has_classes = part(CLASSES).is_some() && reading.neighbourhoods == 0;
    guesses.extend(choices([part(NODE_LABELS).is_some(), has_classes], &attribute_names, &columns, reading)?);
    Ok(Dataset {
        name: name.into(),
        timed: None,
        graphs,
        records,
        labels,
        classes,
        edge_labels,
        attribute_names,
        columns,
        notes,
        guesses,
        label_code_origin: None,
    })
}

/// The choices of label and class, given which of its own lists the set has. The first option is the default.
fn choices(
    has: [bool; 2],
    attributes: &[String],
    columns: &[Column],
    reading: &Reading,
) -> Result<Vec<Guess>> {
    let choose = |setting, wanted, list: usize, others: Vec<&str>| {
        let options = has[list].then_some(OWN[list]).into_iter().chain([NONE]).chain(others);
        let options = options.map(String::from).collect_vec();
        choice::choose(setting, wanted, options.clone(), || Ok(options[0].clone()))
    };
    let label = choose(
        "label",
        &reading.label,
        0,
        [DEGREE].into_iter().chain(attributes.iter().map(String::as_str)).collect(),
    )?;
    let class =
        choose("class", &reading.class, 1, columns.iter().map(|column| column.name.as_str()).collect())?;
    Ok([label, class].into_iter().filter(|guess| guess.options.len() > 1).collect())
}

fn before<'a>(name: &'a str, ending: &str) -> Option<&'a str> {
    let (start, end) = name.split_at_checked(name.len().checked_sub(ending.len())?)?;
    end.eq_ignore_ascii_case(ending).then_some(start)
}

fn choose_set<'a>(files: &'a [File], reading: &Reading) -> Result<(&'a str, Vec<Guess>)> {
    let named = |ending| files.iter().filter_map(move |file| before(&file.name, ending));
    let sets: Vec<_> = named(INDICATOR).sorted().dedup().collect();
    if sets.len() < 2 {
        let any = || named(EDGES).chain(files.iter().filter_map(set_of)).next();
        return Ok((sets.first().copied().or_else(any).unwrap_or_default(), Vec::new()));
    }
    let wanted = reading.tu_set.as_deref();
    match sets.iter().find(|&&set| Some(set) == wanted).or(sets.iter().find(|set| Some(base(set)) == wanted))
    {
        Some(&set) => Ok((set, vec![Guess::new("tu-set", set, &sets)])),
        None => {
            let question = format!("These files hold {} TU sets. Which should be read?", sets.len());
            Err(Error::ask(question, "tu-set", &sets))
        }
    }
}

/// The README beside a set, or else one given loose. Among several sets it must name its own.
fn readme<'a>(files: &'a [File], beside: &File, name: &str) -> Option<&'a File> {
    let is_alone = files.iter().filter_map(set_of).map(base).all_equal();
    let is_own = |file: &&File| is_alone || file.text().split_whitespace().take(10).any(|word| word == name);
    let within = |folder| files.iter().filter(|file| file.folder() == folder && is_readme(file)).find(is_own);
    within(beside.folder()).or_else(|| within(""))
}

fn is_readme(file: &File) -> bool {
    file.stem().to_ascii_lowercase().ends_with("readme")
}

fn base(path: &str) -> &str {
    path.rsplit('/').next().unwrap_or(path)
}

/// A file with a code a line, where the columns of a line together are one code.
fn codes(
    file: &File,
    expected: usize,
    noun: &str,
    source: &File,
    reading: &Reading,
) -> Result<(Vec<Category>, Vec<u32>)> {
    let text = file.decode(reading.encoding.as_deref())?;
    let lines = || rows::lines(&text);
    let (distinct, places) = terms::first_seen(lines().map(|(_, line)| line).take(expected + 1));
    if places.len() != expected {
        let (found, source) = (counted(lines().count(), "value"), source.base_name());
        let cause = format!("it has {found}, but {source} has {}", counted(expected, noun));
        let line = lines().take(expected + 1).last().map_or(1, |(line, _)| line);
        return Err(Error::at_line(&file.name, line, cause));
    }
    let width = distinct.first().map_or(0, |first| rows::cells(first).count());
    if let Some(odd) = distinct.iter().find(|line| rows::cells(line).count() != width || line.contains('\0'))
    {
        let line = lines().find(|(_, line)| line == odd).map_or(1, |(line, _)| line);
        return Err(rows::unexpected(file, line, &counted(width, "value"), odd));
    }
    let joined: Vec<_> = distinct.iter().map(|line| rows::cells(line).map(terms::whole).join(", ")).collect();
    Ok(terms::sorted(&joined.iter().map(String::as_str).collect_vec(), places))
}

fn unlabeled(nodes: usize) -> (Vec<Category>, Vec<u32>) {
    (vec![Category::plain(0)], vec![0; nodes])
}

/// The columns of a file of regression targets.
fn targets((rows, places): (Vec<Category>, Vec<u32>)) -> Vec<Column> {
    let rows: Vec<Vec<_>> = rows.iter().map(|row| row.code.split(", ").collect()).collect();
    let width = rows.iter().map(Vec::len).min().unwrap_or(0);
    let column = |column: usize| Column {
        name: if width == 1 { "attribute".into() } else { format!("attribute {}", column + 1) },
        values: places.iter().map(|&row| rows[row as usize][column].into()).collect(),
    };
    (0..width).map(column).collect()
}
