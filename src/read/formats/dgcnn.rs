//! The text format of DGCNN and GIN: a count of graphs, then for each a line `nodes class` and a line
//! `tag degree neighbours…` for each of its nodes.

use super::raw::{Fault, RawDataset};
use crate::{
    Error, Result,
    read::{
        file::File,
        text::{lines, quoted},
    },
};

pub(super) fn recognises(start: &str) -> bool {
    let numbers = |(_, line): (_, &str)| line.split_whitespace().map(|word| word.parse().ok()).collect();
    let rows: Vec<Vec<Option<usize>>> = filled(start).take(12).map(numbers).collect();
    let [count, graph, rest @ ..] = &rows[..] else { return false };
    // A list of edges below a count has two numbers on every line, where a node with neighbours has more.
    let is_edge = |row: &Vec<Option<usize>>| matches!(row[..], [Some(_), Some(1..)]);
    matches!((&count[..], &graph[..]), ([Some(1..)], [Some(_), _]))
        && (rest.len() < 2 || !rest.iter().all(is_edge))
}

pub(super) fn read<'a>(file: &'a File, raw: &mut RawDataset<'a>) -> Result<()> {
    let text = file.text();
    let mut reader = DgcnnReader { lines: &mut filled(&text), line: 1 };
    reader.graphs(file, raw).map_err(|cause| Error::at_line(&file.name, reader.line, cause))
}

fn filled(text: &str) -> impl Iterator<Item = (usize, &str)> {
    lines(text).filter(|(_, line)| !line.trim().is_empty())
}

struct DgcnnReader<'t, 'i> {
    lines: &'i mut dyn Iterator<Item = (usize, &'t str)>,
    line: usize,
}

impl<'t> DgcnnReader<'t, '_> {
    fn graphs<'a>(&mut self, file: &'a File, raw: &mut RawDataset<'a>) -> Fault {
        let count = number(self.next().and_then(|mut words| words.next()), "the number of graphs")?;
        for read in 0..count {
            let cut_short = || format!("the file is cut short: it ends after {read} of its {count} graphs");
            let mut words = self.next().ok_or_else(cut_short)?;
            let nodes = number(words.next(), "a graph's number of nodes")?;
            let (Some(class), None) = (words.next(), words.next()) else {
                return Err("expected a graph's number of nodes and its class".into());
            };
            let graph = raw.begin(file)?;
            raw.graphs[graph].lists_both_ways = true;
            raw.set_graph_attribute("class", class);
            for _ in 0..nodes {
                node(self.next().ok_or_else(cut_short)?, nodes, raw)?;
            }
        }
        self.next()
            .map_or(Ok(()), |_| Err(format!("the file goes on after the {count} graphs that it declares")))
    }

    fn next(&mut self) -> Option<std::str::SplitAsciiWhitespace<'t>> {
        let text;
        (self.line, text) = self.lines.next()?;
        Some(text.split_ascii_whitespace())
    }
}

/// Any words after the neighbours are continuous attributes, which play no part here.
fn node(mut words: std::str::SplitAsciiWhitespace, nodes: u32, raw: &mut RawDataset) -> Fault {
    let node = raw.add_node(raw.last())?;
    raw.set_node_attribute(node, "tag", words.next().unwrap_or_default());
    for _ in 0..number(words.next(), "a node's number of neighbours")? {
        let neighbour = number(words.next(), "a neighbour")?;
        if neighbour >= nodes {
            return Err(format!("there is no node {neighbour}: this graph has nodes 0 to {}", nodes - 1));
        }
        raw.add_edge(raw.last(), node, neighbour)?;
    }
    if words.next().is_some() {
        raw.ignore_attribute("continuous node attributes");
    }
    Ok(())
}

fn number(word: Option<&str>, expected: &str) -> Fault<u32> {
    let word = word.ok_or_else(|| format!("expected {expected}, but the line ends"))?;
    word.parse().map_err(|_| format!("expected {expected}, but found {}", quoted(word)))
}
