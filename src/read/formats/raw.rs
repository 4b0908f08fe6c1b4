//! Graphs as their files give them, before anything is chosen as label, class or name.

use indexmap::IndexSet;
use rustc_hash::FxHashMap;

use super::attributes::AttributeStore;
use crate::{
    Error, Result,
    graph::AtomState,
    read::{
        file::File,
        notes::ReadNotes,
        size::SetSize,
        table::{
            composed,
            header::{WEIGHT, is_among},
            values::number,
        },
        text::{line_at, quoted},
    },
};

/// How deep the elements of XML or the lists of GML may lie.
pub(super) const NESTING: usize = 200;

/// The item of the note that lists what edges carry besides weights.
pub(super) const IGNORED_ON_EDGES: &str = "edge attributes ignored";

/// Why a piece of a file cannot be taken. Its reader adds the file and the line.
pub(super) type Fault<T = ()> = std::result::Result<T, String>;

/// What the readers have gathered from all the files so far. They add to the last graph.
#[derive(Default)]
pub(super) struct RawDataset<'a> {
    pub graphs: Vec<RawGraph<'a>>,
    pub node_attributes: AttributeStore,
    pub graph_attributes: AttributeStore,
    /// The heading of a table that gives each graph one value, which is then likely its class.
    pub likely_class: Option<String>,
    pub is_directed: bool,
    /// Whether molecules get a node for each hydrogen.
    pub with_hydrogens: bool,
    pub has_molecules: bool,
    /// How many rows that hold no graph have been counted in the graphs' numbers.
    pub blank_rows: usize,
    /// The molecules that could not be read.
    pub unreadable: Vec<UnreadableMolecule>,
    pub notes: ReadNotes,
    /// Nodes that an edge has named but the file has not yet listed, with that edge's offset in the file.
    pub undeclared: FxHashMap<u32, usize>,
    pub size: SetSize,
}

pub(super) struct RawGraph<'a> {
    pub file: &'a File,
    pub number: usize,
    pub node_count: u32,
    /// The nodes' ids, in formats that have them.
    pub ids: IndexSet<Box<str>>,
    pub edges: Vec<(u32, u32)>,
    /// Each edge's weight, or NaN where it has none. The list stops at the last edge that has one.
    pub weights: Vec<f64>,
    /// Whether its edges' times are dates, and each edge's first and last time; or why they cannot be read.
    pub times: Option<Result<(bool, Vec<[f64; 2]>)>>,
    pub smiles: Option<String>,
    /// Each edge's kind, in a molecule.
    pub bonds: Vec<&'static str>,
    /// Each node's state, in a molecule.
    pub atoms: Vec<AtomState>,
    /// Whether the format lists each edge from both its ends.
    pub lists_both_ways: bool,
}

pub(super) struct UnreadableMolecule {
    pub number: usize,
    pub name: String,
    pub error: Error,
}

impl<'a> RawDataset<'a> {
    /// Starts a graph, and gives its index.
    pub fn begin(&mut self, file: &'a File) -> Fault<usize> {
        let number = self.next_number()?;
        self.graphs.push(RawGraph {
            file,
            number,
            node_count: 0,
            ids: IndexSet::new(),
            edges: Vec::new(),
            weights: Vec::new(),
            times: None,
            smiles: None,
            bonds: Vec::new(),
            atoms: Vec::new(),
            lists_both_ways: false,
        });
        Ok(self.last())
    }

    /// Records a molecule that could not be read, so that those after it keep their numbers.
    pub fn skip(&mut self, name: &str, error: Error) -> Fault {
        let number = self.next_number()?;
        self.unreadable.push(UnreadableMolecule { number, name: name.into(), error });
        Ok(())
    }

    /// The index of the graph begun last.
    pub fn last(&self) -> usize {
        self.graphs.len() - 1
    }

    /// Adds a node that has no id.
    pub fn add_node(&mut self, graph: usize) -> Fault<u32> {
        self.size.nodes += 1;
        self.size.within_limits()?;
        self.graphs[graph].node_count += 1;
        Ok(self.graphs[graph].node_count - 1)
    }

    /// The node with this id, which is added if it is new.
    pub fn node(&mut self, graph: usize, id: &str) -> Fault<u32> {
        let id = &*composed(id);
        if let Some(node) = self.graphs[graph].ids.get_index_of(id) {
            return Ok(node as u32);
        }
        self.graphs[graph].ids.insert(id.into());
        self.add_node(graph)
    }

    /// Adds a node to the last graph, in a format that lists each node once.
    pub fn declare(&mut self, id: &str) -> Fault<u32> {
        let known = self.graphs[self.last()].node_count;
        let node = self.node(self.last(), id)?;
        if node < known && self.undeclared.remove(&node).is_none() {
            return Err(format!("there are two nodes with the id {}", quoted(id)));
        }
        Ok(node)
    }

    /// Adds an edge to the last graph, between nodes that must be declared before [`RawDataset::end`].
    pub fn link(&mut self, ends: [&str; 2], offset: usize) -> Fault {
        let mut nodes = [0; 2];
        for (node, id) in nodes.iter_mut().zip(ends) {
            let known = self.graphs[self.last()].node_count;
            *node = self.node(self.last(), id)?;
            if *node == known {
                self.undeclared.insert(known, offset);
            }
        }
        self.add_edge(self.last(), nodes[0], nodes[1])
    }

    /// Checks that the last graph has every node that its edges name. `text` is that of its file.
    pub fn end(&mut self, text: &str) -> Result<()> {
        let Some((&node, &offset)) = self.undeclared.iter().min() else { return Ok(()) };
        let entry = &self.graphs[self.last()];
        let cause =
            format!("this edge names {}, which is not among the nodes", quoted(&entry.ids[node as usize]));
        Err(fault_at(entry.file, text, offset, cause))
    }

    pub fn add_edge(&mut self, graph: usize, a: u32, b: u32) -> Fault {
        self.graphs[graph].edges.push((a, b));
        self.size.edges += 1;
        // Each edge may be listed in both directions. The exact count is checked once they are merged.
        SetSize { edges: self.size.edges / 2, ..self.size }.within_limits()
    }

    /// Sets an attribute of a node of the last graph.
    pub fn set_node_attribute(&mut self, node: u32, name: &str, value: &str) {
        self.node_attributes.set(name, self.graphs.len() - 1, node, value);
    }

    /// Sets an attribute of the last graph.
    pub fn set_graph_attribute(&mut self, name: &str, value: &str) {
        self.graph_attributes.set(name, self.graphs.len() - 1, 0, value);
    }

    /// Gives a graph's last edge a weight, if there is one.
    pub fn set_weight(&mut self, graph: usize, weight: Option<f64>) {
        let graph = &mut self.graphs[graph];
        if let Some(weight) = weight {
            graph.weights.resize(graph.edges.len() - 1, f64::NAN);
            graph.weights.push(weight);
        }
    }

    /// Takes an attribute of the last edge as its weight, or lists it as ignored. `weight` outranks other names.
    pub fn set_edge_attribute(&mut self, name: &str, value: &str) {
        let graph = &self.graphs[self.last()];
        let is_weight = |_: &f64| {
            name.eq_ignore_ascii_case("weight")
                || graph.weights.len() < graph.edges.len() && is_among(name, WEIGHT)
        };
        match number(value.trim()).filter(is_weight) {
            None => self.notes.note(IGNORED_ON_EDGES, name),
            weight => self.set_weight(self.last(), weight),
        }
    }

    /// Notes an attribute of a node or graph that is no plain value.
    pub fn ignore_attribute(&mut self, name: &str) {
        self.notes.warn("lists and objects not used", name);
    }

    fn next_number(&mut self) -> Fault<usize> {
        self.size.graphs += 1;
        self.size.within_limits().map(|()| self.size.graphs + self.blank_rows)
    }
}

/// A fault at a byte of a file's text.
pub(super) fn fault_at(file: &File, text: &str, offset: usize, cause: impl ToString) -> Error {
    Error::at_line(&file.name, line_at(text, offset), cause)
}
