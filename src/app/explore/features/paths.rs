//! Pairs of nodes, by their labels and the length of a shortest path between them.

use std::collections::BTreeMap;

use itertools::Itertools;

use super::{DrawnGraph, FeatureEntry, FeatureQuery, FeatureStep, FeatureView, Histogram};
use crate::{
    Error, Result,
    base::format::{counted, grouped},
    exec::Executor,
    graph::Graph,
    plot::Highlight,
};

const STAGE: &str = "Tracing shortest paths";
/// A search runs from every node, and the paths of a larger graph would cover its drawing anyway.
const MAX_NODES: usize = 2000;
/// Long enough to look like a path, and short enough to follow by eye.
const DEFAULT_LENGTH: u32 = 3;

/// For each node that can be reached from `start`, its distance and the node before it on one shortest path.
fn search(graph: &Graph, start: u32) -> Vec<Option<(u32, u32)>> {
    let mut reached = vec![None; graph.node_count()];
    reached[start as usize] = Some((0, start));
    let mut queue = std::collections::VecDeque::from([(start, 0)]);
    while let Some((node, distance)) = queue.pop_front() {
        for &next in graph.neighbours(node) {
            if reached[next as usize].is_none() {
                reached[next as usize] = Some((distance + 1, node));
                queue.push_back((next, distance + 1));
            }
        }
    }
    reached
}

/// A pair of nodes that a path joins.
struct Pair<'a> {
    length: u32,
    /// The labels of its ends, the lower first.
    labels: [u32; 2],
    end: u32,
    /// The search from its other end.
    reached: &'a [Option<(u32, u32)>],
}

async fn for_each_pair(executor: &Executor, graph: &Graph, mut visit: impl FnMut(Pair)) -> Result<()> {
    let from = |start: usize| {
        let reached = &search(graph, start as u32);
        for (end, found) in reached.iter().enumerate().skip(start + 1) {
            let [a, b] = [start, end].map(|node| graph.labels()[node]);
            if let Some((length, _)) = *found {
                visit(Pair { length, labels: [a.min(b), a.max(b)], end: end as u32, reached });
            }
        }
        Ok(())
    };
    let size = 20 * graph.node_count() + graph.edge_count();
    executor.each(STAGE, graph.nodes().map(|_| size), from).await.map(drop)
}

/// Highlights every pair with these labels at this distance, and one shortest path for each.
async fn trace(executor: &Executor, graph: &Graph, length: u32, labels: [u32; 2]) -> Result<Highlight> {
    let all_edges = graph.edges().collect_vec();
    let mut nodes = vec![0.0; graph.node_count()];
    let mut edges = vec![0.0; all_edges.len()];
    let light = |pair: Pair| {
        if (pair.length, pair.labels) != (length, labels) {
            return;
        }
        let mut node = pair.end;
        while let Some((1.., before)) = pair.reached[node as usize] {
            edges[all_edges.partition_point(|&edge| edge < (node.min(before), node.max(before)))] += 1.0;
            node = before;
        }
        for end in [node, pair.end] {
            nodes[end as usize] = 1.0;
        }
    };
    for_each_pair(executor, graph, light).await?;
    Ok(Highlight::Heat { nodes, edges })
}

pub(super) async fn view(
    executor: &Executor,
    graphs: &[DrawnGraph],
    query: FeatureQuery,
) -> Result<FeatureView> {
    if graphs.iter().any(|drawn| drawn.graph().node_count() > MAX_NODES) {
        return Err(Error::refused(format!(
            "Paths are drawn only on graphs of up to {} nodes.",
            grouped(MAX_NODES)
        )));
    }
    let mut by_length = BTreeMap::new();
    for (graph, drawn) in graphs.iter().enumerate() {
        let count = |pair: Pair| {
            by_length
                .entry(pair.length)
                .or_insert_with(|| Histogram::new(graphs.len()))
                .add(pair.labels, graph);
        };
        for_each_pair(executor, drawn.graph(), count).await?;
    }
    let longest = by_length.keys().last().copied().unwrap_or(1);
    let step = FeatureStep::new("Length", query.step.unwrap_or(DEFAULT_LENGTH), [1, longest]);
    let (bars, left_out) = by_length.remove(&step.value).map(Histogram::commonest).unwrap_or_default();
    let entry = (!bars.is_empty()).then(|| query.entry.filter(|&entry| entry < bars.len()).unwrap_or(0));

    let mut figures = Vec::new();
    for drawn in graphs {
        figures.push(drawn.figure(match entry {
            Some(entry) => trace(executor, drawn.graph(), step.value, bars[entry].0).await?,
            None => Highlight::Nothing,
        }));
    }
    let apart = format!("{} apart", counted(step.value as usize, "edge"));
    let describe = |(labels, counts): ([u32; 2], Vec<f64>)| {
        let name = labels.map(|label| graphs[0].label_name(label).unwrap_or("node")).join(" to ");
        FeatureEntry { name, meaning: apart.clone(), counts }
    };
    let entries = bars.into_iter().map(describe).collect_vec();
    let legend = entry.map_or("No two nodes are joined by a path.".into(), |entry| {
        let FeatureEntry { name, counts, .. } = &entries[entry];
        let pairs = counts.iter().map(|&count| counted(count as usize, "pair")).join(" and ");
        format!("{name}, {apart}: {pairs}, each with one shortest path lit.")
    });
    let caption = format!(
        "Every pair of nodes is counted under its two labels and the length of the shortest path between them. \
         Graphs are alike if those counts are.{left_out}"
    );
    Ok(FeatureView { step: Some(step), entries, entry, figures, legend, caption })
}
