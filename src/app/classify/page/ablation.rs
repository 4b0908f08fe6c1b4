use std::sync::Arc;

use serde::Serialize;

use super::error_bar;
use crate::{
    Result,
    app::{
        Settings,
        classify::{Ablation, Experiment, Over},
    },
    base::Shape,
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
    /// The chart.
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
    /// As [`Ablation::new`], but of `lsek` where the method of the settings has nothing to vary.
    pub fn or_of_lsek(experiment: Arc<Experiment>, settings: &Settings, over: Over) -> Result<Self> {
        let mut settings = settings.clone();
        if !Self::suits(settings.features.method, over) {
            settings.features.method = Method::Lsek;
        }
        Self::new(experiment, &settings, over)
    }

    /// The points that are known.
    pub fn shown(&self, workers: usize) -> AblationView {
        let chart = self.chart();
        let points = chart.series.iter().flat_map(|series| &series.points).flatten();
        AblationView {
            method: self.base.features.method,
            figure: chart.data(),
            // One point may be known from the table of methods.
            empty: points.count() <= 1,
            complete: self.runs().iter().all(|(_, settings)| self.experiment.known(settings).is_some()),
            wait: self.experiment.wait(self.seconds(), workers),
            notes: self.notes(),
        }
    }

    fn chart(&self) -> SweepPlot {
        let point = |settings| self.accuracy(settings).map(error_bar);
        let of_shapes = |name: &str, settings: fn(&Self, Shape) -> Option<Settings>| SweepSeries {
            name: name.into(),
            points: self.shapes().iter().map(|&shape| point(settings(self, shape))).collect(),
        };
        let of_values = |title: &str, present: f64| {
            let stops = SweepAxis::Values { title: title.into(), values: self.stops().to_vec(), present };
            let points = self.stops().iter().map(|&value| point(self.at(value))).collect();
            (stops, vec![SweepSeries { name: "accuracy".into(), points }], None)
        };
        let (stops, series, base) = match self.over {
            Over::Shape => (
                SweepAxis::Shapes(self.shapes().to_vec()),
                vec![of_shapes("only", Self::only), of_shapes("without", Self::without)],
                point(Some(self.base.clone())).map(|base| base.mean),
            ),
            Over::Beta => of_values("inverse temperature β", self.base.entropy.beta),
            Over::Depth => of_values("well depth", self.base.entropy.depth),
        };
        SweepPlot { stops, series, whole: base, floor: 100.0 * self.experiment.validation.majority_rate() }
    }
}
