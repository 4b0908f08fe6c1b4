//! Accuracy as parts of the method are removed or varied (the paper's Figure 5).

use std::sync::Arc;

use itertools::Itertools;
use serde::{Deserialize, Serialize};

use super::{experiment::Experiment, score::in_percent};
use crate::{
    Error, Result,
    app::Settings,
    base::Shape,
    entropy::EntropyModel,
    exec::Executor,
    kernel::{Method, Uses},
    model::Estimate,
    settings::EntropyParams,
    write::{Cell, Table},
};

const BETAS: &[f64] = &[0.1, 0.2, 0.5, 1.0, 2.0, 5.0, 10.0];
const DEPTHS: &[f64] = &[0.25, 0.5, 1.0, 2.0, 4.0, 8.0, 12.0, 24.0];

/// What an ablation varies.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, strum::Display)]
#[cfg_attr(feature = "bindings", derive(tsify::Tsify))]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Over {
    /// Each shape alone, and all but each shape.
    Shape,
    /// The inverse temperature.
    Beta,
    /// The depth of the Lennard-Jones well.
    Depth,
}

/// A method under a series of settings, on the folds of one experiment.
pub struct Ablation {
    pub(super) experiment: Arc<Experiment>,
    pub(super) over: Over,
    /// The settings that are varied.
    pub(super) base: Settings,
}

impl Ablation {
    /// Varies the method of the settings, which must depend on what is varied. Nothing is scored yet.
    pub fn new(experiment: Arc<Experiment>, settings: &Settings, over: Over) -> Result<Self> {
        let method = settings.features.method;
        if !Self::suits(method, over) {
            return Err(Error::refused(format!(
                "{method} does not depend on {over}: use lsek or lsek-context"
            )));
        }
        EntropyModel::new(&settings.entropy)?;
        Ok(Self { experiment, over, base: settings.clone() })
    }

    pub(super) fn suits(method: Method, over: Over) -> bool {
        method.uses(if over == Over::Shape { Uses::Shapes } else { Uses::Entropy })
    }

    /// Scores one more of the settings, and says whether there was one.
    pub async fn advance(&self, executor: &Executor) -> Result<bool> {
        let next = self.runs().into_iter().find(|(_, settings)| self.experiment.known(settings).is_none());
        let Some((name, settings)) = next else { return Ok(false) };
        // Counted together once, since these counts then serve every subset.
        let training_set = &self.experiment.training_set;
        training_set.features.counts.by_node(executor, &training_set.dataset, self.shapes()).await?;
        let subject = format!("{} with {name}", settings.features.method);
        self.experiment.outcome(executor, &settings, &subject).await.map(|_| true)
    }

    /// Roughly how long one thread would take to score the rest.
    pub fn seconds(&self) -> f64 {
        self.experiment.seconds(self.runs().iter().map(|(_, settings)| settings))
    }

    /// Which points, if any, cannot be scored or rest on an SVM that stopped at the solver's cap.
    pub fn notes(&self) -> Vec<String> {
        let undefined = self.stops().iter().filter(|&&value| self.at(value).is_none()).join(", ");
        let is_capped =
            |settings| self.experiment.known(settings).is_some_and(|it| it.outcome.capped_folds > 0);
        let runs = self.runs();
        let capped = runs.iter().filter(|(_, settings)| is_capped(settings)).map(|(name, _)| name).join(", ");
        let notes = [
            (format!("The entropy is not defined at {}", self.over), undefined),
            ("Approximate, since the solver stopped at its cap on steps:".into(), capped),
        ];
        notes
            .into_iter()
            .filter(|(_, list)| !list.is_empty())
            .map(|(lead, list)| format!("{lead} {list}."))
            .collect()
    }

    /// `shape,only,without`; or `beta` or `depth`, then `a,accuracy,std_error`. Accuracies are in percent.
    pub fn table(&self) -> Table<'static> {
        let mean = |settings| Cell::from(self.accuracy(settings).map(|it| in_percent(it.mean)));
        if self.over == Over::Shape {
            let row = |&shape: &Shape| {
                vec![shape.to_string().into(), mean(self.only(shape)), mean(self.without(shape))]
            };
            return Table::new(["shape", "only", "without"], self.shapes().iter().map(row).collect_vec());
        }
        let row = |&value: &f64| {
            let a = EntropyModel::new(&self.entropy_at(value)).ok().map(EntropyModel::a);
            let std_error = self.accuracy(self.at(value)).map(|it| in_percent(it.std_error));
            vec![value.into(), a.into(), mean(self.at(value)), std_error.into()]
        };
        Table::new(
            [&self.over.to_string(), "a", "accuracy", "std_error"],
            self.stops().iter().map(row).collect_vec(),
        )
    }

    /// Every setting to be scored, with its name.
    pub(super) fn runs(&self) -> Vec<(String, Settings)> {
        let mut runs = Vec::new();
        if self.over == Over::Shape {
            runs.push(("all shapes".into(), Some(self.base.clone())));
            for &shape in self.shapes() {
                runs.extend([
                    (format!("only {shape}"), self.only(shape)),
                    (format!("no {shape}"), self.without(shape)),
                ]);
            }
        }
        runs.extend(self.stops().iter().map(|&value| (format!("{} {value}", self.over), self.at(value))));
        runs.into_iter().filter_map(|(name, settings)| Some((name, settings?))).collect()
    }

    pub(super) fn accuracy(&self, settings: Option<Settings>) -> Option<Estimate> {
        Some(self.experiment.known(&settings?)?.outcome.accuracy())
    }

    pub(super) fn shapes(&self) -> &[Shape] {
        self.base.shapes.for_graphs()
    }

    pub(super) fn only(&self, shape: Shape) -> Option<Settings> {
        self.with_shapes(vec![shape])
    }

    pub(super) fn without(&self, shape: Shape) -> Option<Settings> {
        self.with_shapes(self.shapes().iter().copied().filter(|&other| other != shape).collect())
    }

    fn with_shapes(&self, shapes: Vec<Shape>) -> Option<Settings> {
        let mut settings = self.base.clone();
        settings.shapes.shapes = Some(Some(shapes).filter(|shapes| !shapes.is_empty())?);
        Some(settings)
    }

    /// The values that a parameter takes.
    pub(super) fn stops(&self) -> &'static [f64] {
        match self.over {
            Over::Shape => &[],
            Over::Beta => BETAS,
            Over::Depth => DEPTHS,
        }
    }

    /// The settings with the parameter at `value`, unless the entropy is not defined there.
    pub(super) fn at(&self, value: f64) -> Option<Settings> {
        let entropy = self.entropy_at(value);
        EntropyModel::new(&entropy).is_ok().then(|| Settings { entropy, ..self.base.clone() })
    }

    fn entropy_at(&self, value: f64) -> EntropyParams {
        match self.over {
            Over::Beta => EntropyParams { beta: value, ..self.base.entropy.clone() },
            _ => EntropyParams { depth: value, ..self.base.entropy.clone() },
        }
    }
}
