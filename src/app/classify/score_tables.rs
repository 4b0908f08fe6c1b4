//! Scores as the tables that the command line prints and the page exports.

use itertools::Itertools;

use super::{experiment::Experiment, score::Score};
use crate::write::{Cell, ClassText, NameColumns, Table};

impl Score {
    /// A row for each of some scores of one experiment.
    pub fn table(scores: &[Self], details: bool) -> Table<'static> {
        match scores.iter().any(|score| score.experiment.training_set.has_values()) {
            true => Self::error_table(scores, details),
            false => Self::accuracy_table(scores, details),
        }
    }

    /// `method,accuracy,std_error` in percent, and with `details` the other measures of each.
    fn accuracy_table(scores: &[Self], details: bool) -> Table<'static> {
        const COLUMNS: [&str; 12] = [
            "method",
            "accuracy",
            "std_error",
            "protocol",
            "balanced_accuracy",
            "roc_auc",
            "majority_rate",
            "parameters",
            "capped_folds",
            "p_value",
            "published",
            "published_std_error",
        ];
        let width = if details { COLUMNS.len() } else { 3 };
        let row = |score: &Self| {
            let (accuracy, published) = (score.estimate(), score.published());
            let cells: [Cell; COLUMNS.len()] = [
                score.method.to_string().into(),
                in_percent(accuracy.mean).into(),
                in_percent(accuracy.std_error).into(),
                score.protocol.to_string().into(),
                in_percent(score.confusion().balanced_accuracy()).into(),
                score.roc_auc().map(four_decimals).into(),
                in_percent(score.experiment.validation.majority_rate()).into(),
                score.choices().swap_remove(0).0.into(),
                score.outcome.capped_folds.into(),
                score.p_value_among(scores).into(),
                published.map(|figure| in_percent(figure.mean)).into(),
                published.map(|figure| in_percent(figure.std_error)).into(),
            ];
            cells[..width].to_vec()
        };
        Table::new(&COLUMNS[..width], scores.iter().map(row).collect_vec())
    }

    /// `method,rmse,std_error,mae,r2`, and with `details` how each was reached.
    fn error_table(scores: &[Self], details: bool) -> Table<'static> {
        const COLUMNS: [&str; 9] =
            ["method", "rmse", "std_error", "mae", "r2", "protocol", "rmse_of_mean", "parameters", "p_value"];
        let width = if details { COLUMNS.len() } else { 5 };
        let row = |score: &Self| {
            let validation = &score.experiment.validation;
            let (rmse, errors) = (score.estimate(), validation.regression_errors(&score.outcome));
            let cells: [Cell; COLUMNS.len()] = [
                score.method.to_string().into(),
                five_digits(rmse.mean).into(),
                five_digits(rmse.std_error).into(),
                five_digits(errors.mae).into(),
                errors.r2.map(four_decimals).into(),
                score.protocol.to_string().into(),
                five_digits(validation.baseline()).into(),
                score.choices().swap_remove(0).0.into(),
                score.p_value_among(scores).into(),
            ];
            cells[..width].to_vec()
        };
        Table::new(&COLUMNS[..width], scores.iter().map(row).collect_vec())
    }

    /// The p-value of its gap to the first method under the same protocol, unless it is that one.
    fn p_value_among(&self, scores: &[Self]) -> Option<f64> {
        let first = scores.iter().find(|other| other.protocol == self.protocol)?;
        (first.method != self.method).then(|| four_decimals(self.gap(first).p_value))
    }

    /// The prediction for each held-out graph: `method,repeat,fold,graph`, then `class,predicted,decision` or
    /// `value,predicted,residual`, then `parameters,protocol`.
    pub fn prediction_table(scores: Vec<Self>, class_text: ClassText) -> Table<'static> {
        let training_set = scores.first().map(|score| &score.experiment.training_set);
        let names = training_set.map(|set| NameColumns::of(&set.dataset)).unwrap_or_default();
        let outcome = match training_set.is_some_and(|set| set.has_values()) {
            true => ["value", "predicted", "residual"],
            false => ["class", "predicted", "decision"],
        };
        let rows = scores.into_iter().flat_map(move |score| {
            score.experiment.repeats_by_graphs().map(move |(repeat, graph)| {
                let Experiment { training_set, validation, .. } = &*score.experiment;
                let fold = validation.repeats[repeat].of_graph()[graph] as usize;
                let (record, prediction) =
                    (&training_set.dataset.records[graph], score.outcome.predictions[repeat][graph]);
                let class_cell = |class: u32| class_text.of(&training_set.classes[class as usize]);
                let mut cells = vec![
                    score.method.to_string().into(),
                    (repeat + 1).into(),
                    (fold + 1).into(),
                    record.number.into(),
                ];
                cells.extend(match record.value() {
                    Some(value) => [value, prediction.decision, prediction.decision - value].map(Cell::from),
                    None => [
                        class_cell(validation.classes()[graph]),
                        class_cell(prediction.class),
                        prediction.decision.into(),
                    ],
                });
                cells.push(score.describe(score.outcome.chosen[repeat][fold]).into());
                cells.push(score.protocol.to_string().into());
                names.row(cells, record)
            })
        });
        Table::new(
            names.header(
                [&["method", "repeat", "fold", "graph"], &outcome[..], &["parameters", "protocol"]].concat(),
            ),
            rows,
        )
    }
}

fn four_decimals(value: f64) -> f64 {
    (value * 1e4).round() / 1e4
}

/// A share of one in percent, to two decimals.
fn in_percent(share: f64) -> f64 {
    (share * 1e4).round() / 100.0
}

fn five_digits(value: f64) -> f64 {
    format!("{value:.4e}").parse().unwrap_or(value)
}

impl Experiment {
    /// A score or its error as a table gives it: in percent, or in the target's own unit.
    pub(super) fn exported(&self, score: f64) -> f64 {
        if self.training_set.has_values() { five_digits(score) } else { in_percent(score) }
    }
}
