//! GEXF, Gephi's format. Of an attribute that changes over time, the last value is taken. Edges keep their times.

use indexmap::IndexMap;

use super::{
    raw::{Fault, RawDataset, fault_at},
    xml::{self, XmlEvent, XmlTag},
};
use crate::{
    Error, Result,
    base::Time,
    read::{
        file::File,
        table::{dates::spelled, times::time_of_day, values::number},
        text::quoted,
    },
    settings::DateOrder,
};

pub(super) fn read<'a>(file: &'a File, raw: &mut RawDataset<'a>) -> Result<()> {
    let text = file.text();
    let mut reader = GexfReader::default();
    xml::walk(file, &text, &mut |event| {
        match event {
            XmlEvent::Open(name, tag) => return Ok(reader.open(name, &tag, file, raw)),
            XmlEvent::Text(piece) => reader.default.iter_mut().for_each(|value| value.push_str(piece)),
            XmlEvent::Close("default") => reader.close_default(raw),
            XmlEvent::Close("node") => _ = reader.nodes.pop(),
            XmlEvent::Close("edge") => reader.in_edge = false,
            XmlEvent::Close("graph") => {
                std::mem::take(&mut reader).keep_times(raw);
                raw.end(&text)?;
            }
            XmlEvent::Close(_) => {}
        }
        Ok(Ok(()))
    })
}

#[derive(Default)]
struct GexfReader {
    in_graph: bool,
    in_edge: bool,
    /// Whether the attributes being declared are those of edges.
    of_edges: bool,
    /// The node attributes' titles by id.
    titles: IndexMap<String, String>,
    edge_titles: IndexMap<String, String>,
    /// The text so far of an open `<default>`.
    default: Option<String>,
    /// The open nodes, which may be nested.
    nodes: Vec<u32>,
    /// Each edge's first and last time. An edge with several spells is listed once for each.
    spans: Vec<[f64; 2]>,
    /// Whether times are dates, once one has been read.
    has_dates: Option<bool>,
    has_spell: bool,
    /// The first time that could not be read.
    bad_time: Option<Error>,
}

impl GexfReader {
    fn open<'a>(&mut self, name: &str, tag: &XmlTag, file: &'a File, raw: &mut RawDataset<'a>) -> Fault {
        match name {
            "graph" if self.in_graph => return Err("a <graph> cannot lie in another".into()),
            "graph" => {
                self.in_graph = true;
                raw.begin(file)?;
                raw.set_graph_attribute("name", &tag.get("name")?.unwrap_or_default());
                raw.is_directed |= tag.is("defaultedgetype", "directed")?;
            }
            "node" | "edge" | "attribute" if !self.in_graph => {
                return Err(format!("this <{name}> is in no <graph>"));
            }
            "attributes" => self.of_edges = tag.is("class", "edge")?,
            "attribute" => {
                let id = tag.need("id")?;
                let title = tag.get("title")?.unwrap_or(id.clone());
                match self.of_edges {
                    true => _ = self.edge_titles.insert(id.into(), title.into()),
                    false => _ = self.titles.insert(id.into(), title.into()),
                }
            }
            "default" if self.in_graph && !self.of_edges => self.default = Some(String::new()),
            "node" => {
                let node = raw.declare(&tag.need("id")?)?;
                raw.set_node_attribute(node, "label", &tag.get("label")?.unwrap_or_default());
                self.nodes.push(node);
            }
            "position" if !self.in_edge => {
                for (&node, axis) in self.nodes.last().into_iter().cycle().zip(["x", "y"]) {
                    raw.set_node_attribute(
                        node,
                        &format!("position {axis}"),
                        &tag.get(axis)?.unwrap_or_default(),
                    );
                }
            }
            "attvalue" => {
                // Version 1.0 wrote `id` where later ones write `for`.
                let id = tag.get("id")?.map_or_else(|| tag.need("for"), Ok)?;
                let titles = if self.in_edge { &self.edge_titles } else { &self.titles };
                let title = titles.get(&*id).map_or(&*id, |title| title);
                if self.in_edge {
                    raw.set_edge_attribute(title, &tag.need("value")?);
                } else if let Some(&node) = self.nodes.last() {
                    raw.set_node_attribute(node, title, &tag.need("value")?);
                }
            }
            "edge" => {
                raw.link([&tag.need("source")?, &tag.need("target")?], tag.offset)?;
                raw.is_directed |= tag.is("type", "directed")?;
                (self.in_edge, self.has_spell) = (true, false);
                let span = self.span(tag, file)?;
                self.spans.push(span);
                if let Some(weight) = tag.get("weight")? {
                    raw.set_edge_attribute("weight", &weight);
                }
            }
            "spell" | "slice" | "timestamp" if self.in_edge => {
                let graph = raw.last();
                if !std::mem::replace(&mut self.has_spell, true) {
                    self.spans.pop();
                } else if let Some(&(a, b)) = raw.graphs[graph].edges.last() {
                    let weight = raw.graphs[graph].weights.get(self.spans.len() - 1).copied();
                    raw.add_edge(graph, a, b)?;
                    raw.set_weight(graph, weight);
                }
                let span = self.span(tag, file)?;
                self.spans.push(span);
            }
            _ => {}
        }
        Ok(())
    }

    /// The first and last time of an edge or a spell.
    fn span(&mut self, tag: &XmlTag, file: &File) -> Fault<[f64; 2]> {
        let mut span = [f64::NEG_INFINITY, f64::INFINITY];
        for (end, names) in span.iter_mut().zip([["start", "startopen"], ["end", "endopen"]]) {
            for name in names.into_iter().chain(["timestamp", "value"]) {
                let Some(text) = tag.get(name)?.filter(|text| !text.is_empty()) else { continue };
                let day = spelled(&text, DateOrder::YearFirst).filter(|_| number(&text).is_none());
                let time = day.map(|day| Time::Day(day).value() + time_of_day(&text).unwrap_or(0.0));
                match time.or(number(&text)) {
                    Some(time) if *self.has_dates.get_or_insert(day.is_some()) == day.is_some() => {
                        *end = time
                    }
                    _ if self.bad_time.is_some() || text.ends_with("Infinity") => {}
                    _ => {
                        let cause = format!("{} is not a time like the others", quoted(&text));
                        self.bad_time = Some(fault_at(file, &file.text(), tag.offset, cause));
                    }
                }
            }
        }
        Ok(span)
    }

    fn keep_times(self, raw: &mut RawDataset) {
        let times = self.has_dates.map(|has_dates| Ok((has_dates, self.spans)));
        if let Some(graph) = raw.graphs.last_mut() {
            graph.times = self.bad_time.map(Err).or(times);
        }
    }

    fn close_default(&mut self, raw: &mut RawDataset) {
        if let (Some(value), Some((_, title))) = (self.default.take(), self.titles.last()) {
            raw.node_attributes.set_default(title, raw.last()..raw.graphs.len(), &value);
        }
    }
}
