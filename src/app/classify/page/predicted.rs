use serde::Serialize;

use super::{ClassTag, signed};
use crate::{
    Result,
    app::classify::{Predictions, TrainedModel},
    base::{
        Note,
        format::{grouped, rounded},
    },
    graph::Dataset,
    model::{Confidence, RawPrediction},
    write::ClassText,
};

const MAX_ROWS: usize = 500;

/// The predictions for a set of new graphs: the first rows, notes, and all of them as CSV.
#[derive(Debug, Serialize)]
#[cfg_attr(feature = "bindings", derive(tsify::Tsify))]
pub struct PredictionTable {
    /// The first graphs' predictions.
    pub rows: Vec<PredictedRow>,
    /// How the model was trained, and how to read its output.
    pub summary: Vec<Note>,
    /// What else a reader should know.
    pub notes: Vec<String>,
    /// What the reader noted of the graphs, such as rows that it could not read.
    pub reading: Vec<Note>,
    /// Every prediction, as CSV.
    pub csv: String,
}

/// The prediction for one new graph.
#[derive(Debug, Serialize)]
#[cfg_attr(feature = "bindings", derive(tsify::Tsify))]
pub struct PredictedRow {
    /// Its number in its files.
    pub number: usize,
    /// What to call it.
    pub title: String,
    /// Its SMILES, by which it can be read again.
    pub smiles: Option<String>,
    /// The class, unless a number is predicted.
    pub predicted: Option<ClassTag>,
    /// The decision value, or the predicted number.
    pub decision: String,
    /// The class's probability, or the number's interval.
    pub confidence: String,
    /// Its most similar training graph's title, and their similarity.
    pub nearest: (String, String),
    /// Whether it is unlike the training set.
    pub unlike: bool,
}

impl TrainedModel {
    /// The prediction for one graph of a dataset, in words.
    pub fn row(
        &self,
        dataset: &Dataset,
        graph: usize,
        prediction: RawPrediction,
        confidence: &Confidence,
    ) -> PredictedRow {
        let (predicted, decision, confidence_text) = match confidence.interval {
            Some([low, high]) => {
                // The interval's width decides how many digits mean anything.
                let width = high - low;
                let text = |value: f64| match (1e-3..1e3).contains(&width) {
                    true => format!("{value:.*}", (2.0 - width.log10().floor()) as usize).replace('-', "−"),
                    false => rounded(value, 4),
                };
                (None, text(prediction.decision), format!("{} to {}", text(low), text(high)))
            }
            None => {
                let probability = match 100.0 * confidence.probability.unwrap_or_default() {
                    99.5.. => "over 99%".into(),
                    percent => format!("{percent:.0}%"),
                };
                (
                    Some(ClassTag::of(&self.training_set, prediction.class)),
                    signed(prediction.decision),
                    probability,
                )
            }
        };
        let (nearest, similarity) = confidence.nearest[0];
        PredictedRow {
            number: dataset.records[graph].number,
            title: dataset.title_of(graph),
            smiles: dataset.records[graph].smiles.clone(),
            predicted,
            decision,
            confidence: confidence_text,
            nearest: (self.training_set.dataset.title_of(nearest), format!("{similarity:.2}")),
            unlike: confidence.unlike,
        }
    }
}

impl Predictions {
    /// The table and notes that the page shows.
    pub fn shown(&self) -> Result<PredictionTable> {
        let dataset = &self.dataset;
        let row = |(graph, &prediction): (usize, &RawPrediction)| {
            self.trained.row(dataset, graph, prediction, &self.confidences[graph])
        };
        let cut = (self.predictions.len() > MAX_ROWS).then(|| {
            format!(
                "These are the first {MAX_ROWS} of {} graphs. Export gives them all.",
                grouped(self.predictions.len())
            )
        });
        let table = self.table(ClassText::Name);
        let table = table.with_constant("method", &self.trained.kernel().method().to_string());
        let csv = table.with_constant("parameters", self.trained.model.parameters()).into_csv()?;
        Ok(PredictionTable {
            rows: self.predictions.iter().enumerate().take(MAX_ROWS).map(row).collect(),
            summary: self.summary(),
            notes: self.trained.cap_note().into_iter().chain(cut).collect(),
            reading: dataset.notes.clone(),
            csv: String::from_utf8_lossy(&csv).into(),
        })
    }
}
