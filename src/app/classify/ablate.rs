//! The score as parts of the method are removed or varied (the paper's Figure 5).

use std::sync::Arc;

use itertools::Itertools;
use serde::{Deserialize, Serialize};

use super::experiment::Experiment;
use crate::{
    Error, Result,
    app::Settings,
    base::Shape,
    entropy::EntropyModel,
    exec::Executor,
    kernel::{Method, Uses},
    model::Estimate,
    settings::{EntropyParams, Part},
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
    /// Each part of lsek-multiscale alone, and all but each part.
    Part,
    /// The inverse temperature.
    Beta,
    /// The depth of the Lennard-Jones well.
    Depth,
}

impl Over {
    /// The method that is varied unless another is chosen.
    pub fn default_method(self) -> Method {
        if self == Self::Part { Method::LsekMultiscale } else { Method::Lsek }
    }
}

/// A shape or a part, with the settings that keep only it and those that leave it out.
pub(super) struct Component {
    pub name: String,
    pub only: Settings,
    /// `None` if leaving it out would leave nothing.
    pub without: Option<Settings>,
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
                "{method} does not depend on {over}: use {}",
                over.default_method()
            )));
        }
        EntropyModel::new(&settings.entropy)?;
        let mut base = settings.clone();
        if over == Over::Part {
            // List the parts explicitly, or cross-validation could switch the attributes off in some runs.
            let training_set = &experiment.training_set;
            let kernel = training_set.adapted(&settings.graph_kernel());
            if training_set.variants(&kernel).len() > 1 {
                base.features.parts = Some(kernel.parts_in_use(&training_set.dataset));
            }
        }
        Ok(Self { experiment, over, base })
    }

    pub(super) fn suits(method: Method, over: Over) -> bool {
        method.uses(match over {
            Over::Shape => Uses::Shapes,
            Over::Part => Uses::Parts,
            Over::Beta | Over::Depth => Uses::Entropy,
        })
    }

    /// Scores one more of the settings, and says whether there was one.
    pub async fn advance(&self, executor: &Executor) -> Result<bool> {
        let next = self.runs().into_iter().find(|(_, settings)| self.experiment.known(settings).is_none());
        let Some((name, settings)) = next else { return Ok(false) };
        // Count all the shapes first, so that every run on a subset of them reuses the counts.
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

    /// `shape` or `part`, then `only,without`; or `beta` or `depth`, then `a`, the score and its `std_error`.
    /// A score is an accuracy in percent, or an RMSE.
    pub fn table(&self) -> Table<'static> {
        let cell = |score: Option<f64>| Cell::from(score.map(|score| self.experiment.exported(score)));
        let mean = |settings| cell(self.estimate(settings).map(|it| it.mean));
        let over = self.over.to_string();
        if self.stops().is_empty() {
            let row = |Component { name, only, without }| vec![name.into(), mean(Some(only)), mean(without)];
            return Table::new(
                [&over, "only", "without"],
                self.components().into_iter().map(row).collect_vec(),
            );
        }
        let row = |&value: &f64| {
            let a = EntropyModel::new(&self.entropy_at(value)).ok().map(EntropyModel::a);
            let std_error = cell(self.estimate(self.at(value)).map(|it| it.std_error));
            vec![value.into(), a.into(), mean(self.at(value)), std_error]
        };
        Table::new(
            [&over, "a", self.experiment.unit().column(), "std_error"],
            self.stops().iter().map(row).collect_vec(),
        )
    }

    /// Every setting to be scored, with its name.
    pub(super) fn runs(&self) -> Vec<(String, Settings)> {
        let mut runs = Vec::new();
        runs.extend(
            self.stops().is_empty().then(|| (format!("all {}s", self.over), Some(self.base.clone()))),
        );
        for Component { name, only, without } in self.components() {
            runs.extend([(format!("only {name}"), Some(only)), (format!("no {name}"), without)]);
        }
        runs.extend(self.stops().iter().map(|&value| (format!("{} {value}", self.over), self.at(value))));
        runs.into_iter().filter_map(|(name, settings)| Some((name, settings?))).collect()
    }

    pub(super) fn estimate(&self, settings: Option<Settings>) -> Option<Estimate> {
        Some(self.experiment.known(&settings?)?.estimate())
    }

    pub(super) fn shapes(&self) -> &[Shape] {
        self.base.shapes.for_graphs()
    }

    /// The shapes or the parts that are taken out in turn.
    pub(super) fn components(&self) -> Vec<Component> {
        let training_set = &self.experiment.training_set;
        match self.over {
            Over::Shape => {
                self.each_of(self.shapes(), |settings, shapes| settings.shapes.shapes = Some(shapes))
            }
            Over::Part => {
                let parts =
                    training_set.adapted(&self.base.graph_kernel()).parts_in_use(&training_set.dataset);
                self.each_of::<Part>(&parts, |settings, parts| settings.features.parts = Some(parts))
            }
            Over::Beta | Over::Depth => Vec::new(),
        }
    }

    fn each_of<T: Copy + PartialEq + ToString>(
        &self,
        all: &[T],
        set: fn(&mut Settings, Vec<T>),
    ) -> Vec<Component> {
        let with = |kept: Vec<T>| {
            let mut settings = self.base.clone();
            set(&mut settings, kept);
            settings
        };
        let component = |&one: &T| Component {
            name: one.to_string(),
            only: with(vec![one]),
            without: (all.len() > 1)
                .then(|| with(all.iter().copied().filter(|&other| other != one).collect())),
        };
        all.iter().map(component).collect()
    }

    /// The values of beta or depth that are scored. Empty for shapes and parts.
    pub(super) fn stops(&self) -> &'static [f64] {
        match self.over {
            Over::Shape | Over::Part => &[],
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
