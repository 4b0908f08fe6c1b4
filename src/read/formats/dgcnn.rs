//! The text format of DGCNN and GIN: a count of graphs, then for each a line `nodes class` and a line
//! `tag degree neighbours…` for each of its nodes.

use super::draft::{Draft, Fault};
use crate::{
    Error, Result,
    read::{File, lines, quoted},
};

pub(super) fn recognises(start: &str) -> bool {
    let numbers = |(_, line): (_, &str)| line.split_whitespace().map(|word| word.parse().ok()).collect();
    let rows: Vec<Vec<Option<usize>>> = filled(start).take(12).map(numbers).collect();
    let [count, graph, rest @ ..] = &rows[..] else { return false };
    // A list of edges below a count has two numbers on every line, where a node with neighbours has more.
    let is_edge = |row: &Vec<Option<usize>>| matches!(row[..], [Some(_), Some(1..)]);
    matches!((&count[..], &graph[..]), ([Some(_)], [Some(_), _]))
        && (rest.len() < 2 || !rest.iter().all(is_edge))
}

pub(super) fn read<'a>(file: &'a File, draft: &mut Draft<'a>) -> Result<()> {
    let text = file.text();
    let mut reader = Reader { lines: &mut filled(&text), line: 1 };
    reader.graphs(file, draft).map_err(|cause| Error::at_line(&file.name, reader.line, cause))
}

fn filled(text: &str) -> impl Iterator<Item = (usize, &str)> {
    lines(text).filter(|(_, line)| !line.trim().is_empty())
}

struct Reader<'t, 'i> {
    lines: &'i mut dyn Iterator<Item = (usize, &'t str)>,
    line: usize,
}

impl<'t> Reader<'t, '_> {
    fn graphs<'a>(&mut self, file: &'a File, draft: &mut Draft<'a>) -> Fault {
        let count = number(self.next().and_then(|mut words| words.next()), "the number of graphs")?;
        for read in 0..count {
            let cut_short = || format!("the file is cut short: it ends after {read} of its {count} graphs");
            let mut words = self.next().ok_or_else(cut_short)?;
            let nodes = number(words.next(), "a graph's number of nodes")?;
            let (Some(class), None) = (words.next(), words.next()) else {
                return Err("expected a graph's number of nodes and its class".into());
            };
            let graph = draft.begin(file)?;
            draft.entries[graph].both_ways = true;
            draft.describe_graph("class", class);
            for _ in 0..nodes {
                node(self.next().ok_or_else(cut_short)?, nodes, draft)?;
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
fn node(mut words: std::str::SplitAsciiWhitespace, nodes: u32, draft: &mut Draft) -> Fault {
    let node = draft.add_node(draft.last())?;
    draft.describe_node(node, "tag", words.next().unwrap_or_default());
    for _ in 0..number(words.next(), "a node's number of neighbours")? {
        let neighbour = number(words.next(), "a neighbour")?;
        if neighbour >= nodes {
            return Err(format!("there is no node {neighbour}: this graph has nodes 0 to {}", nodes - 1));
        }
        draft.add_edge(draft.last(), node, neighbour)?;
    }
    Ok(())
}

fn number(word: Option<&str>, expected: &str) -> Fault<u32> {
    let word = word.ok_or_else(|| format!("expected {expected}, but the line ends"))?;
    word.parse().map_err(|_| format!("expected {expected}, but found {}", quoted(word)))
}
