//! The number of walks of each length, which is all that the unlabeled random-walk kernel sees.

use itertools::Itertools;

use super::{DrawnGraph, FeatureEntry, FeatureQuery, FeatureView};
use crate::{base::format::counted, graph::Graph, plot::Highlight};

/// The kernel sums over every length. Longer walks than this count for little.
const LONGEST: usize = 6;

/// For each length from 1, how many walks start at each node.
fn walks_by_node(graph: &Graph) -> Vec<Vec<f64>> {
    let longer = |walks: &Vec<f64>| {
        let from = |node| graph.neighbours(node).iter().fold(0.0, |sum, &next| sum + walks[next as usize]);
        Some(graph.nodes().map(from).collect())
    };
    std::iter::successors(Some(vec![1.0; graph.node_count()]), longer).skip(1).take(LONGEST).collect()
}

pub(super) fn view(graphs: &[DrawnGraph], query: FeatureQuery) -> FeatureView {
    let walks = graphs.iter().map(|drawn| walks_by_node(drawn.graph())).collect_vec();
    let entry = query.entry.filter(|&entry| entry < LONGEST).unwrap_or(2);
    let describe = |entry: usize| FeatureEntry {
        name: counted(entry + 1, "step"),
        meaning: String::new(),
        counts: walks.iter().map(|walks| walks[entry].iter().fold(0.0, |sum, count| sum + count)).collect(),
    };
    let draw = |(drawn, walks): (&DrawnGraph, &Vec<Vec<f64>>)| {
        drawn.figure(Highlight::Heat { nodes: walks[entry].clone(), edges: Vec::new() })
    };
    FeatureView {
        step: None,
        entries: (0..LONGEST).map(describe).collect(),
        entry: Some(entry),
        figures: graphs.iter().zip(&walks).map(draw).collect(),
        legend: format!("The brighter a node, the more walks of {} start there.", counted(entry + 1, "step")),
        caption: "A walk follows edges, and may turn back. This method ignores labels and counts the walks of every \
                  length, giving the longer ones less weight."
            .into(),
    }
}
