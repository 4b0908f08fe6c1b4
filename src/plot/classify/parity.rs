//! Predicted values against measured ones.

use itertools::Itertools;
use serde::{Deserialize, Serialize};

use crate::{
    base::format::rounded,
    plot::{
        Drawing, Figure, SerialFigure, View,
        primitives::{Axes, ChartAxis, Marker, Stroke, Symbol},
    },
    write::Table,
};

/// Held-out predictions against measured values. An item is a graph's number.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct ParityPlot {
    /// What is predicted.
    pub target: String,
    /// By ascending number.
    pub points: Vec<ParityPoint>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct ParityPoint {
    pub number: u32,
    pub title: String,
    pub measured: f64,
    pub predicted: f64,
}

impl SerialFigure for ParityPlot {
    const NAME: &'static str = "parity plot";
}

impl Figure for ParityPlot {
    fn draw(&self, view: &View, drawing: &mut Drawing) {
        let theme = view.theme();
        let values = self.points.iter().flat_map(|point| [point.measured, point.predicted]);
        let (low, high) = values.minmax().into_option().unwrap_or((0.0, 1.0));
        let margin = 0.04 * (high - low);
        let axis = |title| ChartAxis::new(title, low - margin, high + margin);
        let axes = Axes::within(view.bounds(), axis("measured"), axis("predicted when held out"));
        drawing.axes(&axes);
        drawing.line(
            [axes.x.from, axes.x.to].map(|end| axes.at(end, end)),
            Stroke::new(theme.muted, 1.0).dashed(3.0),
        );
        let radius = (60.0 / (self.points.len() as f32).sqrt()).clamp(2.0, 4.5);
        let at = |point: &ParityPoint| axes.at(point.measured, point.predicted);
        let marker = |point| Marker {
            at: at(point),
            radius,
            symbol: Symbol::Circle,
            colour: theme.group(0).alpha(0.75),
        };
        drawing.markers(self.points.iter().map(marker).collect());
        for point in &self.points {
            drawing.hit(at(point), radius + 8.0, point.number);
            if view.hovered.contains(&point.number) {
                drawing.ring(at(point), radius + 4.0, Stroke::new(theme.foreground, 1.5));
            }
        }
    }

    fn table(&self) -> Table<'_> {
        let row = |point: &ParityPoint| {
            vec![
                (point.number as usize).into(),
                point.measured.into(),
                point.predicted.into(),
                point.title.as_str().into(),
            ]
        };
        Table::new(["graph", &self.target, "predicted", "name"], self.points.iter().map(row))
    }

    fn describe(&self, number: u32) -> (Vec<u32>, String) {
        let label = |point: &ParityPoint| {
            format!(
                "{}\nmeasured {}, predicted {}",
                point.title,
                rounded(point.measured, 3),
                rounded(point.predicted, 3)
            )
        };
        (vec![number], self.points.iter().find(|point| point.number == number).map(label).unwrap_or_default())
    }
}
