use itertools::Itertools;
use serde::{Deserialize, Serialize};

use super::Placed;
use crate::{
    base::{Shape, packed},
    graph::Graph,
    plot::{
        Drawing,
        primitives::{Marker, Outline, Rect, Stroke, Symbol, Theme},
    },
};

/// How many strengths of glow there are.
const LEVELS: usize = 6;
/// More discs than this are drawn as markers, which is quicker but gives each a rim.
const MANY_DISCS: usize = 250;

/// What is lit up on a network.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub enum Highlight {
    /// Nothing.
    #[default]
    Nothing,
    /// Many occurrences at once.
    Heat {
        /// How much each node glows.
        #[serde(with = "packed")]
        nodes: Vec<f64>,
        /// How much each edge glows, in the order of [`Graph::edges`]; or empty.
        #[serde(with = "packed")]
        edges: Vec<f64>,
    },
    /// One occurrence.
    One {
        /// Its shape.
        shape: Shape,
        /// Its nodes in the shape's order, the root first.
        nodes: Vec<u32>,
    },
}

/// The items with any heat, grouped from the faintest to the hottest.
fn by_level<T>(heats: &[f64], items: impl Iterator<Item = T>) -> impl Iterator<Item = (f32, Vec<T>)> {
    let hottest = heats.iter().copied().fold(0.0, f64::max);
    let mut levels: [Vec<T>; LEVELS] = Default::default();
    for (item, heat) in items.zip(heats).filter(|(_, heat)| **heat > 0.0) {
        levels[((heat / hottest * LEVELS as f64).ceil() as usize).clamp(1, LEVELS) - 1].push(item);
    }
    (1..).map(|level| level as f32 / LEVELS as f32).zip(levels)
}

impl Highlight {
    /// What goes beneath the edges.
    pub(super) fn draw_glow(&self, graph: &Graph, placed: &Placed, theme: &Theme, drawing: &mut Drawing) {
        let Self::Heat { nodes, edges } = self else { return };
        let shade = |strength: f32| theme.paper.towards(theme.glow, 0.08 + 0.85 * strength);
        let crowding = (1.3 * graph.node_count() as f32 / graph.edge_count().max(1) as f32).min(1.0).powi(2);
        let lines = graph.edges().map(|(a, b)| [placed.spots[a as usize], placed.spots[b as usize]]);
        for (strength, lines) in by_level(edges, lines) {
            let lines = lines
                .into_iter()
                .step_by(placed.thinning)
                .filter(|&line| Rect::around(line).meets(placed.window));
            let width = placed.radius * (0.7 + 0.7 * strength) * crowding;
            drawing.segments(lines.collect(), Stroke::new(shade(strength), width.max(1.0)));
        }
        // Levels of many discs go as one mark, since each such mark costs a pass over the whole canvas.
        let mut crowd = Vec::new();
        for (strength, spots) in by_level(nodes, placed.spots.iter().copied()) {
            let radius = placed.radius * (1.1 + 0.35 * strength) + 1.0 + strength;
            let spots = spots.into_iter().filter(|&at| placed.window.contains(at)).collect_vec();
            if spots.len() > MANY_DISCS || !crowd.is_empty() {
                let colour = shade(strength);
                crowd.extend(spots.into_iter().map(|at| Marker {
                    at,
                    radius,
                    symbol: Symbol::Circle,
                    colour,
                }));
            } else {
                drawing.fill(Outline::default().circles(spots, radius), shade(strength));
            }
        }
        if !crowd.is_empty() {
            drawing.markers(crowd);
        }
    }

    /// What goes over the edges and beneath the nodes.
    pub(super) fn draw_occurrence(&self, placed: &Placed, theme: &Theme, drawing: &mut Drawing) {
        let Self::One { shape, nodes } = self else { return };
        let (spots, radius) =
            (nodes.iter().map(|&node| placed.spots[node as usize]).collect_vec(), placed.radius.max(3.0));
        let lines =
            shape.edges().iter().fold(Outline::default(), |lines, &(a, b)| lines.line([spots[a], spots[b]]));
        drawing.stroke(lines, Stroke::new(theme.glow.alpha(0.62), radius * 1.25));
        drawing.fill(Outline::default().circles(spots, radius * 1.2 + 1.5), theme.glow);
    }

    /// What goes over the nodes.
    pub(super) fn draw_root(&self, placed: &Placed, theme: &Theme, drawing: &mut Drawing) {
        if let Self::One { nodes, .. } = self {
            drawing.ring(
                placed.spots[nodes[0] as usize],
                placed.radius.max(3.0) * 1.2 + 2.5,
                Stroke::new(theme.primitives, 2.0),
            );
        }
    }
}
