//! Tells from their names and values which attributes are labels, classes and names.

use itertools::Itertools;

use super::attributes::Values;
use crate::{
    Error, Result,
    read::{
        adjust::{DEGREE, NONE, is_missing},
        sheet::key,
        terms::whole,
    },
};

/// Attributes that are labels whatever their values.
const ALWAYS_LABELS: [&str; 6] = ["element", "atomtype", "atomicnum", "atomicnumber", "atom", "tag"];
/// Attributes that are labels unless their values are names or measurements, likeliest first.
const LABELS: [&str; 11] = [
    "label",
    "nodelabel",
    "symbol",
    "type",
    "kind",
    "class",
    "category",
    "group",
    "community",
    "value",
    "club",
];
/// What drawing programs add to every node, and what follows from the edges.
const NEVER_LABELS: [&str; 15] = [
    "x",
    "y",
    "z",
    "r",
    "g",
    "b",
    "size",
    "width",
    "height",
    "index",
    "id",
    DEGREE,
    "indegree",
    "outdegree",
    "eccentricity",
];
const CLASSES: [&str; 11] = [
    "class",
    "label",
    "graphlabel",
    "y",
    "target",
    "folder",
    "active",
    "activity",
    "category",
    "outcome",
    "group",
];
const NAMES: [&str; 7] = ["name", "title", "label", "compound", "molecule", "drug", "file"];
/// The values of a column that splits a set for training and says nothing of its graphs.
const SPLITS: [&str; 8] = ["train", "training", "test", "testing", "val", "valid", "validation", "dev"];
/// The most values that an attribute with no telling name may have and still be taken for categories.
const FEW: usize = 20;

/// What an attribute's values are like.
struct Profile {
    key: String,
    filled: usize,
    distinct: usize,
    numbers: bool,
    fractions: bool,
}

impl Profile {
    fn of(column: &Values) -> Self {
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
pub(super) fn label<'a>(columns: &[Values<'a>], starts: &[usize], but: Option<&String>) -> Option<&'a str> {
    let rank = |column: &Values| {
        if let Some(rank) = ALWAYS_LABELS.iter().position(|name| *name == key(column.name)) {
            return Some((0, rank));
        }
        let profile = Profile::of(column);
        if profile.rank_among(&NEVER_LABELS).is_some()
            || !profile.is_discrete()
            || names_nodes(column, starts)
        {
            return None;
        }
        let unnamed = profile.has_few_values() && 2 * profile.filled > column.values.len();
        let unnamed = unnamed.then_some((2 + usize::from(profile.numbers), profile.distinct));
        // One value for all is a last resort: it still lets the set be matched with another by name.
        profile.rank_among(&LABELS).map(|rank| (if profile.distinct > 1 { 1 } else { 4 }, rank)).or(unnamed)
    };
    let allowed = columns.iter().filter(|column| but.is_none_or(|but| but != column.name));
    allowed
        .filter_map(|column| Some((rank(column)?, column.name)))
        .min_by_key(|(rank, _)| *rank)
        .map(|best| best.1)
}

/// The node attribute likeliest to be the class of each node's neighbourhood.
pub(super) fn node_class<'a>(columns: &[Values<'a>], starts: &[usize]) -> Option<&'a str> {
    label(columns, starts, None).filter(|name| !ALWAYS_LABELS.contains(&key(name).as_str()))
}

/// The node attribute that holds the nodes' names.
pub(super) fn node_name<'a, 'b>(
    columns: &'b [Values<'a>],
    starts: &[usize],
    label: &str,
) -> Option<&'b Values<'a>> {
    let named = |name| columns.iter().find(|column| key(column.name) == name && column.name != label);
    named("name")
        .or(named("label").filter(|column| names_nodes(column, starts) || !Profile::of(column).is_discrete()))
}

/// Whether no two nodes of a graph share a value.
fn names_nodes(column: &Values, starts: &[usize]) -> bool {
    let graphs = starts.windows(2).map(|ends| &column.values[ends[0]..ends[1]]);
    graphs.into_iter().all(|values| values.iter().filter(|value| !value.is_empty()).all_unique())
}

/// The graph attribute likeliest to be the class. Asks where several are equally likely.
pub(super) fn class<'a>(columns: &[Values<'a>]) -> Result<Option<&'a str>> {
    let is_split = |column: &Values| column.values.iter().all(|value| SPLITS.contains(&key(value).as_str()));
    let rank = |column: &Values| {
        let profile = Profile::of(column);
        let repeats = profile.distinct < profile.filled;
        let named =
            profile.rank_among(&CLASSES).filter(|_| repeats || profile.numbers || profile.key != "label");
        let named = named.or((profile.key.contains("class") || profile.key.contains("label") && repeats)
            .then_some(CLASSES.len()));
        let is_identifier = profile.key != "file" && name_rank(&profile.key).is_some();
        match named {
            _ if is_split(column) || !profile.is_discrete() => None,
            // An activity is as often a measurement in whole numbers as a category.
            Some(rank) if rank < 3 || profile.distinct <= FEW => {
                Some((usize::from(profile.distinct < 2) * 3, rank))
            }
            _ if !profile.has_few_values() || is_identifier => None,
            _ if profile.key == "file" => Some((2, 0)),
            _ if profile.distinct == 2 || !profile.numbers && 2 * profile.distinct <= profile.filled => {
                Some((1, 0))
            }
            _ => None,
        }
    };
    let ranked = columns.iter().filter_map(|column| Some((rank(column)?, column.name)));
    match &ranked.min_set_by_key(|(rank, _)| *rank)[..] {
        [] => Ok(None),
        [(_, name)] => Ok(Some(name)),
        several => Err(Error::Undecided {
            preview: None,
            question: format!("{} columns could be the class. Which is it?", several.len()),
            setting: "class".into(),
            options: several.iter().map(|(_, name)| *name).chain([NONE]).map(String::from).collect(),
        }),
    }
}

/// The graph attribute likeliest to hold the graphs' names.
pub(super) fn graph_name<'a>(columns: &[Values<'a>], class: &str) -> Option<&'a str> {
    let rank = |column: &Values| {
        let profile = Profile::of(column);
        let tells_apart = 2 * profile.distinct > column.values.len() && column.name != class;
        let unnamed =
            (!profile.numbers).then_some(NAMES.len() + 2 + usize::from(profile.key.contains("smiles")));
        name_rank(&profile.key).or(unnamed).filter(|_| tells_apart)
    };
    let ranked = columns.iter().filter_map(|column| Some((rank(column)?, column.name)));
    ranked.min_by_key(|(rank, _)| *rank).map(|(_, name)| name)
}

fn name_rank(key: &str) -> Option<usize> {
    let by_ending = ["name", "id"].iter().position(|ending| key.ends_with(ending));
    NAMES.iter().position(|name| *name == key).or(by_ending.map(|rank| NAMES.len() + rank))
}
