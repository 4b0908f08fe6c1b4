//! One graph, with graphlets highlighted.

mod contributions;
mod edges;
mod editing;
mod highlight;
mod magnitudes;
mod nodes;
mod screen;

use std::any::Any;

pub use contributions::NodeContributions;
pub use editing::{EditOverlay, EditTarget};
pub use highlight::Highlight;
use itertools::Itertools;
pub use magnitudes::RootedCounts;
use screen::{Placement, ScreenLayout};
use serde::{Deserialize, Serialize};

use super::{
    Drawing, Figure, SerialFigure, View,
    primitives::{Rect, Stroke, Text, Xy},
};
use crate::{
    base::{format::counted, packed},
    graph::{Dataset, Graph},
    write::Table,
};

/// An edge is never drawn longer than this until the figure is zoomed.
const LONGEST_EDGE: f32 = 58.0;
/// The same where nodes have names, which need more room.
const LONGEST_NAMED_EDGE: f32 = 150.0;
/// A graph with more nodes than this is seen as a whole, not node by node.
const MANY_NODES: usize = 500;
/// How far such a graph may be stretched along one axis to fill its pane.
const MAX_STRETCH: f32 = 2.0;

/// A graph with node positions. An item is a node, or in an editor an edit target.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Network {
    graph: Graph,
    #[serde(with = "packed")]
    positions: Vec<[f32; 2]>,
    /// The name of each label that occurs, by its number.
    label_names: Vec<(u32, String)>,
    /// How many labels the graph's dataset has.
    label_count: usize,
    /// Each edge's kind, or empty.
    bonds: Vec<edges::Bond>,
    /// Each node's name, or empty.
    pub node_names: Vec<String>,
    /// Where this is a part of a graph, each node's degree in the whole; or empty.
    pub whole_degrees: Vec<usize>,
    /// Whether its proportions mean nothing, so that it may be stretched.
    may_stretch: bool,
    /// Counts that colour and size the nodes instead of their labels.
    pub rooted_counts: Option<RootedCounts>,
    pub highlight: Highlight,
    /// Set while it is being edited.
    pub editing: Option<EditOverlay>,
    contributions: Option<NodeContributions>,
}

impl Network {
    /// A graph with its nodes at `positions`, in edge lengths, where `label_names` names every label of its set.
    pub fn new(graph: &Graph, positions: &[[f32; 2]], label_names: &[&str]) -> Self {
        let present = graph.labels().iter().copied().sorted_unstable().dedup();
        Self {
            graph: graph.clone(),
            positions: positions.to_vec(),
            label_names: present.map(|label| (label, label_names[label as usize].to_owned())).collect(),
            label_count: label_names.len(),
            bonds: Vec::new(),
            node_names: Vec::new(),
            whole_degrees: Vec::new(),
            may_stretch: false,
            rooted_counts: None,
            highlight: Highlight::default(),
            editing: None,
            contributions: None,
        }
    }

    /// One graph of a dataset, with its bonds and node names.
    pub fn of(dataset: &Dataset, index: usize, positions: &[[f32; 2]]) -> Self {
        let names = dataset.label_names().collect_vec();
        let record = &dataset.records[index];
        let bond = |&kind: &u32| edges::Bond::named(&dataset.edge_labels[kind as usize].name);
        Self {
            bonds: dataset.graphs[index].edge_labels.iter().map(bond).collect(),
            node_names: record.node_names.clone(),
            may_stretch: dataset.graphs.len() == 1
                && positions.len() > MANY_NODES
                && record.coordinates.is_empty()
                && dataset.graphs[index].atoms.is_empty(),
            ..Self::new(&dataset.graphs[index], positions, &names)
        }
    }

    fn label_slot(&self, node: u32) -> usize {
        self.label_names.partition_point(|(label, _)| *label < self.graph.labels()[node as usize])
    }

    fn label_name(&self, node: u32) -> &str {
        &self.label_names[self.label_slot(node)].1
    }

    fn node_name(&self, node: u32) -> String {
        self.node_names
            .get(node as usize)
            .cloned()
            .unwrap_or_else(|| format!("Node {}", self.id_of(node) + 1))
    }

    /// The number that a node keeps while others are removed.
    pub fn id_of(&self, node: u32) -> u32 {
        self.editing.as_ref().and_then(|editing| editing.ids.get(node as usize).copied()).unwrap_or(node)
    }

    /// The position, in edge lengths, that is drawn at a point.
    pub fn position_at(&self, view: &View, at: Xy) -> [f32; 2] {
        let bounds = view.bounds().inset(0.0, self.draw_legend(view, &mut Drawing::default()), 0.0, 0.0);
        self.placement(view, bounds).position(at)
    }

    fn placement(&self, view: &View, bounds: Rect) -> Placement {
        let camera = view.camera.unwrap_or_default();
        let frame = self.editing.as_ref().map_or(&self.positions, |editing| &editing.frame);
        let extent = Rect::around(self.positions.iter().chain(frame).copied()).shrunk(-0.55);
        let (room, longest) = match self.shows_names() {
            // A name hangs below its node.
            true => (bounds.inset(3.0, 3.0, 3.0, 14.0), LONGEST_NAMED_EDGE),
            false => (bounds.shrunk(3.0), LONGEST_EDGE),
        };
        let fit = |width: f32, height: f32| (room.width() / width).min(room.height() / height).min(longest);
        // A wide graph in a tall pane is rotated by 90°, which keeps bonds on their 30° grid.
        let (unrotated, rotated_scale) =
            (fit(extent.width(), extent.height()), fit(extent.height(), extent.width()));
        let first = Rect::around(frame.iter().copied()).shrunk(-0.55);
        let is_rotated = !frame.is_empty()
            && fit(first.height(), first.width()) > 1.25 * fit(first.width(), first.height());
        let stretch = match self.may_stretch && self.editing.is_none() {
            true => [room.width() / extent.width(), room.height() / extent.height()]
                .map(|scale| (scale / unrotated).clamp(1.0, MAX_STRETCH)),
            false => [1.0; 2],
        };
        Placement {
            stretch,
            middle: extent.middle(),
            origin: view.magnified(camera, room.middle()),
            scale: camera.zoom * if is_rotated { rotated_scale } else { unrotated },
            is_rotated,
        }
    }

    fn screen_layout(&self, view: &View, bounds: Rect) -> ScreenLayout {
        let placement = self.placement(view, bounds);
        let scale = placement.scale;
        let radius = (scale * 0.27)
            .clamp(0.9, if self.graph.edge_count() > 2 * self.graph.node_count() { 9.0 } else { 14.0 });
        let visible = bounds.shrunk(-radius - 8.0);
        let mut pixels = self.positions.iter().map(|&position| placement.pixel(position)).collect_vec();
        if let Some((node, at)) = view.dragged
            && let Some(pixel) = pixels.get_mut(node as usize)
        {
            *pixel = at;
        }
        ScreenLayout {
            edge_stride: edges::edge_stride(&self.graph, &pixels, visible),
            is_crowded: pixels.len() > MANY_NODES && radius < 4.0,
            pixels,
            scale,
            radius,
            visible,
        }
    }
}

impl SerialFigure for Network {
    const NAME: &'static str = "network";
}

impl Figure for Network {
    fn draw(&self, view: &View, drawing: &mut Drawing) {
        let theme = view.theme();
        if self.graph.node_count() == 0 {
            return drawing.text(Text::new("no nodes", view.bounds().middle(), theme.muted).centred());
        }
        let bounds = view.bounds().inset(0.0, self.draw_legend(view, drawing), 0.0, 0.0);
        let screen = self.screen_layout(view, bounds);
        drawing.clip(Some(bounds));
        if screen.is_crowded {
            self.draw_edges(&screen, theme, drawing);
            self.highlight.draw_edge_glow(&self.graph, &screen, theme, drawing);
            self.draw_nodes(&screen, theme, drawing);
            view.selected.iter().for_each(|&node| self.draw_chosen(node, &screen, theme, drawing));
            self.highlight.draw_occurrence(&screen, theme, drawing);
        } else {
            self.highlight.draw_heat(&self.graph, &screen, theme, drawing);
            self.draw_edges(&screen, theme, drawing);
            self.highlight.draw_occurrence(&screen, theme, drawing);
            self.draw_nodes(&screen, theme, drawing);
        }
        self.highlight.draw_root(&screen, theme, drawing);
        if screen.edge_stride > 1 {
            let words = format!("1 edge in {} is drawn", screen.edge_stride);
            drawing.text(Text::new(words, [bounds.left + 2.0, bounds.bottom - 8.0], theme.muted).with_halo());
        }
        if let Some(editing) = &self.editing {
            return editing.draw(view, &screen, drawing);
        }
        for (nodes, stroke) in [
            (&view.hovered, Stroke::new(theme.muted, 1.25)),
            (&view.selected, Stroke::new(theme.foreground, 1.5).dashed(3.0)),
        ] {
            for &at in nodes.iter().filter_map(|&node| screen.pixels.get(node as usize)) {
                drawing.ring(at, screen.radius.max(3.0) + 7.0, stroke);
            }
        }
    }

    fn table(&self) -> Table<'_> {
        let rows = self.graph.nodes().map(|node| {
            let neighbours = self.graph.neighbours(node).iter().map(|&other| self.id_of(other) + 1).join(" ");
            let number = self.id_of(node) as usize + 1;
            let contribution =
                self.contributions.as_ref().map(|contributions| contributions.values[node as usize].into());
            let cells =
                [number.into(), self.node_name(node).into(), self.label_name(node).into(), neighbours.into()];
            let count = self.rooted_counts.as_ref().map(|rooted| rooted.counts[node as usize].into());
            cells.into_iter().chain(contribution).chain(count).collect()
        });
        Table::new(
            ["node", "name", "label", "neighbours"]
                .into_iter()
                .chain(self.contributions.as_ref().map(|_| "push"))
                .chain(self.rooted_counts.as_ref().map(|_| "count")),
            rows,
        )
    }

    fn describe(&self, node: u32) -> (Vec<u32>, String) {
        if let Some(editing) = &self.editing {
            return (vec![node], editing.targets[node as usize].words.clone());
        }
        let contribution = self.contributions.as_ref().map(|contributions| contributions.tooltip(node));
        let label = (self.label_count > 1).then(|| self.label_name(node).to_owned());
        let degree = self.whole_degrees.get(node as usize).copied().unwrap_or(self.graph.degree(node));
        let parts = [
            Some(self.node_name(node)),
            label,
            Some(counted(degree, "neighbour")),
            self.rooted_counts.as_ref().map(|rooted| rooted.tooltip(node)),
            contribution,
        ];
        (vec![node], parts.into_iter().flatten().join(" · "))
    }

    fn interpolate_from(&self, before: &dyn Figure, share: f32) -> Option<Box<dyn Figure>> {
        let positions = self.positions_from((before as &dyn Any).downcast_ref()?, share)?;
        Some(Box::new(Self { positions, ..self.clone() }))
    }
}
