//! The selected graph, and thumbnails of others.

use itertools::Itertools;
use serde::Serialize;

use super::{
    graphlet_table::GraphletTable,
    highlight::{HighlightQuery, HighlightSummary},
};
use crate::{
    Result,
    app::{Session, Settings},
    base::{
        Shape,
        format::{counted, rounded},
    },
    entropy::EntropyModel,
    exec::Executor,
    graph::Dataset,
    graphlet::LabelGroups,
    plot::{FigureData, Network, SerialFigure},
};

/// Graphs with more edges than this get no thumbnail, which would take long and show nothing.
pub const THUMBNAIL_EDGES: usize = 20_000;

/// The facts that a pane's heading gives about a graph.
#[derive(Debug, Serialize)]
#[cfg_attr(feature = "bindings", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct GraphInfo {
    /// Its index in the dataset, from 0.
    pub index: usize,
    /// Its number in the files.
    pub number: usize,
    pub name: Option<String>,
    pub class: Option<u32>,
    pub class_name: Option<String>,
    /// Its target, if that is a number.
    pub value: Option<String>,
    /// Such as `17 nodes, 19 edges`.
    pub size: String,
}

impl GraphInfo {
    pub fn new(dataset: &Dataset, index: usize) -> Self {
        let graph = &dataset.graphs[index];
        let record = &dataset.records[index];
        Self {
            index,
            number: record.number,
            name: record.name.clone(),
            class: record.class(),
            class_name: dataset.class_of(index).map(|class| class.title("class")),
            value: record.value().map(|value| rounded(value, 4)),
            size: format!("{}, {}", counted(graph.node_count(), "node"), counted(graph.edge_count(), "edge")),
        }
    }
}

/// A graph's drawing, with its counts and entropies.
#[derive(Debug, Serialize)]
#[cfg_attr(feature = "bindings", derive(tsify::Tsify))]
pub struct GraphView {
    pub about: GraphInfo,
    pub figure: FigureData,
    pub table: GraphletTable,
    pub highlight: HighlightSummary,
}

/// A graph's drawing with nothing highlighted.
#[derive(Debug, Serialize)]
#[cfg_attr(feature = "bindings", derive(tsify::Tsify))]
pub struct Thumbnail {
    pub about: GraphInfo,
    /// Its drawing, unless it is huge.
    pub figure: Option<FigureData>,
}

impl Session {
    /// Draws a graph with the occurrences of `focus` highlighted. If the user has not `chosen` that shape, or it is
    /// not counted, [`GraphletTable::default_cell`] is highlighted instead.
    pub async fn show(
        &self,
        executor: &Executor,
        settings: &Settings,
        index: usize,
        focus: HighlightQuery,
        chosen: bool,
    ) -> Result<GraphView> {
        let dataset = self.dataset();
        let shapes = settings.shapes.for_graphs();
        let entropy_model = EntropyModel::new(&settings.entropy)?;
        let graph = &dataset.graphs[index];
        let counts = &self.counts(executor, shapes).await?[index];
        let names = dataset.label_names().collect_vec();
        let node = focus.node.filter(|&node| (node as usize) < graph.node_count());
        let mut table = GraphletTable::new(graph, counts, shapes, &names, entropy_model, node);
        table.node_name = node.map(|node| dataset.records[index].node_name(node));
        let (shape, label) = match table.default_cell() {
            _ if chosen && shapes.contains(&focus.shape) => (focus.shape, focus.label),
            Some((shape, label)) => (shape, Some(label)),
            None => (shapes[0], table.rows.first().map(|row| row.label)),
        };
        let label = table.at_node.as_ref().map(|row| row.label).or(label);
        let (summary, highlight) =
            HighlightSummary::new(graph, counts, HighlightQuery { shape, label, node, ..focus });
        let mut network = Network::of(dataset, index, &self.layout(executor, index).await?);
        network.highlight = highlight;
        Ok(GraphView {
            about: GraphInfo::new(dataset, index),
            figure: network.data(),
            table,
            highlight: summary,
        })
    }

    /// The kernel value of two graphs.
    pub async fn similarity(
        &self,
        executor: &Executor,
        settings: &Settings,
        [a, b]: [usize; 2],
    ) -> Result<f64> {
        Ok(self.kernel(executor, settings).await?.training_row(a)?[b])
    }

    pub async fn thumbnail(&self, executor: &Executor, index: usize) -> Result<Thumbnail> {
        let dataset = self.dataset();
        let figure = match dataset.graphs[index].edge_count() <= THUMBNAIL_EDGES {
            true => Some(Network::of(dataset, index, &self.layout(executor, index).await?).data()),
            false => None,
        };
        Ok(Thumbnail { about: GraphInfo::new(dataset, index), figure })
    }

    /// For each shape that is counted, the largest n in any graph and under any label.
    pub async fn largest_counts(
        &self,
        executor: &Executor,
        settings: &Settings,
    ) -> Result<Vec<(Shape, f64)>> {
        let graphs = &self.dataset().graphs;
        let shapes = settings.shapes.for_graphs();
        let counts = self.counts(executor, shapes).await?;
        let mut largest = shapes.iter().map(|&shape| (shape, 0.0_f64)).collect_vec();
        let visit = |graph: usize| {
            let mut groups = LabelGroups::new(graphs[graph].labels());
            for (shape, most) in &mut largest {
                counts[graph].by_group(*shape, &mut groups, |_, n| *most = most.max(n as f64));
            }
            Ok(())
        };
        let sizes = graphs.iter().map(|graph| graph.node_count() * shapes.len());
        executor.each("Summing counts", sizes, visit).await?;
        Ok(largest)
    }
}
