//! A model trained on a whole training set, and its predictions for new graphs.

use std::sync::Arc;

use itertools::{Itertools, izip};

use crate::{
    Result,
    base::{
        Note,
        format::{counted, percent, rounded},
    },
    exec::Executor,
    graph::{Category, Dataset},
    kernel::{GraphKernel, LabelMatch},
    model::{Confidence, Model, RawPrediction, TrainingSet},
    write::{Cell, ClassText, NameColumns, Table},
};

/// A model with the graphs that it was trained on.
pub struct TrainedModel {
    pub training_set: Arc<TrainingSet>,
    pub model: Model,
}

/// A model's predictions for some graphs.
pub struct Predictions {
    pub trained: Arc<TrainedModel>,
    pub dataset: Dataset,
    /// How the graphs' labels matched the training set's.
    pub labels: LabelMatch,
    pub predictions: Vec<RawPrediction>,
    pub confidences: Vec<Confidence>,
}

impl TrainedModel {
    /// The method and its features, with any parameter that cross-validation chose.
    pub fn kernel(&self) -> &GraphKernel {
        &self.model.learnt.kernel
    }

    /// What to say if the solver stopped short of the optimum.
    pub fn cap_note(&self) -> Option<String> {
        (!self.model.converged())
            .then(|| "The solver stopped at its cap on steps, so decisions are approximate.".into())
    }

    pub fn class(&self, prediction: RawPrediction) -> &Category {
        &self.training_set.classes[prediction.class as usize]
    }

    /// What it was trained on, and with which parameters.
    pub fn summary(&self) -> Vec<Note> {
        let training = &self.training_set.dataset;
        let mut notes = vec![Note::new("trained on", sized(training))];
        notes.extend(self.training_set.has_values().then(|| Note::new("target", training.target_name())));
        notes.push(Note::new(
            "chosen by cross-validation",
            format!("{} with {}", self.kernel().method(), self.model.parameters()),
        ));
        notes
    }

    pub async fn predict(self: Arc<Self>, executor: &Executor, dataset: Dataset) -> Result<Predictions> {
        let labels = LabelMatch::new(&self.training_set.dataset, &dataset)?;
        let (predictions, confidences) = self.model.predict_on(executor, &dataset).await?.into_iter().unzip();
        executor.finished("classify");
        Ok(Predictions { trained: self, dataset, labels, predictions, confidences })
    }
}

fn sized(set: &Dataset) -> String {
    format!("{} ({})", set.name, counted(set.graphs.len(), "graph"))
}

impl Predictions {
    /// How the model was trained, how to read its output, and how far the new graphs resemble its own.
    pub fn summary(&self) -> Vec<Note> {
        let mut notes = self.trained.summary();
        notes.insert(1, Note::new("applied to", sized(&self.dataset)));
        notes.push(match &self.trained.training_set.classes[..] {
            [] => Note::new("interval", "it held 90% of the training graphs' values when they were held out"),
            [first, second] => {
                Note::new("decision", format!("above 0 means {}, below 0 means {}", second.name, first.name))
            }
            _ => Note::new("decision", "the winning class's narrowest lead over another"),
        });
        notes.push(self.labels.note());
        let unlike = self.confidences.iter().filter(|confidence| confidence.unlike).count();
        notes.extend((unlike > 0).then(|| Note::warning("graphs unlike the training set", unlike)));
        notes.extend(if self.trained.training_set.has_values() { self.error() } else { self.agreement() });
        notes
    }

    /// How often the prediction is the class that a new graph came with, where that is one of the training set's.
    fn agreement(&self) -> Option<Note> {
        let trained = &self.trained.training_set.classes;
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

    /// How far the predictions lie from the values that the new graphs came with.
    fn error(&self) -> Option<Note> {
        let pairs = self.dataset.records.iter().zip(&self.predictions);
        let squares = pairs
            .filter_map(|(record, prediction)| Some((record.value()? - prediction.decision).powi(2)))
            .collect_vec();
        let rmse = (squares.iter().sum::<f64>() / squares.len() as f64).sqrt();
        let value = || format!("{} over {}", rounded(rmse, 3), counted(squares.len(), "graph"));
        (!squares.is_empty()).then(|| Note::new("RMSE against the values given", value()))
    }

    /// `graph,class,decision,probability` or `graph,value,low,high`; then `similarity,unlike,name`, `smiles` for
    /// molecules, and the numbers of the `nearest` training graphs.
    pub fn table(&self, class_text: ClassText) -> Table<'_> {
        let training_set = &self.trained.training_set;
        let names = NameColumns::of(&self.dataset).always_named();
        let rows = izip!(&self.dataset.records, &self.predictions, &self.confidences).map(
            move |(record, &prediction, confidence)| {
                let outcome: [Cell; 3] = match confidence.interval {
                    Some([low, high]) => [prediction.decision, low, high].map(Cell::from),
                    None => [
                        class_text.of(self.trained.class(prediction)),
                        prediction.decision.into(),
                        confidence.probability.into(),
                    ],
                };
                let trust = [confidence.similarity.into(), usize::from(confidence.unlike).into()];
                let mut cells = names
                    .row([record.number.into()].into_iter().chain(outcome).chain(trust).collect(), record);
                cells.push(
                    confidence
                        .nearest
                        .iter()
                        .map(|&(graph, _)| training_set.dataset.records[graph].number)
                        .join(" ")
                        .into(),
                );
                cells
            },
        );
        let outcome = if training_set.has_values() {
            ["value", "low", "high"]
        } else {
            ["class", "decision", "probability"]
        };
        let mut header = names.header([&["graph"], &outcome[..], &["similarity", "unlike"]].concat());
        header.push("nearest".into());
        Table::new(header, rows)
    }
}
