//! The significance profile of a network: a bar for each shape.

use serde::{Deserialize, Serialize};

use super::{
    Drawing, Figure, SerialFigure, View,
    icon::Icon,
    primitives::{Axes, ChartAxis, Rect, Stroke, Text, Xy},
};
use crate::{
    base::format::{grouped, rounded},
    motif::MotifScore,
    write::{Cell, Table},
};

/// The least width of a column that holds a shape's name and its z-score. In a narrower one the name is rotated.
const WIDE_COLUMN: f32 = 44.0;

/// The z-scores of a network's shapes, scaled to length 1. An item is a shape's index.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct SignificanceProfile(pub Vec<MotifScore>);

impl MotifScore {
    /// The names of [`MotifScore::cells`].
    pub(crate) const COLUMNS: [&str; 5] = ["shape", "count", "mean", "std", "z"];

    pub(crate) fn cells(&self) -> [Cell; 5] {
        [self.shape.to_string().into(), self.count.into(), self.mean.into(), self.std.into(), self.z.into()]
    }

    /// Such as `39.5 ± 4.5`.
    pub(crate) fn expected_text(&self) -> String {
        let (mean, std) = (self.mean, self.std);
        match std {
            // Past this, an `f64` does not hold every digit.
            _ if mean >= 1e15 => format!("{} ± {}", rounded(mean, 6), rounded(std, 2)),
            _ if std == 0.0 || std >= 10.0 || mean >= 1000.0 && std >= 1.0 => {
                format!("{} ± {}", grouped(mean.round()), grouped(std.round()))
            }
            ..1.0 => format!("{mean:.2} ± {std:.2}"),
            _ => format!("{mean:.1} ± {std:.1}"),
        }
    }

    /// Such as `+1.2`, or a dash if there is no z-score.
    pub(crate) fn z_text(&self) -> String {
        let Some(z) = self.z else { return "–".into() };
        let sign = if z < 0.0 { "−" } else { "+" };
        match z.abs() {
            ..0.05 => "0.0".into(),
            size @ ..99.95 => format!("{sign}{size:.1}"),
            size => format!("{sign}{}", rounded(size, 3)),
        }
    }
}

impl SerialFigure for SignificanceProfile {
    const NAME: &'static str = "significance profile";
}

impl Figure for SignificanceProfile {
    fn draw(&self, view: &View, drawing: &mut Drawing) {
        /// A z-score nearer to 0 than this is common by chance, and its bar is grey.
        const NOTABLE: f64 = 2.0;
        let theme = view.theme();
        let entries = || self.0.iter().filter_map(|score| score.profile);
        let (low, high) = (entries().fold(0.0, f64::min), entries().fold(0.0, f64::max));
        let margin = 0.18 * (high - low).max(0.5);
        let x = ChartAxis::new("", 0.0, self.0.len() as f64).with_ticks(Vec::new());
        let y = ChartAxis::new("normalised z", low - margin, high + margin);
        let is_wide = (view.width - Axes::MARGINS[0] - 14.0) / self.0.len() as f32 >= WIDE_COLUMN;
        let axes = Axes::within(view.bounds().inset(0.0, 0.0, 0.0, if is_wide { 8.0 } else { 42.0 }), x, y);
        let Rect { left, top, right, bottom } = axes.area;
        let column = axes.area.width() / self.0.len() as f32;
        let zero = axes.at(0.0, 0.0)[1];
        drawing.axes(&axes);

        for (item, score) in (0..).zip(&self.0) {
            let [x, end] = axes.at(f64::from(item) + 0.5, score.profile.unwrap_or(0.0));
            if view.selected.contains(&item) {
                let band = Rect::at([x - column / 2.0, top], column, bottom - top);
                drawing.rect(band, theme.highlight.alpha(0.14));
            }
            let colour = match score.z {
                Some(z) if z >= NOTABLE => theme.group(1),
                Some(z) if z <= -NOTABLE => theme.group(0),
                _ => theme.faint,
            };
            let width = (0.6 * column).min(36.0);
            drawing.rect(Rect::at([x - width / 2.0, end.min(zero)], width, (end - zero).abs()), colour);
            if is_wide || score.z.is_none() {
                let at = [x, if end > zero { end + 9.0 } else { end - 9.0 }];
                drawing.text(Text::new(score.z_text(), at, theme.foreground).size(11.0).centred());
            }
            let side = (column - 2.0).clamp(8.0, 26.0);
            Icon::new(score.shape, Rect::at([x - side / 2.0, bottom + 4.0], side, side))
                .draw_unrooted(theme, drawing);
            let name = Text::new(score.shape, [x, bottom + side + 13.0], theme.foreground).size(10.5);
            drawing.text(match is_wide {
                true => name.centred(),
                false => Text { at: [x, bottom + side + 7.0], ..name }.rotated(90.0),
            });
            drawing.hit([x, (end + zero) / 2.0], (column / 2.0).max((end - zero).abs() / 2.0), item);
        }
        drawing.line([[left, zero], [right, zero]], Stroke::new(theme.muted, 1.0));
    }

    fn table(&self) -> Table<'_> {
        let row = |score: &MotifScore| score.cells().into_iter().chain([score.profile.into()]).collect();
        Table::new(MotifScore::COLUMNS.into_iter().chain(["profile"]), self.0.iter().map(row))
    }

    fn describe(&self, item: u32) -> (Vec<u32>, String) {
        let score = &self.0[item as usize];
        let z = score.z.map_or("no z: the copies all agree".into(), |_| format!("z = {}", score.z_text()));
        let (count, expected) = (grouped(score.count), score.expected_text());
        (vec![item], format!("{}: {count}\n{expected} by chance\n{z}", score.shape))
    }

    fn export_size(&self) -> Xy {
        [800.0, 380.0]
    }
}
