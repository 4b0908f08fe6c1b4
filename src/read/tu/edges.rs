//! The file of edges, whose node ids run through all the graphs of the set.

use rustc_hash::FxHashSet;

use super::{nodes::TuNodes, rows};
use crate::{
    Error, Result,
    base::format::grouped,
    graph::{Cleaned, Graph},
    read::{
        file::File,
        simple::{self, SymmetricRows},
        size::SetSize,
    },
};

const EXPECTED: &str = "two node ids";
const RESTART: &str = "node ids seem to restart in each graph, but must run through the whole set";

/// The rows of `NAME_A.txt`, each checked to lie within one graph.
pub(super) struct TuEdges<'a> {
    file: &'a File,
    nodes: &'a TuNodes,
    /// The two ends of each row, numbered within their graph.
    ends: Vec<(u32, u32)>,
    /// For each graph, the ranges of rows that are its own. Nearly always there is one.
    runs: Vec<Vec<std::ops::Range<usize>>>,
    last_line: usize,
}

impl<'a> TuEdges<'a> {
    pub fn read(file: &'a File, nodes: &'a TuNodes) -> Result<Self> {
        let (mut ends, mut last_line) = (Vec::new(), 0);
        let mut runs = vec![Vec::new(); nodes.sizes.len()];
        let (mut current, mut start) = (0, 0);
        rows::each(file, EXPECTED, |[a, b], line| {
            let place = |id: u32| nodes.places.get((id as usize).wrapping_sub(1));
            let (graph, from, to) = match (place(a), place(b)) {
                (Some(&(graph, from)), Some(&(other, to))) if graph == other => (graph as usize, from, to),
                _ => return Err(misplaced(file, nodes, [a, b], line)),
            };
            if graph != current {
                runs[current].push(start..ends.len());
                (current, start) = (graph, ends.len());
            }
            if ends.len().is_multiple_of(1 << 16) {
                // Each edge may be listed in both directions.
                SetSize { edges: ends.len() / 2, ..SetSize::default() }.check(&file.name)?;
            }
            ends.push((from, to));
            last_line = line;
            Ok(())
        })?;
        runs[current].push(start..ends.len());
        Ok(Self { file, nodes, ends, runs, last_line })
    }

    pub fn rows(&self) -> usize {
        self.ends.len()
    }

    /// The graphs, given a label for each node of the set. The reverse of an edge is not counted as a repeat.
    pub fn graphs(&self, node_labels: &[u32]) -> Result<(Vec<Graph>, Cleaned)> {
        let mut labels: Vec<_> =
            self.nodes.sizes.iter().map(|&size| Vec::with_capacity(size as usize)).collect();
        for (&(graph, _), &label) in self.nodes.places.iter().zip(node_labels) {
            labels[graph as usize].push(label);
        }
        let (mut graphs, mut both_ways, mut one_way) = (Vec::new(), SymmetricRows::default(), Vec::new());
        for (index, labels) in labels.into_iter().enumerate() {
            let (graph, is_symmetric) =
                both_ways.graph(labels, self.rows_of(index).map(|row| self.ends[row]));
            one_way.extend((!is_symmetric).then_some(index));
            graphs.push(graph);
        }
        let edges = graphs.iter().map(Graph::edge_count).sum();
        SetSize { edges, ..SetSize::default() }.check(&self.file.name)?;
        self.check_the_end(&graphs, &one_way)?;
        Ok((graphs, both_ways.cleaned))
    }

    /// For each graph, the kind of each edge in the order of [`Graph::edges`], from its first row.
    pub fn kinds(&self, graphs: &[Graph], row_kinds: &[u32]) -> Vec<Vec<u32>> {
        let of_graph =
            |graph| simple::edge_labels(self.rows_of(graph).map(|row| (self.ends[row], row_kinds[row])));
        if row_kinds.is_empty() { Vec::new() } else { (0..graphs.len()).map(of_graph).collect() }
    }

    fn rows_of(&self, graph: usize) -> impl Iterator<Item = usize> {
        self.runs[graph].iter().cloned().flatten()
    }

    /// Where the last graphs have nodes but no edges, looks for signs that this was not meant.
    fn check_the_end(&self, graphs: &[Graph], one_way: &[usize]) -> Result<()> {
        let Some(last) = graphs.iter().rposition(|graph| graph.edge_count() > 0) else { return Ok(()) };
        if graphs[last + 1..].iter().all(|graph| graph.node_count() < 2) {
            return Ok(());
        }
        if ids_fit_one_graph(self.file, self.nodes) {
            let mut seen = FxHashSet::default();
            rows::each(self.file, EXPECTED, |[a, b], line| match seen.insert((a, b)) {
                true => Ok(()),
                false => Err(Error::at_line(
                    &self.file.name,
                    line,
                    format!("edge {a}, {b} comes again: {RESTART}"),
                )),
            })?;
        }
        if last > 0 && one_way == [last] {
            let cause =
                format!("the file seems cut short: it ends within graph {} of {}", last + 1, graphs.len());
            return Err(Error::at_line(&self.file.name, self.last_line, cause));
        }
        Ok(())
    }
}

/// Whether no id in the file exceeds the size of the largest graph.
fn ids_fit_one_graph(file: &File, nodes: &TuNodes) -> bool {
    let largest = nodes.sizes.iter().copied().max().unwrap_or(0);
    let fits = |[a, b]: [u32; 2], _| if a.max(b) <= largest { Ok(()) } else { Err(Error::Cancelled) };
    nodes.sizes.len() > 1 && rows::each(file, EXPECTED, fits).is_ok()
}

#[cold]
fn misplaced(file: &File, nodes: &TuNodes, ids: [u32; 2], line: usize) -> Error {
    let count = nodes.places.len();
    let cause = match ids.iter().find(|&&id| id == 0 || id as usize > count) {
        Some(id) => format!("there is no node {id}: the indicator file lists nodes 1 to {}", grouped(count)),
        None => {
            let [a, b] = ids.map(|id| format!("node {id} of graph {}", nodes.places[id as usize - 1].0 + 1));
            let hint = if ids_fit_one_graph(file, nodes) { format!(": {RESTART}") } else { String::new() };
            format!("this edge joins two graphs, {a} and {b}{hint}")
        }
    };
    Error::at_line(&file.name, line, cause)
}
