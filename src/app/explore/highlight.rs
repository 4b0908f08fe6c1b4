//! Highlighting the occurrences of one labeled graphlet.

use itertools::Itertools;
use serde::{Deserialize, Serialize};

use crate::{
    base::{Form, Shape, format::grouped},
    graph::Graph,
    graphlet::{self, NodeCounts},
    plot::Highlight,
};

/// Which occurrences to highlight.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "bindings", derive(tsify::Tsify))]
pub struct HighlightQuery {
    pub shape: Shape,
    /// Their root's label, or any.
    #[cfg_attr(feature = "bindings", tsify(optional))]
    pub label: Option<u32>,
    /// Their root, which overrules the label.
    #[cfg_attr(feature = "bindings", tsify(optional))]
    pub node: Option<u32>,
    /// One occurrence, counted from 1 and wrapping round. `None` highlights them all.
    #[cfg_attr(feature = "bindings", tsify(optional))]
    pub occurrence: Option<f64>,
}

/// The occurrences that match a [`HighlightQuery`].
#[derive(Debug, Serialize)]
#[cfg_attr(feature = "bindings", derive(tsify::Tsify))]
pub struct HighlightSummary {
    /// What was asked for, with the occurrence brought into range.
    pub focus: HighlightQuery,
    /// How many occurrences there are, rounded to an `f64`.
    pub count: f64,
    /// That number in full.
    pub exact: String,
    /// The count as copies of the shape times roots, such as `3 rings × 6 roots`; or empty.
    pub breakdown: String,
    /// Why the drawing cannot show what was asked for, or empty.
    pub remark: String,
}

impl HighlightSummary {
    /// Finds the occurrences, given the graph's counts of the query's shape.
    pub fn new(graph: &Graph, counts: &NodeCounts, focus: HighlightQuery) -> (Self, Highlight) {
        Self::find(graph, counts, focus, true)
    }

    /// As [`HighlightSummary::new`], but quick enough for every frame: it only shades each root by its count.
    pub fn roots_only(graph: &Graph, counts: &NodeCounts, focus: HighlightQuery) -> (Self, Highlight) {
        Self::find(graph, counts, focus, false)
    }

    fn find(
        graph: &Graph,
        counts: &NodeCounts,
        mut focus: HighlightQuery,
        lists_occurrences: bool,
    ) -> (Self, Highlight) {
        let shape = focus.shape;
        let mut roots = Vec::new();
        let mut under_any_label = 0;
        counts.for_each(shape, |root, count| {
            under_any_label += count;
            let has_label = focus.label.is_none_or(|label| graph.labels()[root as usize] == label);
            if focus.node.map_or(has_label, |node| node == root) {
                roots.push((root, count));
            }
        });
        let total: u128 = roots.iter().map(|root| root.1).sum();
        let wanted =
            focus.occurrence.filter(|_| total > 0).map(|from_one| (from_one.max(1.0) as u128 - 1) % total);
        focus.occurrence = focus.occurrence.map(|_| wanted.map_or(1.0, |index| index as f64 + 1.0));
        let (highlight, remark) = match wanted {
            _ if total == 0 => (Highlight::Nothing, ""),
            Some(index) => match nth_occurrence(graph, shape, &roots, index) {
                Some(nodes) => (Highlight::One { shape, nodes }, ""),
                None => (Highlight::Nothing, "That occurrence lies too deep in the list to reach."),
            },
            None if lists_occurrences => match by_coverage(graph, shape, &roots, total) {
                Some(highlight) => (highlight, ""),
                None => (by_root(graph, &roots), "Too many to trace: nodes glow by how many they root."),
            },
            None => (by_root(graph, &roots), ""),
        };
        let breakdown = match focus.node {
            None if total > 0 => breakdown(shape, total, total == under_any_label),
            _ => String::new(),
        };
        (
            Self { focus, count: total as f64, exact: grouped(total), breakdown, remark: remark.into() },
            highlight,
        )
    }
}

/// A copy of a shape is counted once for each node that can be its root. The copies follow from the total only
/// if all those nodes are among the roots counted.
fn breakdown(shape: Shape, total: u128, has_every_root: bool) -> String {
    let roots = shape.root_count();
    let noun = match (shape, shape.form()) {
        (Shape::Wedge, _) => "wedge",
        (Shape::Triangle, _) => "triangle",
        (Shape::Diamond, _) => "diamond",
        (Shape::Clique4, _) => "clique",
        (_, Form::Path(_)) => "path",
        (_, Form::Cycle(_)) => "ring",
        _ => return String::new(),
    };
    match total / roots {
        _ if !has_every_root => format!("a {noun} counts once for each such root"),
        1 => format!("1 {noun} × {roots} roots"),
        copies => format!("{} {noun}s × {roots} roots", grouped(copies)),
    }
}

/// Shades each node and edge by the number of occurrences that contain it, if they can all be listed in time.
fn by_coverage(graph: &Graph, shape: Shape, roots: &[(u32, u128)], total: u128) -> Option<Highlight> {
    const MAX_LISTED: u128 = 5_000_000;
    let heat = (total < MAX_LISTED)
        .then(|| graphlet::coverage(graph, shape, &roots.iter().map(|root| root.0).collect_vec()))?;
    heat.complete.then_some(Highlight::Heat { nodes: heat.nodes, edges: heat.edges })
}

fn by_root(graph: &Graph, roots: &[(u32, u128)]) -> Highlight {
    let mut nodes = vec![0.0; graph.node_count()];
    roots.iter().for_each(|&(root, count)| nodes[root as usize] = count as f64);
    Highlight::Heat { nodes, edges: Vec::new() }
}

/// The nodes of one occurrence. The counts give its root, so only that root's occurrences are listed.
fn nth_occurrence(graph: &Graph, shape: Shape, roots: &[(u32, u128)], mut index: u128) -> Option<Vec<u32>> {
    for &(root, count) in roots {
        if index < count {
            return graphlet::occurrence(graph, shape, root, index);
        }
        index -= count;
    }
    None
}
