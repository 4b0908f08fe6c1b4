//! The weights of a dataset's edges, with any cut-off.

use serde::{Deserialize, Serialize};

use crate::{
    base::{
        WeightPreview,
        format::{counted, rounded},
    },
    plot::{
        Drawing, Figure, SerialFigure, View,
        primitives::{Align, Axes, ChartAxis, Rect, Stroke, Text},
    },
    write::Table,
};

/// A histogram of edge weights. An item is a bin.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct WeightHistogram {
    pub weights: WeightPreview,
    /// The least weight that is kept.
    pub cutoff: Option<f64>,
}

impl WeightHistogram {
    /// The weights at which a bin starts and ends.
    fn ends(&self, bin: usize) -> [f64; 2] {
        let WeightPreview { min, max, counts, .. } = &self.weights;
        [bin, bin + 1].map(|end| min + (max - min) * end as f64 / counts.len() as f64)
    }
}

impl SerialFigure for WeightHistogram {
    const NAME: &'static str = "weight histogram";
}

impl Figure for WeightHistogram {
    fn draw(&self, view: &View, drawing: &mut Drawing) {
        let theme = view.theme();
        let WeightPreview { min, max, ref counts, .. } = self.weights;
        let padding = if max > min { 0.02 * (max - min) } else { 1.0 };
        let tallest = f64::from(counts.iter().copied().max().unwrap_or(0)).max(4.0);
        let x = ChartAxis::new("weight", min - padding, max + padding);
        let axes = Axes::within(view.bounds(), x, ChartAxis::new("edges", 0.0, 1.2 * tallest));
        drawing.axes(&axes);
        let cut = self.cutoff.map(|cutoff| axes.at(cutoff.clamp(min - padding, max + padding), 0.0)[0]);
        for (bin, &count) in counts.iter().enumerate().filter(|(_, count)| **count > 0) {
            let [from, to] = self.ends(bin);
            let [left, top] = axes.at(from, count.into());
            let right = (axes.at(to, 0.0)[0] - 1.0).max(left + 2.0);
            let bar = Rect { left, top, right, bottom: axes.area.bottom };
            let split = cut.unwrap_or(left).clamp(left, right);
            drawing.rect(Rect { right: split, ..bar }, theme.faint);
            drawing.rect(Rect { left: split, ..bar }, theme.group(0));
            drawing.hit([(left + right) / 2.0, top], 16.0, bin as u32);
        }
        if let Some(x) = cut {
            let Rect { left, top, right, bottom } = axes.area;
            drawing.line([[x, top], [x, bottom]], Stroke::new(theme.foreground, 1.5));
            let label = |words: &str, x| Text::new(words, [x, top + 8.0], theme.muted).size(11.0).with_halo();
            if x - left > 60.0 {
                drawing.text(label("dropped", x - 6.0).align(Align::Right));
            }
            if right - x > 40.0 {
                drawing.text(label("kept", x + 6.0));
            }
        }
    }

    fn table(&self) -> Table<'_> {
        let row = |(bin, &count): (usize, &u32)| {
            let [from, to] = self.ends(bin);
            vec![from.into(), to.into(), (count as usize).into()]
        };
        Table::new(["from", "to", "edges"], self.weights.counts.iter().enumerate().map(row))
    }

    fn describe(&self, item: u32) -> (Vec<u32>, String) {
        let [from, to] = self.ends(item as usize).map(|end| rounded(end, 3));
        (
            vec![item],
            format!("{from} to {to}\n{}", counted(self.weights.counts[item as usize] as usize, "edge")),
        )
    }
}
