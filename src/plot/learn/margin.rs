//! A linear SVM in a plane: its boundary, its margins and its support vectors.

use itertools::Itertools;
use serde::{Deserialize, Serialize};

use crate::{
    base::format::rounded,
    plot::{
        Drawing, Figure, SerialFigure, View,
        primitives::{Axes, ChartAxis, Marker, Outline, Stroke, Symbol, legend},
    },
    write::Table,
};

const RADIUS: f32 = 3.8;

/// Points of two classes, and the margin between them. An item is a point.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct MarginPlot {
    /// The principal axes that run across and up, from 0.
    pub axes: [usize; 2],
    /// Each graph's coordinates on them.
    pub points: Vec<[f64; 2]>,
    /// Each graph's name.
    pub names: Vec<String>,
    /// Each graph's class, 0 or 1.
    pub classes: Vec<u32>,
    /// The classes' names.
    pub class_names: Vec<String>,
    /// The decision is weights · point + bias, which is positive for class 1.
    pub weights: [f64; 2],
    /// The constant of the decision.
    pub bias: f64,
    /// The support vectors, as indices into `points`.
    pub support: Vec<u32>,
}

impl MarginPlot {
    fn decision(&self, graph: usize) -> f64 {
        self.weights[0] * self.points[graph][0] + self.weights[1] * self.points[graph][1] + self.bias
    }

    fn class_name(&self, graph: usize) -> &str {
        &self.class_names[self.classes[graph] as usize]
    }

    fn axis(&self, axis: usize) -> ChartAxis {
        let (low, high) =
            self.points.iter().map(|point| point[axis]).minmax().into_option().unwrap_or_default();
        ChartAxis::new(
            format!("PC{}", self.axes[axis] + 1),
            low - 0.06 * (high - low),
            high + 0.06 * (high - low),
        )
    }

    fn draw_margin(&self, axes: &Axes, view: &View, drawing: &mut Drawing) {
        let (theme, length) = (view.theme(), self.weights[0].hypot(self.weights[1]).max(1e-9));
        let [x, y] = self.weights.map(|weight| weight / length);
        let far = 2.0 * (axes.x.to - axes.x.from + axes.y.to - axes.y.from);
        // The ends, well outside the chart, of the line on which the decision has a value.
        let level = |decision: f64| {
            let across = ((decision - self.bias) / length).clamp(-far, far);
            [-far, far].map(|along| axes.at(across * x - along * y, across * y + along * x))
        };
        for (class, side) in [-1.0, 1.0].into_iter().enumerate() {
            let ([a, b], [c, d]) = (level(side), level(side * f64::INFINITY));
            drawing.fill(Outline::default().polygon([a, b, d, c]), theme.group(class).alpha(0.09));
            drawing.line([a, b], Stroke::new(theme.group(class), 1.25).dashed(4.0));
        }
        drawing.line(level(0.0), Stroke::new(theme.foreground, 1.75));
    }
}

impl SerialFigure for MarginPlot {
    const NAME: &'static str = "margin";
}

impl Figure for MarginPlot {
    fn draw(&self, view: &View, drawing: &mut Drawing) {
        let theme = view.theme();
        let named = self.class_names.iter().enumerate();
        let keys = named.map(|(class, name)| (name.as_str(), Symbol::of_group(class), theme.group(class)));
        let over_chart = view.bounds().inset(Axes::MARGINS[0], 0.0, 0.0, 0.0);
        let taken = legend::groups(drawing, theme, over_chart, &keys.collect_vec());
        let axes = Axes::within(view.bounds().inset(0.0, taken, 0.0, 0.0), self.axis(0), self.axis(1));
        drawing.axes(&axes);
        drawing.clip(Some(axes.area));
        self.draw_margin(&axes, view, drawing);
        drawing.clip(None);
        let mut markers = Vec::new();
        for ((&[x, y], &class), item) in self.points.iter().zip(&self.classes).zip(0..) {
            let (at, class) = (axes.at(x, y), class as usize);
            if self.support.contains(&item) {
                drawing.ring(at, RADIUS + 3.0, Stroke::new(theme.muted, 0.8));
            }
            markers.push(Marker {
                at,
                radius: RADIUS,
                symbol: Symbol::of_group(class),
                colour: theme.group(class),
            });
            drawing.hit(at, 12.0, item);
        }
        drawing.markers(markers);
    }

    fn table(&self) -> Table<'_> {
        let rows = self.points.iter().enumerate().map(|(graph, &[x, y])| {
            let support = if self.support.contains(&(graph as u32)) { "yes" } else { "no" };
            let (name, class) = (self.names[graph].as_str(), self.class_name(graph));
            vec![name.into(), class.into(), x.into(), y.into(), self.decision(graph).into(), support.into()]
        });
        let [across, up] = self.axes.map(|axis| format!("pc{}", axis + 1));
        Table::new(["graph", "class", &across, &up, "decision", "support_vector"], rows)
    }

    fn describe(&self, item: u32) -> (Vec<u32>, String) {
        let graph = item as usize;
        let decision = rounded(self.decision(graph), 2);
        (vec![item], format!("{} · {}\ndecision {decision}", self.names[graph], self.class_name(graph)))
    }
}
