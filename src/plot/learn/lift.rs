//! Points on a line that no threshold separates, lifted onto a parabola where a straight border does.

use serde::{Deserialize, Serialize};

use crate::{
    base::format::rounded,
    plot::{
        Drawing, Figure, SerialFigure, View,
        primitives::{Axes, ChartAxis, Marker, Stroke, Symbol, Text, legend},
    },
    write::Table,
};

const POINTS: [f64; 12] = [-2.9, -2.5, -2.2, -1.9, -1.0, -0.6, -0.1, 0.4, 0.9, 2.0, 2.4, 2.8];
/// Points nearer to 0 than this are of the first class.
const BORDER: f64 = 1.5;
const CLASSES: [&str; 2] = ["in the middle", "at the ends"];

/// Fixed points of two classes, lifted part of the way onto a parabola. An item is a point.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct LiftPlot {
    /// How far each point has risen towards x², from 0 to 1.
    pub lift: f64,
}

fn class_of(x: f64) -> usize {
    usize::from(x.abs() > BORDER)
}

impl SerialFigure for LiftPlot {
    const NAME: &'static str = "lift";
}

impl Figure for LiftPlot {
    fn draw(&self, view: &View, drawing: &mut Drawing) {
        let theme = view.theme();
        let keys = [0, 1].map(|class| (CLASSES[class], Symbol::of_group(class), theme.group(class)));
        let taken =
            legend::groups(drawing, theme, view.bounds().inset(Axes::MARGINS[0], 0.0, 0.0, 0.0), &keys);
        let (x, y) = (ChartAxis::new("x", -3.2, 3.2), ChartAxis::new("added coordinate", -1.0, 9.5));
        let axes = Axes::within(view.bounds().inset(0.0, taken, 0.0, 0.0), x, y);
        let at = |x: f64| axes.at(x, self.lift * x * x);
        drawing.axes(&axes);
        drawing.line((-30..=30).map(|tenths| at(f64::from(tenths) / 10.0)), Stroke::new(theme.faint, 1.25));
        if self.lift > 0.0 {
            let height = self.lift * BORDER * BORDER;
            drawing.line(
                [axes.x.from, axes.x.to].map(|x| axes.at(x, height)),
                Stroke::new(theme.foreground, 1.75),
            );
            let [x, y] = axes.at(0.0, height);
            drawing
                .text(Text::new("a straight border", [x, y - 12.0], theme.foreground).centred().with_halo());
        }
        let marker = |x: f64| Marker {
            at: at(x),
            radius: 5.5,
            symbol: keys[class_of(x)].1,
            colour: keys[class_of(x)].2,
        };
        drawing.markers(POINTS.map(marker).into());
        POINTS.into_iter().zip(0..).for_each(|(x, item)| drawing.hit(at(x), 14.0, item));
    }

    fn table(&self) -> Table<'_> {
        let row = |x: f64| vec![x.into(), (self.lift * x * x).into(), CLASSES[class_of(x)].into()];
        Table::new(["x", "added", "class"], POINTS.map(row))
    }

    fn describe(&self, item: u32) -> (Vec<u32>, String) {
        let x = POINTS[item as usize];
        (vec![item], format!("x = {}, x² = {}", rounded(x, 3), rounded(x * x, 3)))
    }
}
