//! Accuracy as parts of the method are taken away or turned (the paper's Figure 5).

use std::rc::Rc;

use itertools::Itertools;
use serde::{Deserialize, Serialize};

use super::{Experiment, Score, score::in_percent};
use crate::{
    Error, Result,
    base::Shape,
    entropy::Law,
    pipeline::Work,
    settings::{Method, Settings},
    write::{Cell, Table},
};

/// How a method does with only one shape, and with all the others.
#[derive(Clone)]
pub struct ShapePoint {
    /// The shape.
    pub shape: Shape,
    /// The score with it alone.
    pub only: Score,
    /// The score without it, unless it is the only shape chosen.
    pub without: Option<Score>,
}

impl ShapePoint {
    /// Which points, if any, rest on an SVM that stopped at the solver's cap.
    pub fn cap_note(points: &[Self]) -> Option<String> {
        let named = |point: &Self| {
            let only = (point.only.outcome.capped_folds > 0).then(|| format!("only {}", point.shape));
            let capped = point.without.as_ref().filter(|score| score.outcome.capped_folds > 0);
            [only, capped.map(|_| format!("without {}", point.shape))]
        };
        cap_note(points.iter().flat_map(named).flatten().collect())
    }

    /// `shape,only,without`, accuracies in percent.
    pub fn table(points: &[Self]) -> Table<'static> {
        let row = |point: &Self| {
            vec![
                point.shape.to_string().into(),
                accuracy(Some(&point.only)),
                accuracy(point.without.as_ref()),
            ]
        };
        Table::new(["shape", "only", "without"], points.iter().map(row).collect_vec())
    }
}

/// A physical parameter that can be turned.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, strum::Display)]
#[cfg_attr(feature = "bindings", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Dial {
    /// The inverse temperature.
    Beta,
    /// The depth of the Lennard-Jones well.
    Depth,
}

impl Dial {
    /// The values that it is turned to.
    pub fn stops(self) -> &'static [f64] {
        match self {
            Self::Beta => &[0.1, 0.2, 0.5, 1.0, 2.0, 5.0, 10.0],
            Self::Depth => &[0.25, 0.5, 1.0, 2.0, 4.0, 8.0, 12.0, 24.0],
        }
    }

    /// Which points, if any, are missing or rest on an SVM that stopped at the solver's cap.
    pub fn notes(self, points: &[DialPoint]) -> Vec<String> {
        let named = |test: fn(Option<&Score>) -> bool| {
            let passing = points.iter().filter(|point| test(point.result.as_ref().map(|result| &result.1)));
            passing.map(|point| format!("{self} {}", point.value)).collect_vec()
        };
        let missing = named(|score| score.is_none()).join(", ");
        let undefined = (!missing.is_empty()).then(|| format!("The entropy is not defined at {missing}."));
        let capped = named(|score| score.is_some_and(|score| score.outcome.capped_folds > 0));
        undefined.into_iter().chain(cap_note(capped)).collect()
    }

    /// `beta` or `depth`, then `a,accuracy,std_error`.
    pub fn table(self, points: &[DialPoint]) -> Table<'static> {
        let row = |point: &DialPoint| {
            let (a, score) = point.result.as_ref().map(|(a, score)| (*a, score)).unzip();
            let std_error = score.map(|score| in_percent(score.outcome.accuracy().std_error));
            vec![point.value.into(), a.into(), accuracy(score), std_error.into()]
        };
        Table::new([&self.to_string(), "a", "accuracy", "std_error"], points.iter().map(row).collect_vec())
    }
}

/// How a method does with a [`Dial`] at one value.
#[derive(Clone)]
pub struct DialPoint {
    /// The value.
    pub value: f64,
    /// The entropy's one number `a` there, and the score; nothing where the entropy is not defined.
    pub result: Option<(f64, Score)>,
}

impl Experiment {
    /// Scores the method of the settings with only `shape`, and with the rest of the chosen shapes.
    pub async fn ablate(
        self: &Rc<Self>,
        work: &Work,
        settings: &Settings,
        shape: Shape,
    ) -> Result<ShapePoint> {
        check_method(settings, Method::counts_graphlets, "counts no shapes")?;
        let chosen = settings.counting.for_graphs();
        // Counted together once, since these counts then serve every subset.
        self.cohort.session.counts(work, chosen).await?;
        let score = async |shapes: Vec<Shape>, subject: String| {
            let mut settings = settings.clone();
            settings.counting.shapes = Some(shapes);
            self.score_as(work, &settings, &subject).await
        };
        let only = score(vec![shape], format!("with only {shape}")).await?;
        let others = chosen.iter().copied().filter(|&other| other != shape).collect_vec();
        let without = match others.is_empty() {
            true => None,
            false => Some(score(others, format!("without {shape}")).await?),
        };
        Ok(ShapePoint { shape, only, without })
    }

    /// Scores the method of the settings with a dial at `value`.
    pub async fn turn(
        self: &Rc<Self>,
        work: &Work,
        settings: &Settings,
        dial: Dial,
        value: f64,
    ) -> Result<DialPoint> {
        check_method(settings, |it| matches!(it, Method::Lsek | Method::LsekContext), "uses no entropy")?;
        let mut settings = settings.clone();
        match dial {
            Dial::Beta => settings.physics.beta = value,
            Dial::Depth => settings.physics.depth = value,
        }
        let result = match Law::new(&settings.physics) {
            Ok(law) => Some((law.a(), self.score_as(work, &settings, &format!("at {dial} {value}")).await?)),
            // Equation 3 has no solution here, which is a gap in the curve and no fault of the user's.
            Err(Error::Setting { name, .. }) if name == "beta" => None,
            Err(error) => return Err(error),
        };
        Ok(DialPoint { value, result })
    }
}

fn check_method(settings: &Settings, suits: fn(Method) -> bool, lack: &str) -> Result<()> {
    let method = settings.features.method;
    let refusal =
        || Error::refused(format!("{method} {lack}, so there is nothing to vary: use lsek or lsek-context"));
    suits(method).then_some(()).ok_or_else(refusal)
}

fn accuracy(score: Option<&Score>) -> Cell {
    score.map(|score| in_percent(score.outcome.accuracy().mean)).into()
}

fn cap_note(capped: Vec<String>) -> Option<String> {
    let note =
        || format!("Approximate, since the solver stopped at its cap on steps: {}.", capped.join(", "));
    (!capped.is_empty()).then(note)
}
