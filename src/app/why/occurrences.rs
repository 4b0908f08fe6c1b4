//! Finding a fragment in a graph, naming it and drawing it.

use std::sync::Arc;

use itertools::Itertools;
use rustc_hash::{FxHashMap, FxHashSet};

use crate::{
    Result,
    app::Session,
    base::{Ordered, Shape, format::counted},
    exec::Executor,
    graph::{Dataset, Graph, Record},
    graphlet::{self, NodeCounts},
    kernel::{Embedding, Fragment, FragmentKind, GraphKernel, Level, NodeLabels, Uses},
    layout,
    plot::{FigureData, Highlight, Network, SerialFigure},
};

/// A larger fragment would show nothing at the size of an icon.
const DRAWN_NODES: usize = 60;
/// The most neighbours that a title lists.
const NAMED_NEIGHBOURS: usize = 4;

/// One graph, with all that is needed to find fragments in it.
pub struct GraphSearch<'a> {
    pub dataset: &'a Dataset,
    pub index: usize,
    /// Its labels as the kernel numbers them.
    pub labels: NodeLabels,
    /// Its graphlet counts, if the kernel has graphlets.
    pub counts: Option<&'a NodeCounts>,
}

/// One occurrence of a fragment.
pub struct Occurrence {
    /// The root, or the two ends of a path.
    pub anchors: Vec<u32>,
    pub edges: Vec<(u32, u32)>,
}

impl Occurrence {
    pub fn nodes(&self) -> Vec<u32> {
        let ends = self.edges.iter().flat_map(|&(a, b)| [a, b]);
        self.anchors.iter().copied().chain(ends).ordered().dedup().collect()
    }
}

impl Session {
    /// The graphlet counts that a kernel's fragments need, if any.
    pub(super) async fn counts_for(
        &self,
        executor: &Executor,
        kernel: &GraphKernel,
    ) -> Result<Option<Arc<Vec<NodeCounts>>>> {
        match kernel.method().uses(Uses::Shapes) {
            true => self.counts(executor, kernel.shapes.for_graphs()).await.map(Some),
            false => Ok(None),
        }
    }

    pub(super) fn search<'a>(
        &'a self,
        embedding: &Embedding,
        counts: Option<&'a Vec<NodeCounts>>,
        index: usize,
    ) -> GraphSearch<'a> {
        let dataset = self.dataset();
        GraphSearch {
            dataset,
            index,
            labels: embedding.node_labels(&dataset.graphs[index]),
            counts: counts.map(|counts| &counts[index]),
        }
    }
}

impl GraphSearch<'_> {
    fn graph(&self) -> &Graph {
        &self.dataset.graphs[self.index]
    }

    fn with_label(&self, level: Level, label: u32) -> impl Iterator<Item = u32> {
        self.labels.at(level).iter().positions(move |&other| other == label).map(|node| node as u32)
    }

    /// Each node's share of the fragment's occurrences. The shares sum to their number; a path's two ends halve it.
    pub fn shares(&self, Fragment { level, kind }: Fragment) -> Vec<(u32, f64)> {
        match kind {
            FragmentKind::Node(label) => self.with_label(level, label).map(|node| (node, 1.0)).collect(),
            FragmentKind::Graphlet(shape, label) => self.roots(level, shape, label).collect(),
            FragmentKind::Path([first, second], distance) => {
                // A pair with one label is found from both its ends.
                let share = if first == second { 0.25 } else { 0.5 };
                let pairs = self.with_label(level, first).flat_map(|from| {
                    let last_layer = self.layers(from, distance as usize).pop().unwrap_or_default();
                    let ends = last_layer
                        .into_iter()
                        .filter(|&(to, _)| self.labels.at(level)[to as usize] == second);
                    ends.flat_map(move |(to, _)| [(from, share), (to, share)])
                });
                pairs.collect()
            }
        }
    }

    pub fn count(&self, fragment: Fragment) -> f64 {
        self.shares(fragment).iter().map(|share| share.1).sum()
    }

    fn roots(&self, level: Level, shape: Shape, label: u32) -> impl Iterator<Item = (u32, f64)> {
        let count =
            move |node| Some((node, self.counts?.get(shape, node) as f64)).filter(|root| root.1 > 0.0);
        self.with_label(level, label).filter_map(count)
    }

    /// The nodes at each distance from a node up to `steps`, each with the node that it was reached from.
    fn layers(&self, from: u32, steps: usize) -> Vec<Vec<(u32, u32)>> {
        let mut seen = FxHashSet::from_iter([from]);
        let mut layers = vec![vec![(from, from)]];
        for step in 0..steps {
            let reached = layers[step]
                .iter()
                .flat_map(|&(node, _)| self.graph().neighbours(node).iter().map(move |&next| (next, node)));
            layers.push(reached.filter(|&(next, _)| seen.insert(next)).collect());
        }
        layers
    }

    /// The edges that a node's label at some level describes.
    fn surroundings(&self, node: u32, level: Level) -> Vec<(u32, u32)> {
        let inner = self.layers(node, level.radius()).into_iter().take(level.radius()).flatten();
        inner
            .flat_map(|(node, _)| self.graph().neighbours(node).iter().map(move |&next| (node, next)))
            .collect()
    }

    /// The fragment's first occurrence, with the surroundings that the labels of its anchors describe.
    pub fn first(&self, Fragment { level, kind }: Fragment) -> Option<Occurrence> {
        let (anchors, mut edges) = match kind {
            FragmentKind::Node(label) => (vec![self.with_label(level, label).next()?], Vec::new()),
            FragmentKind::Graphlet(shape, label) => {
                let root = self.roots(level, shape, label).next()?.0;
                let nodes = graphlet::occurrence(self.graph(), shape, root, 0)?;
                (vec![root], shape.edges().iter().map(|&(a, b)| (nodes[a], nodes[b])).collect())
            }
            FragmentKind::Path([first, second], distance) => {
                self.with_label(level, first).find_map(|from| {
                    let layers = self.layers(from, distance as usize);
                    let to =
                        layers.last()?.iter().find(|end| self.labels.at(level)[end.0 as usize] == second)?.0;
                    let earlier: FxHashMap<u32, u32> = layers.into_iter().flatten().collect();
                    let path =
                        std::iter::successors(Some(to), |&node| (node != from).then(|| earlier[&node]));
                    Some((vec![from, to], path.tuple_windows().collect_vec()))
                })?
            }
        };
        edges.extend(anchors.iter().flat_map(|&anchor| self.surroundings(anchor, level)));
        let edges = edges.into_iter().map(|(a, b)| (a.min(b), a.max(b))).ordered().dedup().collect();
        Some(Occurrence { anchors, edges })
    }

    /// Such as `cycle6 at C`, `C beside N, O`, `2 steps around N` or `N to O, 5 steps`.
    pub fn title(&self, Fragment { level, kind }: Fragment, occurrence: &Occurrence) -> String {
        let is_labeled = self.dataset.labels.len() > 1 || self.dataset.has_atoms();
        let node_name = |node: u32| {
            let node = node as usize;
            let label = &self.dataset.labels[self.graph().labels()[node] as usize];
            match self.graph().atoms.get(node).filter(|_| level == Level::Detail) {
                Some(atom) => atom.type_name(&label.name),
                None if is_labeled => label.title("label"),
                None => "a node".into(),
            }
        };
        let name = |anchor: usize| node_name(occurrence.anchors[anchor]);
        let neighbours = self.graph().neighbours(occurrence.anchors[0]);
        match (kind, level.radius()) {
            (FragmentKind::Node(_), 0) => name(0),
            (FragmentKind::Node(_), 1)
                if is_labeled && (1..=NAMED_NEIGHBOURS).contains(&neighbours.len()) =>
            {
                format!(
                    "{} beside {}",
                    name(0),
                    neighbours.iter().map(|&node| node_name(node)).ordered().join(", ")
                )
            }
            (FragmentKind::Node(_), radius) => format!("{} around {}", counted(radius, "step"), name(0)),
            (FragmentKind::Graphlet(shape, _), _) if is_labeled => format!("{shape} at {}", name(0)),
            (FragmentKind::Graphlet(shape, _), _) => shape.to_string(),
            (FragmentKind::Path(_, distance), radius) => {
                let neighbours = if radius > 0 { ", with neighbours" } else { "" };
                format!("{} to {}, {}{neighbours}", name(0), name(1), counted(distance as usize, "step"))
            }
        }
    }

    /// The occurrence by itself, with its anchors marked, unless it is large.
    pub fn drawing(&self, occurrence: &Occurrence) -> Option<FigureData> {
        let nodes = Some(occurrence.nodes()).filter(|nodes| nodes.len() <= DRAWN_NODES)?;
        let index = |node: u32| nodes.partition_point(|&other| other < node) as u32;
        let labels = nodes.iter().map(|&node| self.graph().labels()[node as usize]).collect();
        let mut graph =
            Graph::new(labels, &occurrence.edges.iter().map(|&(a, b)| (index(a), index(b))).collect_vec());
        let labeled = self.graph().edges().zip(&self.graph().edge_labels);
        graph.edge_labels = labeled
            .filter(|(edge, _)| occurrence.edges.binary_search(edge).is_ok())
            .map(|(_, &label)| label)
            .collect();
        let positions = layout::layout(&graph);
        let Dataset { labels, edge_labels, .. } = self.dataset;
        let alone = Dataset {
            graphs: vec![graph],
            records: vec![Record::default()],
            labels: labels.clone(),
            edge_labels: edge_labels.clone(),
            ..Dataset::default()
        };
        let mut network = Network::of(&alone, 0, &positions);
        let heat = nodes.iter().map(|node| f64::from(occurrence.anchors.contains(node))).collect();
        network.highlight = Highlight::Heat { nodes: heat, edges: Vec::new() };
        Some(network.data())
    }
}
