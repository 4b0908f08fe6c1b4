//! Named values of nodes or of graphs, gathered in any order and in space linear in their number.

use std::ops::Range;

use itertools::Itertools;
use rustc_hash::FxHashMap;

use crate::read::{table::composed, terms::whole};

/// The most cells that the columns of a set may have, blank ones included, apart from those that are needed.
const CELLS: usize = 20_000_000;

/// Attributes in the order of their first use. Names that differ only in case are one attribute, unless a
/// graph's own file has both.
#[derive(Default)]
pub(super) struct AttributeStore {
    attributes: Vec<Attribute>,
    by_spelling: FxHashMap<String, usize>,
    by_lower_case: FxHashMap<String, usize>,
    /// Each cell that a joined table has given, by attribute, graph and node.
    joined: FxHashMap<(u32, u32, u32), Range<usize>>,
}

#[derive(Default)]
struct Attribute {
    name: String,
    text: String,
    /// Each value's graph, its node, and where it ends in `text`.
    cells: Vec<(u32, u32, usize)>,
    /// What the nodes of some graphs have where they are given nothing.
    defaults: Vec<(Range<usize>, String)>,
}

/// An attribute with a value, perhaps blank, for every node or every graph of the set.
pub(super) struct AttributeColumn<'a> {
    pub name: &'a str,
    pub values: Vec<&'a str>,
    /// Whether some value took the place of a different one.
    pub has_replaced: bool,
}

impl AttributeStore {
    /// A later value replaces an earlier one. A graph's own attributes are those of its node 0.
    pub fn set(&mut self, name: &str, graph: usize, node: u32, value: &str) {
        if !value.trim().is_empty() {
            let index = self.index_of(name, Some(graph as u32));
            self.attributes[index].push(graph, node, value);
        }
    }

    /// Sets a value from a joined table. Fails with the earlier value if a table joined with `is_checked`
    /// gave this cell a different one.
    pub fn join(
        &mut self,
        name: &str,
        (graph, node): (usize, u32),
        value: &str,
        is_checked: bool,
    ) -> Result<(), String> {
        if value.is_empty() {
            return Ok(());
        }
        let index = self.index_of(name, None);
        let (attribute, cell) = (&mut self.attributes[index], (index as u32, graph as u32, node));
        if let Some(earlier) = self.joined.get(&cell).map(|range| &attribute.text[range.clone()]) {
            return if are_alike(earlier, value) { Ok(()) } else { Err(earlier.into()) };
        }
        let start = attribute.text.len();
        attribute.push(graph, node, value);
        self.joined.extend(is_checked.then_some((cell, start..attribute.text.len())));
        Ok(())
    }

    pub fn set_default(&mut self, name: &str, graphs: Range<usize>, value: &str) {
        let index = self.index_of(name, None);
        self.attributes[index].defaults.push((graphs, composed(value.trim()).into()));
    }

    /// The attributes as full columns, given where each graph starts and the last ends; and the names of
    /// those left out because the columns would be too large. The emptiest go first, and none that is needed.
    pub fn columns(
        &self,
        starts: &[usize],
        is_needed: &dyn Fn(&str) -> bool,
    ) -> (Vec<AttributeColumn<'_>>, Vec<&str>) {
        let rows = starts.last().copied().unwrap_or(0);
        let filled: usize = self.attributes.iter().map(|attribute| attribute.cells.len()).sum();
        let room = (filled.saturating_add(rows + 50_000)).saturating_mul(20).min(CELLS) / rows.max(1);
        let priority =
            |&index: &usize| (!is_needed(&self.attributes[index].name), !self.attributes[index].cells.len());
        let mut kept = (0..self.attributes.len()).sorted_by_cached_key(priority).collect_vec();
        let left_out = kept.split_off(room.max(8).min(kept.len()));
        let in_order =
            |indices: Vec<usize>| indices.into_iter().sorted().map(|index| &self.attributes[index]);
        (
            in_order(kept).map(|attribute| attribute.column(starts)).collect(),
            in_order(left_out).map(|attribute| attribute.name.as_str()).collect(),
        )
    }

    /// A name is not merged with another spelling that `graph` has just used.
    fn index_of(&mut self, name: &str, graph: Option<u32>) -> usize {
        if let Some(&index) = self.by_spelling.get(name) {
            return index;
        }
        let (spelled, next) = (composed(name), self.attributes.len());
        let mut index = *self.by_lower_case.entry(spelled.to_lowercase()).or_insert(next);
        let is_taken = |other: &Attribute| {
            other.name != spelled && other.cells.last().is_some_and(|cell| Some(cell.0) == graph)
        };
        if self.attributes.get(index).is_none_or(is_taken) {
            self.attributes.push(Attribute { name: spelled.into(), ..Attribute::default() });
            index = next;
        }
        self.by_spelling.insert(name.into(), index);
        index
    }
}

fn are_alike(a: &str, b: &str) -> bool {
    a == b || whole(a).to_lowercase() == whole(b).to_lowercase()
}

impl Attribute {
    fn push(&mut self, graph: usize, node: u32, value: &str) {
        self.text.push_str(&composed(value.trim()));
        self.cells.push((graph as u32, node, self.text.len()));
    }

    fn column(&self, starts: &[usize]) -> AttributeColumn<'_> {
        let mut values = vec![""; starts.last().copied().unwrap_or(0)];
        let (mut start, mut has_replaced) = (0, false);
        for &(graph, node, end) in &self.cells {
            let slot = &mut values[starts[graph as usize] + node as usize];
            has_replaced |= !slot.is_empty() && !are_alike(slot, &self.text[start..end]);
            *slot = &self.text[start..end];
            start = end;
        }
        for (graphs, default) in &self.defaults {
            let blanks =
                values[starts[graphs.start]..starts[graphs.end]].iter_mut().filter(|value| value.is_empty());
            blanks.for_each(|value| *value = default);
        }
        AttributeColumn { name: &self.name, values, has_replaced }
    }
}
