//! Two graphs' vectors, entry by entry.

use serde::{Deserialize, Serialize};

use crate::{
    base::format::rounded,
    plot::{
        Drawing, Figure, SerialFigure, View,
        primitives::{Align, Axes, ChartAxis, Marker, Stroke, Symbol, Text, legend},
    },
    write::Table,
};

/// The room that entries' names need beyond a chart's own margin.
const NAMES: f32 = 24.0;
/// The colour groups of the two graphs. Groups 0 and 1 are avoided, since they stand for classes elsewhere.
const GROUPS: [usize; 2] = [2, 6];

/// A row for each entry, with a marker for each graph and the gap between them highlighted. An item is an entry.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct VectorPair {
    /// The graphs' names.
    pub names: [String; 2],
    /// Each entry's name, and its value in each graph.
    pub entries: Vec<(String, [f64; 2])>,
}

impl SerialFigure for VectorPair {
    const NAME: &'static str = "vector pair";
}

impl Figure for VectorPair {
    fn draw(&self, view: &View, drawing: &mut Drawing) {
        let theme = view.theme();
        let styles = [(Symbol::Circle, 5.2), (Symbol::of_group(GROUPS[0]), 3.2)];
        let keys = [0, 1].map(|side| (self.names[side].as_str(), styles[side].0, theme.group(GROUPS[side])));
        let beside_names = view.bounds().inset(NAMES + Axes::MARGINS[0], 0.0, 0.0, 0.0);
        let taken = legend::groups(drawing, theme, beside_names, &keys);
        let values = self.entries.iter().flat_map(|entry| entry.1);
        let (low, high) =
            values.fold((0.0_f64, 1.0_f64), |(low, high), value| (low.min(value), high.max(value)));
        let x = ChartAxis::new("scaled entropy", low - 0.3, high + 0.3);
        let y = ChartAxis::new("", 0.0, self.entries.len() as f64).with_ticks(Vec::new());
        let axes = Axes::within(view.bounds().inset(NAMES, taken, 0.0, 2.0), x, y);
        drawing.axes(&axes);
        let mut markers = Vec::new();
        for ((name, values), item) in self.entries.iter().zip(0..) {
            let ends = values.map(|value| axes.at(value, axes.y.to - f64::from(item) - 0.5));
            let name = Text::new(name, [axes.area.left - 7.0, ends[0][1]], theme.muted);
            drawing.text(name.size(11.0).align(Align::Right));
            drawing.line(ends, Stroke::new(theme.highlight, 4.0));
            for ((at, (symbol, radius)), group) in ends.into_iter().zip(styles).zip(GROUPS) {
                markers.push(Marker { at, radius, symbol, colour: theme.group(group) });
                drawing.hit(at, 16.0, item);
            }
        }
        drawing.markers(markers);
    }

    fn table(&self) -> Table<'_> {
        let rows =
            self.entries.iter().map(|(name, [x, y])| vec![name.as_str().into(), (*x).into(), (*y).into()]);
        Table::new(["entry", &self.names[0], &self.names[1]], rows)
    }

    fn describe(&self, item: u32) -> (Vec<u32>, String) {
        let (name, [x, y]) = &self.entries[item as usize];
        let [x, y, square] = [*x, *y, (x - y).powi(2)].map(|value| rounded(value, 3));
        (vec![item], format!("{name}: {x} and {y}\nadds {square} to the squared distance"))
    }
}
