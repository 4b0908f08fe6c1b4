//! Finds the graph that a table's cell, or its file's name, refers to.

use std::ops::Range;

use itertools::Itertools;
use rustc_hash::FxHashMap;

use super::{input::GraphInput, raw::RawDataset};
use crate::read::{file::words, table::composed, terms::whole};

/// Words in the name of a file that describes nodes or graphs.
#[rustfmt::skip]
pub(super) const DESCRIPTION_WORDS: [&str; 21] = [
    "node", "nodes", "nodelist", "vertex", "vertices", "label", "labels", "nodelabels", "class", "classes", "attribute",
    "attributes", "attrs", "features", "target", "targets", "meta", "metadata", "community", "communities", "groups",
];
/// Words in the name of a file of edges.
#[rustfmt::skip]
pub(super) const EDGE_WORDS: [&str; 12] =
    ["edge", "edges", "edgelist", "link", "links", "list", "net", "network", "graph", "adj", "adjacency", "matrix"];

/// The graphs by every name that a table may call them. A name that several share maps to `None`.
pub struct GraphNames(FxHashMap<String, Option<usize>>);

impl GraphNames {
    pub fn of(raw: &RawDataset) -> Self {
        let is_name = |name: &str| {
            ["name", "title", "id", "sheet", "subfolder", "folder"]
                .iter()
                .any(|known| name.eq_ignore_ascii_case(known))
        };
        let (columns, _) = raw.graph_attributes.columns(&(0..=raw.graphs.len()).collect_vec(), &is_name);
        let mut names = FxHashMap::default();
        for (graph, entry) in raw.graphs.iter().enumerate() {
            let file = entry.file;
            let folder = file.folder().rsplit('/').next().unwrap_or_default();
            let paths = [format!("{folder}/{}", file.base_name()), format!("{folder}/{}", file.stem())];
            let own = columns.iter().filter(|column| is_name(column.name)).map(|column| column.values[graph]);
            let all =
                [&file.name, file.base_name(), file.stem(), &paths[0], &paths[1]].into_iter().chain(own);
            for name in all.filter(|name| !name.is_empty()) {
                let known = names.entry(composed(name).to_lowercase()).or_insert(Some(graph));
                *known = known.filter(|&known| known == graph);
            }
        }
        // BIDS calls the subject of `sub-01_connectome.csv` `sub-01`.
        let prefixes = raw.graphs.iter().enumerate().filter_map(|(graph, entry)| {
            Some((composed(entry.file.stem().split_once('_')?.0).to_lowercase(), graph))
        });
        for (prefix, graphs) in
            prefixes.filter(|(prefix, _)| prefix.contains(char::is_alphabetic)).into_group_map()
        {
            names.entry(prefix).or_insert(graphs.into_iter().exactly_one().ok());
        }
        Self(names)
    }

    pub fn get(&self, name: &str) -> Option<usize> {
        *self.0.get(&whole(name).to_lowercase())?
    }
}

/// The graphs by the words that pair their file with a table, as `a` pairs `a-edges.csv` with `a-nodes.csv`.
#[derive(Default)]
pub(super) struct Partners(FxHashMap<Vec<String>, Vec<usize>>);

impl Partners {
    pub fn add(&mut self, input: &GraphInput, graphs: Range<usize>) {
        self.0.entry(Self::words(input)).or_default().extend(graphs);
    }

    pub fn get(&self, table: &GraphInput) -> Option<usize> {
        self.0.get(&Self::words(table))?.iter().copied().exactly_one().ok()
    }

    fn words(input: &GraphInput) -> Vec<String> {
        let name =
            format!("{}/{}/{}", input.file.folder(), input.file.stem(), input.tab().unwrap_or_default());
        let is_role = |word: &str| DESCRIPTION_WORDS.contains(&word) || EDGE_WORDS.contains(&word);
        words(&composed(&name)).filter(|word| !is_role(word)).collect()
    }
}
