use serde::{Deserialize, Serialize};

use super::Network;
use crate::{
    base::format::rounded,
    plot::{
        Drawing, View,
        primitives::{Colour, Symbol, Theme, legend},
    },
};

/// A signed number for each node, which colours it instead of its label.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "bindings", derive(tsify::Tsify))]
pub struct NodeContributions {
    /// Each node's contribution to the decision.
    pub values: Vec<f64>,
    /// The index and name of the class that a negative value favours, then of the other.
    pub classes: [(u32, String); 2],
}

impl NodeContributions {
    /// The colours of the two classes. Later ones can be grey or alike, so they borrow the first two.
    fn class_colours(&self, theme: &Theme) -> [Colour; 2] {
        const DISTINCT: u32 = 9;
        let classes = self.classes.each_ref().map(|class| class.0);
        let groups = if classes.iter().all(|&class| class < DISTINCT) { classes } else { [0, 1] };
        groups.map(|group| theme.group(group as usize))
    }

    /// Each node's colour: that of its class, the paler the weaker it is beside the strongest.
    pub(super) fn colours(&self, theme: &Theme) -> Vec<Colour> {
        let strongest = self.values.iter().fold(f64::MIN_POSITIVE, |most, value| most.max(value.abs()));
        let colours = self.class_colours(theme);
        let colour = |&value: &f64| {
            theme.grid.mix_with(colours[usize::from(value > 0.0)], (value.abs() / strongest).sqrt() as f32)
        };
        self.values.iter().map(colour).collect()
    }

    pub(super) fn draw_legend(&self, view: &View, drawing: &mut Drawing) -> f32 {
        let names = self.classes.each_ref().map(|class| format!("towards {}", class.1));
        let colours = self.class_colours(view.theme());
        let keys = [0, 1].map(|class| (names[class].as_str(), Symbol::Circle, colours[class]));
        legend::groups(drawing, view.theme(), view.bounds(), &keys)
    }

    pub(super) fn tooltip(&self, node: u32) -> String {
        match self.values[node as usize] {
            0.0 => "no push".into(),
            value => format!(
                "pushes {} towards {}",
                rounded(value.abs(), 2),
                self.classes[usize::from(value > 0.0)].1
            ),
        }
    }
}

impl Network {
    /// Colours the nodes by some numbers, if there is one for each.
    pub fn set_contributions(&mut self, contributions: NodeContributions) {
        self.contributions =
            Some(contributions).filter(|contributions| contributions.values.len() == self.graph.node_count());
    }
}
