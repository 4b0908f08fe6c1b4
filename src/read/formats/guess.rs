//! Tells from their names and values which attributes are labels, classes and names.

use itertools::Itertools;

use super::attributes::AttributeColumn;
use crate::{
    Error, Result,
    base::Preview,
    read::{
        choice::{DEGREE, NONE},
        file::words,
        table::key,
        terms::whole,
        text::{is_missing, quoted},
    },
};

/// Attributes that are labels whatever their values.
const ALWAYS_LABELS: [&str; 6] = ["element", "atomtype", "atomicnum", "atomicnumber", "atom", "tag"];
/// Attributes that are labels unless their values are names or measurements, likeliest first.
#[rustfmt::skip]
const LABELS: [&str; 14] = [
    "label", "nodelabel", "symbol", "type", "kind", "class", "category", "group", "community", "value", "club",
    "features", "feature", "clu",
];
/// Numbers that drawing programs add to every node, or that follow from the edges.
#[rustfmt::skip]
const NEVER_LABELS: [&str; 17] = [
    "x", "y", "z", "r", "g", "b", "size", "width", "height", "index", "id", DEGREE, "indegree", "outdegree",
    "eccentricity", "positionx", "positiony",
];
/// Headings that mean the class and nothing else.
const CLASSES: [&str; 5] = ["class", "label", "graphlabel", "graphclass", "y"];
/// Words that mean the class as a heading, and that make it likely at the end of one.
#[rustfmt::skip]
const CLASS_WORDS: [&str; 18] = [
    "class", "classes", "classification", "label", "labels", "target", "folder", "active", "activity", "category",
    "outcome", "group", "diagnosis", "condition", "phenotype", "toxic", "toxicity", "mutagenic",
];
/// The two values of a column that answers yes or no.
#[rustfmt::skip]
const FLAGS: [&str; 15] = [
    "0", "1", "-1", "true", "false", "yes", "no", "y", "n", "active", "inactive", "positive", "negative", "pos", "neg",
];
const NAMES: [&str; 9] =
    ["name", "title", "label", "compound", "molecule", "drug", "file", "subfolder", "folder"];
/// The values of a column that splits a set for training and says nothing of its graphs.
const SPLITS: [&str; 8] = ["train", "training", "test", "testing", "val", "valid", "validation", "dev"];
/// The most values that an attribute whose name does not suggest a role may have and still be taken for categories.
const FEW: usize = 20;

/// What an attribute's values are like.
struct ValueProfile {
    key: String,
    filled: usize,
    distinct: usize,
    numbers: bool,
    fractions: bool,
}

impl ValueProfile {
    fn of(column: &AttributeColumn) -> Self {
        let filled = || column.values.iter().filter(|value| !is_missing(value));
        let distinct = filled().map(|value| whole(value)).unique().collect_vec();
        let numbers: Option<Vec<f64>> = distinct.iter().map(|value| value.parse().ok()).collect();
        Self {
            key: key(column.name),
            filled: filled().count(),
            distinct: distinct.len(),
            numbers: numbers.is_some(),
            fractions: numbers.is_some_and(|numbers| numbers.iter().any(|number| number.fract() != 0.0)),
        }
    }

    fn rank_among(&self, names: &[&str]) -> Option<usize> {
        names.iter().position(|name| *name == self.key)
    }

    /// Whether the values could be categories: neither measurements nor nearly all different.
    fn is_discrete(&self) -> bool {
        self.filled > 0 && !self.fractions && (self.distinct <= FEW || 2 * self.distinct <= self.filled)
    }

    fn has_few_values(&self) -> bool {
        !self.fractions && (2..=FEW).contains(&self.distinct) && self.distinct < self.filled
    }
}

/// The node attribute likeliest to be the label. `starts` gives each graph's first node.
pub(super) fn label<'a>(
    columns: &[AttributeColumn<'a>],
    starts: &[usize],
    but: Option<&String>,
) -> Option<&'a str> {
    let rank = |column: &AttributeColumn| {
        if let Some(rank) = ALWAYS_LABELS.iter().position(|name| *name == key(column.name)) {
            return Some((0, rank));
        }
        let profile = ValueProfile::of(column);
        // PyG calls a node's one-hot label `x`.
        if profile.rank_among(&NEVER_LABELS).is_some() && (profile.numbers || profile.key != "x")
            || !profile.is_discrete()
            || names_nodes(column, starts)
        {
            return None;
        }
        let unnamed = profile.has_few_values() && 2 * profile.filled > column.values.len();
        let unnamed = unnamed.then_some((2 + usize::from(profile.numbers), profile.distinct));
        // A constant attribute ranks last, but its value can still be matched with another set's labels.
        profile.rank_among(&LABELS).map(|rank| (if profile.distinct > 1 { 1 } else { 4 }, rank)).or(unnamed)
    };
    let allowed = columns
        .iter()
        .filter(|column| but.is_none_or(|but| but.to_lowercase() != column.name.to_lowercase()));
    allowed
        .filter_map(|column| Some((rank(column)?, column.name)))
        .min_by_key(|(rank, _)| *rank)
        .map(|best| best.1)
}

/// How strongly a name alone suggests a label, 0 being the strongest.
pub fn label_rank(name: &str) -> Option<usize> {
    ALWAYS_LABELS.iter().chain(&LABELS).position(|known| *known == key(name))
}

/// Whether a name alone leaves it open that an attribute is the label.
pub fn may_be_label(name: &str) -> bool {
    !NEVER_LABELS.iter().chain(&["name"]).any(|known| *known == key(name))
}

/// The node attribute likeliest to be the class of each node's neighbourhood.
pub(super) fn node_class<'a>(columns: &[AttributeColumn<'a>], starts: &[usize]) -> Option<&'a str> {
    label(columns, starts, None).filter(|name| !ALWAYS_LABELS.contains(&key(name).as_str()))
}

/// The node attribute that holds the nodes' names.
pub(super) fn node_name<'a, 'b>(
    columns: &'b [AttributeColumn<'a>],
    starts: &[usize],
    label: &str,
) -> Option<&'b AttributeColumn<'a>> {
    let named = |name| columns.iter().find(|column| key(column.name) == name && column.name != label);
    named("name").or(named("label")
        .filter(|column| names_nodes(column, starts) || !ValueProfile::of(column).is_discrete()))
}

/// Whether no two nodes of a graph share a value.
fn names_nodes(column: &AttributeColumn, starts: &[usize]) -> bool {
    let graphs = starts.array_windows().map(|&[start, end]| &column.values[start..end]);
    graphs.into_iter().all(|values| values.iter().filter(|value| !value.is_empty()).all_unique())
}

pub(super) fn is_split(value: &str) -> bool {
    SPLITS.contains(&key(value).as_str())
}

/// Whether a heading says that its column is the class.
pub(super) fn is_class_name(name: &str) -> bool {
    CLASSES.contains(&key(name).as_str())
        || words(name).next_back().is_some_and(|word| CLASS_WORDS.contains(&&*word))
}

pub fn is_smiles_name(name: &str) -> bool {
    key(name).contains("smiles")
}

/// Whether a heading suggests a label, a class or a name.
pub(super) fn suggests_role(name: &str) -> bool {
    is_class_name(name)
        || [&ALWAYS_LABELS[..], &LABELS, &NAMES, &["id"]].concat().contains(&key(name).as_str())
}

/// How strongly a column shows itself to be the class.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Evidence {
    /// Its heading means nothing else.
    Named,
    /// Its heading ends in a word such as `active`.
    Suggested,
    /// It answers yes or no, or names the file: enough if no other column has few values.
    Flag,
    /// It has few values, which is never enough.
    FewValues,
    /// It is named as the class, but all graphs have the same.
    Constant,
}

/// The graph attribute that is the class. Asks where several are equally likely, or the evidence is weak.
pub(super) fn class<'a>(columns: &[AttributeColumn<'a>], likely: Option<&str>) -> Result<Option<&'a str>> {
    let evidence = |column: &AttributeColumn| {
        let profile = ValueProfile::of(column);
        let mut values = column.values.iter().filter(|value| !is_missing(value));
        let holds_molecules = is_smiles_name(column.name) && !is_class_name(column.name);
        if holds_molecules || !profile.is_discrete() || values.clone().all(|value| is_split(value)) {
            return None;
        }
        let is_flag =
            profile.distinct <= 6 && values.all(|value| FLAGS.contains(&&*whole(value).to_lowercase()));
        let is_word = CLASS_WORDS.contains(&profile.key.as_str());
        // A label that is words may name each graph, or be any caption, as in ChEMBL's `BAO Label`.
        let is_caption = profile.key.ends_with("label")
            && !profile.numbers
            && !is_flag
            && (profile.distinct == profile.filled || !CLASSES.contains(&profile.key.as_str()));
        let is_named = is_class_name(column.name) && !is_caption || likely == Some(column.name);
        let is_path = matches!(profile.key.as_str(), "file" | "sheet");
        match profile.distinct {
            1 => (is_named && (is_word || profile.rank_among(&CLASSES).is_some()))
                .then_some(Evidence::Constant),
            // A folder for each graph is no grouping.
            distinct if profile.key == "folder" && distinct == profile.filled && distinct > 2 => None,
            _ if is_named && profile.rank_among(&CLASSES).is_some() => Some(Evidence::Named),
            // An activity is as often a measurement in whole numbers as a category.
            ..=FEW if is_named => Some(Evidence::Suggested),
            _ if !profile.has_few_values() || !is_path && name_rank(&profile.key).is_some() => None,
            _ if is_path || is_flag && (profile.distinct == 2 || !profile.numbers) => Some(Evidence::Flag),
            2 => Some(Evidence::FewValues),
            distinct => (!profile.numbers && 2 * distinct <= profile.filled).then_some(Evidence::FewValues),
        }
    };
    let found = columns.iter().filter_map(|column| Some((evidence(column)?, column.name))).collect_vec();
    let Some(best) = found.iter().map(|(evidence, _)| *evidence).min() else { return Ok(None) };
    let weakest = if best == Evidence::Flag { Evidence::FewValues } else { best };
    let rivals = found.iter().filter(|(evidence, _)| *evidence <= weakest).sorted_by_key(|rival| rival.0);
    let question = match rivals.clone().collect_vec()[..] {
        [(Evidence::FewValues, name)] => format!("The column \"{name}\" could be the class. Is it?"),
        [(_, name)] | [(Evidence::Constant, name), ..] => return Ok(Some(name)),
        ref several => format!("{} columns could be the class. Which is it?", several.len()),
    };
    let names = rivals.map(|(_, name)| *name);
    let example = |name| {
        let values = columns.iter().filter(|column| column.name == name).flat_map(|column| &column.values);
        let mut values = values.filter(|value| !is_missing(value)).unique();
        values.by_ref().take(4).map(|value| quoted(value)).join(", ") + values.next().map_or("", |_| ", …")
    };
    let examples = Preview::Examples(names.clone().map(example).collect());
    Err(Error::ask(question, "class", names.chain([NONE])).with_preview(examples))
}

/// The graph attribute likeliest to hold the graphs' names.
pub(super) fn graph_name<'a>(columns: &[AttributeColumn<'a>], class: &str) -> Option<&'a str> {
    let rank = |column: &AttributeColumn| {
        let profile = ValueProfile::of(column);
        let tells_apart = 2 * profile.distinct > column.values.len() && column.name != class;
        let unnamed =
            (!profile.numbers).then_some(NAMES.len() + 2 + usize::from(is_smiles_name(column.name)));
        name_rank(&profile.key).or(unnamed).filter(|_| tells_apart)
    };
    let ranked = columns.iter().filter_map(|column| Some((rank(column)?, column.name)));
    ranked.min_by_key(|(rank, _)| *rank).map(|(_, name)| name)
}

pub(super) fn name_rank(key: &str) -> Option<usize> {
    let by_ending = ["name", "id"].iter().position(|ending| key.ends_with(ending));
    NAMES.iter().position(|name| *name == key).or(by_ending.map(|rank| NAMES.len() + rank))
}
