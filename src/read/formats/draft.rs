//! Graphs as their files give them, before anything is chosen as label, class or name.

use indexmap::IndexSet;
use rustc_hash::FxHashMap;

use super::attributes::Attributes;
use crate::{
    Error, Result,
    base::{Guess, Note},
    read::{File, quoted, sheet::composed, size::Size},
};

/// Why a piece of a file cannot be taken. Its reader adds the file and the line.
pub(super) type Fault<T = ()> = std::result::Result<T, String>;

/// What the readers have gathered from all the files so far. They add to the last entry.
#[derive(Default)]
pub(super) struct Draft<'a> {
    pub entries: Vec<Entry<'a>>,
    pub node_attributes: Attributes,
    pub graph_attributes: Attributes,
    /// The names of what the edges carry, such as `weight`.
    pub edge_attributes: IndexSet<String>,
    pub directed: bool,
    /// The molecules that could not be read.
    pub unreadable: Vec<Unreadable>,
    pub notes: Vec<Note>,
    pub guesses: Vec<Guess>,
    /// Nodes that an edge has named but the file has not yet listed, with that edge's offset in the file.
    awaited: FxHashMap<u32, usize>,
    size: Size,
}

/// One graph.
pub(super) struct Entry<'a> {
    pub file: &'a File,
    pub number: usize,
    pub nodes: u32,
    /// The nodes' ids, in formats that have them.
    pub ids: IndexSet<Box<str>>,
    pub edges: Vec<(u32, u32)>,
    /// Each edge's kind, in a molecule.
    pub bonds: Vec<&'static str>,
    /// Whether the format lists each edge from both its ends.
    pub both_ways: bool,
}

pub(super) struct Unreadable {
    pub number: usize,
    pub name: String,
    pub error: Error,
}

impl<'a> Draft<'a> {
    /// Starts a graph, and gives its index.
    pub fn begin(&mut self, file: &'a File) -> Fault<usize> {
        let number = self.next_number()?;
        let (ids, edges, bonds) = Default::default();
        self.entries.push(Entry { file, number, nodes: 0, ids, edges, bonds, both_ways: false });
        Ok(self.last())
    }

    /// Records an entry that could not be read, so that those after it keep their numbers.
    pub fn skip(&mut self, name: &str, error: Error) -> Fault {
        let number = self.next_number()?;
        self.unreadable.push(Unreadable { number, name: name.into(), error });
        Ok(())
    }

    /// The index of the graph begun last.
    pub fn last(&self) -> usize {
        self.entries.len() - 1
    }

    /// Adds a node that has no id.
    pub fn add_node(&mut self, graph: usize) -> Fault<u32> {
        self.size.nodes += 1;
        self.size.within_limits()?;
        self.entries[graph].nodes += 1;
        Ok(self.entries[graph].nodes - 1)
    }

    /// The node with this id, which is added if it is new.
    pub fn node(&mut self, graph: usize, id: &str) -> Fault<u32> {
        let id = &*composed(id);
        if let Some(node) = self.entries[graph].ids.get_index_of(id) {
            return Ok(node as u32);
        }
        // Different names would be taken for one if their letters were all replaced by this sign.
        if id.contains(char::REPLACEMENT_CHARACTER) {
            return Err(format!("the name {} is not UTF-8 text: save the file as UTF-8", quoted(id)));
        }
        self.entries[graph].ids.insert(id.into());
        self.add_node(graph)
    }

    /// Adds a node to the last graph, in a format that lists each node once.
    pub fn declare(&mut self, id: &str) -> Fault<u32> {
        let known = self.entries[self.last()].nodes;
        let node = self.node(self.last(), id)?;
        if node < known && self.awaited.remove(&node).is_none() {
            return Err(format!("there are two nodes with the id {}", quoted(id)));
        }
        Ok(node)
    }

    /// Adds an edge to the last graph, between nodes that must be declared before [`Draft::end`].
    pub fn link(&mut self, ends: [&str; 2], offset: usize) -> Fault {
        let mut nodes = [0; 2];
        for (node, id) in nodes.iter_mut().zip(ends) {
            let known = self.entries[self.last()].nodes;
            *node = self.node(self.last(), id)?;
            if *node == known {
                self.awaited.insert(known, offset);
            }
        }
        self.add_edge(self.last(), nodes[0], nodes[1])
    }

    /// Checks that the last graph has every node that its edges name. `text` is that of its file.
    pub fn end(&mut self, text: &str) -> Result<()> {
        let Some((&node, &offset)) = self.awaited.iter().min() else { return Ok(()) };
        let entry = &self.entries[self.last()];
        let cause =
            format!("this edge names {}, which is not among the nodes", quoted(&entry.ids[node as usize]));
        Err(fault_at(entry.file, text, offset, cause))
    }

    pub fn add_edge(&mut self, graph: usize, a: u32, b: u32) -> Fault {
        self.entries[graph].edges.push((a, b));
        self.size.edges += 1;
        // Each edge may be listed in both directions. The exact count is checked once they are merged.
        Size { edges: self.size.edges / 2, ..self.size }.within_limits()
    }

    /// Sets an attribute of a node of the last graph.
    pub fn describe_node(&mut self, node: u32, name: &str, value: &str) {
        self.node_attributes.set(name, self.entries.len() - 1, node, value);
    }

    /// Sets an attribute of the last graph.
    pub fn describe_graph(&mut self, name: &str, value: &str) {
        self.graph_attributes.set(name, self.entries.len() - 1, 0, value);
    }

    pub fn ignore_on_edges(&mut self, name: &str) {
        if !self.edge_attributes.contains(name) {
            self.edge_attributes.insert(name.into());
        }
    }

    fn next_number(&mut self) -> Fault<usize> {
        self.size.graphs += 1;
        self.size.within_limits().map(|()| self.size.graphs)
    }
}

/// A fault at a byte of a file's text.
pub(super) fn fault_at(file: &File, text: &str, offset: usize, cause: impl ToString) -> Error {
    let before = &text.as_bytes()[..offset.min(text.len())];
    let ends = |end| memchr::memchr_iter(end, before).count();
    Error::at_line(&file.name, 1 + ends(b'\n').max(ends(b'\r')), cause)
}
