//! One method's score, looked at closely.

use serde::Serialize;

use super::{ClassTag, signed};
use crate::{
    app::classify::{Experiment, Score},
    base::{
        Note,
        format::{counted, grouped, percent},
    },
    kernel::Method,
    plot::{FigureData, SerialFigure, classify::ConfusionGrid},
};

const MAX_MISTAKES: usize = 300;
const MAX_CHOICES: usize = 4;

/// What lies behind a method's accuracy.
#[derive(Debug, Serialize)]
#[cfg_attr(feature = "bindings", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct ScoreDetails {
    /// The method.
    pub method: Method,
    /// Accuracy, balanced accuracy and, for two classes, ROC AUC.
    pub measures: Vec<Note>,
    /// The parameters chosen most often, each with its number of folds.
    pub choices: Vec<Note>,
    /// The confusion matrix.
    pub confusion: FigureData,
    /// The number of classes.
    pub classes: usize,
    /// The gap to each other method that has a score.
    pub gaps: Vec<AccuracyGap>,
    /// The graphs most often and most surely misclassified.
    pub mistakes: Vec<Mistake>,
    /// How many there are in all, in a sentence.
    pub mistake_count: String,
}

/// A method's lead over another.
#[derive(Debug, Serialize)]
#[cfg_attr(feature = "bindings", derive(tsify::Tsify))]
pub struct AccuracyGap {
    /// The other method.
    pub rival: Method,
    /// The lead in points, with its sign.
    pub points: String,
    /// The noise between folds, in points.
    pub noise: String,
    /// Whether the one is larger than the other.
    pub clear: bool,
    /// All of that with its p-value, in a sentence.
    pub sentence: String,
}

/// A misclassified graph.
#[derive(Debug, Serialize)]
#[cfg_attr(feature = "bindings", derive(tsify::Tsify))]
pub struct Mistake {
    /// Its number in the files.
    pub number: usize,
    /// What to call it.
    pub title: String,
    /// Its class.
    pub actual: ClassTag,
    /// The class that it was first taken for.
    pub predicted: ClassTag,
    /// The decision value then.
    pub decision: String,
    /// In how many repeats it was misclassified, where there are several.
    pub repeats: Option<String>,
}

impl Score {
    /// The details, with the gaps to those of `others` that are other methods.
    pub fn details(&self, others: &[Self]) -> ScoreDetails {
        let training_set = &self.experiment.training_set;
        let confusion = self.confusion();
        let mut measures = vec![
            Note::new("Accuracy", percent(self.outcome.accuracy().mean)),
            Note::new("Balanced accuracy", percent(confusion.balanced_accuracy())),
        ];
        measures.extend(self.roc_auc().map(|area| Note::new("ROC AUC", format!("{area:.3}"))));

        let mut choices = self.choices();
        if choices.len() > MAX_CHOICES {
            let rest = choices.split_off(MAX_CHOICES - 1);
            choices.push((counted(rest.len(), "other"), rest.iter().map(|choice| choice.1).sum()));
        }
        let grid = ConfusionGrid {
            classes: training_set.classes.iter().map(|class| class.title("class")).collect(),
            counts: confusion.rows().map(<[usize]>::to_vec).collect(),
        };
        let mistakes = self.mistakes();
        let ever = if self.outcome.predictions.len() > 1 { " in at least one repeat" } else { "" };
        let shown = if mistakes.len() > MAX_MISTAKES {
            format!(" These are the first {MAX_MISTAKES}.")
        } else {
            String::new()
        };
        ScoreDetails {
            method: self.method,
            measures,
            choices: choices
                .into_iter()
                .map(|(choice, folds)| Note::new(choice, counted(folds, "fold")))
                .collect(),
            confusion: grid.data(),
            classes: training_set.classes.len(),
            gaps: others
                .iter()
                .filter(|other| other.method != self.method)
                .map(|other| self.accuracy_gap(other))
                .collect(),
            mistake_count: format!(
                "{} of {}{ever}.{shown}",
                grouped(mistakes.len()),
                counted(training_set.indices.len(), "graph")
            ),
            mistakes: mistakes
                .iter()
                .take(MAX_MISTAKES)
                .map(|(graph, repeats)| self.mistake(*graph, repeats))
                .collect(),
        }
    }

    fn accuracy_gap(&self, other: &Self) -> AccuracyGap {
        let gap = self.gap(other);
        let points = format!("{:+.1}", 100.0 * gap.difference);
        AccuracyGap {
            rival: other.method,
            points: if points[1..] == *"0.0" { "0.0".into() } else { points.replace('-', "−") },
            noise: format!("±{:.1}", 100.0 * gap.noise),
            clear: gap.exceeds_noise(),
            sentence: self.compared_with(other),
        }
    }

    fn mistake(&self, graph: usize, repeats: &[usize]) -> Mistake {
        let Experiment { training_set, validation, .. } = &*self.experiment;
        let (prediction, all) = (self.outcome.predictions[repeats[0]][graph], validation.repeats.len());
        Mistake {
            number: training_set.dataset.records[graph].number,
            title: training_set.dataset.title_of(graph),
            actual: ClassTag::of(training_set, validation.classes()[graph]),
            predicted: ClassTag::of(training_set, prediction.class),
            decision: signed(prediction.decision),
            repeats: (all > 1).then(|| format!("{} of {all}", repeats.len())),
        }
    }
}
