//! GraphML. Graphs nested in nodes are flattened into the graph that holds them.

use indexmap::IndexMap;

use super::{
    raw::{Fault, RawDataset},
    xml::{self, XmlEvent, XmlTag},
};
use crate::{Result, read::file::File};

pub(super) fn read<'a>(file: &'a File, raw: &mut RawDataset<'a>) -> Result<()> {
    let (text, first) = (file.text(), raw.graphs.len());
    let mut reader = GraphMlReader {
        file,
        raw,
        keys: IndexMap::new(),
        owners: Vec::new(),
        edge_keys: Vec::new(),
        value: None,
    };
    xml::walk(file, &text, &mut |event| {
        match event {
            XmlEvent::Open(name, tag) if reader.value.is_none() => return Ok(reader.open(name, &tag)),
            XmlEvent::Open(..) => {}
            XmlEvent::Text(piece) => reader.value.iter_mut().for_each(|(_, value)| value.push_str(piece)),
            XmlEvent::Close(name) => reader.close(name, &text)?,
        }
        Ok(Ok(()))
    })?;
    let graphs = first..reader.raw.graphs.len();
    for key in reader.keys.values().filter(|key| !key.default.is_empty()) {
        let is_for = |domain| key.domain == domain || key.domain == "all";
        if is_for("node") {
            reader.raw.node_attributes.set_default(&key.name, graphs.clone(), &key.default);
        }
        if is_for("graph") {
            reader.raw.graph_attributes.set_default(&key.name, graphs.clone(), &key.default);
        }
    }
    Ok(())
}

struct GraphMlKey {
    name: String,
    domain: String,
    default: String,
}

/// An open element that `<data>` can belong to.
#[derive(Clone, Copy)]
enum DataOwner {
    Graph,
    InnerGraph,
    Node(u32),
    Edge,
    Port,
}

struct GraphMlReader<'a, 'd> {
    file: &'a File,
    raw: &'d mut RawDataset<'a>,
    keys: IndexMap<String, GraphMlKey>,
    owners: Vec<DataOwner>,
    /// The keys for which the open edge has data of its own.
    edge_keys: Vec<String>,
    /// The key and text so far of an open `<data>` or `<default>`.
    value: Option<(String, String)>,
}

impl GraphMlReader<'_, '_> {
    fn open(&mut self, name: &str, tag: &XmlTag) -> Fault {
        match name {
            "key" => {
                let id = tag.need("id")?;
                // yEd keeps a node's caption as the only text among its graphics.
                let unnamed = if tag.is("yfiles.type", "nodegraphics")? { "label" } else { &id };
                let name = tag.get("attr.name")?.as_deref().unwrap_or(unnamed).into();
                let domain = tag.get("for")?.as_deref().unwrap_or("all").into();
                self.keys.insert(id.into(), GraphMlKey { name, domain, default: String::new() });
            }
            "default" => self.value = Some(Default::default()),
            "data" => self.value = Some((tag.need("key")?.into(), String::new())),
            "graph" if self.owners.is_empty() => {
                self.raw.begin(self.file)?;
                self.raw.set_graph_attribute(
                    "id",
                    tag.get("id")?.as_deref().filter(|id| *id != "G").unwrap_or(""),
                );
                self.raw.is_directed |= tag.is("edgedefault", "directed")?;
                self.owners.push(DataOwner::Graph);
            }
            "graph" => self.owners.push(DataOwner::InnerGraph),
            "node" | "edge" | "port" if self.owners.is_empty() => {
                return Err(format!("this <{name}> is in no <graph>"));
            }
            "node" => self.owners.push(DataOwner::Node(self.raw.declare(&tag.need("id")?)?)),
            "edge" => {
                self.raw.link([&tag.need("source")?, &tag.need("target")?], tag.offset)?;
                self.raw.is_directed |= tag.is("directed", "true")?;
                self.edge_keys.clear();
                self.owners.push(DataOwner::Edge);
            }
            "port" => self.owners.push(DataOwner::Port),
            "hyperedge" => return Err("a hyperedge cannot be read: an edge must join two nodes".into()),
            _ => {}
        }
        Ok(())
    }

    fn close(&mut self, name: &str, text: &str) -> Result<()> {
        if let Some((key, value)) = self.value.take_if(|_| matches!(name, "data" | "default")) {
            let attribute = self.keys.get(&key).map_or(&key, |key| &key.name);
            match (name, self.owners.last()) {
                ("default", _) => {
                    self.keys.last_mut().into_iter().for_each(|(_, key)| key.default = value.clone())
                }
                (_, Some(DataOwner::Graph)) => self.raw.set_graph_attribute(attribute, &value),
                (_, Some(&DataOwner::Node(node))) => self.raw.set_node_attribute(node, attribute, &value),
                (_, Some(DataOwner::Edge)) => {
                    self.raw.set_edge_attribute(attribute, &value);
                    self.edge_keys.push(key);
                }
                _ => {}
            }
        } else if self.value.is_none() && matches!(name, "graph" | "node" | "edge" | "port") {
            match self.owners.pop() {
                Some(DataOwner::Graph) => self.raw.end(text)?,
                Some(DataOwner::Edge) => self.apply_edge_defaults(),
                _ => {}
            }
        }
        Ok(())
    }

    fn apply_edge_defaults(&mut self) {
        for (id, key) in self.keys.iter().filter(|(_, key)| key.domain == "edge") {
            if !key.default.is_empty() && !self.edge_keys.contains(id) {
                self.raw.set_edge_attribute(&key.name, &key.default);
            }
        }
    }
}
