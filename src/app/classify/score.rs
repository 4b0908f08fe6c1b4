use std::{cmp::Reverse, rc::Rc, sync::Arc};

use itertools::Itertools;

use super::{experiment::Experiment, published::published};
use crate::{
    Result,
    app::Settings,
    base::format::counted,
    exec::Executor,
    kernel::{KernelVariant, Method},
    model::{Confusion, Estimate, GridPoint, Metric, Outcome, ScoreGap},
    settings::Protocol,
    write::{Cell, ClassText, NameColumns, Table},
};

/// How one method did in an experiment.
#[derive(Clone)]
pub struct Score {
    /// The graphs and folds.
    pub experiment: Arc<Experiment>,
    /// The method.
    pub method: Method,
    /// How its parameters were chosen.
    pub protocol: Protocol,
    /// The kernels tried, which [`GridPoint::kernel`] counts.
    pub variants: Vec<KernelVariant>,
    /// The predictions, accuracies and choices.
    pub outcome: Rc<Outcome>,
}

impl Experiment {
    /// Scores the method of the settings under their protocol. Trials made before are not made again.
    pub async fn score(self: &Arc<Self>, executor: &Executor, settings: &Settings) -> Result<Score> {
        let outcome = self.outcome(executor, settings, &settings.features.method.to_string()).await?;
        executor.finished("classify");
        Ok(Score::new(self, settings, outcome))
    }

    /// The score for these settings, if it has been computed.
    pub fn known(self: &Arc<Self>, settings: &Settings) -> Option<Score> {
        Some(Score::new(self, settings, self.known_outcome(settings)?))
    }
}

impl Score {
    fn new(experiment: &Arc<Experiment>, settings: &Settings, outcome: Rc<Outcome>) -> Self {
        Self {
            experiment: Arc::clone(experiment),
            method: settings.features.method,
            protocol: settings.classify.protocol,
            variants: KernelVariant::all(&settings.graph_kernel()),
            outcome,
        }
    }

    /// The confusion matrix, summed over repeats.
    pub fn confusion(&self) -> Confusion {
        self.experiment.validation.confusion(&self.outcome)
    }

    /// The area under the ROC curve, where there are two classes.
    pub fn roc_auc(&self) -> Option<f64> {
        self.experiment.validation.roc_auc(&self.outcome)
    }

    /// The paper's figure for this method, if the graphs are one of its four sets.
    pub fn published(&self) -> Option<Estimate> {
        let dataset = &self.experiment.training_set.dataset;
        published(&dataset.name, dataset.graphs.len(), self.method)
    }

    /// Each choice of parameters in words, with the number of folds that made it, most frequent first.
    pub fn choices(&self) -> Vec<(String, usize)> {
        let counts = self.outcome.chosen.iter().flatten().sorted().dedup_with_count();
        let ranked = counts.sorted_by_key(|&(folds, _)| Reverse(folds));
        ranked.map(|(folds, &point)| (self.describe(point), folds)).collect()
    }

    /// Each graph that was ever misclassified, by its index in the training set, with the repeats in which it was.
    /// The most often and most surely mistaken come first.
    pub fn mistakes(&self) -> Vec<(usize, Vec<usize>)> {
        let predictions = &self.outcome.predictions;
        let wrong_in = |(graph, &class): (usize, &u32)| {
            (graph, predictions.iter().positions(|of_repeat| of_repeat[graph].class != class).collect_vec())
        };
        let confidence =
            |(graph, repeats): &(usize, Vec<usize>)| predictions[repeats[0]][*graph].decision.abs();
        let all = self.experiment.validation.classes().iter().enumerate().map(wrong_in);
        let mistaken = all.filter(|(_, repeats)| !repeats.is_empty());
        mistaken
            .sorted_by(|a, b| b.1.len().cmp(&a.1.len()).then(confidence(b).total_cmp(&confidence(a))))
            .collect()
    }

    /// What to say if the solver ever stopped short of the optimum.
    pub fn cap_note(&self) -> Option<String> {
        let Outcome { capped_share, capped_folds, .. } = *self.outcome;
        (capped_share > 0.0).then(|| {
            let effect = match capped_folds {
                0 => "None of them was chosen".into(),
                folds => {
                    format!("Such an SVM scored {}, so the accuracy is approximate", counted(folds, "fold"))
                }
            };
            let (method, share) = (self.method, (100.0 * capped_share).ceil());
            format!(
                "The solver stopped at its cap on steps in {share}% of the SVMs tried for {method}. {effect}."
            )
        })
    }

    /// This method's lead over another in the same experiment.
    pub fn gap(&self, other: &Self) -> ScoreGap {
        ScoreGap::between(&self.outcome.by_fold(Metric::Accuracy), &other.outcome.by_fold(Metric::Accuracy))
    }

    /// Whether the gap to another method is larger than the noise between folds, in a sentence.
    pub fn compared_with(&self, other: &Self) -> String {
        let gap = self.gap(other);
        let (ahead, behind) = if gap.difference >= 0.0 { (self, other) } else { (other, self) };
        let (points, noise) = (100.0 * gap.difference.abs(), 100.0 * gap.noise);
        let p = if gap.p_value < 0.001 { "p < 0.001".into() } else { format!("p = {:.3}", gap.p_value) };
        let relation = if gap.exceeds_noise() { "more than" } else { "within" };
        match points < 0.05 {
            true => format!("{} and {} are level.", self.method, other.method),
            false => format!(
                "{} leads {} by {points:.1} points, which is {relation} the noise between folds (±{noise:.1}, {p}).",
                ahead.method, behind.method
            ),
        }
    }

    /// `method,accuracy,std_error` in percent, and with `details` the other measures of each.
    /// `p_value` is that of the gap to the first method under the same protocol.
    pub fn table(scores: &[Self], details: bool) -> Table<'static> {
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
            let (accuracy, published) = (score.outcome.accuracy(), score.published());
            let first = scores.iter().find(|other| other.protocol == score.protocol);
            let rival = first.filter(|first| first.method != score.method);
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
                rival.map(|rival| four_decimals(score.gap(rival).p_value)).into(),
                published.map(|figure| in_percent(figure.mean)).into(),
                published.map(|figure| in_percent(figure.std_error)).into(),
            ];
            cells[..width].to_vec()
        };
        Table::new(&COLUMNS[..width], scores.iter().map(row).collect_vec())
    }

    /// `method,repeat,fold,graph,class,predicted,decision,parameters,protocol`, for each held-out graph.
    pub fn prediction_table(scores: Vec<Self>, class_text: ClassText) -> Table<'static> {
        let names = scores
            .first()
            .map(|score| NameColumns::of(&score.experiment.training_set.dataset))
            .unwrap_or_default();
        let rows = scores.into_iter().flat_map(move |score| {
            score.experiment.repeats_by_graphs().map(move |(repeat, graph)| {
                let Experiment { training_set, validation, .. } = &*score.experiment;
                let fold = validation.repeats[repeat].of_graph()[graph] as usize;
                let prediction = score.outcome.predictions[repeat][graph];
                let class_cell = |class: u32| class_text.of(&training_set.classes[class as usize]);
                let cells = vec![
                    score.method.to_string().into(),
                    (repeat + 1).into(),
                    (fold + 1).into(),
                    training_set.dataset.records[graph].number.into(),
                    class_cell(validation.classes()[graph]),
                    class_cell(prediction.class),
                    prediction.decision.into(),
                    score.describe(score.outcome.chosen[repeat][fold]).into(),
                    score.protocol.to_string().into(),
                ];
                names.row(cells, &training_set.dataset.records[graph])
            })
        });
        Table::new(
            names.header([
                "method",
                "repeat",
                "fold",
                "graph",
                "class",
                "predicted",
                "decision",
                "parameters",
                "protocol",
            ]),
            rows,
        )
    }

    fn describe(&self, point: GridPoint) -> String {
        format!("{}{}", self.experiment.validation.learner.describe(point.value), self.variants[point.kernel])
    }
}

fn four_decimals(value: f64) -> f64 {
    (value * 1e4).round() / 1e4
}

/// A share of one in percent, to two decimals.
pub(super) fn in_percent(share: f64) -> f64 {
    (share * 1e4).round() / 100.0
}
