//! Node-link JSON as NetworkX, D3, Graphology and Cytoscape write it: one graph, a list, or one a line.
//!
//! Values stay as slices of the text until they are needed, which bounds memory and gives faults their line.

use std::borrow::Cow;

use indexmap::{IndexMap, IndexSet};
use serde::Deserialize;
use serde_json::value::RawValue;

use super::draft::{Draft, fault_at};
use crate::{
    Error, Result,
    read::{File, quoted},
};

/// What links may call a node by, likeliest first.
const IDS: [&str; 4] = ["id", "key", "name", "label"];
const ENDS: [[&str; 2]; 2] = [["source", "target"], ["from", "to"]];
/// Objects whose members count as those of the object that holds them.
const WRAPPERS: [&str; 4] = ["graph", "data", "attributes", "elements"];

type Object<'t> = IndexMap<String, &'t RawValue>;

pub(super) fn read<'a>(file: &'a File, draft: &mut Draft<'a>) -> Result<()> {
    let text = without_nan(file.text());
    let reader = Reader { file, text: &text };
    for value in serde_json::Deserializer::from_str(&text).into_iter::<&RawValue>() {
        let value = value.map_err(|cause| {
            let fault = if cause.is_eof() { "cut short" } else { "damaged" };
            Error::at_line(&file.name, cause.line().max(1), format!("the JSON is {fault}: {cause}"))
        })?;
        let list = members(value).and_then(|object| object.get("graphs").copied()).unwrap_or(value);
        let graphs: Vec<_> = parsed(list).unwrap_or(vec![value]);
        graphs.into_iter().try_for_each(|graph| reader.graph(graph, draft))?;
    }
    Ok(())
}

/// Python writes `NaN` and `Infinity`, which JSON does not allow, for values that are as good as missing.
fn without_nan(text: Cow<str>) -> Cow<str> {
    const WORDS: [&str; 3] = ["NaN", "-Infinity", "Infinity"];
    if !WORDS.iter().any(|word| text.contains(word)) {
        return text;
    }
    let (mut mended, mut in_string) = (String::with_capacity(text.len()), false);
    for piece in text.split_inclusive('"') {
        let escapes = piece.bytes().rev().skip(1).take_while(|&byte| byte == b'\\').count();
        match in_string {
            true => mended.push_str(piece),
            false => mended
                .push_str(&WORDS.iter().fold(piece.to_owned(), |piece, word| piece.replace(word, "null"))),
        }
        in_string ^= escapes % 2 == 0;
    }
    mended.into()
}

struct Reader<'a, 't> {
    file: &'a File,
    text: &'t str,
}

impl<'a, 't> Reader<'a, 't> {
    fn graph(&self, value: &'t RawValue, draft: &mut Draft<'a>) -> Result<()> {
        let object = members(value).unwrap_or_default();
        let list = |name: &str| object.get(name).and_then(|list| parsed::<Vec<&RawValue>>(list));
        let links = list("links").or_else(|| list("edges"));
        let links =
            links.ok_or_else(|| self.fault(value, "expected a graph, with a list named links or edges"))?;
        let graph = draft.begin(self.file).map_err(|cause| self.fault(value, cause))?;
        for (name, value) in plain_members(&object) {
            match name {
                "directed" => draft.directed |= value == "true",
                "multigraph" => {}
                _ => draft.describe_graph(name, &value),
            }
        }
        let ends = links.iter().map(|link| self.ends(link, draft)).collect::<Result<Vec<_>>>()?;
        let nodes = list("nodes");
        let id_key = nodes.as_deref().and_then(|nodes| id_key(nodes, &ends));
        for (place, &node) in nodes.iter().flatten().enumerate() {
            let id = id_key.map_or(Some(place.to_string().into()), |key| id_of(node, key));
            let id =
                id.ok_or_else(|| self.fault(node, format!("this node has no {}", id_key.unwrap_or("id"))))?;
            let index = draft.declare(&id).map_err(|cause| self.fault(node, cause))?;
            let attributes = members(node).unwrap_or_default();
            for (name, value) in plain_members(&attributes).filter(|(name, _)| Some(*name) != id_key) {
                draft.describe_node(index, name, &value);
            }
        }
        for (link, [a, b]) in links.iter().zip(&ends) {
            let added = match nodes {
                Some(_) => draft.link([a, b], self.offset(link)),
                None => draft
                    .node(graph, a)
                    .and_then(|_| draft.node(graph, b))
                    .and_then(|_| draft.link([a, b], 0)),
            };
            added.map_err(|cause| self.fault(link, cause))?;
        }
        draft.end(self.text)
    }

    fn ends(&self, link: &'t RawValue, draft: &mut Draft) -> Result<[Cow<'t, str>; 2]> {
        let ends = match members(link) {
            Some(object) => {
                let is_extra =
                    |name: &&String| !ENDS.as_flattened().contains(&name.as_str()) && *name != "id";
                object.keys().filter(is_extra).for_each(|name| draft.ignore_on_edges(name));
                ENDS.iter().find_map(|[a, b]| Some([*object.get(*a)?, *object.get(*b)?]))
            }
            None => parsed::<Vec<&RawValue>>(link).and_then(|list| list.first_chunk().copied()),
        };
        // Once D3 has run, a link holds its two nodes whole.
        let id = |end| IDS.iter().chain(&["index"]).find_map(|key| id_of(end, key));
        let ids = ends.and_then(|[a, b]| Some([id(a)?, id(b)?]));
        ids.ok_or_else(|| {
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

/// The member that the links call the nodes by, or `None` where they give places in the list of nodes.
fn id_key(nodes: &[&RawValue], ends: &[[Cow<str>; 2]]) -> Option<&'static str> {
    let ends = ends.as_flattened();
    let present = IDS.into_iter().filter(|key| nodes.first().is_some_and(|node| id_of(node, key).is_some()));
    let matches = |key: &'static str| {
        let ids: IndexSet<_> = nodes.iter().filter_map(|node| id_of(node, key)).collect();
        let is_id = matches!(key, "id" | "key");
        let found = ends.iter().filter(|end| ids.contains(*end)).count();
        // Numbers that happen to be labels or names too are still places.
        let by_place = ends.iter().all(|end| end.parse::<usize>().is_ok());
        let usable = if is_id { found > 0 || ends.is_empty() || !by_place } else { !by_place };
        usable.then_some((found, key))
    };
    present.filter_map(matches).rev().max_by_key(|(found, _)| *found).map(|(_, key)| key)
}

/// A node's id: one of its members, or the node itself where it is no object.
fn id_of<'t>(node: &'t RawValue, key: &str) -> Option<Cow<'t, str>> {
    let id = members(node).map_or(Some(node), |object| object.get(key).copied())?;
    // NetworkX writes a tuple as a list.
    plain(id).or_else(|| id.get().starts_with('[').then(|| id.get().split_whitespace().collect()))
}

fn parsed<'t, T: Deserialize<'t>>(value: &'t RawValue) -> Option<T> {
    serde_json::from_str(value.get()).ok()
}

fn members(value: &RawValue) -> Option<Object<'_>> {
    let as_object =
        |value| parsed::<Object>(Some(value).filter(|value: &&RawValue| value.get().starts_with('{'))?);
    let mut object = as_object(value)?;
    for wrapper in WRAPPERS {
        if let Some(inner) = object.get(wrapper).copied().and_then(as_object) {
            object.shift_remove(wrapper);
            inner.into_iter().for_each(|(name, value)| _ = object.entry(name).or_insert(value));
        }
    }
    Some(object)
}

fn plain_members<'o, 't>(object: &'o Object<'t>) -> impl Iterator<Item = (&'o str, Cow<'t, str>)> {
    object.iter().filter_map(|(name, value)| Some((name.as_str(), plain(value)?)))
}

/// A string, number or truth value as text.
fn plain(value: &RawValue) -> Option<Cow<'_, str>> {
    match value.get().as_bytes().first()? {
        b'"' => parsed(value).map(Cow::Borrowed).or_else(|| parsed(value).map(Cow::Owned)),
        b'{' | b'[' | b'n' => None,
        _ => Some(crate::read::terms::whole(value.get())),
    }
}
