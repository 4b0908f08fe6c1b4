//! A trained model as a file, which every later release must open.
//!
//! It is JSON that holds the training graphs and what was learnt from them. It holds no features, so the code that
//! computes those is free to change.

use std::rc::Rc;

use itertools::Itertools;
use serde::{Deserialize, Serialize};

use super::predict::TrainedModel;
use crate::{
    Error, Result,
    base::Guess,
    exec::Executor,
    graph::{AtomState, Category, Dataset, Graph, Record, Target},
    model::{Learnt, TrainingSet},
    read::TrainingFormat,
    settings::Classify,
};

/// The newest format that can be read, and the one that is written.
const FORMAT: u64 = 1;

#[derive(Serialize, Deserialize)]
pub struct SavedModel {
    /// The format. Its name also tells a model from other JSON.
    lsek_model: u64,
    name: String,
    /// How new graphs are to be read.
    pub reading: TrainingFormat,
    learnt: Learnt,
    labels: Vec<Category>,
    label_code_origin: Option<u32>,
    edge_labels: Vec<Category>,
    attribute_names: Vec<String>,
    classes: Vec<Category>,
    graphs: Vec<SavedGraph>,
}

#[derive(Serialize, Deserialize)]
struct SavedGraph {
    number: usize,
    name: Option<String>,
    smiles: Option<String>,
    target: Option<Target>,
    labels: Vec<u32>,
    /// In ascending order, as are their labels.
    edges: Vec<(u32, u32)>,
    edge_labels: Vec<u32>,
    /// Whether each atom is aromatic, its hydrogens and its charge.
    atoms: Vec<(bool, u8, i8)>,
    /// Node by node.
    attributes: Vec<f64>,
}

impl SavedGraph {
    fn of((graph, record): (&Graph, &Record)) -> Self {
        Self {
            number: record.number,
            name: record.name.clone(),
            smiles: record.smiles.clone(),
            target: record.target,
            labels: graph.labels().to_vec(),
            edges: graph.edges().collect(),
            edge_labels: graph.edge_labels.clone(),
            atoms: graph.atoms.iter().map(|atom| (atom.aromatic, atom.hydrogens, atom.charge)).collect(),
            attributes: graph.attributes.values().to_vec(),
        }
    }

    /// Checks the graph's own lengths and indices, since the file may have been edited.
    fn restore(self, set: &Dataset) -> Result<(Graph, Record)> {
        let Self { number, name, smiles, target, labels, edges, edge_labels, atoms, attributes } = self;
        let are_within =
            |numbers: &[u32], table: &[Category]| numbers.iter().all(|&it| (it as usize) < table.len());
        let has_target = match target {
            Some(Target::Class(class)) => are_within(&[class], &set.classes),
            value => value.is_some() && set.classes.is_empty(),
        };
        let has_atoms = atoms.is_empty() || atoms.len() == labels.len();
        if !(has_target
            && has_atoms
            && are_within(&labels, &set.labels)
            && are_within(&edge_labels, &set.edge_labels))
        {
            return Err(Error::InvalidData(format!(
                "graph {number} of the model does not fit its labels or classes"
            )));
        }
        let width = attributes.len() / labels.len().max(1);
        let mut graph = Graph::from_edges(labels, &edges)?.with_attributes(width, attributes)?;
        if !edge_labels.is_empty() {
            graph = graph.with_edge_labels(edge_labels)?;
        }
        graph.atoms = atoms
            .into_iter()
            .map(|(aromatic, hydrogens, charge)| AtomState { aromatic, hydrogens, charge })
            .collect();
        Ok((graph, Record { number, name, smiles, target, ..Record::default() }))
    }
}

/// The graphs of one set all have atom states, attributes or edge labels, or none has.
fn check_alike(graphs: &[Graph]) -> Result<()> {
    let with_nodes = graphs.iter().filter(|graph| graph.node_count() > 0);
    let with_edges = graphs.iter().filter(|graph| graph.edge_count() > 0);
    let are_alike = with_nodes.map(|graph| (graph.atoms.is_empty(), graph.attributes.columns())).all_equal()
        && with_edges.map(|graph| graph.edge_labels.is_empty()).all_equal();
    let damage = "this model is damaged: only some of its graphs have atoms, bonds or attributes";
    are_alike.then_some(()).ok_or_else(|| Error::InvalidData(damage.into()))
}

impl SavedModel {
    pub fn of(trained: &TrainedModel) -> Self {
        let set = &trained.training_set.dataset;
        Self {
            lsek_model: FORMAT,
            name: set.name.clone(),
            reading: TrainingFormat::of(set),
            learnt: trained.model.learnt.clone(),
            labels: set.labels.clone(),
            label_code_origin: set.label_code_origin,
            edge_labels: set.edge_labels.clone(),
            attribute_names: set.attribute_names.clone(),
            classes: set.classes.clone(),
            graphs: set.graphs.iter().zip(&set.records).map(SavedGraph::of).collect(),
        }
    }

    /// The model, ready to predict. Nothing is trained again.
    pub async fn restore(self, executor: &Executor) -> Result<TrainedModel> {
        let Self {
            name,
            reading,
            learnt,
            labels,
            label_code_origin,
            edge_labels,
            attribute_names,
            classes,
            graphs,
            ..
        } = self;
        let guesses =
            reading.choices.iter().map(|(setting, value)| Guess::new(setting, value, [value])).collect();
        let mut set = Dataset {
            name,
            labels,
            label_code_origin,
            edge_labels,
            attribute_names,
            classes,
            guesses,
            ..Dataset::default()
        };
        (set.graphs, set.records) =
            graphs.into_iter().map(|graph| graph.restore(&set)).collect::<Result<_>>()?;
        check_alike(&set.graphs)?;
        let training_set = TrainingSet::new(&Rc::new(set), &|_| true, &Classify::default(), 0)?;
        let model = learnt.restore(executor, &training_set).await?;
        Ok(TrainedModel { training_set: training_set.into(), model })
    }

    #[cfg(feature = "formats")]
    pub fn to_bytes(&self) -> Result<Vec<u8>> {
        serde_json::to_vec(self).map_err(Error::refused)
    }

    /// Opens a model of this or an earlier format.
    #[cfg(feature = "formats")]
    pub fn read(file: &crate::File) -> Result<Self> {
        #[derive(Deserialize)]
        struct Version {
            lsek_model: u64,
        }
        let fault = |cause: String| Error::in_file(&file.name, cause);
        let text = file.text();
        let Version { lsek_model: format } = serde_json::from_str(&text)
            .map_err(|_| fault("it is not a saved model, or it is cut short".into()))?;
        if format > FORMAT {
            return Err(fault(format!(
                "it has format {format}, from a newer LSEK than this, which reads up to {FORMAT}"
            )));
        }
        serde_json::from_str(&text).map_err(|cause| fault(format!("this model is damaged: {cause}")))
    }
}
