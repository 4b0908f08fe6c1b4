//! Methods side by side: the paper's Table II as dots with error bars.

use serde::{Deserialize, Serialize};

use super::scores::{ErrorBar, ScoreUnit};
use crate::{
    plot::{
        Drawing, Figure, SerialFigure, View,
        primitives::{Align, Axes, ChartAxis, Marker, Rect, Stroke, Symbol, Text, legend},
    },
    write::Table,
};

const NAME_WIDTH: f32 = 104.0;

/// A row for each method, beside the baseline.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct DotPlot {
    pub unit: ScoreUnit,
    /// From the top.
    pub rows: Vec<DotRow>,
    /// The score of always predicting the largest class, or the mean.
    pub floor: f64,
}

/// One method.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct DotRow {
    /// The item that picking it gives.
    pub item: u32,
    pub name: String,
    /// Its score here, once scored.
    pub ours: Option<ErrorBar>,
    /// Its accuracy in the paper.
    pub published: Option<ErrorBar>,
}

impl SerialFigure for DotPlot {
    const NAME: &'static str = "accuracy dots";
}

impl Figure for DotPlot {
    fn draw(&self, view: &View, drawing: &mut Drawing) {
        let theme = view.theme();
        let keys = [
            ("measured here", Symbol::Circle, theme.group(0)),
            ("published", Symbol::Diamond, theme.faint.mix_with(theme.muted, 0.4)),
        ];
        let has_published = self.rows.iter().any(|row| row.published.is_some());
        let shown = if has_published { &keys[..] } else { &[] };
        let top = legend::groups(drawing, theme, view.bounds().inset(NAME_WIDTH, 0.0, 0.0, 0.0), shown);

        let error_bars = self.rows.iter().flat_map(|row| [row.ours, row.published]).flatten();
        let y = ChartAxis::new("", self.rows.len().max(1) as f64, 0.0).with_ticks(Vec::new());
        let bounds = view.bounds().inset(NAME_WIDTH - Axes::MARGINS[0], top + 16.0, 0.0, 4.0);
        let axes = Axes::within(bounds, self.unit.axis(self.floor, error_bars), y);
        let Rect { left, top, right, bottom } = axes.area;
        let spacing = axes.area.height() / self.rows.len().max(1) as f32;
        drawing.axes(&axes);

        let floor = axes.at(self.floor, 0.0)[0];
        drawing.line([[floor, top], [floor, bottom]], Stroke::new(theme.muted, 1.0).dashed(3.0));
        let name = Text::new(self.unit.baseline_label(), [floor - 4.0, top - 9.0], theme.muted).size(11.0);
        drawing.text(Text { at: [name.at[0].min(right - name.width()), name.at[1]], ..name });

        for (index, row) in self.rows.iter().enumerate() {
            let y = top + (index as f32 + 0.5) * spacing;
            let name = Text::new(&row.name, [left - 8.0, y], theme.foreground).align(Align::Right);
            let is_selected = view.selected.contains(&row.item);
            if is_selected {
                let height = spacing.min(40.0);
                drawing.rect(
                    Rect::at([left, y - height / 2.0], right - left, height),
                    theme.highlight.alpha(0.12),
                );
            }
            drawing.line([[left, y], [right, y]], Stroke::new(theme.grid, 1.0));
            drawing.text(if is_selected { name.bold() } else { name });
            let offset =
                if row.ours.is_some() && row.published.is_some() { (0.17 * spacing).min(6.0) } else { 0.0 };
            for (error_bar, (_, symbol, colour), y) in
                [(row.published, keys[1], y + offset), (row.ours, keys[0], y - offset)]
            {
                let Some(error_bar) = error_bar else { continue };
                let at = |score: f64| [axes.at(score, 0.0)[0], y];
                drawing.line(error_bar.ends().map(at), Stroke::new(colour, 1.75));
                drawing.markers(vec![Marker { at: at(error_bar.mean), radius: 4.6, symbol, colour }]);
                drawing.hit(at(error_bar.mean), 24.0, row.item);
            }
        }
    }

    fn table(&self) -> Table<'_> {
        let row = |row: &DotRow| {
            [row.name.as_str().into()]
                .into_iter()
                .chain([row.ours, row.published].into_iter().flat_map(|score| self.unit.cells(score)))
                .collect()
        };
        Table::new(
            ["method", self.unit.column(), "std_error", "published", "published_std_error"],
            self.rows.iter().map(row),
        )
    }

    fn describe(&self, item: u32) -> (Vec<u32>, String) {
        let label = |row: &DotRow| {
            let ours = row.ours.map(|it| format!("\n{} here", self.unit.label(it))).unwrap_or_default();
            let theirs =
                row.published.map(|it| format!("\n{} published", self.unit.label(it))).unwrap_or_default();
            format!("{}{ours}{theirs}", row.name)
        };
        (vec![item], self.rows.iter().find(|row| row.item == item).map(label).unwrap_or_default())
    }
}
