//! The selected graph, and its nearest neighbours.

use itertools::{Itertools, izip};
use serde::Serialize;

use super::{
    graphlet_table::GraphletTable,
    highlight::{HighlightQuery, HighlightSummary},
};
use crate::{
    Result,
    app::{Session, Settings},
    base::format::{counted, rounded},
    entropy::EntropyModel,
    exec::Executor,
    graph::Dataset,
    plot::{FigureData, Network, SerialFigure},
};

/// Graphs with more edges than this get no thumbnail, which would take long and show nothing.
const THUMBNAIL_EDGES: usize = 20_000;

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

/// A graph near the selected one.
#[derive(Debug, Serialize)]
#[cfg_attr(feature = "bindings", derive(tsify::Tsify))]
pub struct Neighbour {
    pub about: GraphInfo,
    /// Its kernel value with the selected graph.
    pub similarity: String,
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
        let names = dataset.labels.iter().map(|label| label.name.as_str()).collect_vec();
        let node = focus.node.filter(|&node| (node as usize) < graph.node_count());
        let table = GraphletTable::new(graph, counts, shapes, &names, entropy_model, node);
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

    /// The graphs nearest to one in the kernel's own space, where |a − b|² = K(a, a) + K(b, b) − 2 K(a, b).
    pub async fn neighbours(
        &self,
        executor: &Executor,
        settings: &Settings,
        index: usize,
        count: usize,
    ) -> Result<Vec<Neighbour>> {
        let dataset = self.dataset();
        let kernel = self.kernel(executor, settings).await?;
        let row = kernel.training_row(index)?;
        let distances = izip!(0.., row, kernel.index.diagonal())
            .map(|(other, value, own)| (other, value, own - 2.0 * value));
        let others = distances.filter(|other| other.0 != index);
        let mut neighbours = Vec::new();
        for (other, value, _) in others.k_smallest_by(count, |a, b| a.2.total_cmp(&b.2).then(a.0.cmp(&b.0))) {
            let figure = match dataset.graphs[other].edge_count() <= THUMBNAIL_EDGES {
                true => Some(Network::of(dataset, other, &self.layout(executor, other).await?).data()),
                false => None,
            };
            neighbours.push(Neighbour {
                about: GraphInfo::new(dataset, other),
                similarity: if value.abs() <= 1.0 { format!("{value:.3}") } else { rounded(value, 3) },
                figure,
            });
        }
        Ok(neighbours)
    }
}
