use super::{
    fitted::Prediction,
    metrics::{Estimate, Metric},
    outcome::Outcome,
    regression::RegressionErrors,
    validation::Validation,
};
use crate::graph::Category;

/// The result of [`CrossValidation::evaluate`](crate::CrossValidation::evaluate).
#[derive(Clone, Debug)]
pub struct Evaluation {
    pub(super) validation: Validation,
    pub(super) outcome: Outcome,
    /// The index in the dataset of each graph that took part.
    pub(super) indices: Vec<usize>,
    pub(super) classes: Vec<Category>,
    pub(super) notes: Vec<String>,
}

impl Evaluation {
    /// The mean accuracy as a share of 1, or for a numeric target the mean RMSE. Its standard error is taken over
    /// the repeats, or over the folds if there is one repeat.
    pub fn score(&self) -> Estimate {
        self.outcome.score(self.validation.reported_metric())
    }

    /// The same for any metric, unless it does not suit the target and the learner.
    pub fn score_by(&self, metric: Metric) -> Option<Estimate> {
        metric.suits(self.validation.learner, &self.validation.targets).then(|| self.outcome.score(metric))
    }

    /// For a numeric target, the RMSE, the mean absolute error and R².
    pub fn regression_errors(&self) -> Option<RegressionErrors> {
        self.classes.is_empty().then(|| self.validation.regression_errors(&self.outcome))
    }

    /// For two classes, the mean area under the ROC curve of the folds.
    pub fn roc_auc(&self) -> Option<f64> {
        self.validation.roc_auc(&self.outcome)
    }

    /// For each repeat, the index in the dataset of each graph that took part, its fold, and its prediction when
    /// that fold was held out.
    pub fn held_out(&self) -> impl Iterator<Item = Vec<(usize, u32, Prediction)>> {
        self.validation.repeats.iter().zip(&self.outcome.predictions).map(|(folds, predictions)| {
            let rows = itertools::izip!(&self.indices, folds.of_graph(), predictions);
            rows.map(|(&graph, &fold, &raw)| (graph, fold, Prediction::new(raw, &self.classes))).collect()
        })
    }

    /// False if any fold was scored by an SVM whose solver stopped at its cap on steps.
    pub fn converged(&self) -> bool {
        self.outcome.capped_folds == 0
    }

    /// Which graphs were left out, and any change to the folds or the class weights, in sentences.
    pub fn notes(&self) -> &[String] {
        &self.notes
    }
}
