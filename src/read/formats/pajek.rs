//! Pajek's networks and projects: sections such as `*Vertices` and `*Edges`, with nodes numbered from 1.

use super::raw::{Fault, RawDataset};
use crate::{
    Error, Result,
    read::{
        file::File,
        size::SetSize,
        table::values::number,
        text::{lines, quoted},
    },
};

enum Section {
    Vertices,
    Edges,
    /// A node, then its neighbours.
    Lists,
    /// With the next row's node.
    Matrix(u32),
    /// A value of a named attribute for each node, with the next node.
    Values(String, u32),
    Skipped,
}

/// Whether a file holds only values for the nodes of the network of the same name.
pub(super) fn is_partition(file: &File) -> bool {
    matches!(file.extension().as_str(), "clu" | "vec")
}

/// A partition describes the graph that was read last.
pub(super) fn read<'a>(file: &'a File, raw: &mut RawDataset<'a>) -> Result<()> {
    let section = if is_partition(file) { Section::Values(file.extension(), 0) } else { Section::Skipped };
    let mut reader =
        PajekReader { file, section, name: String::new(), first_mode: 0, has_graph: is_partition(file) };
    for (line, text) in lines(&file.text()) {
        let text = text.trim();
        let outcome = match text.strip_prefix('*') {
            _ if text.is_empty() || text.starts_with('%') => Ok(()),
            Some(heading) => reader.start(heading, raw),
            None => reader.row(text, raw),
        };
        outcome.map_err(|cause| Error::at_line(&file.name, line, cause))?;
    }
    Ok(())
}

struct PajekReader<'a> {
    file: &'a File,
    section: Section,
    /// From the last `*Network`.
    name: String,
    /// In a two-mode network, the number of nodes of the first kind.
    first_mode: u32,
    has_graph: bool,
}

impl<'a> PajekReader<'a> {
    fn start(&mut self, heading: &str, raw: &mut RawDataset<'a>) -> Fault {
        let (word, rest) = heading.split_once(char::is_whitespace).unwrap_or((heading, ""));
        let word = word.to_lowercase();
        raw.is_directed |= word.starts_with("arcs");
        self.section = match word.as_str() {
            "network" => {
                self.name = rest.into();
                Section::Skipped
            }
            "vertices" => return self.vertices(rest, raw),
            _ if !self.has_graph => return Err("expected *Vertices first".into()),
            "edges" | "arcs" => Section::Edges,
            "edgeslist" | "arcslist" => Section::Lists,
            "matrix" => Section::Matrix(0),
            "partition" | "vector" => {
                Section::Values(if rest.is_empty() { word } else { rest.trim().into() }, 0)
            }
            _ => return Err(format!("the section {} cannot be read", quoted(heading))),
        };
        Ok(())
    }

    fn vertices(&mut self, counts: &str, raw: &mut RawDataset<'a>) -> Fault {
        let mut counts = counts.split_whitespace().map_while(|count| count.parse::<u32>().ok());
        let nodes = counts.next().ok_or("expected the number of vertices")?;
        if let Section::Values(_, 0) = self.section {
            let fits = raw.graphs.last().is_some_and(|graph| graph.node_count == nodes);
            return fits
                .then_some(())
                .ok_or(format!("these {nodes} values belong to no network of that size"));
        }
        SetSize { nodes: nodes as usize, ..SetSize::default() }.within_limits()?;
        raw.begin(self.file)?;
        raw.set_graph_attribute("name", &std::mem::take(&mut self.name));
        (self.section, self.has_graph) = (Section::Vertices, true);
        self.first_mode = counts.next().unwrap_or(0);
        for id in 1..=nodes {
            let node = raw.declare(&id.to_string())?;
            if self.first_mode > 0 {
                raw.set_node_attribute(node, "mode", if id <= self.first_mode { "1" } else { "2" });
            }
        }
        Ok(())
    }

    fn row(&mut self, text: &str, raw: &mut RawDataset) -> Fault {
        let Some(graph) = raw.graphs.len().checked_sub(1).filter(|_| self.has_graph) else {
            return Err("expected *Vertices first".into());
        };
        let count = raw.graphs[graph].node_count;
        let node = |word: Option<&str>| {
            let id = word.and_then(|word| word.parse::<u32>().ok()).filter(|id| (1..=count).contains(id));
            id.map(|id| id - 1)
                .ok_or_else(|| format!("expected nodes from 1 to {count}, but found {}", quoted(text)))
        };
        let mut words = text.split_whitespace();
        match &mut self.section {
            Section::Vertices => {
                let node = node(words.next())?;
                let name = text.split('"').nth(1).or(words.next());
                raw.set_node_attribute(node, "name", name.unwrap_or_default());
                if let Some(colour) = words.skip_while(|word| *word != "ic").nth(1) {
                    raw.set_node_attribute(node, "colour", colour);
                }
            }
            Section::Edges => {
                raw.add_edge(graph, node(words.next())?, node(words.next())?)?;
                raw.set_weight(graph, words.next().and_then(number));
            }
            Section::Lists => {
                let source = node(words.next())?;
                words.try_for_each(|word| raw.add_edge(graph, source, node(Some(word))?))?;
            }
            Section::Matrix(row) => {
                let entries: Option<Vec<f64>> = words.map(number).collect();
                let width = count.saturating_sub(self.first_mode) as usize;
                let entries = entries.filter(|entries| entries.len() == width && *row < count);
                let entries = entries.ok_or_else(|| format!("expected a row of {width} numbers"))?;
                raw.graphs[graph].lists_both_ways = true;
                for (weight, target) in
                    entries.into_iter().zip(self.first_mode..).filter(|entry| entry.0 != 0.0)
                {
                    raw.add_edge(graph, *row, target)?;
                    raw.set_weight(graph, Some(weight));
                }
                *row += 1;
            }
            Section::Values(name, next) if *next < count => {
                raw.set_node_attribute(*next, name, text);
                *next += 1;
            }
            Section::Values(..) | Section::Skipped => {
                return Err(format!("{} is in no section", quoted(text)));
            }
        }
        Ok(())
    }
}
