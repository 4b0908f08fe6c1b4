//! GraphML. Graphs nested in nodes are flattened into the graph that holds them.

use indexmap::IndexMap;

use super::{
    draft::{Draft, Fault},
    xml::{self, Step, Tag},
};
use crate::{Result, read::File};

pub(super) fn read<'a>(file: &'a File, draft: &mut Draft<'a>) -> Result<()> {
    let (text, first) = (xml::text(file), draft.entries.len());
    let mut reader = Reader { file, draft, keys: IndexMap::new(), owners: Vec::new(), value: None };
    xml::walk(file, &text, &mut |step| {
        match step {
            Step::Open(name, tag) if reader.value.is_none() => return Ok(reader.open(name, &tag)),
            Step::Open(..) => {}
            Step::Text(piece) => reader.value.iter_mut().for_each(|(_, value)| value.push_str(piece)),
            Step::Close(name) => reader.close(name, &text)?,
        }
        Ok(Ok(()))
    })?;
    let graphs = first..reader.draft.entries.len();
    for key in reader.keys.values().filter(|key| !key.default.is_empty()) {
        match key.domain.as_str() {
            "node" | "all" => {
                reader.draft.node_attributes.set_default(&key.name, graphs.clone(), &key.default)
            }
            "graph" => reader.draft.graph_attributes.set_default(&key.name, graphs.clone(), &key.default),
            _ => {}
        }
    }
    Ok(())
}

struct Key {
    name: String,
    domain: String,
    default: String,
}

/// An open element that `<data>` can belong to.
#[derive(Clone, Copy)]
enum Owner {
    Graph,
    InnerGraph,
    Node(u32),
    Edge,
}

struct Reader<'a, 'd> {
    file: &'a File,
    draft: &'d mut Draft<'a>,
    keys: IndexMap<String, Key>,
    owners: Vec<Owner>,
    /// The key and text so far of an open `<data>` or `<default>`.
    value: Option<(String, String)>,
}

impl Reader<'_, '_> {
    fn open(&mut self, name: &str, tag: &Tag) -> Fault {
        match name {
            "key" => {
                let id = tag.need("id")?;
                // yEd keeps a node's caption as the only text among its graphics.
                let unnamed = if tag.is("yfiles.type", "nodegraphics")? { "label" } else { &id };
                let name = tag.get("attr.name")?.as_deref().unwrap_or(unnamed).into();
                let domain = tag.get("for")?.as_deref().unwrap_or("all").into();
                self.keys.insert(id.into(), Key { name, domain, default: String::new() });
            }
            "default" => self.value = Some(Default::default()),
            "data" => self.value = Some((tag.need("key")?.into(), String::new())),
            "graph" if self.owners.is_empty() => {
                self.draft.begin(self.file)?;
                self.draft
                    .describe_graph("id", tag.get("id")?.as_deref().filter(|id| *id != "G").unwrap_or(""));
                self.draft.directed |= tag.is("edgedefault", "directed")?;
                self.owners.push(Owner::Graph);
            }
            "graph" => self.owners.push(Owner::InnerGraph),
            "node" | "edge" if self.owners.is_empty() => {
                return Err(format!("this <{name}> is in no <graph>"));
            }
            "node" => self.owners.push(Owner::Node(self.draft.declare(&tag.need("id")?)?)),
            "edge" => {
                self.draft.link([&tag.need("source")?, &tag.need("target")?], tag.offset)?;
                self.draft.directed |= tag.is("directed", "true")?;
                self.owners.push(Owner::Edge);
            }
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
                (_, Some(Owner::Graph)) => self.draft.describe_graph(attribute, &value),
                (_, Some(&Owner::Node(node))) => self.draft.describe_node(node, attribute, &value),
                (_, Some(Owner::Edge)) => self.draft.ignore_on_edges(attribute),
                _ => {}
            }
        } else if self.value.is_none()
            && matches!(name, "graph" | "node" | "edge")
            && let Some(Owner::Graph) = self.owners.pop()
        {
            self.draft.end(text)?;
        }
        Ok(())
    }
}
