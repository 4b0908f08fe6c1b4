use itertools::Itertools;
use serde::{Deserialize, Serialize};

use super::{
    confidence::{Calibration, Confidence, similarity},
    predictor::Predictor,
    svm::Svm,
    targets::RawPrediction,
    training_set::TrainingSet,
};
use crate::{
    Error, Result,
    exec::{Executor, run_blocking},
    graph::{Category, Dataset},
    kernel::{FittedKernel, GraphKernel, rows},
};

/// How many kernel values are held at once while predicting.
const VALUES_PER_BATCH: usize = 4_000_000;
/// How many of its nearest training graphs a prediction names.
const NEAREST: usize = 3;

/// What a model predicts for one graph.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Prediction {
    /// One of the training set's classes.
    Class {
        /// The class's name.
        name: String,
        /// With two classes, positive for the second and negative for the first. With more, the predicted
        /// class's smallest lead over another.
        decision: f64,
    },
    /// A number.
    Value(f64),
}

impl Prediction {
    /// `classes` is empty for a numeric target.
    pub(super) fn new(RawPrediction { class, decision }: RawPrediction, classes: &[Category]) -> Self {
        match classes.get(class as usize) {
            Some(class) => Self::Class { name: class.name.clone(), decision },
            None => Self::Value(decision),
        }
    }
}

/// A trained learner with its kernel.
///
/// ```
/// use lsek::{CrossValidation, GraphKernel, Learner, Prediction};
///
/// let mutag = lsek::read_graphs(["www/samples/MUTAG.zip"])?;
/// let training = mutag.subset(&(1..188).collect::<Vec<_>>());
/// let model = CrossValidation::new(Learner::Svm).fit(&GraphKernel::default(), &training)?;
/// let predictions = model.predict(&mutag.subset(&[0]))?;
/// assert!(matches!(&predictions[0], Prediction::Class { name, .. } if name == "mutagenic"));
/// # Ok::<(), lsek::Error>(())
/// ```
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Model {
    pub(crate) kernel: FittedKernel,
    pub(crate) learnt: Learnt,
    /// Empty for a numeric target.
    pub(super) classes: Vec<Category>,
}

/// What training found. With the training graphs, it is all that a model needs.
///
/// Saved models hold it as it is serialised, so a change to its fields needs a new format for those.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Learnt {
    /// The kernel, with the parameter that cross-validation chose.
    pub kernel: GraphKernel,
    /// The chosen parameters in words.
    pub parameters: String,
    pub predictor: Predictor,
    pub calibration: Calibration,
}

impl Learnt {
    /// The model again, given the graphs that it was trained on. Only their features are computed.
    pub async fn restore(self, executor: &Executor, training_set: &TrainingSet) -> Result<Model> {
        if !self.predictor.fits(training_set.indices.len(), training_set.classes.len()) {
            return Err(Error::InvalidData("the model's coefficients do not fit its training graphs".into()));
        }
        let kernel = self.kernel.fit_on(executor, &training_set.dataset, &training_set.features).await?;
        Ok(Model { kernel, learnt: self, classes: training_set.classes.clone() })
    }
}

impl Model {
    /// The class or value of each new graph. Their labels are matched with the training set's by name.
    pub fn predict(&self, new: &Dataset) -> Result<Vec<Prediction>> {
        Ok(self.predict_with_confidence(new)?.into_iter().map(|(prediction, _)| prediction).collect())
    }

    /// The same, with how far each prediction can be trusted.
    pub fn predict_with_confidence(&self, new: &Dataset) -> Result<Vec<(Prediction, Confidence)>> {
        let raw = run_blocking(async |executor| self.predict_on(executor, new).await)?;
        Ok(raw
            .into_iter()
            .map(|(raw, confidence)| (Prediction::new(raw, &self.classes), confidence))
            .collect())
    }

    /// The kernel, fitted with the parameter that cross-validation chose.
    pub fn kernel(&self) -> &FittedKernel {
        &self.kernel
    }

    /// The parameters that cross-validation chose, such as `C = 10, γ × 4`.
    pub fn parameters(&self) -> &str {
        &self.learnt.parameters
    }

    /// False if the SVM's solver stopped at its cap on steps, which makes its decisions approximate.
    pub fn converged(&self) -> bool {
        !self.svm().is_some_and(Svm::capped)
    }

    pub(crate) fn svm(&self) -> Option<&Svm> {
        if let Predictor::Svm(svm) = &self.learnt.predictor { Some(svm) } else { None }
    }

    pub(crate) async fn predict_on(
        &self,
        executor: &Executor,
        new: &Dataset,
    ) -> Result<Vec<(RawPrediction, Confidence)>> {
        let FittedKernel { embedding, index } = &self.kernel;
        let vectors = embedding.transform(executor, new).await?;
        let (graphs, batch) = (vectors.graph_count(), VALUES_PER_BATCH / index.size());
        let (diagonal, has_unseen) = (index.diagonal(), embedding.vocabulary().has_unseen(new)?);
        let mut predictions = Vec::with_capacity(graphs);
        for first in (0..graphs).step_by(batch) {
            let rows =
                rows::against(executor, index, &vectors.select(first..graphs.min(first + batch))).await?;
            for (offset, row) in rows.values().chunks(index.size()).enumerate() {
                predictions.push(self.predict_row(
                    row,
                    index.self_value(&vectors, first + offset),
                    &diagonal,
                    has_unseen[first + offset],
                ));
            }
        }
        Ok(predictions)
    }

    /// `own` is the graph's kernel value with itself, and `diagonal` holds those of the training graphs.
    pub(crate) fn predict_row(
        &self,
        row: &[f64],
        own: f64,
        diagonal: &[f64],
        has_unseen_label: bool,
    ) -> (RawPrediction, Confidence) {
        let similarities = row.iter().zip(diagonal).map(|(&value, &other)| similarity(value, own, other));
        let nearest =
            similarities.enumerate().k_smallest_by(NEAREST, |a, b| b.1.total_cmp(&a.1).then(a.0.cmp(&b.0)));
        let prediction = self.learnt.predictor.predict(row);
        (prediction, self.learnt.calibration.confidence(prediction, nearest.collect(), has_unseen_label))
    }
}
