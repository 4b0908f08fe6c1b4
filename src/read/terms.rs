//! Turns the values of an attribute into indices into a sorted list of terms.

use std::{borrow::Cow, cmp::Ordering};

use itertools::Itertools;
use rustc_hash::FxHashMap;

use crate::graph::{Category, Dataset, Graph};

/// The distinct codes in ascending order, and the place of each value among them.
pub(super) fn index<'a>(values: impl Iterator<Item = &'a str>) -> (Vec<Category>, Vec<u32>) {
    let (distinct, places) = first_seen(values);
    sorted(&distinct, places)
}

/// The distinct values in the order of their first use, and the place of each value among them.
pub(super) fn first_seen<'a>(values: impl Iterator<Item = &'a str>) -> (Vec<&'a str>, Vec<u32>) {
    let mut known = FxHashMap::default();
    let mut distinct = Vec::new();
    let place = |value| {
        *known.entry(value).or_insert_with(|| {
            distinct.push(value);
            distinct.len() as u32 - 1
        })
    };
    let places = values.map(place).collect();
    (distinct, places)
}

/// Sorts codes, merges those that are spellings of one, and renumbers `places` to match.
pub(super) fn sorted(codes: &[&str], mut places: Vec<u32>) -> (Vec<Category>, Vec<u32>) {
    let keyed = codes.iter().map(|code| whole(code)).map(|code| (numbers(&code), code));
    let mut terms: Vec<Category> = Vec::new();
    let mut new_places = vec![0; codes.len()];
    for ((_, code), old) in keyed.zip(0..).sorted_by(|(a, _), (b, _)| ascending(a, b)) {
        if terms.last().is_none_or(|last| last.code != code) {
            terms.push(Category::plain(code));
        }
        new_places[old] = terms.len() as u32 - 1;
    }
    places.iter_mut().for_each(|place| *place = new_places[*place as usize]);
    (terms, places)
}

/// `Active` and `active` are one class or label. Single letters are not merged, since a set of glyphs has both.
pub(super) fn as_first_spelled<'a>(words: &[&'a str]) -> Vec<&'a str> {
    let mut first = FxHashMap::default();
    let spelled = |&word: &&'a str| match word.chars().nth(1) {
        Some(_) => *first.entry(word.to_lowercase()).or_insert(word),
        None => word,
    };
    words.iter().map(spelled).collect()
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

/// `1.0` and `1.000e+00` as `1`, since pandas and NumPy write whole numbers so. Anything else is unchanged.
pub(super) fn whole(code: &str) -> Cow<'_, str> {
    const EXACT: f64 = (1u64 << f64::MANTISSA_DIGITS) as f64;
    let spelled = code.trim_end_matches('0').ends_with('.') || code.bytes().skip(1).any(|byte| byte == b'+');
    let number = spelled.then(|| code.parse::<f64>().ok()).flatten();
    let number = number.filter(|number| number.fract() == 0.0 && number.abs() < EXACT);
    number.map_or(code.into(), |number| (number as i64).to_string().into())
}

type SortKey<'a> = (Option<Vec<f64>>, Cow<'a, str>);

fn numbers(code: &str) -> Option<Vec<f64>> {
    code.split(',').map(|part| part.trim().parse().ok().filter(|number: &f64| number.is_finite())).collect()
}

/// Numbers by value, then words by spelling.
fn ascending(a: &SortKey, b: &SortKey) -> Ordering {
    let by_value = a.0.partial_cmp(&b.0).unwrap_or(Ordering::Equal);
    a.0.is_none().cmp(&b.0.is_none()).then(by_value).then(a.1.cmp(&b.1))
}
