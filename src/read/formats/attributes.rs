//! Named values of nodes or of graphs, gathered in any order and in space linear in their number.

use std::ops::Range;

use indexmap::IndexMap;
use itertools::Itertools;

use crate::read::sheet::composed;

/// The most cells that all the columns of a set may have, blank ones included.
const CELLS: usize = 20_000_000;

/// Attributes by name, in the order of their first use.
#[derive(Default)]
pub(super) struct Attributes(IndexMap<String, Attribute>);

#[derive(Default)]
struct Attribute {
    text: String,
    /// Each value's graph, its node, and where it ends in `text`.
    cells: Vec<(u32, u32, usize)>,
    /// What the nodes of some graphs have where they are given nothing.
    defaults: Vec<(Range<usize>, String)>,
}

/// An attribute with a value, perhaps blank, for every node or every graph of the set.
pub(super) struct Values<'a> {
    pub name: &'a str,
    pub values: Vec<&'a str>,
}

impl Attributes {
    /// A later value replaces an earlier one. A graph's own attributes are those of its node 0.
    pub fn set(&mut self, name: &str, graph: usize, node: u32, value: &str) {
        if !value.trim().is_empty() {
            let attribute = self.named(name);
            attribute.text.push_str(&composed(value.trim()));
            attribute.cells.push((graph as u32, node, attribute.text.len()));
        }
    }

    pub fn set_default(&mut self, name: &str, graphs: Range<usize>, value: &str) {
        self.named(name).defaults.push((graphs, composed(value.trim()).into()));
    }

    /// The attributes as full columns, given where each graph starts and the last ends; and the names of
    /// those left out, the emptiest, because the columns would be far larger than the files.
    pub fn columns(&self, starts: &[usize]) -> (Vec<Values<'_>>, Vec<&str>) {
        let rows = starts.last().copied().unwrap_or(0);
        let filled: usize = self.0.values().map(|attribute| attribute.cells.len()).sum();
        let room = (filled.saturating_add(rows + 50_000)).saturating_mul(20).min(CELLS) / rows.max(1);
        let mut kept = (0..self.0.len()).sorted_by_key(|&index| !self.0[index].cells.len()).collect_vec();
        let left_out = kept.split_off(room.min(kept.len()));
        let entries =
            |indices: Vec<usize>| indices.into_iter().sorted().filter_map(|at| self.0.get_index(at));
        let columns =
            entries(kept).map(|(name, attribute)| Values { name, values: attribute.values(starts) });
        (columns.collect(), entries(left_out).map(|(name, _)| name.as_str()).collect())
    }

    fn named(&mut self, name: &str) -> &mut Attribute {
        let name = &*composed(name);
        let index = self.0.get_index_of(name);
        let index = index.unwrap_or_else(|| self.0.insert_full(name.into(), Attribute::default()).0);
        &mut self.0[index]
    }
}

impl Attribute {
    fn values(&self, starts: &[usize]) -> Vec<&str> {
        let mut values = vec![""; starts.last().copied().unwrap_or(0)];
        for (graphs, value) in &self.defaults {
            values[starts[graphs.start]..starts[graphs.end]].fill(value);
        }
        let mut start = 0;
        for &(graph, node, end) in &self.cells {
            values[starts[graph as usize] + node as usize] = &self.text[start..end];
            start = end;
        }
        values
    }
}
