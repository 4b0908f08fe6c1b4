//! What the codes of a TU set stand for.

use itertools::Itertools;
use rustc_hash::FxHashMap;

use crate::graph::Category;

/// Classes that the sets' own files do not name. Codes were matched to names by the published class sizes.
const PUBLISHED: [(&str, [(&str, &str); 2]); 4] = [
    // Debnath et al. 1991: 125 of the 188 compounds have a positive log mutagenicity.
    ("MUTAG", [("1", "mutagenic"), ("-1", "not mutagenic")]),
    // Helma et al. 2001: 152 of the 344 compounds are carcinogenic in male rats.
    ("PTC_MR", [("1", "carcinogenic"), ("-1", "not carcinogenic")]),
    // Dobson and Doig 2003: 691 enzymes and 487 others, of which PROTEINS keeps 663 and 450.
    ("DD", [("1", "enzyme"), ("2", "not an enzyme")]),
    ("PROTEINS", [("1", "enzyme"), ("2", "not an enzyme")]),
];

/// Names the classes of a well-known set, provided that it has no others.
pub(super) fn apply_published(set: &str, classes: &mut [Category]) {
    let Some((_, known)) = PUBLISHED.iter().find(|(name, _)| *name == set) else { return };
    let name_of =
        |class: &Category| known.iter().find(|(code, _)| *code == class.code).map(|(_, name)| *name);
    if let Some(names) = classes.iter().map(name_of).collect::<Option<Vec<_>>>() {
        classes.iter_mut().zip(names).for_each(|(class, name)| class.name = name.into());
    }
}

/// Names the terms that a README lists under `Node labels`, `Edge labels` and `Class labels`.
pub(super) fn apply_readme(
    readme: &str,
    labels: &mut [Category],
    edge_labels: &mut [Category],
    classes: &mut [Category],
) {
    for (heading, categories) in
        [("node labels", labels), ("edge labels", edge_labels), ("class labels", classes)]
    {
        let map = listed(readme, heading);
        if map.is_empty() {
            continue;
        }
        let name_of = |category: &Category| {
            let parts = category.code.split(", ").enumerate();
            parts.map(|(column, code)| map.get(&(column, code)).copied().unwrap_or(code)).join(", ")
        };
        let names: Vec<_> = categories.iter().map(name_of).collect();
        // Sets are matched by name, so two codes must not share one.
        let uses = names.iter().counts();
        for (category, name) in categories.iter_mut().zip(&names) {
            category.name =
                if uses[name] == 1 { name.clone() } else { format!("{name} ({})", category.code) };
        }
    }
}

/// The name of each code of each column, in the list under a heading.
fn listed<'a>(readme: &'a str, heading: &str) -> FxHashMap<(usize, &'a str), &'a str> {
    let is_heading = |line: &str| {
        line.ends_with(':')
            && line.get(..heading.len()).is_some_and(|start| start.eq_ignore_ascii_case(heading))
    };
    let lines = readme.lines().map(str::trim).filter(|line| !line.is_empty());
    let (mut map, mut column) = (FxHashMap::default(), 0);
    for line in lines.skip_while(|line| !is_heading(line)).skip(1) {
        let Some((first, rest)) = line.split_once(char::is_whitespace) else { break };
        match (first, rest.trim().trim_end_matches(':').parse()) {
            ("Component", Ok(number)) => column = number,
            _ if first.parse::<i64>().is_ok() => _ = map.insert((column, first), rest.trim()),
            _ => break,
        }
    }
    map
}
