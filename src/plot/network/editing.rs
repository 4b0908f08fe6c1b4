//! A network that is being edited: what can be done to it, and how it moves from one version to the next.

use serde::{Deserialize, Serialize};

use super::{Network, screen::ScreenLayout};
use crate::{
    base::packed,
    plot::{
        Drawing, View,
        primitives::{Outline, Stroke, Theme, Xy, mix},
    },
};

/// A node, edge or ring that can be clicked to make an edit.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct EditTarget {
    /// It is drawn at the centre of these nodes.
    pub at: Vec<u32>,
    /// The nodes that it would touch.
    pub marked: Vec<u32>,
    /// Its tooltip.
    pub words: String,
    /// Whether it takes something away.
    pub removes: bool,
}

/// The state of a network that is being edited, whose items are edit targets instead of nodes.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct EditOverlay {
    /// Each node's id, which is the same in every version. Ascending.
    pub ids: Vec<u32>,
    /// Positions that stay in sight, so that the drawing holds still while nodes are removed.
    #[serde(with = "packed")]
    pub frame: Vec<[f32; 2]>,
    pub targets: Vec<EditTarget>,
    /// The node that a link is being drawn from.
    pub held: Option<u32>,
}

impl EditTarget {
    fn middle(&self, screen: &ScreenLayout) -> Xy {
        let sum = |axis: usize| self.at.iter().map(|&node| screen.pixels[node as usize][axis]).sum::<f32>();
        [0, 1].map(|axis| sum(axis) / self.at.len() as f32)
    }

    /// Fades what would be removed, and highlights what would be added to.
    fn draw_marked(&self, screen: &ScreenLayout, theme: &Theme, drawing: &mut Drawing) {
        let (fill, border) = match self.removes {
            true => (theme.background.alpha(0.7), Stroke::new(theme.foreground, 1.25).dashed(3.0)),
            false => (theme.highlight.alpha(0.25), Stroke::new(theme.highlight, 2.0)),
        };
        let discs = match self.at.len() {
            2 => Outline::default().circle(self.middle(screen), screen.radius * 0.6 + 2.0),
            _ => Outline::default()
                .circles(self.marked.iter().map(|&node| screen.pixels[node as usize]), screen.radius + 3.0),
        };
        drawing.fill(discs.clone(), fill);
        drawing.stroke(discs, border);
    }
}

/// The button in the middle of a ring.
fn draw_cross(at: Xy, radius: f32, is_hovered: bool, theme: &Theme, drawing: &mut Drawing) {
    let arm = |slant: f32| [-0.36, 0.36].map(|end| [at[0] + end * radius, at[1] + end * radius * slant]);
    let (fill, line_colour) = if is_hovered {
        (theme.foreground, theme.background)
    } else {
        (theme.highlight.alpha(0.3), theme.foreground)
    };
    drawing.fill(Outline::default().circle(at, radius), fill);
    drawing.stroke(Outline::default().line(arm(1.0)).line(arm(-1.0)), Stroke::new(line_colour, 1.4));
}

impl EditOverlay {
    pub(super) fn draw(&self, view: &View, screen: &ScreenLayout, drawing: &mut Drawing) {
        let theme = view.theme();
        drawing.hits.clear();
        for (target, item) in self.targets.iter().zip(0..) {
            let (at, is_hovered) = (target.middle(screen), view.hovered.contains(&item));
            if !screen.visible.contains(at) {
                continue;
            }
            drawing.hit(at, (screen.scale * 0.5).clamp(12.0, 28.0), item);
            if target.at.len() > 2 {
                draw_cross(at, screen.radius * 0.8, is_hovered, theme, drawing);
            }
            if is_hovered {
                target.draw_marked(screen, theme, drawing);
            }
        }
        if let Some(held) = self.held {
            drawing.ring(
                screen.pixels[held as usize],
                screen.radius + 5.0,
                Stroke::new(theme.foreground, 2.0),
            );
        }
    }
}

impl Network {
    /// The positions a `share` of the way from an earlier version. A new node grows out of a neighbour.
    pub(super) fn positions_from(&self, before: &Self, share: f32) -> Option<Vec<[f32; 2]>> {
        let (ids, previous_ids) = (&self.editing.as_ref()?.ids, &before.editing.as_ref()?.ids);
        let previous =
            |node: &u32| Some(before.positions[previous_ids.binary_search(&ids[*node as usize]).ok()?]);
        let starts = self.graph.nodes().zip(&self.positions).map(|(node, &now)| {
            previous(&node).or_else(|| self.graph.neighbours(node).iter().find_map(previous)).unwrap_or(now)
        });
        let starts: Vec<_> = starts.collect();
        let between = starts.iter().zip(&self.positions).map(|(&from, &to)| mix(from, to, share));
        (starts != self.positions).then(|| between.collect())
    }
}
