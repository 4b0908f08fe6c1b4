//! The editor's tools, and what each does at each node, edge and ring.

use itertools::Itertools;
use serde::{Deserialize, Serialize};

use super::{
    edits::Edit,
    rings::{Ring, removable_rings},
};
use crate::{base::format::counted, graph::Graph, plot::EditTarget};

/// With more edges per node, their click targets would hide the nodes. The link tool can still cut them.
const MAX_EDGES_PER_NODE: usize = 3;

/// What a click does.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[cfg_attr(feature = "bindings", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum Tool {
    /// Removes a node, an edge or a ring.
    Remove,
    /// Adds a node.
    Node,
    /// Adds a ring of six.
    Ring,
    /// Adds or removes the edge between two nodes.
    Link,
    /// Changes a node's label.
    Label,
}

/// The selected tool.
#[derive(Clone, Copy, Debug, Deserialize)]
#[cfg_attr(feature = "bindings", derive(tsify::Tsify))]
pub struct ToolState {
    pub tool: Tool,
    /// The label for new or relabeled nodes.
    pub label: u32,
    /// The id of the first node of a link.
    #[cfg_attr(feature = "bindings", tsify(optional))]
    pub from: Option<u32>,
}

/// The result of a click.
#[derive(Debug, Default, Serialize)]
#[cfg_attr(feature = "bindings", derive(tsify::Tsify))]
pub struct Action {
    /// An edit, in the text form of links.
    pub edit: Option<String>,
    /// The next [`ToolState::from`].
    pub from: Option<u32>,
}

impl From<Edit> for Action {
    fn from(edit: Edit) -> Self {
        Self { edit: Some(edit.to_string()), from: None }
    }
}

impl ToolState {
    /// The first node of a link, as the graph numbers it.
    pub(super) fn held(self, ids: &[u32]) -> Option<u32> {
        let from = self.from.filter(|_| self.tool == Tool::Link)?;
        ids.binary_search(&from).ok().map(|node| node as u32)
    }

    /// What a click on empty space does.
    pub(super) fn elsewhere(self) -> Option<Action> {
        match self.tool {
            Tool::Node => Some(Edit::Add { label: self.label, to: None }.into()),
            Tool::Ring => Some(Edit::Ring { label: self.label, on: Vec::new() }.into()),
            _ => None,
        }
    }

    /// Everything that can be clicked, each with its action. `ids` are the nodes' ids and `names` the labels' names.
    pub(super) fn click_targets(
        self,
        graph: &Graph,
        ids: &[u32],
        names: &[&str],
    ) -> Vec<(EditTarget, Action)> {
        let label = self.label;
        let id = |node: u32| ids[node as usize];
        let new = names.get(label as usize).filter(|_| names.len() > 1).unwrap_or(&"a node");
        let name = |node: u32| match names {
            [_] => format!("node {}", id(node) + 1),
            _ => format!("node {} ({})", id(node) + 1, names[graph.labels()[node as usize] as usize]),
        };
        let removes = self.tool == Tool::Remove;
        let target = |at: Vec<u32>, words: String| EditTarget { marked: at.clone(), at, words, removes };

        let at_node = |node: u32| {
            let name = name(node);
            let id = id(node);
            let (words, action) = match (self.tool, self.held(ids)) {
                (Tool::Remove, _) => (format!("Remove {name}"), Edit::Drop(vec![id]).into()),
                (Tool::Node, _) => (format!("Add {new} to {name}"), Edit::Add { label, to: Some(id) }.into()),
                (Tool::Ring, _) => {
                    (format!("Hang a ring on {name}"), Edit::Ring { label, on: vec![id] }.into())
                }
                (Tool::Label, _) => (format!("Make {name} {new}"), Edit::Label { label, node: id }.into()),
                (Tool::Link, None) => (format!("Link from {name}"), Action { edit: None, from: Some(id) }),
                (Tool::Link, Some(held)) if held == node => (format!("Let go of {name}"), Action::default()),
                (Tool::Link, Some(held)) if graph.has_edge(held, node) => {
                    (format!("Unlink from {name}"), Edit::Cut(ids[held as usize], id).into())
                }
                (Tool::Link, Some(held)) => {
                    (format!("Link to {name}"), Edit::Join(ids[held as usize], id).into())
                }
            };
            (target(vec![node], words), action)
        };
        let at_edge = |(a, b): (u32, u32)| {
            let (verb, edit) = match removes {
                true => ("Cut", Edit::Cut(id(a), id(b))),
                false => ("Fuse a ring onto", Edit::Ring { label, on: vec![id(a), id(b)] }),
            };
            (target(vec![a, b], format!("{verb} the edge {}–{}", id(a) + 1, id(b) + 1)), edit.into())
        };
        let at_ring = |Ring { nodes, removed }| {
            let words = format!("Take off this ring ({})", counted(removed.len(), "node"));
            let edit = Edit::Drop(removed.iter().copied().map(id).collect());
            (EditTarget { marked: removed, ..target(nodes, words) }, edit.into())
        };

        let mut click_targets = graph.nodes().map(at_node).collect_vec();
        if (removes || self.tool == Tool::Ring)
            && graph.edge_count() <= MAX_EDGES_PER_NODE * graph.node_count()
        {
            click_targets.extend(graph.edges().map(at_edge));
        }
        if removes {
            click_targets.extend(removable_rings(graph).into_iter().map(at_ring));
        }
        click_targets
    }
}
