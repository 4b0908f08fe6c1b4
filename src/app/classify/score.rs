use std::{cmp::Reverse, rc::Rc, sync::Arc};

use itertools::{Itertools, izip};

use super::{experiment::Experiment, published::published};
use crate::{
    Result,
    app::Settings,
    base::{
        Ordered,
        format::{counted, rounded},
    },
    exec::Executor,
    kernel::{KernelVariant, Method},
    model::{Confusion, Estimate, GridPoint, Outcome, ScoreGap},
    plot::{Colouring, classify::ScoreUnit},
    settings::Protocol,
};

/// How one method did in an experiment.
#[derive(Clone)]
pub struct Score {
    /// The graphs and folds.
    pub experiment: Arc<Experiment>,
    /// The method that was scored.
    pub method: Method,
    /// How its parameters were chosen.
    pub protocol: Protocol,
    /// The kernels tried. [`GridPoint::kernel`] is an index into these.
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

    /// The paper's figure for a method, if the graphs are one of its four sets.
    pub fn published(&self, method: Method) -> Option<Estimate> {
        let dataset = &self.training_set.dataset;
        published(&dataset.name, dataset.graphs.len(), method).filter(|_| !self.training_set.has_values())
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
            variants: experiment.training_set.variants(&settings.graph_kernel()),
            outcome,
        }
    }

    /// Its accuracy as a share of 1, or its RMSE.
    pub fn estimate(&self) -> Estimate {
        self.outcome.score(self.experiment.validation.reported_metric())
    }

    /// Each training graph's held-out value, as a mean over the repeats.
    pub fn predicted_values(&self) -> Vec<f64> {
        let repeats = &self.outcome.predictions;
        let mean = |graph: usize| {
            repeats.iter().map(|of_repeat| of_repeat[graph].decision).sum::<f64>() / repeats.len() as f64
        };
        (0..self.experiment.training_set.indices.len()).map(mean).collect()
    }

    /// How each of a dataset's `graph_count` graphs fared when it was held out.
    pub fn colouring(&self, graph_count: usize) -> Colouring {
        let Experiment { training_set, validation, .. } = &*self.experiment;
        if training_set.has_values() {
            let mut misses = vec![None; graph_count];
            for (&index, predicted, value) in
                izip!(&training_set.indices, self.predicted_values(), validation.targets.values())
            {
                misses[index] = Some((predicted - value).abs());
            }
            return Colouring::values("held-out error", misses);
        }
        let mut members = vec![None; graph_count];
        training_set.indices.iter().for_each(|&index| members[index] = Some(0));
        for (graph, repeats) in self.mistakes() {
            members[training_set.indices[graph]] =
                Some(if repeats.len() == validation.repeats.len() { 1 } else { 2 });
        }
        let names = ["classified correctly", "misclassified", "misclassified in some repeats"];
        let names = names[..validation.repeats.len().min(2) + 1].iter().map(|&name| name.into()).collect();
        Colouring::Groups { title: "held-out result".into(), names, members }
    }

    /// The confusion matrix, summed over repeats.
    pub fn confusion(&self) -> Confusion {
        self.experiment.validation.confusion(&self.outcome)
    }

    /// The area under the ROC curve, where there are two classes.
    pub fn roc_auc(&self) -> Option<f64> {
        self.experiment.validation.roc_auc(&self.outcome)
    }

    pub fn published(&self) -> Option<Estimate> {
        self.experiment.published(self.method)
    }

    /// Each choice of parameters in words, with the number of folds that made it, most frequent first.
    pub fn choices(&self) -> Vec<(String, usize)> {
        let counts = self.outcome.chosen.iter().flatten().ordered().dedup_with_count();
        let ranked = counts.ordered_by_key(|&(folds, _)| Reverse(folds));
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
            .ordered_by(|a, b| b.1.len().cmp(&a.1.len()).then(confidence(b).total_cmp(&confidence(a))))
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

    /// This method's lead over another in the same experiment: a higher accuracy, or a lower RMSE.
    pub fn gap(&self, other: &Self) -> ScoreGap {
        let [own, other] =
            [self, other].map(|score| score.outcome.by_fold(self.experiment.validation.reported_metric()));
        if self.experiment.training_set.has_values() {
            ScoreGap::between(&other, &own)
        } else {
            ScoreGap::between(&own, &other)
        }
    }

    /// The size of a gap between two scores: in points of accuracy, or in the target's own unit.
    pub(super) fn gap_text(&self, size: f64) -> String {
        if self.experiment.unit() == ScoreUnit::Rmse {
            rounded(size, 2)
        } else {
            format!("{:.1}", 100.0 * size)
        }
    }

    /// Whether the gap to another method is larger than the noise between folds, in a sentence.
    pub fn compared_with(&self, other: &Self) -> String {
        let gap = self.gap(other);
        let (ahead, behind) = if gap.difference >= 0.0 { (self, other) } else { (other, self) };
        let [lead, noise] = [gap.difference.abs(), gap.noise].map(|value| self.gap_text(value));
        let unit = if self.experiment.unit() == ScoreUnit::Rmse { "in RMSE" } else { "points" };
        let p = if gap.p_value < 0.001 { "p < 0.001".into() } else { format!("p = {:.3}", gap.p_value) };
        let relation = if gap.exceeds_noise() { "more than" } else { "within" };
        match lead == self.gap_text(0.0) {
            true => format!("{} and {} are level.", self.method, other.method),
            false => format!(
                "{} leads {} by {lead} {unit}, which is {relation} the noise between folds (±{noise}, {p}).",
                ahead.method, behind.method
            ),
        }
    }

    pub(super) fn describe(&self, point: GridPoint) -> String {
        format!("{}{}", self.experiment.validation.learner.describe(point.value), self.variants[point.kernel])
    }
}
