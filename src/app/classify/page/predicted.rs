use serde::Serialize;

use super::{ClassTag, signed};
use crate::{
    Result,
    app::classify::Predictions,
    base::{Note, format::grouped},
    model::RawPrediction,
    write::ClassText,
};

const MAX_ROWS: usize = 500;

/// A prediction, with its first rows.
#[derive(Debug, Serialize)]
#[cfg_attr(feature = "bindings", derive(tsify::Tsify))]
pub struct PredictionTable {
    /// The first graphs' predictions.
    pub rows: Vec<PredictedRow>,
    /// How it was made.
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
    /// The class.
    pub predicted: ClassTag,
    /// The decision value.
    pub decision: String,
}

impl Predictions {
    /// What the page shows of it.
    pub fn shown(&self) -> Result<PredictionTable> {
        let dataset = &self.dataset;
        let row = |(graph, prediction): (usize, &RawPrediction)| PredictedRow {
            number: dataset.records[graph].number,
            title: dataset.title_of(graph),
            predicted: ClassTag::of(&self.classifier.training_set, prediction.class),
            decision: signed(prediction.decision),
        };
        let cut = (self.predictions.len() > MAX_ROWS).then(|| {
            format!(
                "These are the first {MAX_ROWS} of {} graphs. Export gives them all.",
                grouped(self.predictions.len())
            )
        });
        let table = self.table(ClassText::Name);
        let table = table.with_constant("method", &self.classifier.kernel().method().to_string());
        let csv = table.with_constant("parameters", self.classifier.model.parameters()).into_csv()?;
        Ok(PredictionTable {
            rows: self.predictions.iter().enumerate().take(MAX_ROWS).map(row).collect(),
            summary: self.summary(),
            notes: self.classifier.cap_note().into_iter().chain(cut).collect(),
            reading: dataset.notes.clone(),
            csv: String::from_utf8_lossy(&csv).into(),
        })
    }
}
