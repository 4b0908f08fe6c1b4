//! GEXF, Gephi's format. Of an attribute that changes over time, the last value is taken.

use indexmap::IndexMap;

use super::{
    draft::{Draft, Fault},
    xml::{self, Step, Tag},
};
use crate::{Result, read::File};

pub(super) fn read<'a>(file: &'a File, draft: &mut Draft<'a>) -> Result<()> {
    let text = xml::text(file);
    let mut reader = Reader::default();
    xml::walk(file, &text, &mut |step| {
        match step {
            Step::Open(name, tag) => return Ok(reader.open(name, &tag, file, draft)),
            Step::Text(piece) => reader.default.iter_mut().for_each(|value| value.push_str(piece)),
            Step::Close("default") => reader.close_default(draft),
            Step::Close("node") => _ = reader.nodes.pop(),
            Step::Close("graph") => {
                reader = Reader::default();
                draft.end(&text)?;
            }
            Step::Close(_) => {}
        }
        Ok(Ok(()))
    })
}

#[derive(Default)]
struct Reader {
    in_graph: bool,
    /// Whether the attributes being declared are those of edges.
    of_edges: bool,
    /// The node attributes' titles by id.
    titles: IndexMap<String, String>,
    /// The text so far of an open `<default>`.
    default: Option<String>,
    /// The open nodes, which may be nested.
    nodes: Vec<u32>,
}

impl Reader {
    fn open<'a>(&mut self, name: &str, tag: &Tag, file: &'a File, draft: &mut Draft<'a>) -> Fault {
        match name {
            "graph" if self.in_graph => return Err("a <graph> cannot lie in another".into()),
            "graph" => {
                self.in_graph = true;
                draft.begin(file)?;
                draft.describe_graph("name", &tag.get("name")?.unwrap_or_default());
                draft.directed |= tag.is("defaultedgetype", "directed")?;
            }
            "node" | "edge" | "attribute" if !self.in_graph => {
                return Err(format!("this <{name}> is in no <graph>"));
            }
            "attributes" => self.of_edges = tag.is("class", "edge")?,
            "attribute" => {
                let id = tag.need("id")?;
                let title = tag.get("title")?.unwrap_or(id.clone());
                match self.of_edges {
                    true => draft.ignore_on_edges(&title),
                    false => _ = self.titles.insert(id.into(), title.into()),
                }
            }
            "default" if !self.of_edges => self.default = Some(String::new()),
            "node" => {
                let node = draft.declare(&tag.need("id")?)?;
                draft.describe_node(node, "label", &tag.get("label")?.unwrap_or_default());
                self.nodes.push(node);
            }
            "attvalue" => {
                if let Some(&node) = self.nodes.last() {
                    // Version 1.0 wrote `id` where later ones write `for`.
                    let id = tag.get("id")?.map_or_else(|| tag.need("for"), Ok)?;
                    draft.describe_node(
                        node,
                        self.titles.get(&*id).map_or(&id, |title| title),
                        &tag.need("value")?,
                    );
                }
            }
            "edge" => {
                draft.link([&tag.need("source")?, &tag.need("target")?], tag.offset)?;
                draft.directed |= tag.is("type", "directed")?;
                if tag.get("weight")?.is_some() {
                    draft.ignore_on_edges("weight");
                }
            }
            _ => {}
        }
        Ok(())
    }

    fn close_default(&mut self, draft: &mut Draft) {
        if let (Some(value), Some((_, title))) = (self.default.take(), self.titles.last()) {
            draft.node_attributes.set_default(title, draft.last()..draft.entries.len(), &value);
        }
    }
}
