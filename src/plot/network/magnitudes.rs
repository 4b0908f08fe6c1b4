//! Nodes that are coloured and sized by a number: their counts, or in a crowded drawing their heat.

use std::f32::consts::PI;

use itertools::Itertools;
use serde::{Deserialize, Serialize};

use super::{Highlight, Network, screen::ScreenLayout};
use crate::{
    base::{
        Shape,
        format::{grouped, rounded},
    },
    plot::{
        Drawing, View,
        primitives::{Colour, Marker, Ramp, Stroke, Symbol, Text, Theme, legend},
    },
};

/// The occurrences of one shape that are rooted at each node.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct RootedCounts {
    pub shape: Shape,
    pub counts: Vec<u128>,
}

impl RootedCounts {
    pub(super) fn draw_legend(&self, view: &View, drawing: &mut Drawing) -> f32 {
        let most = rounded(self.counts.iter().max().map_or(0.0, |&most| most as f64), 3);
        let title = format!("{} at each node", self.shape);
        legend::ramp(drawing, view.theme(), view.bounds(), Ramp::Markers, &title, ["0", &most])
    }

    pub(super) fn tooltip(&self, node: u32) -> String {
        format!("{}: {}", self.shape, grouped(self.counts[node as usize]))
    }
}

/// The square root of each value's share of the largest, so that a disc's area follows the value.
fn strengths(values: impl Iterator<Item = f64> + Clone) -> Vec<f32> {
    let largest = values.clone().fold(f64::MIN_POSITIVE, f64::max);
    values.map(|value| (value / largest).sqrt() as f32).collect()
}

/// Discs that grow with their strength, the strongest on top.
fn discs(
    screen: &ScreenLayout,
    visible: &[u32],
    strengths: &[f32],
    colour: impl Fn(u32, f32) -> Colour,
) -> Vec<Marker> {
    /// Where many nodes are strong, they grow only until they cover about this share of the pane.
    const COVERED: f32 = 0.06;
    let least = (0.4 * screen.radius).max(1.1);
    let squares: f32 = visible.iter().map(|&node| strengths[node as usize].powi(2)).sum();
    let room = (COVERED * screen.visible.width() * screen.visible.height() / (PI * squares.max(1.0))).sqrt();
    let growth = screen.radius.max(6.0).min(room);
    let disc = |&node: &u32| Marker {
        at: screen.pixels[node as usize],
        radius: least + growth * strengths[node as usize],
        symbol: Symbol::Circle,
        colour: colour(node, strengths[node as usize]),
    };
    // Strengths are never negative, so their bits sort as they do.
    visible.iter().sorted_unstable_by_key(|&&node| strengths[node as usize].to_bits()).map(disc).collect()
}

impl Network {
    /// The visible nodes as discs of several sizes, if the drawing calls for that. `own` gives a node's own colour.
    pub(super) fn sized_nodes(
        &self,
        screen: &ScreenLayout,
        visible: &[u32],
        theme: &Theme,
        own: impl Fn(u32) -> Colour,
    ) -> Option<Vec<Marker>> {
        if let Some(RootedCounts { counts, .. }) = &self.rooted_counts {
            let strengths = strengths(counts.iter().map(|&count| count as f64));
            return Some(discs(screen, visible, &strengths, |_, strength| {
                theme.ramp(Ramp::Markers, strength)
            }));
        }
        let Highlight::Heat { nodes, .. } = &self.highlight else { return None };
        let glow = |node: u32, strength: f32| {
            let lit = theme.highlight.mix_with(theme.group(1), strength);
            let share = if strength > 0.0 { (0.15 + 4.0 * strength).min(1.0) } else { 0.0 };
            own(node).mix_with(theme.background, 0.45).mix_with(lit, share)
        };
        (screen.is_crowded && self.contributions.is_none())
            .then(|| discs(screen, visible, &strengths(nodes.iter().copied()), glow))
    }

    /// In a crowded drawing, shows a node with its edges, its neighbours and its name, over all the rest.
    pub(super) fn draw_chosen(&self, node: u32, screen: &ScreenLayout, theme: &Theme, drawing: &mut Drawing) {
        let Some(&at) = screen.pixels.get(node as usize) else { return };
        let ends = self.graph.neighbours(node).iter().map(|&other| screen.pixels[other as usize]);
        // Blue is a part of the ramp of counts.
        let colour = if self.rooted_counts.is_some() { theme.foreground } else { theme.group(0) };
        drawing.segments(ends.clone().map(|end| [at, end]).collect(), Stroke::new(colour.alpha(0.6), 1.0));
        let marker = |at, radius| Marker { at, radius, symbol: Symbol::Circle, colour };
        drawing.markers(ends.map(|end| marker(end, 2.2)).chain([marker(at, 5.5)]).collect());
        let name = Text::new(self.node_name(node), [at[0], at[1] - 20.0], theme.foreground);
        drawing.text(name.within(160.0).bold().centred().with_halo());
    }
}
