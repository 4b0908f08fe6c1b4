use serde::{Deserialize, Serialize};

use super::{Network, screen::ScreenLayout};
use crate::{
    graph::Graph,
    plot::{
        Drawing,
        primitives::{Rect, Stroke, Theme, Xy, distance, mix},
    },
};

/// How an edge is drawn.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(super) enum Bond {
    Single,
    Double,
    Triple,
    Aromatic,
}

impl Bond {
    pub fn named(kind: &str) -> Self {
        match kind {
            "double" => Self::Double,
            "triple" => Self::Triple,
            "aromatic" => Self::Aromatic,
            _ => Self::Single,
        }
    }
}

/// The same line, moved sideways.
fn offset_line([a, b]: [Xy; 2], away: f32) -> [Xy; 2] {
    let factor = away / distance(a, b).max(1e-6);
    [a, b].map(|[x, y]| [x + (a[1] - b[1]) * factor, y + (b[0] - a[0]) * factor])
}

/// The n for which drawing every nth edge keeps the page responsive, estimated from a sample of the nodes.
pub(super) fn edge_stride(graph: &Graph, pixels: &[Xy], visible: Rect) -> usize {
    const ALWAYS_DRAWN: usize = 60_000;
    const MAX_PIXELS: f32 = 2.5e6;
    /// What starting a line costs, in pixels of its length.
    const PIXELS_TO_START: f32 = 20.0;
    if graph.edge_count() <= ALWAYS_DRAWN {
        return 1;
    }
    let step = (graph.edge_count() / 20_000).min(graph.node_count() / 50).max(1);
    let lines = graph.nodes().step_by(step).flat_map(|a| graph.neighbours(a).iter().map(move |&b| [a, b]));
    let lines = lines
        .map(|ends| ends.map(|end| pixels[end as usize]))
        .filter(|&line| Rect::around(line).intersects(visible));
    let pixels: f32 = lines.map(|[a, b]| distance(a, b).min(visible.width()) + PIXELS_TO_START).sum();
    (pixels * step as f32 / 2.0 / MAX_PIXELS) as usize + 1
}

/// About one edge in `edge_stride`, found without passing through the others.
fn sampled_edges(graph: &Graph, edge_stride: usize) -> impl Iterator<Item = (u32, u32)> {
    let ((offsets, neighbours), mut node) = (graph.lists(), 0);
    (0..neighbours.len()).step_by(edge_stride).filter_map(move |index| {
        while offsets[node + 1] as usize <= index {
            node += 1;
        }
        Some((node as u32, neighbours[index])).filter(|(a, b)| a < b)
    })
}

impl Network {
    pub(super) fn draw_edges(&self, screen: &ScreenLayout, theme: &Theme, drawing: &mut Drawing) {
        let (mut solid, mut dashed) = (Vec::new(), Vec::new());
        let gap = (screen.scale * 0.13).min(7.0);
        let bonds = if screen.scale > 9.0 && screen.edge_stride == 1 { self.bonds.as_slice() } else { &[] };
        let mut total_length = 0.0;
        for (edge, (a, b)) in sampled_edges(&self.graph, screen.edge_stride).enumerate() {
            let line = [screen.pixels[a as usize], screen.pixels[b as usize]];
            if !Rect::around(line).intersects(screen.visible) {
                continue;
            }
            total_length += distance(line[0], line[1]).min(screen.visible.width());
            match bonds.get(edge) {
                None | Some(Bond::Single) => solid.push(line),
                Some(Bond::Double) => {
                    solid.extend([offset_line(line, gap / 2.0), offset_line(line, -gap / 2.0)])
                }
                Some(Bond::Triple) => {
                    solid.extend([line, offset_line(line, gap * 0.8), offset_line(line, -gap * 0.8)])
                }
                Some(Bond::Aromatic) => {
                    let [from, to] = offset_line(line, gap * self.ring_side(screen, a, b));
                    solid.push(line);
                    dashed.push([mix(from, to, 0.16), mix(from, to, 0.84)]);
                }
            }
        }
        let width = (screen.scale / 24.0).clamp(0.7, 1.7);
        // Where lines would cover the pane many times over, they are faint enough for their density to show.
        let layers = total_length * width / (screen.visible.width() * screen.visible.height());
        let stroke = match self.graph.edge_count() > 2 * self.graph.node_count() {
            true => Stroke::new(theme.muted.alpha((0.16 / layers).clamp(0.012, 0.6)), width.min(1.1)),
            false => Stroke::new(theme.muted, width),
        };
        drawing.segments(solid, stroke);
        drawing.segments(
            dashed,
            Stroke::new(theme.muted, width * 0.7).dashed((screen.scale / 14.0).clamp(1.6, 3.5)),
        );
    }

    /// 1 or −1: the side of an edge on which the shortest ring through it lies.
    fn ring_side(&self, screen: &ScreenLayout, a: u32, b: u32) -> f32 {
        const LARGEST_RING: usize = 8;
        // Paths from `a` that avoid the edge, each as its first step, its last but one and its end.
        let others = self.graph.neighbours(a).iter().filter(|&&first| first != b);
        let mut paths: Vec<_> = others.map(|&first| (first, a, first)).collect();
        for _ in 2..LARGEST_RING {
            if let Some(&(first, ..)) = paths.iter().find(|path| self.graph.has_edge(path.2, b)) {
                let [a, b, c] = [a, b, first].map(|node| screen.pixels[node as usize]);
                return ((b[0] - a[0]) * (c[1] - a[1]) - (b[1] - a[1]) * (c[0] - a[0])).signum();
            }
            let onward = |&(first, before, end): &(u32, u32, u32)| {
                let nexts =
                    self.graph.neighbours(end).iter().filter(move |&&next| next != before && next != a);
                nexts.map(move |&next| (first, end, next))
            };
            paths = paths.iter().flat_map(onward).take(200).collect();
        }
        1.0
    }
}
