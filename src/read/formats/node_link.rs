//! Node-link JSON as NetworkX, D3, Graphology, Cytoscape, JGF and graph2vec write it: one graph, a list, or one a line.
//!
//! Values stay as slices of the text until they are needed, which bounds memory and gives faults their line.

use std::borrow::Cow;

use indexmap::IndexSet;
use serde_json::value::RawValue;

use super::{
    json::{JsonObject, as_object, attribute, members, parsed, plain, without_nan},
    raw::{RawDataset, fault_at},
};
use crate::{
    Error, Result,
    read::{file::File, text::quoted},
};

/// What links may call a node by, likeliest first.
const IDS: [&str; 4] = ["id", "key", "name", "label"];
const ENDS: [[&str; 2]; 2] = [["source", "target"], ["from", "to"]];
/// The ids of an edge's two ends, and its other members.
type JsonLink<'t> = ([Cow<'t, str>; 2], Vec<(String, &'t RawValue)>);

pub(super) fn read<'a>(file: &'a File, raw: &mut RawDataset<'a>) -> Result<()> {
    let text = without_nan(file.text());
    let reader = JsonReader { file, text: &text };
    for value in serde_json::Deserializer::from_str(&text).into_iter::<&RawValue>() {
        let value = value.map_err(|cause| {
            let fault = if cause.is_eof() { "cut short" } else { "damaged" };
            Error::at_line(&file.name, cause.line().max(1), format!("the JSON is {fault}: {cause}"))
        })?;
        let list = members(value).and_then(|object| object.get("graphs").copied()).unwrap_or(value);
        let graphs: Vec<_> = parsed(list).unwrap_or(vec![value]);
        graphs.into_iter().try_for_each(|graph| reader.graph(graph, raw))?;
    }
    Ok(())
}

struct JsonReader<'a, 't> {
    file: &'a File,
    text: &'t str,
}

impl<'a, 't> JsonReader<'a, 't> {
    fn graph(&self, value: &'t RawValue, raw: &mut RawDataset<'a>) -> Result<()> {
        let mut object = members(value).unwrap_or_default();
        let nodes = object.get("nodes").copied().and_then(as_object);
        let (listed, links) = nodes_and_links(&mut object);
        let links =
            links.ok_or_else(|| self.fault(value, "expected a graph, with a list named links or edges"))?;
        let graph = raw.begin(self.file).map_err(|cause| self.fault(value, cause))?;
        let ends = links.iter().map(|link| self.ends(link)).collect::<Result<Vec<_>>>()?;
        let has_nodes = listed.is_some() || nodes.is_some();
        let id_key = listed.as_deref().and_then(|nodes| id_key(nodes, &ends, raw));
        for (index, &node) in listed.iter().flatten().enumerate() {
            let id = id_key.map_or(Some(index.to_string().into()), |key| id_of(node, key));
            let id =
                id.ok_or_else(|| self.fault(node, format!("this node has no {}", id_key.unwrap_or("id"))))?;
            self.node(&id, node, id_key, raw)?;
        }
        for (id, node) in nodes.unwrap_or_default() {
            self.node(&id, node, None, raw)?;
        }
        for (link, ([a, b], attributes)) in links.iter().zip(&ends) {
            let added = match has_nodes {
                true => raw.link([a, b], self.offset(link)),
                false => {
                    raw.node(graph, a).and_then(|_| raw.node(graph, b)).and_then(|_| raw.link([a, b], 0))
                }
            };
            added.map_err(|cause| self.fault(link, cause))?;
            for (name, value) in attributes {
                raw.set_edge_attribute(name, &plain(value).unwrap_or_default());
            }
        }
        raw.end(self.text)?;
        describe_graph(&object, raw);
        Ok(())
    }

    fn node(&self, id: &str, node: &RawValue, id_key: Option<&str>, raw: &mut RawDataset) -> Result<()> {
        let index = raw.declare(id).map_err(|cause| self.fault(node, cause))?;
        for (name, value) in
            members(node).unwrap_or_default().iter().filter(|(name, _)| Some(name.as_str()) != id_key)
        {
            match attribute(value) {
                Some(value) => raw.set_node_attribute(index, name, &value),
                None => raw.ignore_attribute(name),
            }
        }
        Ok(())
    }

    fn ends(&self, link: &'t RawValue) -> Result<JsonLink<'t>> {
        let mut attributes = Vec::new();
        let ends = match members(link) {
            Some(object) => {
                let ends = ENDS.iter().find_map(|[a, b]| Some([*object.get(*a)?, *object.get(*b)?]));
                let is_extra = |name: &str| !ENDS.as_flattened().contains(&name) && name != "id";
                attributes.extend(object.into_iter().filter(|(name, _)| is_extra(name)));
                ends
            }
            None => {
                let list = parsed::<Vec<&RawValue>>(link).unwrap_or_default();
                let third = list
                    .get(2)
                    .map(|&third| as_object(third).unwrap_or_else(|| [("weight".into(), third)].into()));
                attributes.extend(third.unwrap_or_default());
                // A longer list is a row of PyG's `edge_index`, and no edge.
                list.first_chunk().copied().filter(|_| list.len() <= 3)
            }
        };
        // Once D3 has run, a link holds its two nodes whole.
        let id = |end| IDS.iter().chain(&["index"]).find_map(|key| id_of(end, key));
        let ids = ends.and_then(|[a, b]| Some([id(a)?, id(b)?]));
        ids.map(|ids| (ids, attributes)).ok_or_else(|| {
            self.fault(link, format!("expected a source and a target, but found {}", quoted(link.get())))
        })
    }

    fn offset(&self, value: &RawValue) -> usize {
        value.get().as_ptr().addr() - self.text.as_ptr().addr()
    }

    fn fault(&self, value: &RawValue, cause: impl ToString) -> Error {
        fault_at(self.file, self.text, self.offset(value), cause)
    }
}

/// Takes the nodes and the list of links out of a graph's members.
fn nodes_and_links<'t>(
    object: &mut JsonObject<'t>,
) -> (Option<Vec<&'t RawValue>>, Option<Vec<&'t RawValue>>) {
    let elements = object.shift_remove("elements");
    if let Some(all) = elements.and_then(parsed::<Vec<&RawValue>>) {
        let is_link = |element: &&RawValue| members(element).is_some_and(|it| it.contains_key("source"));
        let (links, nodes) = all.into_iter().partition(is_link);
        return (Some(nodes), Some(links));
    }
    object.extend(elements.and_then(as_object).unwrap_or_default());
    let nodes = object.shift_remove("nodes").or_else(|| object.shift_remove("vertices"));
    let links = object.shift_remove("links").or_else(|| object.shift_remove("edges"));
    // Cytoscape leaves out an empty list of edges.
    let no_links = (elements.is_some() && nodes.is_some()).then(Vec::new);
    (nodes.and_then(parsed), links.and_then(parsed).or(no_links))
}

/// Takes a graph's remaining members as its attributes. An object by node id, as graph2vec's `features`, is the nodes'.
fn describe_graph(object: &JsonObject, raw: &mut RawDataset) {
    for (name, &value) in object {
        let ids = &raw.graphs[raw.last()].ids;
        let of_node = |(id, value): (String, _)| Some((ids.get_index_of(&*id)? as u32, attribute(value)?));
        let by_node =
            as_object(value).and_then(|object| object.into_iter().map(of_node).collect::<Option<Vec<_>>>());
        match (name.as_str(), attribute(value), by_node) {
            ("directed", value, _) => raw.is_directed |= value.is_some_and(|value| value == "true"),
            ("multigraph" | "options", ..) => {}
            (_, Some(value), _) => raw.set_graph_attribute(name, &value),
            (_, _, Some(values)) => {
                values.iter().for_each(|(node, value)| raw.set_node_attribute(*node, name, value))
            }
            _ => raw.ignore_attribute(name),
        }
    }
}

/// The member that the links call the nodes by, or `None` where they give indices into the list of nodes.
fn id_key(nodes: &[&RawValue], links: &[JsonLink], raw: &mut RawDataset) -> Option<&'static str> {
    let ends = || links.iter().flat_map(|(ends, _)| ends);
    let are_numbers = ends().all(|end| end.parse::<usize>().is_ok());
    let present = IDS.into_iter().filter(|key| nodes.first().is_some_and(|node| id_of(node, key).is_some()));
    // Numbers that happen to be labels or names too are still indices.
    let usable = present.filter(|key| !are_numbers || matches!(*key, "id" | "key"));
    let matches = |key| {
        let ids: IndexSet<_> = nodes.iter().filter_map(|node| id_of(node, key)).collect();
        (ends().filter(|end| ids.contains(*end)).count(), key)
    };
    let (found, key) = usable.map(matches).rev().max_by_key(|(found, _)| *found)?;
    let are_indices = ends().all(|end| end.parse().is_ok_and(|index: usize| index < nodes.len()));
    if found == 2 * links.len() || !are_indices {
        return Some(key);
    }
    if found > 0 {
        raw.notes.warn("links taken as", "positions in the list of nodes, since some match no id");
    }
    None
}

/// A node's id: one of its members, or the node itself where it is no object.
fn id_of<'t>(node: &'t RawValue, key: &str) -> Option<Cow<'t, str>> {
    let id = members(node).map_or(Some(node), |object| object.get(key).copied())?;
    // NetworkX writes a tuple as a list.
    plain(id).or_else(|| id.get().starts_with('[').then(|| id.get().split_whitespace().collect()))
}
