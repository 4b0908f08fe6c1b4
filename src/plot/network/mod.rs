//! One graph, with graphlets lit up on it.

mod edges;
mod editing;
mod highlight;
mod nodes;
mod tints;

use std::any::Any;

pub use editing::{Editing, Offer};
pub use highlight::Highlight;
use itertools::Itertools;
use serde::{Deserialize, Serialize};
pub use tints::Tints;

use super::{
    Drawing, Figure, SerialFigure, View,
    primitives::{Rect, Stroke, Text, Xy},
};
use crate::{
    base::{packed, words::counted},
    graph::{Dataset, Graph},
    write::Table,
};

/// An edge is never drawn longer than this until the figure is zoomed.
const LONGEST_EDGE: f32 = 58.0;
/// The same where nodes have names, which need more room.
const LONGEST_NAMED_EDGE: f32 = 150.0;

/// A graph laid out. An item is a node, or in an editor an offer.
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
    /// What is lit up.
    pub highlight: Highlight,
    /// What can be done to it, if it is being edited.
    pub editing: Option<Editing>,
    tints: Option<Tints>,
}

/// Where a network's nodes fall on the screen.
struct Placed {
    spots: Vec<Xy>,
    /// The pixels to one edge length.
    scale: f32,
    /// The radius of a node.
    radius: f32,
    /// What can be seen, and a little more.
    window: Rect,
    /// One edge in this many is drawn.
    thinning: usize,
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
            highlight: Highlight::default(),
            editing: None,
            tints: None,
        }
    }

    /// One graph of a dataset, with its bonds and node names.
    pub fn of(dataset: &Dataset, place: usize, positions: &[[f32; 2]]) -> Self {
        let names = dataset.labels.iter().map(|label| label.name.as_str()).collect_vec();
        let record = &dataset.records[place];
        let bond = |&kind: &u32| edges::Bond::named(&dataset.edge_labels[kind as usize].name);
        Self {
            bonds: dataset.graphs[place].edge_labels.iter().map(bond).collect(),
            node_names: record.node_names.clone(),
            ..Self::new(&dataset.graphs[place], positions, &names)
        }
    }

    fn label_slot(&self, node: u32) -> usize {
        self.label_names.partition_point(|(label, _)| *label < self.graph.labels()[node as usize])
    }

    fn label_name(&self, node: u32) -> &str {
        &self.label_names[self.label_slot(node)].1
    }

    fn node_name(&self, node: u32) -> String {
        self.node_names.get(node as usize).cloned().unwrap_or_else(|| format!("Node {}", node + 1))
    }

    fn place(&self, view: &View, bounds: Rect) -> Placed {
        let camera = view.camera.unwrap_or_default();
        let frame = self.editing.as_ref().map_or(&self.positions, |editing| &editing.frame);
        let extent = Rect::around(self.positions.iter().chain(frame).copied()).shrunk(-0.55);
        let (room, longest) = match self.shows_names() {
            // A name hangs below its node.
            true => (bounds.inset(3.0, 3.0, 3.0, 14.0), LONGEST_NAMED_EDGE),
            false => (bounds.shrunk(3.0), LONGEST_EDGE),
        };
        let fit = |width: f32, height: f32| (room.width() / width).min(room.height() / height).min(longest);
        // A long graph in a tall pane is stood on end. A quarter turn keeps bonds on their 30° grid.
        let (lying, standing) = (fit(extent.width(), extent.height()), fit(extent.height(), extent.width()));
        let first = Rect::around(frame.iter().copied()).shrunk(-0.55);
        let stands = !frame.is_empty()
            && fit(first.height(), first.width()) > 1.25 * fit(first.width(), first.height());
        let (fitted, middle, [x, y]) =
            (if stands { standing } else { lying }, extent.middle(), room.middle());
        let spot = |position: &[f32; 2]| {
            let [across, down] =
                [position[0] - middle[0], position[1] - middle[1]].map(|offset| offset * fitted);
            view.magnified(camera, if stands { [x - down, y + across] } else { [x + across, y + down] })
        };
        let scale = fitted * camera.zoom;
        let radius = (scale * 0.27)
            .clamp(0.9, if self.graph.edge_count() > 2 * self.graph.node_count() { 9.0 } else { 14.0 });
        let (spots, window) = (self.positions.iter().map(spot).collect_vec(), bounds.shrunk(-radius - 8.0));
        Placed { thinning: edges::thinning(&self.graph, &spots, window), spots, scale, radius, window }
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
        let placed = self.place(view, bounds);
        drawing.clip(Some(bounds));
        self.highlight.draw_glow(&self.graph, &placed, theme, drawing);
        self.draw_edges(&placed, theme, drawing);
        self.highlight.draw_occurrence(&placed, theme, drawing);
        self.draw_nodes(&placed, theme, drawing);
        self.highlight.draw_root(&placed, theme, drawing);
        if placed.thinning > 1 {
            let words = format!("1 edge in {} is drawn", placed.thinning);
            drawing.text(Text::new(words, [bounds.left + 2.0, bounds.bottom - 8.0], theme.muted).haloed());
        }
        if let Some(editing) = &self.editing {
            return editing.draw(view, &placed, drawing);
        }
        for (nodes, stroke) in [
            (&view.hovered, Stroke::new(theme.muted, 1.25)),
            (&view.selected, Stroke::new(theme.primitives, 1.5).dashed(3.0)),
        ] {
            for &at in nodes.iter().filter_map(|&node| placed.spots.get(node as usize)) {
                drawing.ring(at, placed.radius.max(3.0) + 7.0, stroke);
            }
        }
    }

    fn table(&self) -> Table<'_> {
        let rows = self.graph.nodes().map(|node| {
            let neighbours = self.graph.neighbours(node).iter().map(|other| other + 1).join(" ");
            let number = node as usize + 1;
            let push = self.tints.as_ref().map(|tints| tints.values[node as usize].into());
            let cells =
                [number.into(), self.node_name(node).into(), self.label_name(node).into(), neighbours.into()];
            cells.into_iter().chain(push).collect()
        });
        Table::new(
            ["node", "name", "label", "neighbours"].into_iter().chain(self.tints.as_ref().map(|_| "push")),
            rows,
        )
    }

    fn describe(&self, node: u32) -> (Vec<u32>, String) {
        if let Some(editing) = &self.editing {
            return (vec![node], editing.offers[node as usize].words.clone());
        }
        let push = self.tints.as_ref().map(|tints| tints.words(node));
        let label = (self.label_count > 1).then(|| self.label_name(node).to_owned());
        let parts =
            [Some(self.node_name(node)), label, Some(counted(self.graph.degree(node), "neighbour")), push];
        (vec![node], parts.into_iter().flatten().join(" · "))
    }

    fn glide_from(&self, before: &dyn Figure, share: f32) -> Option<Box<dyn Figure>> {
        let positions = self.positions_from((before as &dyn Any).downcast_ref()?, share)?;
        Some(Box::new(Self { positions, ..self.clone() }))
    }
}
