//! What a baseline kernel counts in a graph, as a histogram and on the graph's drawing.

mod paths;
mod refinement;
mod samples;
mod walks;

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::{
    Error, Result,
    app::Settings,
    base::{Ordered, format::grouped},
    exec::Executor,
    graph::{Dataset, Graph, Refiner},
    kernel::Method,
    plot::{FigureData, Highlight, Network, SerialFigure},
};

/// The most entries of a histogram. A graph with more keeps its commonest.
const MAX_ENTRIES: usize = 200;

/// What a method counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "bindings", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum FeatureKind {
    Graphlets,
    Labels,
    Refinement,
    Paths,
    Walks,
    Samples,
}

impl FeatureKind {
    fn of(method: Method) -> Self {
        match method {
            Method::Labels => Self::Labels,
            Method::Wl | Method::WlOa | Method::Jtqk => Self::Refinement,
            Method::Sp | Method::CoreSp => Self::Paths,
            Method::Rw => Self::Walks,
            Method::Gk => Self::Samples,
            _ => Self::Graphlets,
        }
    }
}

/// A method in words.
#[derive(Debug, Serialize)]
#[cfg_attr(feature = "bindings", derive(tsify::Tsify))]
pub struct MethodCard {
    pub method: Method,
    pub title: &'static str,
    pub kind: FeatureKind,
    /// What it counts, as a heading.
    pub heading: &'static str,
    /// What two graphs have in common when it finds them alike.
    pub shared: &'static str,
}

impl MethodCard {
    pub fn new(method: Method) -> Self {
        let kind = FeatureKind::of(method);
        let (heading, shared) = match kind {
            FeatureKind::Graphlets if method == Method::LsekMultiscale => {
                ("Graphlets", "small shapes, neighbourhoods and paths")
            }
            FeatureKind::Graphlets => ("Graphlets", "small shapes, called graphlets"),
            FeatureKind::Labels => ("Labels", "their mix of node labels"),
            FeatureKind::Refinement => ("Neighbourhoods", "the neighbourhoods of their nodes"),
            FeatureKind::Paths => ("Shortest paths", "the distances between their nodes"),
            FeatureKind::Walks => ("Walks", "how fast their walks multiply"),
            FeatureKind::Samples => ("Samples", "the shapes of random samples of nodes"),
        };
        Self { method, title: method.title(), kind, heading, shared }
    }
}

/// A dataset of one graph, and where its nodes are drawn.
pub struct DrawnGraph {
    pub single: Dataset,
    pub positions: Vec<[f32; 2]>,
}

impl DrawnGraph {
    fn graph(&self) -> &Graph {
        &self.single.graphs[0]
    }

    fn figure(&self, highlight: Highlight) -> FigureData {
        let mut network = Network::of(&self.single, 0, &self.positions);
        network.highlight = highlight;
        network.data()
    }

    /// A node label as it reads in a sentence, unless all nodes share one.
    fn label_name(&self, label: u32) -> Option<&str> {
        (self.single.labels.len() > 1).then(|| &*self.single.labels[label as usize].name)
    }
}

/// Which part of the features to show. What is left out is chosen to suit the method.
#[derive(Clone, Copy, Debug, Default, Deserialize)]
#[cfg_attr(feature = "bindings", derive(tsify::Tsify))]
#[serde(default)]
pub struct FeatureQuery {
    /// The round, the length or the sample.
    pub step: Option<u32>,
    /// The position in the histogram of the entry to highlight.
    pub entry: Option<usize>,
}

/// Which round, length or sample is shown, and the range that can be chosen from.
#[derive(Debug, Serialize)]
#[cfg_attr(feature = "bindings", derive(tsify::Tsify))]
pub struct FeatureStep {
    pub title: &'static str,
    pub value: u32,
    pub range: [u32; 2],
}

impl FeatureStep {
    fn new(title: &'static str, wanted: u32, range: [u32; 2]) -> Self {
        Self { title, value: wanted.clamp(range[0], range[1]), range }
    }
}

/// One bar of the histogram.
#[derive(Debug, Serialize)]
#[cfg_attr(feature = "bindings", derive(tsify::Tsify))]
pub struct FeatureEntry {
    pub name: String,
    /// What the name stands for, or empty.
    pub meaning: String,
    /// Its count in each graph.
    pub counts: Vec<f64>,
}

/// What a method counts in one graph, or in two under the same names.
#[derive(Debug, Serialize)]
#[cfg_attr(feature = "bindings", derive(tsify::Tsify))]
pub struct FeatureView {
    pub step: Option<FeatureStep>,
    pub entries: Vec<FeatureEntry>,
    /// The position of the entry that is highlighted.
    pub entry: Option<usize>,
    /// A drawing of each graph.
    pub figures: Vec<FigureData>,
    /// What the drawings show, in a sentence.
    pub legend: String,
    /// How the method uses these counts.
    pub caption: String,
}

/// The count of each key in each graph.
struct Histogram<K> {
    graph_count: usize,
    counts: BTreeMap<K, Vec<f64>>,
}

impl<K: Ord> Histogram<K> {
    fn new(graph_count: usize) -> Self {
        Self { graph_count, counts: BTreeMap::new() }
    }

    fn add(&mut self, key: K, graph: usize) {
        self.counts.entry(key).or_insert_with(|| vec![0.0; self.graph_count])[graph] += 1.0;
    }

    /// The commonest keys first, and a sentence on any that are left out.
    fn commonest(self) -> (Vec<(K, Vec<f64>)>, String) {
        let note = match self.counts.len().saturating_sub(MAX_ENTRIES) {
            0 => String::new(),
            rest => format!(" The {} rarest are not listed.", grouped(rest)),
        };
        let total = |counts: &[f64]| counts.iter().sum::<f64>();
        let sorted = self.counts.into_iter().ordered_by(|a, b| total(&b.1).total_cmp(&total(&a.1)));
        (sorted.take(MAX_ENTRIES).collect(), note)
    }
}

impl FeatureView {
    pub async fn new(
        executor: &Executor,
        settings: &Settings,
        graphs: &[DrawnGraph],
        query: FeatureQuery,
    ) -> Result<Self> {
        let kernel = settings.graph_kernel();
        let method = kernel.method();
        let mut view = match FeatureKind::of(method) {
            FeatureKind::Graphlets => {
                return Err(Error::refused("this method has a table of graphlets instead"));
            }
            FeatureKind::Labels => refinement::view(graphs, Refiner::new(0), query),
            FeatureKind::Refinement => refinement::view(graphs, kernel.refiner(&graphs[0].single), query),
            FeatureKind::Paths => paths::view(executor, graphs, query).await?,
            FeatureKind::Walks => walks::view(graphs, query),
            FeatureKind::Samples => samples::view(graphs, query),
        };
        view.caption += match method {
            Method::WlOa => " This variant pairs off nodes of equal colour, and counts the pairs.",
            Method::Jtqk => " This variant weighs each node by how often a quantum walk visits it.",
            Method::CoreSp => " This variant counts again in each k-core, the graph's ever denser centre.",
            _ => "",
        };
        Ok(view)
    }
}
