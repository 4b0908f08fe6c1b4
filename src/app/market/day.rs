//! What is shown and exported of one snapshot.

use itertools::Itertools;
use serde::{Deserialize, Serialize};

use super::{
    session::{Origin, TimelineSession},
    snapshot::Snapshot,
};
use crate::{
    Result,
    app::{
        Settings,
        explore::{HighlightQuery, HighlightSummary},
    },
    base::{Shape, format::rounded},
    exec::Executor,
    plot::{FigureData, Network, SerialFigure},
    write::Table,
};

/// How many nodes are listed as the roots of the most occurrences.
const LISTED: usize = 6;

/// How to show a snapshot.
#[derive(Clone, Copy, Debug, Deserialize)]
#[cfg_attr(feature = "bindings", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct DayChoice {
    /// What to highlight.
    pub focus: HighlightQuery,
    /// Whether to draw the correlation matrix instead of the network.
    pub matrix: bool,
    /// Whether snapshots are being played quickly, which leaves no time to list occurrences.
    pub skip_occurrences: bool,
}

/// A node, and how many occurrences are rooted at it.
#[derive(Debug, Serialize)]
#[cfg_attr(feature = "bindings", derive(tsify::Tsify))]
pub struct RootCount {
    pub node: u32,
    pub name: String,
    /// Rounded to three digits.
    pub count: String,
}

/// One snapshot's figure and captions.
#[derive(Debug, Serialize)]
#[cfg_attr(feature = "bindings", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct DayView {
    /// Its time in words.
    pub date: String,
    /// Its nodes and edges, in words.
    pub size: String,
    /// The network or the matrix.
    pub figure: FigureData,
    pub highlight: HighlightSummary,
    /// The nodes with the most occurrences of the highlighted shape.
    pub top_roots: Vec<RootCount>,
}

impl TimelineSession {
    async fn snapshot(&self, executor: &Executor, settings: &Settings, window: usize) -> Result<Snapshot> {
        match &self.origin {
            Origin::Stocks(stocks) => stocks.snapshot(executor, settings, window).await,
            Origin::Networks(networks) => networks.snapshot(executor, settings, window).await,
        }
    }

    /// A snapshot's network or matrix, with a shape highlighted.
    pub async fn day(
        &self,
        executor: &Executor,
        settings: &Settings,
        window: usize,
        choice: DayChoice,
    ) -> Result<DayView> {
        let DayChoice { focus, matrix, skip_occurrences } = choice;
        let snapshot = self.snapshot(executor, settings, window).await?;
        let (positions, matrix) = match &self.origin {
            Origin::Stocks(stocks) => {
                stocks.arrange(executor, settings, window, matrix.then_some(&snapshot)).await?
            }
            Origin::Networks(networks) => (networks.positions(executor, settings).await?, None),
        };
        let counts = snapshot.count(executor, focus.shape).await?;
        let summarise = if skip_occurrences || matrix.is_some() {
            HighlightSummary::roots_only
        } else {
            HighlightSummary::new
        };
        let (summary, highlight) = summarise(&snapshot.graph, &counts, focus);
        let network = || {
            let labels = snapshot.label_names.iter().map(String::as_str).collect_vec();
            let mut network = Network::new(&snapshot.graph, &positions, &labels);
            (network.node_names, network.highlight) = (snapshot.node_names.clone(), highlight);
            network.data()
        };
        let root = |(node, count): (u32, u128)| RootCount {
            node,
            name: snapshot.node_names[node as usize].clone(),
            count: rounded(count as f64, 3),
        };
        let top = snapshot.ranked(&counts, focus.shape).take(LISTED).filter(|&(_, count)| count > 0);
        Ok(DayView {
            date: snapshot.time.in_words(),
            figure: matrix.map_or_else(network, |matrix| matrix.data()),
            highlight: summary,
            top_roots: top.map(root).collect(),
            size: snapshot.size,
        })
    }

    /// `source,target` for each edge of a snapshot, and `correlation` where it has one.
    pub async fn edges_table(
        &self,
        executor: &Executor,
        settings: &Settings,
        window: usize,
    ) -> Result<Table<'_>> {
        let Snapshot { graph, node_names, .. } = self.snapshot(executor, settings, window).await?;
        let correlations = self.stocks().map(|stocks| stocks.correlations(settings, window, &graph));
        let row = |(edge, (a, b)): (usize, (u32, u32))| {
            let ends = [a, b].map(|node| node_names[node as usize].as_str().into());
            ends.into_iter().chain(correlations.as_ref().map(|values| values[edge].into())).collect_vec()
        };
        let header = ["source", "target"].into_iter().chain(correlations.as_ref().map(|_| "correlation"));
        Ok(Table::new(header, graph.edges().enumerate().map(row).collect_vec()))
    }

    /// `ticker` or `node`, then `label,edges` and each node's count of a shape in one snapshot, in descending order.
    pub async fn roots_table(
        &self,
        executor: &Executor,
        settings: &Settings,
        window: usize,
        shape: Shape,
    ) -> Result<Table<'_>> {
        let snapshot = self.snapshot(executor, settings, window).await?;
        let Snapshot { graph, node_names, label_names, .. } = &snapshot;
        let row = |(node, count): (u32, u128)| {
            let label = &label_names[graph.labels()[node as usize] as usize];
            vec![
                node_names[node as usize].as_str().into(),
                label.as_str().into(),
                graph.degree(node).into(),
                count.into(),
            ]
        };
        let rows = snapshot.ranked(&snapshot.count(executor, shape).await?, shape).map(row).collect_vec();
        let name = if self.info().node == "stock" { "ticker" } else { "node" };
        Ok(Table::new([name, "label", "edges", &shape.to_string()], rows))
    }
}
