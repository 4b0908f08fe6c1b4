//! The Lennard-Jones potential, with the distances at which it is summed.

use itertools::Itertools;
use serde::{Deserialize, Serialize};

use crate::{
    base::format::{percent, rounded},
    entropy::EntropyModel,
    plot::{
        Drawing, Figure, SerialFigure, View,
        primitives::{Align, Axes, ChartAxis, Outline, Stroke, Text},
    },
    settings::EntropyParams,
    write::Table,
};

const CURVE_STEPS: u32 = 300;
/// The axis always reaches this depth, so that a change in the depth parameter is visible.
const MIN_AXIS_DEPTH: f64 = 16.0;

/// Energy against distance. An item is one of the distances that are summed over.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct PotentialPlot {
    /// Distance and energy along the curve.
    curve: Vec<[f64; 2]>,
    /// Each term's distance, energy and share of the sum.
    terms: Vec<[f64; 3]>,
}

impl PotentialPlot {
    pub fn new(params: &EntropyParams) -> Self {
        let point = |r: f64| [r, EntropyModel::potential(params, r)];
        let (from, to) = (0.75 * params.r_min, params.r_max + params.dr);
        let curve =
            (0..=CURVE_STEPS).map(|step| from + (to - from) * f64::from(step) / f64::from(CURVE_STEPS));
        let terms = EntropyModel::distances(params).map(point).collect_vec();
        let lowest = terms.iter().map(|term| term[1]).fold(f64::INFINITY, f64::min);
        let weight = |energy: f64| (lowest - energy).exp();
        let sum: f64 = terms.iter().map(|term| weight(term[1])).sum();
        Self {
            curve: curve.map(point).collect(),
            terms: terms.iter().map(|&[r, energy]| [r, energy, weight(energy) / sum]).collect(),
        }
    }
}

impl SerialFigure for PotentialPlot {
    const NAME: &'static str = "potential";
}

impl Figure for PotentialPlot {
    fn draw(&self, view: &View, drawing: &mut Drawing) {
        let theme = view.theme();
        let [from, to] = [self.curve.first(), self.curve.last()].map(|end| end.map_or(0.0, |end| end[0]));
        let bottom = self.curve.iter().map(|point| 1.05 * point[1]).fold(-MIN_AXIS_DEPTH, f64::min);
        let (x, y) = (
            ChartAxis::new("distance r", from, to),
            ChartAxis::new("energy v", bottom, MIN_AXIS_DEPTH / 2.5),
        );
        let axes = Axes::within(view.bounds(), x, y);
        drawing.axes(&axes);
        drawing.clip(Some(axes.area));
        drawing.line([axes.at(from, 0.0), axes.at(to, 0.0)], Stroke::new(theme.faint, 1.0));
        let curve = self.curve.iter().map(|&[r, energy]| axes.at(r, energy.min(MIN_AXIS_DEPTH)));
        drawing.line(curve, Stroke::new(theme.foreground, 1.5));
        for (&[r, energy, share], item) in self.terms.iter().zip(0..) {
            let dot = Outline::default().circle(axes.at(r, energy), (9.0 * share.sqrt() as f32).max(1.8));
            drawing.fill(dot.clone(), theme.highlight);
            drawing.stroke(dot, Stroke::new(theme.foreground, 1.0));
            drawing.hit(axes.at(r, energy), 14.0, item);
        }
        drawing.clip(None);
        let note = |words: &str, at| Text::new(words, at, theme.muted).size(11.0).with_halo();
        let [wall, top] = axes.at(self.terms.first().map_or(from, |term| term[0]), MIN_AXIS_DEPTH / 3.3);
        drawing.text(note("too close: they repel", [wall + 8.0, top]));
        let [right, level] = axes.at(to, 0.0);
        drawing.text(note("far apart: no pull", [right - 4.0, level + 16.0]).align(Align::Right));
    }

    fn table(&self) -> Table<'_> {
        Table::new(["r", "energy", "share_of_sum"], self.terms.iter().map(|term| term.map(Into::into).into()))
    }

    fn describe(&self, item: u32) -> (Vec<u32>, String) {
        let [r, energy, share] = self.terms[item as usize];
        (
            vec![item],
            format!("r = {}, v = {}\n{} of the sum", rounded(r, 3), rounded(energy, 3), percent(share)),
        )
    }
}
