//! The nodes of one network: finding them by name, their neighbourhoods, and their counts as a drawing.

use std::cmp::Reverse;

use itertools::Itertools;
use serde::Serialize;

use crate::{
    Result,
    app::{Session, Settings},
    base::{Shape, format::counted},
    exec::Executor,
    graph::{Dataset, Graph},
    layout::layout,
    plot::{FigureData, Network, RootedCounts, SerialFigure},
};

/// The most nodes that a search lists.
const MAX_LISTED: usize = 50;
/// The most neighbours that are drawn round a node.
const MAX_DRAWN: usize = 150;

#[derive(Debug, Serialize)]
#[cfg_attr(feature = "bindings", derive(tsify::Tsify))]
pub struct NodeMatch {
    /// Its index in the graph, from 0.
    pub node: u32,
    pub name: String,
    pub degree: usize,
}

/// The nodes whose names hold some text, in any case.
#[derive(Debug, Serialize)]
#[cfg_attr(feature = "bindings", derive(tsify::Tsify))]
pub struct NodeMatches {
    pub total: usize,
    /// The first few: any with exactly that name, then the best linked.
    pub listed: Vec<NodeMatch>,
}

impl NodeMatches {
    pub async fn find(executor: &Executor, dataset: &Dataset, index: usize, text: &str) -> Result<Self> {
        let (graph, record) = (&dataset.graphs[index], &dataset.records[index]);
        let wanted = text.trim().to_lowercase();
        let mut found = Vec::new();
        let visit = |node: usize| {
            let node = node as u32;
            let name = record.node_name(node).to_lowercase();
            if name.contains(&wanted) {
                found.push((name != wanted, Reverse(graph.degree(node)), node));
            }
            Ok(())
        };
        executor.each("Finding nodes", graph.nodes().map(|_| 10), visit).await?;
        let total = found.len();
        let listed = found.into_iter().k_smallest(MAX_LISTED).map(|(_, Reverse(degree), node)| NodeMatch {
            node,
            name: record.node_name(node),
            degree,
        });
        Ok(Self { total, listed: listed.collect() })
    }
}

/// A node drawn with its neighbours and the edges among them.
#[derive(Debug, Serialize)]
#[cfg_attr(feature = "bindings", derive(tsify::Tsify))]
pub struct Neighbourhood {
    pub name: String,
    pub caption: String,
    pub figure: FigureData,
    /// The index in the whole graph of each node that is drawn. The centre is first.
    pub nodes: Vec<u32>,
}

impl Neighbourhood {
    /// `None` if the graph has no such node.
    pub fn new(dataset: &Dataset, index: usize, centre: u32) -> Option<Self> {
        let (graph, record) = (&dataset.graphs[index], &dataset.records[index]);
        let label = *graph.labels().get(centre as usize)?;
        let neighbours = graph.neighbours(centre);
        let drawn =
            neighbours.iter().k_smallest_by_key(MAX_DRAWN, |&&node| (Reverse(graph.degree(node)), node));
        let nodes = [centre].into_iter().chain(drawn.copied()).collect_vec();
        let pairs = (0..nodes.len() as u32).array_combinations().map(|[a, b]| (a, b));
        let edges =
            pairs.filter(|&(a, b)| graph.has_edge(nodes[a as usize], nodes[b as usize])).collect_vec();
        let labels = [label].into_iter().chain(nodes[1..].iter().map(|&node| graph.labels()[node as usize]));
        let part = Graph::new(labels.collect(), &edges);

        let label_names = dataset.label_names().collect_vec();
        let mut network = Network::new(&part, &layout(&part), &label_names);
        network.node_names = nodes.iter().map(|&node| record.node_name(node)).collect();
        network.whole_degrees = nodes.iter().map(|&node| graph.degree(node)).collect();
        network.light_subgraph(&[0], &[]);

        let all = counted(neighbours.len(), "neighbour");
        let caption = match neighbours.len() {
            0 | 1 => format!("{all}."),
            2..=MAX_DRAWN => {
                format!("{all}, with {} among them.", counted(edges.len() - part.degree(0), "edge"))
            }
            _ => format!("{all}, of which the {MAX_DRAWN} best linked are drawn."),
        };
        Some(Self { name: record.node_name(centre), caption, figure: network.data(), nodes })
    }
}

impl Session {
    /// Draws a graph with each node coloured and sized by the occurrences of a shape that it roots.
    pub async fn show_counts(
        &self,
        executor: &Executor,
        settings: &Settings,
        index: usize,
        shape: Shape,
    ) -> Result<FigureData> {
        let dataset = self.dataset();
        let shapes = settings.shapes.for_graphs().iter().copied().chain([shape]).unique().collect_vec();
        let counts = &self.counts(executor, &shapes).await?[index];
        let counts = dataset.graphs[index].nodes().map(|node| counts.get(shape, node)).collect();
        let mut network = Network::of(dataset, index, &self.layout(executor, index).await?);
        network.rooted_counts = Some(RootedCounts { shape, counts });
        Ok(network.data())
    }
}
