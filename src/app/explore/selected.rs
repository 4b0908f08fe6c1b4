//! The chosen graph, and its nearest neighbours.

use itertools::{Itertools, izip};
use serde::Serialize;

use super::{GraphletTable, HighlightQuery, HighlightSummary};
use crate::{
    Result,
    app::{Session, Settings},
    base::words::{counted, rounded},
    entropy::EntropyModel,
    exec::Executor,
    graph::Dataset,
    plot::{FigureData, Network, SerialFigure},
};

/// Graphs with more edges than this get no thumbnail, which would take long and show nothing.
const THUMBNAIL_EDGES: usize = 20_000;

/// What to say of a graph.
#[derive(Debug, Serialize)]
#[cfg_attr(feature = "bindings", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct GraphInfo {
    /// Its place in the set, from 0.
    pub place: usize,
    /// Its number in the files.
    pub number: usize,
    /// Its name, if it has one.
    pub name: Option<String>,
    /// Its class's number.
    pub class: Option<u32>,
    /// Its class's name.
    pub class_name: Option<String>,
    /// Its nodes and edges, in words.
    pub size: String,
}

impl GraphInfo {
    /// What to say of the graph at a place in a set.
    pub fn new(dataset: &Dataset, place: usize) -> Self {
        let (graph, record) = (&dataset.graphs[place], &dataset.records[place]);
        Self {
            place,
            number: record.number,
            name: record.name.clone(),
            class: record.class(),
            class_name: dataset.class_of(place).map(|class| class.title("class")),
            size: format!("{}, {}", counted(graph.node_count(), "node"), counted(graph.edge_count(), "edge")),
        }
    }
}

/// A graph drawn, with its table.
#[derive(Debug, Serialize)]
#[cfg_attr(feature = "bindings", derive(tsify::Tsify))]
pub struct GraphView {
    /// What to say of it.
    pub about: GraphInfo,
    /// The drawing.
    pub figure: FigureData,
    /// Its counts and entropies.
    pub table: GraphletTable,
    /// What is lit.
    pub spotlight: HighlightSummary,
}

/// A graph near the chosen one.
#[derive(Debug, Serialize)]
#[cfg_attr(feature = "bindings", derive(tsify::Tsify))]
pub struct Neighbour {
    /// What to say of it.
    pub about: GraphInfo,
    /// Its kernel value with the chosen one.
    pub similarity: String,
    /// Its drawing, unless it is huge.
    pub figure: Option<FigureData>,
}

impl Session {
    /// A graph with a focus lit. Unless its shape was `chosen` and is counted, it falls on the table's showpiece.
    pub async fn show(
        &self,
        executor: &Executor,
        settings: &Settings,
        place: usize,
        focus: HighlightQuery,
        chosen: bool,
    ) -> Result<GraphView> {
        let (dataset, shapes, entropy_model) =
            (self.dataset(), settings.counting.for_graphs(), EntropyModel::new(&settings.physics)?);
        let (graph, counts) = (&dataset.graphs[place], &self.counts(executor, shapes).await?[place]);
        let names = dataset.labels.iter().map(|label| label.name.as_str()).collect_vec();
        let node = focus.node.filter(|&node| (node as usize) < graph.node_count());
        let table = GraphletTable::new(graph, counts, shapes, &names, entropy_model, node);
        let (shape, label) = match table.showpiece() {
            _ if chosen && shapes.contains(&focus.shape) => (focus.shape, focus.label),
            Some((shape, label)) => (shape, Some(label)),
            None => (shapes[0], table.rows.first().map(|row| row.label)),
        };
        let label = table.at_node.as_ref().map(|row| row.label).or(label);
        let (spotlight, highlight) =
            HighlightSummary::new(graph, counts, HighlightQuery { shape, label, node, ..focus });
        let mut network = Network::of(dataset, place, &self.layout(executor, place).await?);
        network.highlight = highlight;
        Ok(GraphView { about: GraphInfo::new(dataset, place), figure: network.data(), table, spotlight })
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
        place: usize,
        count: usize,
    ) -> Result<Vec<Neighbour>> {
        let (dataset, kernel) = (self.dataset(), self.kernel(executor, settings).await?);
        let row = kernel.training_row(place)?;
        let distances = izip!(0.., row, kernel.index.diagonal())
            .map(|(other, value, own)| (other, value, own - 2.0 * value));
        let others = distances.filter(|other| other.0 != place);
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
