use serde::{Deserialize, Serialize};

use crate::{
    base::format::percent,
    plot::{
        Drawing, Figure, SerialFigure, View,
        primitives::{Axes, ChartAxis, Stroke, Text},
    },
    write::Table,
};

/// A receiver operating characteristic. An item is a point of it.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct RocCurve {
    /// The name of the positive class.
    pub positive: String,
    /// The true positive rate at evenly spaced false positive rates from 0 to 1.
    pub rates: Vec<f64>,
}

impl RocCurve {
    fn points(&self) -> impl Iterator<Item = [f64; 2]> {
        self.rates.iter().enumerate().map(|(step, &rate)| [step as f64 / (self.rates.len() - 1) as f64, rate])
    }
}

impl SerialFigure for RocCurve {
    const NAME: &'static str = "roc curve";
}

impl Figure for RocCurve {
    fn draw(&self, view: &View, drawing: &mut Drawing) {
        let theme = view.theme();
        let [x, y] =
            ["false positive rate", "true positive rate"].map(|title| ChartAxis::new(title, 0.0, 1.0));
        let axes = Axes::within(view.bounds(), x, y);
        drawing.axes(&axes);
        drawing.line([0.0, 1.0].map(|end| axes.at(end, end)), Stroke::new(theme.muted, 1.0).dashed(3.0));
        drawing.text(Text::new("chance", axes.at(0.72, 0.55), theme.muted).size(11.0));
        let at = |[x, y]: [f64; 2]| axes.at(x, y);
        drawing.line([[0.0; 2]].into_iter().chain(self.points()).map(at), Stroke::new(theme.group(0), 2.0));
        self.points().zip(0..).step_by(2).for_each(|(point, item)| drawing.hit(at(point), 24.0, item));
    }

    fn table(&self) -> Table<'_> {
        Table::new(
            ["false_positive_rate", "true_positive_rate"],
            self.points().map(|[x, y]| vec![x.into(), y.into()]),
        )
    }

    fn describe(&self, item: u32) -> (Vec<u32>, String) {
        let [false_rate, true_rate] = self.points().nth(item as usize).unwrap_or_default().map(percent);
        (
            vec![item],
            format!(
                "{true_rate} of {} are found\nif {false_rate} of the others are taken for it",
                self.positive
            ),
        )
    }
}
