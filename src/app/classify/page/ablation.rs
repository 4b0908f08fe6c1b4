use std::sync::Arc;

use serde::Serialize;

use crate::{
    Result,
    app::{
        Settings,
        classify::{Ablation, Experiment, Over},
    },
    kernel::Method,
    plot::{
        FigureData, SerialFigure,
        classify::{SweepAxis, SweepPlot, SweepSeries},
    },
};

/// An ablation as far as it has been scored.
#[derive(Debug, Serialize)]
#[cfg_attr(feature = "bindings", derive(tsify::Tsify))]
pub struct AblationView {
    /// The method that is varied.
    pub method: Method,
    /// The scores against the shapes, parts or parameter values.
    pub figure: FigureData,
    /// Whether the chart has nothing to show yet.
    pub empty: bool,
    /// Whether every point is scored.
    pub complete: bool,
    /// How long the rest would take, if that is long.
    pub wait: Option<String>,
    /// Which points are missing or approximate.
    pub notes: Vec<String>,
}

impl Ablation {
    /// As [`Ablation::new`], but of the usual method where the method of the settings has nothing to vary.
    pub fn with_fallback_method(
        experiment: Arc<Experiment>,
        settings: &Settings,
        over: Over,
    ) -> Result<Self> {
        let mut settings = settings.clone();
        if !Self::suits(settings.features.method, over) {
            settings.features.method = over.default_method();
        }
        Self::new(experiment, &settings, over)
    }

    /// The chart and notes for the points scored so far. `workers` is used to estimate the wait.
    pub fn shown(&self, workers: usize) -> AblationView {
        let chart = self.chart();
        let points = chart.series.iter().flat_map(|series| &series.points).flatten();
        AblationView {
            method: self.base.features.method,
            figure: chart.data(),
            // A single point counts as empty, since the table of methods may have scored it.
            empty: points.count() <= 1,
            complete: self.runs().iter().all(|(_, settings)| self.experiment.known(settings).is_some()),
            wait: self.experiment.wait(self.seconds(), workers),
            notes: self.notes(),
        }
    }

    fn chart(&self) -> SweepPlot {
        let unit = self.experiment.unit();
        let point = |settings| self.estimate(settings).map(|estimate| unit.error_bar(estimate));
        let components = self.components();
        let of_components = |stops: SweepAxis| {
            let only = components.iter().map(|component| point(Some(component.only.clone()))).collect();
            let without = components.iter().map(|component| point(component.without.clone())).collect();
            let series = [("only", only), ("without", without)]
                .map(|(name, points)| SweepSeries { name: name.into(), points });
            (stops, series.into(), point(Some(self.base.clone())).map(|base| base.mean))
        };
        let of_values = |title: &str, present: f64| {
            let stops = SweepAxis::Values { title: title.into(), values: self.stops().to_vec(), present };
            let points = self.stops().iter().map(|&value| point(self.at(value))).collect();
            (stops, vec![SweepSeries { name: unit.column().into(), points }], None)
        };
        let (stops, series, whole) = match self.over {
            Over::Shape => of_components(SweepAxis::Shapes(self.shapes().to_vec())),
            Over::Part => {
                of_components(SweepAxis::Parts(components.iter().map(|part| part.name.clone()).collect()))
            }
            Over::Beta => of_values("inverse temperature β", self.base.entropy.beta),
            Over::Depth => of_values("well depth", self.base.entropy.depth),
        };
        SweepPlot { unit, stops, series, whole, floor: unit.scaled(self.experiment.validation.baseline()) }
    }
}
