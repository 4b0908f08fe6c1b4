//! Cuts graphs down to their largest fragment, or a network into its nodes' neighbourhoods.

use itertools::Itertools;

use super::{size::SetSize, terms};
use crate::{
    Error, Result,
    base::Matrix,
    graph::{Column, Dataset, Graph, Record, parts::components},
};

const OUTSIDE: u32 = u32::MAX;

/// Keeps of each graph the piece with the most nodes; of equals, the first in the file.
pub(super) fn keep_largest_fragments(set: &mut Dataset) {
    for (graph, record) in set.graphs.iter_mut().zip(&mut set.records) {
        let pieces = components(graph).collect_vec();
        let Some(mut kept) = pieces.into_iter().rev().max_by_key(Vec::len) else { continue };
        kept.sort_unstable();
        let mut places = vec![OUTSIDE; graph.node_count()];
        kept.iter().zip(0..).for_each(|(&node, place)| places[node as usize] = place);
        for column in &mut record.node_columns {
            column.values = pick(&column.values, &kept);
        }
        let (part, Record { node_names, coordinates, .. }) =
            ParentGraph::new(graph, record).part(&kept, &places);
        (*graph, record.node_names, record.coordinates) = (part, node_names, coordinates);
    }
    drop_unused_labels(set);
}

/// Replaces a set of one graph by a graph for each of its nodes, which comes first in it.
/// The nodes' attributes become the graphs'. Time is linear in the size of the result, up to a logarithm.
pub(super) fn cut_into_neighbourhoods(set: &mut Dataset, radius: u32) -> Result<()> {
    let ([network], [record]) = (&set.graphs[..], &set.records[..]) else {
        let count = set.graphs.len();
        let expected = format!("0, since neighbourhoods are cut from a single network, not from {count}");
        return Err(super::choice::invalid_setting("neighbourhoods", radius, expected));
    };
    if network.node_count() == 0 {
        return Err(Error::refused("a network without nodes has no neighbourhoods"));
    }
    let what = format!("{} in neighbourhoods of radius {radius}", set.name);
    let mut size = SetSize { graphs: network.node_count(), ..SetSize::default() };
    let source = ParentGraph::new(network, record);
    let mut places = vec![OUTSIDE; network.node_count()];
    let (mut graphs, mut records) = (Vec::new(), Vec::new());
    for centre in network.nodes() {
        let nodes = reach(network, centre, radius, &mut places);
        let (graph, of_nodes) = source.part(&nodes, &places);
        nodes.iter().for_each(|&node| places[node as usize] = OUTSIDE);
        size.nodes += graph.node_count();
        size.edges += graph.edge_count();
        size.check(&what)?;
        let name = of_nodes.node_names.first().cloned();
        records.push(Record { number: graphs.len() + 1, name, ..of_nodes });
        graphs.push(graph);
    }
    let degrees = network.nodes().map(|node| network.degree(node).to_string()).collect();
    let degrees = Column { name: "degree of the centre".into(), values: degrees };
    set.columns = record.node_columns.iter().cloned().chain([degrees]).collect();
    (set.graphs, set.records, set.classes) = (graphs, records, Vec::new());
    Ok(())
}

/// The nodes within `radius` steps of `centre`, nearest first. Writes each one's place in the list.
fn reach(graph: &Graph, centre: u32, radius: u32, places: &mut [u32]) -> Vec<u32> {
    let mut nodes = vec![centre];
    places[centre as usize] = 0;
    let mut frontier = 0..1;
    for _ in 0..radius {
        for place in frontier.clone() {
            for &next in graph.neighbours(nodes[place]) {
                if places[next as usize] == OUTSIDE {
                    places[next as usize] = nodes.len() as u32;
                    nodes.push(next);
                }
            }
        }
        frontier = frontier.end..nodes.len();
        if frontier.is_empty() {
            break;
        }
    }
    nodes
}

/// A graph that parts are cut from.
struct ParentGraph<'a> {
    graph: &'a Graph,
    record: &'a Record,
    /// Its edges in order, where they have labels or weights to look up.
    edges: Vec<(u32, u32)>,
}

impl<'a> ParentGraph<'a> {
    fn new(graph: &'a Graph, record: &'a Record) -> Self {
        Self {
            graph,
            record,
            edges: graph.edges().take(graph.edge_labels.len().max(graph.weights.len())).collect(),
        }
    }

    /// The graph that some nodes induce, with all that its nodes and edges carry, and a record of those nodes.
    fn part(&self, nodes: &[u32], places: &[u32]) -> (Graph, Record) {
        let mut edges = Vec::new();
        for (&node, place) in nodes.iter().zip(0..) {
            // A hub lies in many small neighbourhoods, and its whole list must not be walked for each.
            if self.graph.degree(node) > 8 * nodes.len() {
                let linked = (0..place).filter(|&other| self.graph.has_edge(node, nodes[other as usize]));
                edges.extend(linked.map(|other| (other, place)));
            } else {
                let others = self.graph.neighbours(node).iter().map(|&other| places[other as usize]);
                edges.extend(others.filter(|&other| other < place).map(|other| (other, place)));
            }
        }
        let mut graph = Graph::new(pick(self.graph.labels(), nodes), &edges);
        let in_parent = |(a, b): (u32, u32)| {
            let (from, to) = (nodes[a as usize], nodes[b as usize]);
            self.edges.binary_search(&(from.min(to), from.max(to))).ok().map(|edge| edge as u32)
        };
        let kept = graph.edges().map_while(in_parent).collect_vec();
        graph.edge_labels = pick(&self.graph.edge_labels, &kept);
        graph.weights = pick(&self.graph.weights, &kept);
        let attributes = &self.graph.attributes;
        if attributes.columns() > 0 {
            let rows = nodes.iter().flat_map(|&node| attributes.row(node as usize)).copied();
            graph.attributes = Matrix::new(nodes.len(), attributes.columns(), rows.collect());
        }
        graph.atoms = pick(&self.graph.atoms, nodes);
        let (node_names, coordinates) =
            (pick(&self.record.node_names, nodes), pick(&self.record.coordinates, nodes));
        (graph, Record { node_names, coordinates, ..Record::default() })
    }
}

/// The values at some indices, or none if the list is empty.
fn pick<T: Clone>(values: &[T], nodes: &[u32]) -> Vec<T> {
    nodes.iter().filter_map(|&node| values.get(node as usize).cloned()).collect()
}

fn drop_unused_labels(set: &mut Dataset) {
    let used = set.graphs.iter().flat_map(Graph::labels).copied().unique().sorted().collect_vec();
    if used.is_empty() {
        return;
    }
    let place = |label: &u32| used.partition_point(|other| other < label) as u32;
    set.labels = pick(&set.labels, &used);
    let labels = set.graphs.iter().flat_map(Graph::labels).map(place).collect_vec();
    terms::relabel(set, &labels);
}
