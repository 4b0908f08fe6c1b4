//! A small chart for each shape (Figure 4 of the paper).

use serde::{Deserialize, Serialize};

use super::{calendar, curves_table, trace};
use crate::{
    base::format::rounded,
    plot::{
        Drawing, Figure, Pick, SerialFigure, View,
        icon::Icon,
        primitives::{Align, Axes, ChartAxis, Rect, Stroke, Text, Xy},
    },
    timeline::Curves,
    write::Table,
};

const MIN_CHART_WIDTH: f32 = 210.0;
const ICON: f32 = 26.0;

/// Each shape's entropy over time, on its own scale.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Multiples {
    pub curves: Curves,
    /// Whether the market is made up.
    pub simulated: bool,
}

impl Multiples {
    /// The plotting area of each shape.
    fn areas(&self, view: &View) -> impl Iterator<Item = Rect> {
        let (count, columns) =
            (self.curves.entropies.len(), ((view.width / MIN_CHART_WIDTH) as usize).clamp(2, 4));
        let room = view.bounds().inset(-10.0, 0.0, -10.0, 16.0);
        let [width, height] = [room.width() / columns as f32, room.height() / count.div_ceil(columns) as f32];
        (0..count).map(move |index| {
            let corner = [room.left + (index % columns) as f32 * width, (index / columns) as f32 * height];
            Rect::at(corner, width, height).inset(10.0, ICON + 4.0, 10.0, 24.0)
        })
    }
}

impl SerialFigure for Multiples {
    const NAME: &'static str = "multiples";
}

impl Figure for Multiples {
    fn export_size(&self) -> [f32; 2] {
        [1100.0, 560.0]
    }

    fn draw(&self, view: &View, drawing: &mut Drawing) {
        let (theme, dates) = (view.theme(), &self.curves.times);
        let windows = calendar::shown(view.span, dates.len());
        for ((shape, curve), area) in self.curves.entropies.iter().zip(self.areas(view)) {
            let values = || trace::values(curve, windows.clone());
            let x = calendar::axis(dates, windows.clone(), area.width());
            let axes = Axes { area, x, y: trace::axis(values(), view.log, true) };
            let small = |label: String, at: Xy| Text::new(label, at, theme.muted).size(10.0);
            for tick in axes.x.tick_values(0) {
                let [x, _] = axes.at(tick, axes.y.from);
                drawing.line([[x, area.top], [x, area.bottom + 3.0]], Stroke::new(theme.grid, 1.0));
                let label = small(axes.x.tick_label(tick), [x, area.bottom + 10.0]).centred();
                if (x - area.left).min(area.right - x) + 4.0 > label.width() / 2.0 {
                    drawing.text(label);
                }
            }
            drawing
                .line([[area.left, area.bottom], [area.right, area.bottom]], Stroke::new(theme.faint, 1.0));
            for &day in view.selected.iter().filter(|&&day| windows.contains(&(day as usize))) {
                let [x, _] = axes.at(day.into(), axes.y.from);
                drawing.line([[x, area.top], [x, area.bottom]], Stroke::new(theme.highlight, 2.0));
            }
            trace::draw(drawing, &axes, curve, windows.clone(), theme.group(0));

            Icon::new(*shape, Rect::at([area.left, area.top - ICON - 2.0], ICON, ICON)).draw(theme, drawing);
            let y = area.top - ICON / 2.0 - 2.0;
            drawing.text(Text::new(shape, [area.left + ICON + 5.0, y], theme.foreground).bold());
            let extent = match values().max_by(|a, b| a.abs().total_cmp(&b.abs())) {
                None => String::new(),
                Some(0.0) => "does not occur".into(),
                Some(most) => format!("to {}", rounded(most, 2)),
            };
            drawing.text(small(extent, [area.right, y]).align(Align::Right));
        }
        let (scale, tag) =
            (if view.log { "log" } else { "linear" }, if self.simulated { ", simulated market" } else { "" });
        let foot = format!("Entropy over time, each on its own {scale} scale{tag}");
        drawing.text(Text::new(foot, [0.0, view.height - 8.0], theme.muted).size(11.0));
    }

    fn table(&self) -> Table<'_> {
        curves_table(&self.curves)
    }

    fn pick(&self, view: &View, _: &Drawing, at: Xy) -> Option<Pick> {
        let mut charts = self.curves.entropies.iter().zip(self.areas(view));
        let ((shape, curve), area) =
            charts.find(|(_, area)| area.inset(-10.0, -ICON - 4.0, -10.0, -24.0).contains(at))?;
        let windows = calendar::shown(view.span, self.curves.times.len());
        let along = ChartAxis::new("", windows.start as f64, windows.end as f64)
            .value(((at[0] - area.left) / area.width()).into());
        let day = (along as usize).clamp(windows.start, windows.end - 1);
        let text =
            format!("{}\n{shape} entropy: {}", self.curves.times[day].in_words(), trace::label(curve, day));
        Some(Pick { items: vec![day as u32], text, at })
    }
}
