//! The details of one method's score: its measures, its gaps to other methods and its errors.

use itertools::{Itertools, izip};
use serde::Serialize;

use super::{ClassTag, signed};
use crate::{
    app::classify::{Experiment, Score},
    base::{
        Note,
        format::{counted, grouped, percent, rounded},
    },
    kernel::Method,
    model::RegressionErrors,
    plot::{
        FigureData, SerialFigure,
        classify::{ConfusionGrid, ParityPlot, ParityPoint, RocCurve},
    },
};

const MAX_MISTAKES: usize = 300;
const MAX_MISSES: usize = 50;
const MAX_CHOICES: usize = 4;

/// What lies behind a method's score.
#[derive(Debug, Serialize)]
#[cfg_attr(feature = "bindings", derive(tsify::Tsify))]
pub struct ScoreDetails {
    pub method: Method,
    pub measures: Vec<ScoreMeasure>,
    /// The parameters chosen most often, each with its number of folds.
    pub choices: Vec<Note>,
    /// The gap to each other method that has a score.
    pub gaps: Vec<MethodGap>,
    /// Set for classification. For regression, `values` is set instead.
    pub classes: Option<ClassDetails>,
    pub values: Option<ValueDetails>,
}

/// One way to measure the held-out predictions.
#[derive(Debug, Serialize)]
#[cfg_attr(feature = "bindings", derive(tsify::Tsify))]
pub struct ScoreMeasure {
    pub name: &'static str,
    pub value: String,
    /// The same measure of always predicting the mean.
    pub baseline: Option<String>,
}

#[derive(Debug, Serialize)]
#[cfg_attr(feature = "bindings", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct ClassDetails {
    /// The number of classes.
    pub count: usize,
    pub confusion: FigureData,
    /// How many repeats the confusion matrix sums.
    pub repeats: usize,
    /// The ROC curve, where there are two classes, with the name of the positive one.
    pub roc: Option<(FigureData, String)>,
    /// The graphs most often and most surely misclassified.
    pub mistakes: Vec<Mistake>,
    /// The total number of misclassified graphs, in a sentence.
    pub mistake_count: String,
}

#[derive(Debug, Serialize)]
#[cfg_attr(feature = "bindings", derive(tsify::Tsify))]
pub struct ValueDetails {
    /// Predicted against measured.
    pub parity: FigureData,
    /// The graphs with the largest errors, the worst first.
    pub misses: Vec<Miss>,
}

/// A method's lead over another.
#[derive(Debug, Serialize)]
#[cfg_attr(feature = "bindings", derive(tsify::Tsify))]
pub struct MethodGap {
    pub rival: Method,
    /// The lead with its sign, in points of accuracy or in RMSE.
    pub lead: String,
    /// The noise between folds, in the same unit.
    pub noise: String,
    /// Whether the size of the lead exceeds the noise.
    pub clear: bool,
    /// The lead, the noise and the p-value, in a sentence.
    pub sentence: String,
}

/// A misclassified graph.
#[derive(Debug, Serialize)]
#[cfg_attr(feature = "bindings", derive(tsify::Tsify))]
pub struct Mistake {
    /// Its number in the files.
    pub number: usize,
    pub title: String,
    pub actual: ClassTag,
    /// The predicted class in the first repeat that misclassified it.
    pub predicted: ClassTag,
    /// The decision value in that repeat.
    pub decision: String,
    /// In how many repeats it was misclassified, where there are several.
    pub repeats: Option<String>,
}

/// A graph whose value was predicted badly.
#[derive(Debug, Serialize)]
#[cfg_attr(feature = "bindings", derive(tsify::Tsify))]
pub struct Miss {
    /// Its number in the files.
    pub number: u32,
    pub title: String,
    pub measured: String,
    pub predicted: String,
}

impl Score {
    /// The details, with the gaps to those of `others` that are other methods.
    pub fn details(&self, others: &[Self]) -> ScoreDetails {
        let mut choices = self.choices();
        if choices.len() > MAX_CHOICES {
            let rest = choices.split_off(MAX_CHOICES - 1);
            choices.push((counted(rest.len(), "other"), rest.iter().map(|choice| choice.1).sum()));
        }
        let has_values = self.experiment.training_set.has_values();
        ScoreDetails {
            method: self.method,
            measures: if has_values { self.value_measures() } else { self.class_measures() },
            choices: choices
                .into_iter()
                .map(|(choice, folds)| Note::new(choice, counted(folds, "fold")))
                .collect(),
            gaps: others
                .iter()
                .filter(|other| other.method != self.method)
                .map(|other| self.method_gap(other))
                .collect(),
            classes: (!has_values).then(|| self.class_details()),
            values: has_values.then(|| self.value_details()),
        }
    }

    fn class_measures(&self) -> Vec<ScoreMeasure> {
        let measures = [
            Some(("Accuracy", percent(self.estimate().mean))),
            Some(("Balanced accuracy", percent(self.confusion().balanced_accuracy()))),
            self.roc_auc().map(|area| ("ROC AUC", format!("{area:.3}"))),
        ];
        measures
            .into_iter()
            .flatten()
            .map(|(name, value)| ScoreMeasure { name, value, baseline: None })
            .collect()
    }

    fn value_measures(&self) -> Vec<ScoreMeasure> {
        let validation = &self.experiment.validation;
        let texts = |RegressionErrors { rmse, mae, r2 }| {
            [
                rounded(rmse, 3),
                rounded(mae, 3),
                r2.map_or("–".into(), |r2| format!("{r2:.3}").replace('-', "−")),
            ]
        };
        let [own, of_mean] =
            [validation.regression_errors(&self.outcome), validation.errors_of_the_mean()].map(texts);
        let measure = |(name, value, baseline)| ScoreMeasure { name, value, baseline: Some(baseline) };
        izip!(["RMSE", "Mean absolute error", "R²"], own, of_mean).map(measure).collect()
    }

    fn class_details(&self) -> ClassDetails {
        let Experiment { training_set, validation, .. } = &*self.experiment;
        let names = training_set.classes.iter().map(|class| class.title("class")).collect_vec();
        let repeats = validation.repeats.len();
        let roc =
            validation.roc_curve(&self.outcome).map(|rates| RocCurve { positive: names[1].clone(), rates });
        let mistakes = self.mistakes();
        let ever = if repeats > 1 { " in at least one repeat" } else { "" };
        let shown = if mistakes.len() > MAX_MISTAKES {
            format!(" These are the first {MAX_MISTAKES}.")
        } else {
            String::new()
        };
        let counts = self.confusion().rows().map(<[usize]>::to_vec).collect();
        ClassDetails {
            count: names.len(),
            confusion: ConfusionGrid { classes: names, counts, repeats }.data(),
            repeats,
            roc: roc.map(|roc| (roc.data(), roc.positive)),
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

    fn value_details(&self) -> ValueDetails {
        let Experiment { training_set, validation, .. } = &*self.experiment;
        let dataset = &training_set.dataset;
        let point = |(graph, &measured, predicted): (usize, &f64, f64)| ParityPoint {
            number: dataset.records[graph].number as u32,
            title: dataset.title_of(graph),
            measured,
            predicted,
        };
        let points =
            izip!(0.., validation.targets.values(), self.predicted_values()).map(point).collect_vec();
        let error = |point: &ParityPoint| (point.predicted - point.measured).abs();
        let miss = |point: &ParityPoint| Miss {
            number: point.number,
            title: point.title.clone(),
            measured: rounded(point.measured, 3),
            predicted: rounded(point.predicted, 3),
        };
        let misses =
            points.iter().k_largest_by(MAX_MISSES, |a, b| error(a).total_cmp(&error(b))).map(miss).collect();
        ValueDetails { parity: ParityPlot { target: dataset.target_name().into(), points }.data(), misses }
    }

    fn method_gap(&self, other: &Self) -> MethodGap {
        let gap = self.gap(other);
        let size = self.gap_text(gap.difference.abs());
        let sign = if size == self.gap_text(0.0) {
            ""
        } else if gap.difference < 0.0 {
            "−"
        } else {
            "+"
        };
        MethodGap {
            rival: other.method,
            lead: format!("{sign}{size}"),
            noise: format!("±{}", self.gap_text(gap.noise)),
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
