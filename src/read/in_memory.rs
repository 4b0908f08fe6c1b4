//! Datasets from what another program holds: graphs with named labels, or strings of SMILES.

use itertools::Itertools;

use super::{
    adjust,
    choice::{ATOM_TYPE, DEGREE, NONE},
    formats, labels, simple,
    size::SetSize,
    terms,
    training::TrainingFormat,
};
use crate::{
    Error, Result,
    base::Guess,
    graph::{Category, Dataset, Graph, Record},
    settings::Reading,
};

/// What such a set is called in messages.
const NAME: &str = "the graphs given";

/// Gathers graphs whose labels are numbered as they were met. They are then sorted by name, as those of a file are.
#[derive(Default)]
pub struct DatasetBuilder {
    graphs: Vec<Graph>,
    size: SetSize,
}

impl DatasetBuilder {
    /// `edge_labels` is empty or has one for each of `edges`, and `attributes` is empty or has a row for each node.
    pub fn add(
        &mut self,
        labels: Vec<u32>,
        edges: &[(u32, u32)],
        edge_labels: &[u32],
        attributes: &[Vec<f64>],
    ) -> Result<()> {
        let width = attributes.iter().map(Vec::len).all_equal_value();
        let width = width.or_else(|unequal| match unequal.0 {
            None => Ok(0),
            Some(_) => Err(Error::InvalidData("its nodes differ in how many attributes they have".into())),
        })?;
        let mut graph = Graph::from_edges(labels, edges)?;
        if width > 0 {
            graph = graph.with_attributes(width, attributes.concat())?;
        }
        graph.edge_labels = simple::edge_labels(edges.iter().copied().zip(edge_labels.iter().copied()));
        self.size.graphs += 1;
        self.size.nodes += graph.node_count();
        self.size.edges += graph.edge_count();
        self.size.within_limits().map_err(Error::TooLarge)?;
        self.graphs.push(graph);
        Ok(())
    }

    /// The set, given the name of each number that stands for a node label and an edge label.
    /// `label` is the setting of that name, which may ask for degrees or for no labels instead.
    pub fn finish(
        mut self,
        label_names: &[String],
        edge_label_names: &[String],
        label: Option<&str>,
    ) -> Result<Dataset> {
        let lacks_edge_labels = |graph: &Graph| graph.edge_labels.len() < graph.edge_count();
        if let Some(index) =
            self.graphs.iter().position(lacks_edge_labels).filter(|_| !edge_label_names.is_empty())
        {
            let message = format!("graph {} has no edge labels, and other graphs do", index + 1);
            return Err(Error::Graph { number: index + 1, message });
        }
        let (mut labels, places) = terms::index(label_names.iter().map(String::as_str));
        let (edge_labels, edge_places) = terms::index(edge_label_names.iter().map(String::as_str));
        labels.resize_with(labels.len().max(1), || Category::plain(0));
        for graph in &mut self.graphs {
            graph.labels_mut().iter_mut().for_each(|label| *label = places[*label as usize]);
            graph.edge_labels.iter_mut().for_each(|label| *label = edge_places[*label as usize]);
        }
        let mut set = Dataset {
            name: NAME.into(),
            guesses: label.map(|label| Guess::new("label", label, [label])).into_iter().collect(),
            records: (1..=self.graphs.len()).map(|number| Record { number, ..Record::default() }).collect(),
            graphs: self.graphs,
            labels,
            edge_labels,
            ..Dataset::default()
        };
        labels::compute(&mut set);
        Ok(set)
    }
}

/// A molecule for each string, read as a `training` set was. One that is not SMILES is an [`Error::Graph`].
pub fn from_smiles(
    smiles: &[String],
    label: Option<String>,
    training: Option<&TrainingFormat>,
) -> Result<Dataset> {
    let carried = training.iter().flat_map(|format| &format.choices);
    // Any other label is an attribute of the training set's own files, and is matched with the elements by name.
    let computed = carried
        .filter(|(setting, value)| setting == "label" && [ATOM_TYPE, DEGREE, NONE].contains(&&**value));
    let label = label.or_else(|| computed.map(|choice| choice.1.clone()).next());
    let reading = Reading { label, ..Reading::default() };
    let set = formats::from_smiles(smiles, &reading, training.is_some_and(|format| format.has_hydrogens))?;
    adjust::apply(Dataset { name: NAME.into(), ..set }, &reading)
}

/// Which of the attributes that hold words or whole numbers is the label, if any. Asks where several could be.
pub fn label_among(names: &[String]) -> Result<Option<&str>> {
    let candidates =
        names.iter().map(String::as_str).filter(|name| formats::may_be_label(name)).collect_vec();
    let ranked = candidates.iter().filter_map(|&name| Some((formats::label_rank(name)?, name))).min();
    match (ranked, &candidates[..]) {
        (Some((_, name)), _) | (None, &[name]) => Ok(Some(name)),
        (None, []) => Ok(None),
        (None, several) => Err(Error::ask("Which attribute of the nodes is their label?", "label", several)),
    }
}
