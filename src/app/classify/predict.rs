//! A model trained on a whole training set, and its predictions for new graphs.

use std::sync::Arc;

use itertools::{Itertools, izip};

use crate::{
    Error, Result,
    base::{
        Note,
        format::{counted, percent},
    },
    graph::{Category, Dataset},
    kernel::{GraphKernel, LabelMatch},
    model::{Confidence, Model, RawPrediction, TrainingSet},
    read::Data,
    write::{ClassText, NameColumns, Table},
};

/// A model with the graphs that it was trained on.
pub struct Classifier {
    pub training_set: Arc<TrainingSet>,
    pub model: Model,
}

/// A classifier's predictions for some graphs.
pub struct Predictions {
    pub classifier: Arc<Classifier>,
    pub dataset: Dataset,
    /// How the graphs' labels matched the training set's.
    pub labels: LabelMatch,
    pub predictions: Vec<RawPrediction>,
    pub confidences: Vec<Confidence>,
}

impl Classifier {
    /// The method and its features, with any context depth that cross-validation chose.
    pub fn kernel(&self) -> &GraphKernel {
        &self.model.kernel.embedding.kernel
    }

    /// What to say if the solver stopped short of the optimum.
    pub fn cap_note(&self) -> Option<String> {
        (!self.model.converged())
            .then(|| "The solver stopped at its cap on steps, so decisions are approximate.".into())
    }

    pub fn class(&self, prediction: RawPrediction) -> &Category {
        &self.training_set.classes[prediction.class as usize]
    }
}

/// The graphs in some files that were given for prediction.
pub fn graphs_to_predict(data: Data) -> Result<Dataset> {
    match data {
        Data::Graphs(dataset) => Ok(dataset),
        Data::Prices(_) => Err(Error::refused("the new files hold prices, not graphs")),
    }
}

impl Predictions {
    /// How the classifier was trained, how to read its decisions, and how far the new graphs resemble its own.
    pub fn summary(&self) -> Vec<Note> {
        let Classifier { training_set, model } = &*self.classifier;
        let decision = match &training_set.classes[..] {
            [first, second] => format!("above 0 means {}, below 0 means {}", second.name, first.name),
            _ => "the winning class's narrowest lead over another".into(),
        };
        let sized = |set: &Dataset| format!("{} ({})", set.name, counted(set.graphs.len(), "graph"));
        let mut notes = vec![
            Note::new("trained on", sized(&training_set.dataset)),
            Note::new("applied to", sized(&self.dataset)),
            Note::new(
                "chosen by cross-validation",
                format!("{} with {}", self.classifier.kernel().method(), model.parameters()),
            ),
            Note::new("decision", decision),
            self.labels.note(),
        ];
        let unlike = self.confidences.iter().filter(|confidence| confidence.unlike).count();
        notes.extend((unlike > 0).then(|| Note::warning("graphs unlike the training set", unlike)));
        notes.extend(self.agreement());
        notes
    }

    /// How often the prediction is the class that a new graph came with, where that is one of the training set's.
    fn agreement(&self) -> Option<Note> {
        let trained = &self.classifier.training_set.classes;
        let agrees = |(graph, prediction): (usize, &RawPrediction)| {
            let given = self.dataset.class_of(graph)?;
            let by_name = trained.iter().position(|class| class.name == given.name);
            Some(by_name? == prediction.class as usize)
        };
        let known = self.predictions.iter().enumerate().filter_map(agrees).collect_vec();
        let share = known.iter().filter(|&&agrees| agrees).count() as f64 / known.len() as f64;
        let value = || format!("{} of {}", percent(share), counted(known.len(), "graph"));
        (!known.is_empty()).then(|| Note::new("agreement with the classes given", value()))
    }

    /// `graph,class,decision,probability,similarity,unlike,name`, then `smiles` for molecules.
    pub fn table(&self, class_text: ClassText) -> Table<'_> {
        let names = NameColumns::of(&self.dataset).always_named();
        let rows = izip!(&self.dataset.records, &self.predictions, &self.confidences).map(
            move |(record, &prediction, confidence)| {
                let cells = vec![
                    record.number.into(),
                    class_text.of(self.classifier.class(prediction)),
                    prediction.decision.into(),
                    confidence.probability.into(),
                    confidence.similarity.into(),
                    usize::from(confidence.unlike).into(),
                ];
                names.row(cells, record)
            },
        );
        Table::new(names.header(["graph", "class", "decision", "probability", "similarity", "unlike"]), rows)
    }
}
