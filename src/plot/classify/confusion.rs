use serde::{Deserialize, Serialize};

use crate::{
    base::format::{grouped, percent},
    plot::{
        Drawing, Figure, SerialFigure, View,
        primitives::{Align, Ramp, Rect, Text},
    },
    write::{Cell, Table},
};

const TITLE_ROOM: f32 = 20.0;
const LARGEST_CELL: [f32; 2] = [110.0, 72.0];

/// A confusion matrix, each cell shaded by its share of its row.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct ConfusionGrid {
    /// The classes' names.
    pub classes: Vec<String>,
    /// For each actual class, how often each class was predicted.
    pub counts: Vec<Vec<usize>>,
    /// How many repeats of cross-validation the counts sum.
    pub repeats: usize,
}

impl ConfusionGrid {
    fn share(&self, actual: usize, predicted: usize) -> f64 {
        self.counts[actual][predicted] as f64 / self.counts[actual].iter().sum::<usize>().max(1) as f64
    }
}

impl SerialFigure for ConfusionGrid {
    const NAME: &'static str = "confusion matrix";
}

impl Figure for ConfusionGrid {
    fn draw(&self, view: &View, drawing: &mut Drawing) {
        let (theme, count) = (view.theme(), self.classes.len());
        let label = |name: &String| {
            Text::new(name, [0.0; 2], theme.foreground).size(if count > 12 { 10.0 } else { Text::SIZE })
        };
        let widest =
            self.classes.iter().map(|name| label(name).width()).fold(0.0, f32::max).min(0.3 * view.width);
        let left = TITLE_ROOM + widest + 6.0;
        let width = ((view.width - left) / count as f32).min(LARGEST_CELL[0]);
        let is_upright = width >= widest.min(70.0) + 2.0;
        let top = TITLE_ROOM + if is_upright { 20.0 } else { widest.min(70.0) + 6.0 };
        let height = ((view.height - top) / count as f32).min(LARGEST_CELL[1]).min(width);
        let grid = Rect::at([left, top], width * count as f32, height * count as f32);

        let summed =
            if self.repeats > 1 { format!(", sum of {} repeats", self.repeats) } else { String::new() };
        drawing.text(
            Text::new(format!("predicted class{summed}"), [grid.middle()[0], 8.0], theme.muted).centred(),
        );
        drawing
            .text(Text::new("actual class", [8.0, grid.middle()[1]], theme.muted).centred().rotated(-90.0));
        // Where there is no room for every name, every second or third is given.
        for (class, name) in self.classes.iter().enumerate().step_by((9.0 / height.max(1.0)).ceil() as usize)
        {
            let [x, y] = [left + (class as f32 + 0.5) * width, top + (class as f32 + 0.5) * height];
            drawing.text(Text { at: [left - 6.0, y], ..label(name) }.within(widest).align(Align::Right));
            drawing.text(match is_upright {
                true => Text { at: [x, top - 10.0], ..label(name) }.within(width).centred(),
                false => Text { at: [x, top - 4.0], ..label(name) }.within(70.0).rotated(-90.0),
            });
        }
        for (item, &graphs) in self.counts.iter().flatten().enumerate() {
            let (actual, predicted) = (item / count, item % count);
            let cell =
                Rect::at([left + predicted as f32 * width, top + actual as f32 * height], width, height);
            let share = self.share(actual, predicted) as f32;
            // The square root keeps small counts visible beside a strong diagonal.
            let shade = 0.85 * share.sqrt();
            drawing.rect(cell.shrunk(if count > 12 { 0.25 } else { 1.0 }), theme.ramp(Ramp::Areas, shade));
            let text = Text::new(
                grouped(graphs),
                cell.middle(),
                if shade > 0.62 { theme.background } else { theme.foreground },
            );
            let text = text.size((0.5 * height).min(15.0)).centred();
            if text.size >= 8.0 && text.width() < width - 2.0 && (graphs > 0 || count <= 6) {
                drawing.text(text);
            }
            drawing.hit(cell.middle(), 0.6 * width, item as u32);
        }
    }

    fn table(&self) -> Table<'_> {
        let row = |(name, counts): (&String, &Vec<usize>)| {
            [name.as_str().into()]
                .into_iter()
                .chain(counts.iter().map(|&graphs| Cell::from(graphs)))
                .collect()
        };
        let header =
            ["actual".into()].into_iter().chain(self.classes.iter().map(|name| format!("predicted {name}")));
        Table::new(header, self.classes.iter().zip(&self.counts).map(row))
    }

    fn describe(&self, item: u32) -> (Vec<u32>, String) {
        let (actual, predicted) = (item as usize / self.classes.len(), item as usize % self.classes.len());
        let (graphs, share) =
            (grouped(self.counts[actual][predicted]), percent(self.share(actual, predicted)));
        (
            vec![item],
            format!(
                "{} taken for {}\n{graphs} ({share} of the class)",
                self.classes[actual], self.classes[predicted]
            ),
        )
    }
}
