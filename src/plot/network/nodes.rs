use itertools::Itertools;

use super::{Network, screen::ScreenLayout};
use crate::{
    graph::Category,
    plot::{
        Drawing, View,
        primitives::{Colour, Marker, Outline, Rect, Stroke, Symbol, Text, Theme, legend},
    },
};

/// The least radius at which a node holds its label.
const LETTERED_RADIUS: f32 = 6.0;
/// The most nodes that are lettered at once.
const MAX_LETTERED: usize = 600;
/// A pane narrower than this is a thumbnail, with no legend.
const THUMBNAIL: f32 = 180.0;

impl Network {
    fn is_molecule(&self) -> bool {
        let is_symbol =
            |name: &str| name.len() <= 2 && name.starts_with(|first: char| first.is_ascii_uppercase());
        self.label_count > 1 && self.label_names.iter().all(|(_, name)| is_symbol(name))
    }

    fn labels_are_short(&self) -> bool {
        self.label_names.iter().all(|(_, name)| name.chars().count() <= 2)
    }

    /// Each occurring label's symbol and colour. Elements keep the hues that chemists know.
    fn label_styles(&self, theme: &Theme) -> Vec<(Symbol, Colour)> {
        let (is_molecule, are_short) = (self.is_molecule(), self.labels_are_short());
        let style = |(label, name): &(u32, String)| match name.as_str() {
            _ if self.label_count == 1 => (Symbol::Circle, theme.muted),
            _ if !are_short => (Symbol::of_group(*label as usize / 10), theme.label(*label as usize)),
            _ if !is_molecule => (Symbol::Circle, theme.label(*label as usize)),
            "C" => (Symbol::Circle, theme.muted),
            "N" => (Symbol::Circle, theme.label(0)),
            "O" => (Symbol::Circle, theme.label(1)),
            "F" | "Cl" => (Symbol::Circle, theme.label(2)),
            "S" => (Symbol::Circle, theme.label(4)),
            "Br" => (Symbol::Circle, theme.label(6)),
            "I" => (Symbol::Circle, theme.label(3)),
            _ => (Symbol::Circle, theme.label(5)),
        };
        self.label_names.iter().map(style).collect()
    }

    /// Names the labels where the nodes cannot, and gives the height taken.
    pub(super) fn draw_legend(&self, view: &View, drawing: &mut Drawing) -> f32 {
        if let Some(contributions) = &self.contributions {
            return contributions.draw_legend(view, drawing);
        }
        if let Some(counts) = &self.rooted_counts {
            return counts.draw_legend(view, drawing);
        }
        let may_be_unlettered = self.label_count <= 10 && !self.is_molecule();
        let is_needed = self.label_count > 1 && (may_be_unlettered || !self.labels_are_short());
        if !is_needed || view.width < THUMBNAIL {
            return 0.0;
        }
        let names = self
            .label_names
            .iter()
            .map(|(_, name)| Category::plain(name.as_str()).title("label"))
            .collect_vec();
        let keys = names
            .iter()
            .zip(self.label_styles(view.theme()))
            .map(|(name, (symbol, colour))| (&**name, symbol, colour));
        legend::groups(drawing, view.theme(), view.bounds(), &keys.collect_vec())
    }

    pub(super) fn draw_nodes(&self, screen: &ScreenLayout, theme: &Theme, drawing: &mut Drawing) {
        let (styles, radius) = (self.label_styles(theme), screen.radius);
        let visible = self
            .graph
            .nodes()
            .filter(|&node| screen.visible.contains(screen.pixels[node as usize]))
            .collect_vec();
        visible.iter().for_each(|&node| drawing.hit(screen.pixels[node as usize], radius + 6.0, node));
        let contribution_colours =
            self.contributions.as_ref().map_or_else(Vec::new, |contributions| contributions.colours(theme));
        let tint = |node: u32| contribution_colours.get(node as usize).copied();
        let has_room = radius >= LETTERED_RADIUS && visible.len() <= MAX_LETTERED;

        // With no letters and no legend, the colours of many labels would only be noise.
        let has_many_labels = self.label_count > 10 && self.labels_are_short();
        let own_colour = |node| if has_many_labels { theme.muted } else { styles[self.label_slot(node)].1 };

        if let Some(markers) = self.sized_nodes(screen, &visible, theme, own_colour) {
            drawing.markers(markers);
        } else if has_room && self.label_count > 1 && self.labels_are_short() {
            for &node in &visible {
                let (at, colour, name) =
                    (screen.pixels[node as usize], styles[self.label_slot(node)].1, self.label_name(node));
                let disc = Outline::default().circle(at, radius);
                let fill = tint(node).map_or(colour.mix_with(theme.background, 0.88), |tint| {
                    tint.mix_with(theme.background, 0.3)
                });
                drawing.fill(disc.clone(), fill);
                drawing.stroke(
                    disc,
                    Stroke::new(tint(node).unwrap_or(colour.mix_with(theme.background, 0.3)), 1.0),
                );
                let text_colour = if contribution_colours.is_empty() {
                    colour.mix_with(theme.foreground, 0.25)
                } else {
                    theme.foreground
                };
                let size = (radius * if name.len() > 1 { 1.05 } else { 1.25 }).round();
                drawing.text(Text::new(name, at, text_colour).size(size).bold().centred());
            }
        } else {
            // A small molecule reads best as a skeleton, with its carbons left out.
            let skeletal = self.is_molecule()
                && contribution_colours.is_empty()
                && self.editing.is_none()
                && self.graph.edge_count() > 0;
            let shown = visible
                .iter()
                .filter(|&&node| !(skeletal && self.label_name(node) == "C" && self.graph.degree(node) > 0));
            let is_noise = has_many_labels && !skeletal;
            let radius = (radius * 0.8).clamp(if visible.len() < 60 { 2.2 } else { 1.1 }, 8.0);
            let marker = |&node: &u32| {
                let (symbol, colour) =
                    if is_noise { (Symbol::Circle, theme.muted) } else { styles[self.label_slot(node)] };
                Marker {
                    at: screen.pixels[node as usize],
                    radius,
                    symbol,
                    colour: tint(node).unwrap_or(colour),
                }
            };
            drawing.markers(shown.map(marker).collect());
        }
        if self.shows_names() && screen.visible.width() > THUMBNAIL {
            self.draw_names(screen, &visible, theme, drawing);
        }
    }

    pub(super) fn shows_names(&self) -> bool {
        !self.node_names.is_empty() && !self.is_molecule()
    }

    /// Names the best linked nodes first, and leaves out a name that would run into another.
    fn draw_names(&self, screen: &ScreenLayout, visible: &[u32], theme: &Theme, drawing: &mut Drawing) {
        let most = match visible.len() {
            // A small drawing of a hub's neighbourhood would be buried under its names.
            30.. if !self.whole_degrees.is_empty() && screen.radius < LETTERED_RADIUS * 1.5 => 8,
            ..=80 => 80,
            // The best linked nodes of a crowded drawing lie close together, and their names would hide their glow.
            _ if screen.is_crowded && visible.len() > MAX_LETTERED => 0,
            _ => 12,
        };
        let mut taken: Vec<Rect> = Vec::new();
        for &node in visible.iter().k_largest_by_key(most, |&&node| self.graph.degree(node)) {
            let [x, y] = screen.pixels[node as usize];
            let name = Text::new(self.node_name(node), [x, y + screen.radius * 1.4 + 8.0], theme.foreground)
                .size(10.5)
                .within(110.0);
            let room = Rect::at([x - name.width() / 2.0, name.at[1] - 6.0], name.width(), 12.0);
            if !taken.iter().any(|other| other.intersects(room)) {
                taken.push(room);
                drawing.text(name.centred().with_halo());
            }
        }
    }
}
