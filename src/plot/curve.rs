//! The curve S(n) of one shape, over the counts that the data has or as far as its turning point.

use std::f64::consts::LN_10;

use serde::{Deserialize, Serialize};

use super::{
    Drawing, Figure, SerialFigure, View,
    primitives::{Align, Axes, ChartAxis, Outline, Stroke, Text},
};
use crate::{
    base::{
        Shape,
        format::{power_of_ten, rounded},
    },
    entropy::EntropyModel,
    write::Table,
};

/// No count reaches ten to this power.
const MAX_DECADES: f64 = 39.0;
/// The linear axis is at least this long, so that its ticks are whole numbers.
const MIN_END: f64 = 10.0;
const SAMPLES: usize = 240;

/// S against n.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct EntropyCurve {
    pub entropy_model: EntropyModel,
    pub shape: Shape,
    /// The count to mark, or 0.
    pub count: f64,
    /// The count at which it ends, on linear axes. With none it passes the turning point, on axes of powers of ten.
    pub largest: Option<f64>,
}

impl EntropyCurve {
    fn turning_decades(&self) -> f64 {
        self.entropy_model.ln_turning_point(self.shape) / LN_10
    }

    fn decades(&self) -> f64 {
        (self.turning_decades() * 1.12 + 0.7).max(self.count.max(1.0).log10() + 0.5).clamp(2.0, MAX_DECADES)
    }

    fn samples(&self) -> impl Iterator<Item = (f64, f64)> {
        let count =
            |share: f64| self.end().map_or_else(|| 10_f64.powf(self.decades() * share), |end| end * share);
        let counts = (0..=SAMPLES).map(move |step| count(step as f64 / SAMPLES as f64));
        counts.map(|n| (n, self.entropy_model.entropy(self.shape, n)))
    }

    /// The end of the linear axis.
    fn end(&self) -> Option<f64> {
        self.largest.map(|largest| largest.max(self.count).max(MIN_END))
    }

    /// The horizontal and the vertical axis.
    fn axes(&self) -> (ChartAxis, ChartAxis) {
        let (low, high) =
            self.samples().fold((0.0_f64, 1.0_f64), |(low, high), (_, s)| (low.min(s), high.max(s)));
        if let Some(end) = self.end() {
            let y = ChartAxis::new("entropy S", low * 1.05, high + 0.08 * (high - low));
            return (ChartAxis::new("occurrences n", 0.0, end * 1.02), y);
        }
        // If the marked count's entropy is positive, only the start of the negative tail is shown.
        let marked = self.entropy_model.entropy(self.shape, self.count);
        let low =
            if self.turning_decades() > 4.0 && marked >= 0.0 { (-high.powf(0.2)).max(low) } else { low };
        let decades = high.max(-low).log10();
        let rows = if low < -high.sqrt() { 1.5 } else { 3.0 };
        let y_ticks = powers(decades, rows, 1.0).chain(powers(decades, rows, -1.0)).chain([0.0]);
        let x_ticks = powers(self.decades(), 4.0, 1.0).chain([1.0]);
        let y = ChartAxis::new("entropy S", low.asinh(), high.asinh() * 1.1 + 0.5)
            .with_ticks(y_ticks.map(|s| (s.asinh(), power_label(s))).collect());
        let x = ChartAxis::new("occurrences n", 0.0, self.decades())
            .with_ticks(x_ticks.map(|n| (n.log10(), power_label(n))).collect());
        (x, y)
    }
}

/// Ticks at `sign` times powers of ten, about `count` of them up to `decades`.
fn powers(decades: f64, count: f64, sign: f64) -> impl Iterator<Item = f64> {
    let step = (decades / count).ceil().max(1.0) as usize;
    (0..=decades as i32).step_by(step).skip(1).map(move |power| sign * 10_f64.powi(power))
}

fn power_label(value: f64) -> String {
    if value.abs() < 1e4 { rounded(value, 1) } else { power_of_ten(value) }
}

impl SerialFigure for EntropyCurve {
    const NAME: &'static str = "entropy curve";
}

impl Figure for EntropyCurve {
    fn export_size(&self) -> [f32; 2] {
        [560.0, 360.0]
    }

    fn draw(&self, view: &View, drawing: &mut Drawing) {
        let theme = view.theme();
        let (x, y) = self.axes();
        let axes = Axes::within(view.bounds(), x, y);
        let at = |n: f64| match (self.end(), self.entropy_model.entropy(self.shape, n)) {
            (Some(_), entropy) => axes.at(n, entropy),
            // S can be negative, so its axis is scaled by asinh.
            (None, entropy) => axes.at(n.log10(), entropy.asinh()),
        };
        drawing.axes(&axes);
        drawing.clip(Some(axes.area));
        drawing.line(self.samples().map(|(n, _)| at(n)), Stroke::new(theme.foreground, 1.5));
        drawing.clip(None);

        if (0.0..self.end().map_or(self.decades(), f64::log10)).contains(&self.turning_decades()) {
            let [x, y] = at(10_f64.powf(self.turning_decades()));
            drawing.line([[x, y], [x, axes.area.bottom]], Stroke::new(theme.muted, 1.0).dashed(3.0));
            let (align, side) =
                if x > axes.area.middle()[0] { (Align::Right, -6.0) } else { (Align::Left, 6.0) };
            let text = Text::new("turning point", [x + side, axes.area.bottom - 26.0], theme.muted);
            drawing.text(text.size(11.0).align(align).with_halo());
        }
        if self.count >= 1.0 {
            let dot = Outline::default().circle(at(self.count), 4.5);
            drawing.fill(dot.clone(), theme.highlight);
            drawing.stroke(dot, Stroke::new(theme.foreground, 1.25));
        }
    }

    fn table(&self) -> Table<'_> {
        Table::new(["n", "entropy"], self.samples().map(|(n, s)| vec![n.into(), s.into()]))
    }
}
