//! A network that is being edited: what can be done to it, and how it moves from one version to the next.

use serde::{Deserialize, Serialize};

use super::{Network, Placed};
use crate::{
    base::packed,
    plot::{
        Drawing, View,
        primitives::{Outline, Stroke, Theme, Xy, mix},
    },
};

/// Something that can be done at a node, an edge or a ring.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Offer {
    /// The nodes in whose middle it lies.
    pub at: Vec<u32>,
    /// The nodes that it would touch.
    pub marked: Vec<u32>,
    /// What it would do.
    pub words: String,
    /// Whether it takes something away.
    pub removes: bool,
}

/// What makes a network an editor, whose items are offers rather than nodes.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Editing {
    /// What each node is known by in every version, ascending.
    pub ids: Vec<u32>,
    /// Positions that stay in sight, so that the drawing holds still while nodes are removed.
    #[serde(with = "packed")]
    pub frame: Vec<[f32; 2]>,
    /// What can be done.
    pub offers: Vec<Offer>,
    /// The node that a link is being drawn from.
    pub held: Option<u32>,
}

impl Offer {
    fn middle(&self, placed: &Placed) -> Xy {
        let sum = |axis: usize| self.at.iter().map(|&node| placed.spots[node as usize][axis]).sum::<f32>();
        [0, 1].map(|axis| sum(axis) / self.at.len() as f32)
    }

    /// What would go is faded, and what would be added to glows.
    fn draw_marked(&self, placed: &Placed, theme: &Theme, drawing: &mut Drawing) {
        let (veil, rim) = match self.removes {
            true => (theme.paper.alpha(0.7), Stroke::new(theme.primitives, 1.25).dashed(3.0)),
            false => (theme.glow.alpha(0.25), Stroke::new(theme.glow, 2.0)),
        };
        let discs = match self.at.len() {
            2 => Outline::default().circle(self.middle(placed), placed.radius * 0.6 + 2.0),
            _ => Outline::default()
                .circles(self.marked.iter().map(|&node| placed.spots[node as usize]), placed.radius + 3.0),
        };
        drawing.fill(discs.clone(), veil);
        drawing.stroke(discs, rim);
    }
}

/// The button in the middle of a ring.
fn draw_cross(at: Xy, radius: f32, is_hovered: bool, theme: &Theme, drawing: &mut Drawing) {
    let arm = |slant: f32| [-0.36, 0.36].map(|end| [at[0] + end * radius, at[1] + end * radius * slant]);
    let (fill, primitives) =
        if is_hovered { (theme.primitives, theme.paper) } else { (theme.glow.alpha(0.3), theme.primitives) };
    drawing.fill(Outline::default().circle(at, radius), fill);
    drawing.stroke(Outline::default().line(arm(1.0)).line(arm(-1.0)), Stroke::new(primitives, 1.4));
}

impl Editing {
    pub(super) fn draw(&self, view: &View, placed: &Placed, drawing: &mut Drawing) {
        let theme = view.theme();
        drawing.hits.clear();
        for (offer, item) in self.offers.iter().zip(0..) {
            let (at, is_hovered) = (offer.middle(placed), view.hovered.contains(&item));
            if !placed.window.contains(at) {
                continue;
            }
            drawing.hit(at, (placed.scale * 0.5).clamp(12.0, 28.0), item);
            if offer.at.len() > 2 {
                draw_cross(at, placed.radius * 0.8, is_hovered, theme, drawing);
            }
            if is_hovered {
                offer.draw_marked(placed, theme, drawing);
            }
        }
        if let Some(held) = self.held {
            drawing.ring(
                placed.spots[held as usize],
                placed.radius + 5.0,
                Stroke::new(theme.primitives, 2.0),
            );
        }
    }
}

impl Network {
    /// The positions a `share` of the way from an earlier version. A new node grows out of a neighbour.
    pub(super) fn positions_from(&self, before: &Self, share: f32) -> Option<Vec<[f32; 2]>> {
        let (ids, former_ids) = (&self.editing.as_ref()?.ids, &before.editing.as_ref()?.ids);
        let former =
            |node: &u32| Some(before.positions[former_ids.binary_search(&ids[*node as usize]).ok()?]);
        let starts = self.graph.nodes().zip(&self.positions).map(|(node, &now)| {
            former(&node).or_else(|| self.graph.neighbours(node).iter().find_map(former)).unwrap_or(now)
        });
        let starts: Vec<_> = starts.collect();
        let between = starts.iter().zip(&self.positions).map(|(&from, &to)| mix(from, to, share));
        (starts != self.positions).then(|| between.collect())
    }
}
