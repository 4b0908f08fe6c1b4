//! A symmetric matrix as a grid of colours.

use itertools::Itertools;
use serde::{Deserialize, Serialize};

use super::{
    Drawing, Figure, Pick, SerialFigure, View,
    primitives::{Align, Mark, Outline, Pixels, Ramp, Rect, Stroke, Text, Xy, legend},
};
use crate::{
    base::{format::rounded, packed},
    write::{Cell, Table},
};

/// The most cells along a side. Beyond it a cell is the mean of a block.
const MAX_CELLS: usize = 400;
const NAME_SIZE: f32 = 10.0;
const BAND: f32 = 4.0;
/// Under a square smaller than this, the legend reaches past its sides.
const MIN_LEGEND_WIDTH: f32 = 200.0;
/// The most rows that are named, where there are no runs to name.
const MAX_NAMED: usize = 40;
/// The most runs that are named and ruled apart.
const MAX_RUNS: usize = 12;

/// The items along the rows, and equally the columns, of a heat map.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct HeatmapItems {
    /// The items, in the order shown.
    pub items: Vec<u32>,
    /// Their names, in that order.
    pub names: Vec<String>,
    /// Runs of items that belong together: each one's name, group number and length.
    pub runs: Vec<(String, Option<u32>, usize)>,
}

/// A symmetric matrix. A pick gives the two items of a cell.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Heatmap {
    title: String,
    rows: HeatmapItems,
    cells: usize,
    #[serde(with = "packed")]
    means: Vec<f64>,
    /// The values at the two ends of the colour scale.
    pub range: [f64; 2],
}

impl Heatmap {
    /// A matrix of values named `title`. Its row `order[k]` is shown at position `k`, and `lower_row(i)` gives
    /// row `i` up to the diagonal.
    pub fn new<R: AsRef<[f64]>>(
        title: &str,
        rows: HeatmapItems,
        order: &[usize],
        lower_row: impl Fn(usize) -> R,
    ) -> Self {
        let (size, cells) = (order.len(), order.len().min(MAX_CELLS));
        let (mut cell_of, mut members) = (vec![0; size], vec![0.0; cells]);
        for (index, &row) in order.iter().enumerate() {
            cell_of[row] = index * cells / size;
            members[cell_of[row]] += 1.0;
        }
        // Half of each sum; adding the transpose gives the whole.
        let mut halves = vec![0.0; cells * cells];
        for (row, &cell) in cell_of.iter().enumerate() {
            let (values, sums) = (lower_row(row), &mut halves[cell * cells..][..cells]);
            values.as_ref()[..row].iter().zip(&cell_of).for_each(|(value, &column)| sums[column] += value);
            sums[cell] += values.as_ref()[row] / 2.0;
        }
        let mean = |(a, b): (usize, usize)| {
            (halves[a * cells + b] + halves[b * cells + a]) / (members[a] * members[b])
        };
        let means = (0..cells).cartesian_product(0..cells).map(mean).collect_vec();
        let range = means.iter().copied().minmax().into_option().map_or([0.0, 1.0], <[f64; 2]>::from);
        Self { title: title.into(), rows, cells, means, range }
    }

    /// Whether each cell is the mean of a block of values.
    pub fn is_averaged(&self) -> bool {
        self.cells < self.rows.items.len()
    }

    fn names_rows(&self, view: &View) -> bool {
        let rows = self.rows.items.len();
        self.rows.runs.is_empty()
            && rows <= MAX_NAMED
            && (view.width.min(view.height) - 56.0) / rows as f32 >= 9.0
    }

    /// The room for the rows' names: what the longest needs, up to a third of the figure.
    fn name_width(&self, view: &View) -> f32 {
        let width = |name: &String| Text::new(name, [0.0; 2], view.theme().muted).size(NAME_SIZE).width();
        self.rows.names.iter().map(width).fold(0.0, f32::max).min(view.width / 3.0)
    }

    fn square(&self, view: &View) -> Rect {
        let margin = if self.rows.runs.is_empty() { 1.0 } else { 22.0 };
        let left = if self.names_rows(view) { self.name_width(view) + 4.0 } else { margin };
        let room = view.bounds().inset(left, margin, 1.0, 26.0);
        let side = room.width().min(room.height()).floor();
        Rect::at([(room.left + (room.width() - side) / 2.0).floor(), room.top], side, side)
    }

    fn draw_runs(&self, view: &View, square: Rect, drawing: &mut Drawing) {
        let (theme, mut start) = (view.theme(), 0.0);
        for (name, group, length) in &self.rows.runs {
            let length = *length as f32 / self.rows.items.len() as f32 * square.width();
            let [x, y] = [square.left + start, square.top + start];
            let colour = group.map_or(theme.faint, |group| theme.group(group as usize));
            drawing.rect(Rect::at([x, square.top - BAND - 2.0], length, BAND), colour);
            drawing.rect(Rect::at([square.left - BAND - 2.0, y], BAND, length), colour);
            let text =
                Text::new(name, [x + length / 2.0, square.top - 14.0], theme.foreground).size(11.0).centred();
            if self.rows.runs.len() <= MAX_RUNS && length > text.width().min(36.0) {
                let text = if text.width() > length { text.size(9.5) } else { text }.within(length);
                drawing
                    .text(Text { at: [square.left - 15.0, y + length / 2.0], ..text.clone() }.rotated(-90.0));
                drawing.text(text);
            }
            if start > 0.0 && self.rows.runs.len() <= MAX_RUNS {
                let cross =
                    vec![[[x, square.top], [x, square.bottom]], [[square.left, y], [square.right, y]]];
                drawing.segments(cross, Stroke::new(theme.background, 1.0));
            }
            start += length;
        }
    }

    /// The middle of an item's row or column, from the square's corner.
    fn offset(&self, square: Rect, item: u32) -> Option<f32> {
        let index = self.rows.items.iter().position(|&shown| shown == item)?;
        Some((index as f32 + 0.5) / self.rows.items.len() as f32 * square.width())
    }
}

impl SerialFigure for Heatmap {
    const NAME: &'static str = "heatmap";
}

impl Figure for Heatmap {
    fn export_size(&self) -> [f32; 2] {
        [720.0, 720.0]
    }

    fn draw(&self, view: &View, drawing: &mut Drawing) {
        let (theme, square, [low, high]) = (view.theme(), self.square(view), self.range);
        let shades = (0..=255).map(|shade| theme.ramp(Ramp::Areas, shade as f32 / 255.0).0).collect_vec();
        let shade = |&mean: &f64| if high > low { ((mean - low) / (high - low) * 255.0) as u8 } else { 255 };
        let rgba = self.means.iter().map(|mean| shades[usize::from(shade(mean))]).collect();
        drawing.marks.push(Mark::Image(Pixels { width: self.cells, rgba }, square));
        self.draw_runs(view, square, drawing);
        for (row, name) in self.rows.names.iter().enumerate().filter(|_| self.names_rows(view)) {
            let at =
                [square.left - 4.0, square.top + (row as f32 + 0.5) / self.cells as f32 * square.height()];
            drawing.text(
                Text::new(name, at, theme.muted)
                    .size(NAME_SIZE)
                    .within(self.name_width(view))
                    .align(Align::Right),
            );
        }
        for (items, colour) in
            [(&view.hovered, theme.foreground.alpha(0.45)), (&view.selected, theme.highlight)]
        {
            let [row, column] = [items.first(), items.get(1).or(items.first())];
            let Some((down, across)) =
                row.and_then(|&row| self.offset(square, row).zip(self.offset(square, *column?)))
            else {
                continue;
            };
            let [x, y] = [square.left + across, square.top + down];
            let cross = Outline::default()
                .line([[square.left, y], [square.right, y]])
                .line([[x, square.top], [x, square.bottom]]);
            drawing.stroke(cross.circle([x, y], 4.0), Stroke::new(colour, 1.0));
        }
        let width = square.width().max(MIN_LEGEND_WIDTH).min(view.width);
        let left = (square.middle()[0] - width / 2.0).min(view.width - width).max(0.0);
        let below = Rect::at([left, square.bottom + 6.0], width, 20.0);
        let ends = self.range.map(|end| rounded(if end.abs() < (high - low) / 200.0 { 0.0 } else { end }, 2));
        legend::ramp(drawing, theme, below, Ramp::Areas, &self.title, [&ends[0], &ends[1]]);
    }

    fn table(&self) -> Table<'_> {
        let name = |cell: usize| {
            let first = &self.rows.names[(cell * self.rows.items.len()).div_ceil(self.cells)];
            if self.is_averaged() { format!("block from {first}") } else { first.clone() }
        };
        let rows = self.means.chunks(self.cells.max(1)).enumerate();
        let rows = rows.map(move |(cell, row)| {
            [name(cell).into()].into_iter().chain(row.iter().map(|&mean| Cell::from(mean))).collect()
        });
        Table::new([self.title.clone()].into_iter().chain((0..self.cells).map(name)), rows)
    }

    fn pick(&self, view: &View, _: &Drawing, at: Xy) -> Option<Pick> {
        let (square, size) = (self.square(view), self.rows.items.len());
        if !square.contains(at) || size == 0 {
            return None;
        }
        let index = |offset: f32| ((offset / square.width() * size as f32) as usize).min(size - 1);
        let [row, column] = [index(at[1] - square.top), index(at[0] - square.left)];
        let mean = self.means[row * self.cells / size * self.cells + column * self.cells / size];
        let (names, about) =
            (&self.rows.names, if self.is_averaged() { " (mean of this block)" } else { "" });
        let text =
            format!("{} and {}\n{} {}{about}", names[row], names[column], self.title, rounded(mean, 4));
        Some(Pick { items: vec![self.rows.items[row], self.rows.items[column]], text, at })
    }
}
