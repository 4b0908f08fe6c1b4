use itertools::Itertools;
use serde::{Deserialize, Serialize};

use crate::{
    base::format::rounded,
    plot::{
        Drawing,
        primitives::{Colour, Ramp, Rect, Symbol, Theme, legend},
    },
    write::Cell,
};

/// What the colours of a scatter's points show.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Colouring {
    Plain,
    /// Named groups, told apart by symbol as well.
    Groups {
        /// What the groups are, such as `class`.
        title: String,
        /// Their names.
        names: Vec<String>,
        /// Each point's group, if it has one.
        members: Vec<Option<u32>>,
    },
    /// A number for each point.
    Values {
        /// What the number is.
        title: String,
        /// Each point's number, if it has one.
        values: Vec<Option<f64>>,
        /// The numbers at the two ends of the ramp.
        range: [f64; 2],
        /// The labels of those ends.
        ends: [String; 2],
        /// Whether the ramp is logarithmic.
        log: bool,
    },
    /// Each point's index in the list.
    Order {
        /// What that order is, such as `date`.
        title: String,
        /// The labels of the first and the last.
        ends: [String; 2],
        /// The number of points.
        count: usize,
    },
}

impl Colouring {
    /// A ramp over the values: logarithmic, and titled so, where a few large ones would leave the rest one colour.
    pub fn values(title: impl ToString, values: Vec<Option<f64>>) -> Self {
        let sorted = values.iter().flatten().copied().sorted_unstable_by(f64::total_cmp).collect_vec();
        let range = [sorted.first(), sorted.last()].map(|end| end.copied().unwrap_or(0.0));
        let log = range[0] >= 0.0
            && range[1] > 10.0
            && sorted[sorted.len() * 3 / 4] - range[0] < (range[1] - range[0]) / 5.0;
        Self::Values { title: title.to_string(), values, range, ends: range.map(|end| rounded(end, 3)), log }
    }

    pub(super) fn style(&self, theme: &Theme, item: usize) -> (Symbol, Colour) {
        let along = |share: f64| (Symbol::Circle, theme.ramp(Ramp::Markers, share as f32));
        let style = match self {
            Self::Plain => Some((Symbol::Circle, theme.group(0))),
            Self::Groups { members, .. } => members[item].map(|group| group_style(theme, group as usize)),
            Self::Values { values, range, log, .. } => values[item].map(|value| {
                let [value, low, high] =
                    [value, range[0], range[1]].map(|x| if *log { x.ln_1p() } else { x });
                along(if high > low { (value - low) / (high - low) } else { 0.5 })
            }),
            Self::Order { count, .. } => Some(along(item as f64 / (count.max(&2) - 1) as f64)),
        };
        style.unwrap_or((Symbol::Circle, theme.faint))
    }

    /// Orders points by their colours. Those of one colour have the same rank.
    pub(super) fn rank(&self, item: usize) -> f64 {
        let rank = match self {
            Self::Plain => None,
            Self::Groups { members, .. } => members[item].map(f64::from),
            Self::Values { values, .. } => values[item],
            Self::Order { .. } => Some(item as f64),
        };
        rank.unwrap_or(f64::INFINITY)
    }

    pub(super) fn legend(&self, drawing: &mut Drawing, theme: &Theme, bounds: Rect) -> f32 {
        let mut ramp = |title: &str, [low, high]: &[String; 2]| {
            legend::ramp(drawing, theme, bounds, Ramp::Markers, title, [low, high])
        };
        match self {
            Self::Plain => 0.0,
            Self::Values { title, ends, log: true, .. } => ramp(&format!("{title} (log scale)"), ends),
            Self::Values { title, ends, .. } | Self::Order { title, ends, .. } => ramp(title, ends),
            Self::Groups { title, names, members } => {
                let without = format!("no {title}");
                let keys =
                    names.iter().enumerate().map(|(group, name)| (name.as_str(), group_style(theme, group)));
                let rest =
                    members.contains(&None).then_some((without.as_str(), (Symbol::Circle, theme.faint)));
                let keys =
                    keys.chain(rest).map(|(name, (symbol, colour))| (name, symbol, colour)).collect_vec();
                legend::groups(drawing, theme, bounds, &keys)
            }
        }
    }

    pub(super) fn title(&self) -> Option<&str> {
        match self {
            Self::Plain | Self::Order { .. } => None,
            Self::Groups { title, .. } | Self::Values { title, .. } => Some(title),
        }
    }

    pub(super) fn cell(&self, item: usize) -> Option<Cell> {
        match self {
            Self::Plain | Self::Order { .. } => None,
            Self::Groups { names, members, .. } => {
                Some(members[item].map(|group| &*names[group as usize]).into())
            }
            Self::Values { values, .. } => Some(values[item].into()),
        }
    }

    pub(super) fn tooltip(&self, item: usize) -> Option<String> {
        match self.cell(item)? {
            Cell::Text(name) => Some(name),
            Cell::Number(value) => Some(format!("{} {}", self.title()?, rounded(value, 4))),
            _ => None,
        }
    }
}

fn group_style(theme: &Theme, group: usize) -> (Symbol, Colour) {
    (Symbol::of_group(group), theme.group(group))
}
