//! Scores along a row of shapes (the paper's Figure 5) or parts, or as a parameter varies.

use itertools::Itertools;
use serde::{Deserialize, Serialize};

use super::scores::{ErrorBar, ScoreUnit};
use crate::{
    base::Shape,
    plot::{
        Drawing, Figure, SerialFigure, View,
        icon::Icon,
        primitives::{Align, Axes, ChartAxis, Marker, Rect, Stroke, Symbol, Text, Theme, legend},
    },
    write::{Cell, Table},
};

/// The room under the chart for the shapes' icons and names, beyond the default margin.
const ICON_ROOM: f32 = 36.0;

/// One or two series of scores over the same x values.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct SweepPlot {
    pub unit: ScoreUnit,
    pub stops: SweepAxis,
    pub series: Vec<SweepSeries>,
    /// The score with every shape or part.
    pub whole: Option<f64>,
    /// The score of always predicting the largest class, or the mean.
    pub floor: f64,
}

/// The x values of a [`SweepPlot`].
#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum SweepAxis {
    /// Shapes, drawn as their icons.
    Shapes(Vec<Shape>),
    /// Parts of a kernel, by name.
    Parts(Vec<String>),
    /// Positive values of a parameter, on a logarithmic axis.
    Values {
        /// The parameter's name.
        title: String,
        /// Its values, ascending.
        values: Vec<f64>,
        /// The value that it is set to.
        present: f64,
    },
}

/// A score at each stop, where it has been scored.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct SweepSeries {
    /// Over shapes or parts, a word that goes before the name of one, such as `only`.
    pub name: String,
    /// One for each stop.
    pub points: Vec<Option<ErrorBar>>,
}

impl SweepAxis {
    fn axis(&self) -> ChartAxis {
        match self {
            Self::Shapes(shapes) => {
                ChartAxis::new("", -0.5, shapes.len() as f64 - 0.5).with_ticks(Vec::new())
            }
            Self::Parts(names) => {
                let ticks = (0..).map(f64::from).zip(names.iter().cloned()).collect();
                ChartAxis::new("", -0.5, names.len() as f64 - 0.5).with_ticks(ticks)
            }
            Self::Values { title, values, .. } => {
                let ticks = values.iter().map(|&value| (value, value.to_string())).collect();
                ChartAxis {
                    log: true,
                    ..ChartAxis::new(title, values[0] / 1.35, values[values.len() - 1] * 1.35)
                }
                .with_ticks(ticks)
            }
        }
    }

    /// What one stop is, unless it is a value.
    fn noun(&self) -> Option<&'static str> {
        match self {
            Self::Shapes(_) => Some("shape"),
            Self::Parts(_) => Some("part"),
            Self::Values { .. } => None,
        }
    }

    fn position(&self, stop: usize) -> f64 {
        if let Self::Values { values, .. } = self { values[stop] } else { stop as f64 }
    }

    fn draw(&self, axes: &Axes, theme: &Theme, drawing: &mut Drawing) {
        let Rect { top, bottom, .. } = axes.area;
        match self {
            Self::Shapes(shapes) => {
                let spacing = axes.area.width() / shapes.len() as f32;
                let side = (spacing - 3.0).clamp(8.0, 34.0);
                for (stop, &shape) in shapes.iter().enumerate() {
                    let x = axes.at(stop as f64, 0.0)[0];
                    Icon::new(shape, Rect::at([x - side / 2.0, bottom + 5.0], side, side))
                        .draw(theme, drawing);
                    let name = Text::new(shape, [x, bottom + side + 10.0], theme.muted).size(11.0);
                    drawing.text(match spacing > 50.0 {
                        true => Text { at: [x, name.at[1] + 6.0], ..name }.centred(),
                        false => name.size(10.0).align(Align::Right).rotated(if spacing > 30.0 {
                            -40.0
                        } else {
                            -90.0
                        }),
                    });
                }
            }
            Self::Values { present, .. } if (0.0..=1.0).contains(&axes.x.share(*present)) => {
                let x = axes.at(*present, 0.0)[0];
                drawing
                    .rect(Rect { left: x - 9.0, top, right: x + 9.0, bottom }, theme.highlight.alpha(0.14));
                drawing.text(Text::new("as set", [x, top - 8.0], theme.muted).size(11.0).centred());
            }
            Self::Parts(_) | Self::Values { .. } => {}
        }
    }
}

impl SerialFigure for SweepPlot {
    const NAME: &'static str = "accuracy sweep";
}

impl Figure for SweepPlot {
    fn draw(&self, view: &View, drawing: &mut Drawing) {
        let theme = view.theme();
        let is_unordered = self.stops.noun().is_some();
        let noun = self.stops.noun().unwrap_or_default();
        // Not the first colours, which stand for classes elsewhere.
        let style = |series: usize| (Symbol::of_group(series), theme.group([2, 6][series % 2]));
        let names = self.series.iter().map(|series| format!("{} this {noun}", series.name)).collect_vec();
        let keys =
            names.iter().enumerate().map(|(series, name)| (name.as_str(), style(series).0, style(series).1));
        let (top, below) = match is_unordered {
            true => (
                legend::groups(
                    drawing,
                    theme,
                    view.bounds().inset(Axes::MARGINS[0], 0.0, 0.0, 0.0),
                    &keys.collect_vec(),
                ),
                if noun == "shape" { ICON_ROOM } else { 0.0 },
            ),
            false => (10.0, 4.0),
        };
        let error_bars = self.series.iter().flat_map(|series| &series.points).flatten().copied();
        let whole = self.whole.map(|mean| ErrorBar { mean, std_error: 0.0 });
        let y = self.unit.axis(self.floor, error_bars.chain(whole));
        let axes = Axes::within(view.bounds().inset(0.0, top, 0.0, below), self.stops.axis(), y);
        drawing.axes(&axes);
        self.stops.draw(&axes, theme, drawing);

        let Rect { left, right, .. } = axes.area;
        for (level, name, dash) in [
            (Some(self.floor), self.unit.baseline_label().into(), 3.0),
            (self.whole, format!("all {noun}s"), 0.0),
        ] {
            let Some(level) = level else { continue };
            let y = axes.at(axes.x.from, level)[1];
            drawing.line([[left, y], [right, y]], Stroke::new(theme.muted, 1.0).dashed(dash));
            drawing.text(
                Text::new(name, [right - 2.0, y - 9.0], theme.muted)
                    .size(11.0)
                    .align(Align::Right)
                    .with_halo(),
            );
        }
        let offset = if is_unordered {
            (0.3 * (right - left) / self.series[0].points.len() as f32).min(12.0)
        } else {
            0.0
        };
        for (number, series) in self.series.iter().enumerate() {
            let (symbol, colour) = style(number);
            let at = |stop: usize, score: f64| {
                let [x, y] = axes.at(self.stops.position(stop), score);
                [x + offset * (number as f32 - 0.5), y]
            };
            let points = series.points.iter().enumerate().filter_map(|(stop, point)| Some((stop, (*point)?)));
            // Shapes and parts have no order, so no line joins them.
            if !is_unordered {
                drawing
                    .line(points.clone().map(|(stop, point)| at(stop, point.mean)), Stroke::new(colour, 1.5));
            }
            for (stop, point) in points {
                drawing.line(point.ends().map(|end| at(stop, end)), Stroke::new(colour.alpha(0.6), 1.5));
                drawing.markers(vec![Marker { at: at(stop, point.mean), radius: 4.2, symbol, colour }]);
                drawing.hit(at(stop, point.mean), 20.0, (stop * self.series.len() + number) as u32);
            }
        }
    }

    fn table(&self) -> Table<'_> {
        let (title, stops): (&str, Vec<Cell>) = match &self.stops {
            SweepAxis::Shapes(shapes) => {
                ("shape", shapes.iter().map(|shape| shape.to_string().into()).collect())
            }
            SweepAxis::Parts(names) => ("part", names.iter().map(|name| name.as_str().into()).collect()),
            SweepAxis::Values { title, values, .. } => {
                (title, values.iter().map(|&value| value.into()).collect())
            }
        };
        let names =
            self.series.iter().flat_map(|series| [series.name.clone(), format!("{}_std_error", series.name)]);
        let row = |(stop, name)| {
            [name]
                .into_iter()
                .chain(self.series.iter().flat_map(|series| self.unit.cells(series.points[stop])))
                .collect()
        };
        Table::new([title.to_owned()].into_iter().chain(names), stops.into_iter().enumerate().map(row))
    }

    fn describe(&self, item: u32) -> (Vec<u32>, String) {
        let (stop, series) =
            (item as usize / self.series.len(), &self.series[item as usize % self.series.len()]);
        let heading = match &self.stops {
            SweepAxis::Shapes(shapes) => format!("{} {}", series.name, shapes[stop]),
            SweepAxis::Parts(names) => format!("{} {}", series.name, names[stop]),
            SweepAxis::Values { title, values, .. } => format!("{title} = {}", values[stop]),
        };
        (
            vec![item],
            format!(
                "{heading}\n{}",
                series.points[stop].map(|score| self.unit.label(score)).unwrap_or_default()
            ),
        )
    }
}
