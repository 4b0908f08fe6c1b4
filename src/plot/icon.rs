//! A small picture of each shape, with its root marked.

use std::f32::consts::TAU;

use super::{
    Drawing,
    primitives::{Outline, Rect, Stroke, Theme, Xy},
};
use crate::base::{Form, Shape};

/// The parts of a shape's picture.
pub struct Icon {
    /// Its edges, to be stroked.
    pub edges: Outline,
    /// Its nodes but the root, to be filled.
    pub nodes: Outline,
    /// Its root, to be filled in the highlight colour, and stroked.
    pub root: Outline,
}

impl Icon {
    /// The picture, fitted to a square.
    pub fn new(shape: Shape, square: Rect) -> Self {
        let (side, [x, y]) = (square.width(), square.middle());
        let positions: Vec<Xy> =
            positions(shape).iter().map(|at| [x + at[0] * side * 0.38, y + at[1] * side * 0.38]).collect();
        let radius = side * if shape.node_count() > 6 { 0.05 } else { 0.065 };
        Self {
            edges: shape
                .edges()
                .iter()
                .fold(Outline::default(), |lines, &(a, b)| lines.line([positions[a], positions[b]])),
            nodes: Outline::default().circles(positions[1..].iter().copied(), radius),
            root: Outline::default().circle(positions[0], side * 0.1),
        }
    }

    pub fn draw(self, theme: &Theme, drawing: &mut Drawing) {
        drawing.stroke(self.edges, Stroke::new(theme.muted, 1.2));
        drawing.fill(self.nodes, theme.muted);
        drawing.fill(self.root.clone(), theme.highlight);
        drawing.stroke(self.root, Stroke::new(theme.foreground, 1.1));
    }

    /// Draws the root like any other node.
    pub fn draw_unrooted(self, theme: &Theme, drawing: &mut Drawing) {
        drawing.stroke(self.edges, Stroke::new(theme.muted, 1.2));
        drawing.fill(self.nodes, theme.muted);
        drawing.fill(self.root, theme.muted);
    }
}

/// Where its nodes lie, within one unit of the origin.
fn positions(shape: Shape) -> Vec<Xy> {
    let ring = |count: usize| {
        // An odd ring reaches higher than low, so it is moved down to look centred.
        let offset = if count % 2 == 1 { (1.0 - (TAU / 2.0 / count as f32).cos()) / 2.0 } else { 0.0 };
        (0..count)
            .map(move |node| (TAU * node as f32 / count as f32).sin_cos())
            .map(move |(x, y)| [x, offset - y])
    };
    match (shape, shape.form()) {
        (_, Form::Path(nodes)) => {
            let zigzag = |node: usize| {
                [
                    2.0 * node as f32 / (nodes - 1) as f32 - 1.0,
                    if node.is_multiple_of(2) { 0.45 } else { -0.45 },
                ]
            };
            (0..nodes).map(zigzag).collect()
        }
        (_, Form::Star(leaves)) => [[0.0, ring(leaves).map(|at| at[1]).sum::<f32>() / leaves as f32]]
            .into_iter()
            .chain(ring(leaves))
            .collect(),
        (Shape::Paw, _) => vec![[0.1, 0.0], [-0.95, -0.65], [-0.95, 0.65], [1.05, 0.0]],
        (Shape::Diamond, _) => vec![[0.0, -0.7], [0.0, 0.7], [-1.05, 0.0], [1.05, 0.0]],
        _ => ring(shape.node_count()).collect(),
    }
}
