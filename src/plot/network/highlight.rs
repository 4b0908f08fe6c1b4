use itertools::Itertools;
use serde::{Deserialize, Serialize};

use super::{Network, screen::ScreenLayout};
use crate::{
    base::{Shape, packed},
    graph::Graph,
    plot::{
        Drawing,
        primitives::{Marker, Outline, Rect, Stroke, Symbol, Theme},
    },
};

/// The number of highlight intensities.
const LEVELS: usize = 6;
/// More discs than this are drawn as markers, which is quicker but gives each a border.
const MANY_DISCS: usize = 250;

/// What is highlighted on a network.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub enum Highlight {
    #[default]
    Nothing,
    /// Many occurrences at once.
    Heat {
        /// Each node's intensity.
        #[serde(with = "packed")]
        nodes: Vec<f64>,
        /// Each edge's intensity, in the order of [`Graph::edges`]; or empty.
        #[serde(with = "packed")]
        edges: Vec<f64>,
    },
    /// One occurrence.
    One {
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

impl Network {
    /// Highlights some edges with their ends, and some anchors more strongly.
    pub fn light_subgraph(&mut self, anchors: &[u32], edges: &[(u32, u32)]) {
        let lit = edges.iter().copied().sorted_unstable().collect_vec();
        let mut nodes = vec![0.0; self.graph.node_count()];
        let ends = lit.iter().flat_map(|&(a, b)| [(a, 0.5), (b, 0.5)]);
        for (node, heat) in ends.chain(anchors.iter().map(|&anchor| (anchor, 1.0))) {
            nodes.get_mut(node as usize).into_iter().for_each(|own| *own = heat);
        }
        let edges = self.graph.edges().map(|edge| f64::from(lit.binary_search(&edge).is_ok())).collect();
        self.highlight = Highlight::Heat { nodes, edges };
    }
}

impl Highlight {
    /// Drawn beneath the edges.
    pub(super) fn draw_heat(
        &self,
        graph: &Graph,
        screen: &ScreenLayout,
        theme: &Theme,
        drawing: &mut Drawing,
    ) {
        let Self::Heat { nodes, edges } = self else { return };
        let shade = |strength: f32| theme.background.mix_with(theme.highlight, 0.08 + 0.85 * strength);
        let crowding = (1.3 * graph.node_count() as f32 / graph.edge_count().max(1) as f32).min(1.0).powi(2);
        let lines = graph.edges().map(|(a, b)| [screen.pixels[a as usize], screen.pixels[b as usize]]);
        for (strength, lines) in by_level(edges, lines) {
            let lines = lines
                .into_iter()
                .step_by(screen.edge_stride)
                .filter(|&line| Rect::around(line).intersects(screen.visible));
            let width = screen.radius * (0.7 + 0.7 * strength) * crowding;
            drawing.segments(lines.collect(), Stroke::new(shade(strength), width.max(1.0)));
        }
        // Levels with many discs share one `Mark::Markers`, since each such mark costs a pass over the whole canvas.
        let mut markers = Vec::new();
        for (strength, pixels) in by_level(nodes, screen.pixels.iter().copied()) {
            let radius = screen.radius * (1.1 + 0.35 * strength) + 1.0 + strength;
            let pixels = pixels.into_iter().filter(|&at| screen.visible.contains(at)).collect_vec();
            if pixels.len() > MANY_DISCS || !markers.is_empty() {
                let colour = shade(strength);
                markers.extend(pixels.into_iter().map(|at| Marker {
                    at,
                    radius,
                    symbol: Symbol::Circle,
                    colour,
                }));
            } else {
                drawing.fill(Outline::default().circles(pixels, radius), shade(strength));
            }
        }
        if !markers.is_empty() {
            drawing.markers(markers);
        }
    }

    /// Draws the edges' heat on top of them, for a crowded drawing. There, the nodes' heat is shown by their markers.
    pub(super) fn draw_edge_glow(
        &self,
        graph: &Graph,
        screen: &ScreenLayout,
        theme: &Theme,
        drawing: &mut Drawing,
    ) {
        /// More lit edges than this are drawn fainter, or they would merge into one patch.
        const FEW_EDGES: f32 = 600.0;
        let Self::Heat { edges, .. } = self else { return };
        let lit = edges.iter().filter(|&&heat| heat > 0.0).count() / screen.edge_stride;
        let faintest = (FEW_EDGES / lit.max(1) as f32).clamp(0.03, 0.8);
        let lines = graph.edges().map(|(a, b)| [screen.pixels[a as usize], screen.pixels[b as usize]]);
        for (strength, lines) in by_level(edges, lines) {
            let lines = lines.into_iter().step_by(screen.edge_stride);
            let lines = lines.filter(|&line| Rect::around(line).intersects(screen.visible));
            let colour = theme.highlight.alpha((faintest * strength * LEVELS as f32).min(0.9));
            drawing.segments(lines.collect(), Stroke::new(colour, 1.0));
        }
    }

    /// Drawn over the edges, and beneath the nodes unless they are crowded.
    pub(super) fn draw_occurrence(&self, screen: &ScreenLayout, theme: &Theme, drawing: &mut Drawing) {
        let Self::One { shape, nodes } = self else { return };
        let (pixels, radius) =
            (nodes.iter().map(|&node| screen.pixels[node as usize]).collect_vec(), screen.radius.max(3.0));
        let lines = shape
            .edges()
            .iter()
            .fold(Outline::default(), |lines, &(a, b)| lines.line([pixels[a], pixels[b]]));
        drawing.stroke(lines, Stroke::new(theme.highlight.alpha(0.62), radius * 1.25));
        drawing.fill(Outline::default().circles(pixels, radius * 1.2 + 1.5), theme.highlight);
    }

    /// Drawn over the nodes.
    pub(super) fn draw_root(&self, screen: &ScreenLayout, theme: &Theme, drawing: &mut Drawing) {
        if let Self::One { nodes, .. } = self {
            drawing.ring(
                screen.pixels[nodes[0] as usize],
                screen.radius.max(3.0) * 1.2 + 2.5,
                Stroke::new(theme.foreground, 2.0),
            );
        }
    }
}
