//! One day's network.

use std::{cmp::Reverse, sync::Arc};

use itertools::Itertools;
use serde::{Deserialize, Serialize};

use super::MarketSession;
use crate::{
    Result,
    app::{
        Settings,
        explore::{HighlightQuery, HighlightSummary},
    },
    base::{
        Shape,
        format::{counted, rounded},
    },
    exec::{Executor, Job},
    graph::Graph,
    graphlet::{self, CountError, Counter, NodeCounts},
    layout::{Affinity, Arrangement},
    plot::{FigureData, Heatmap, HeatmapItems, Network, SerialFigure, market::long_date},
    timeline::{CorrelationWindow, SnapshotSource, WindowSpec, uncountable_on},
    write::Table,
};

/// How many stocks are listed as the roots of the most occurrences.
const LISTED: usize = 6;
/// About how many windows decide where the stocks are drawn.
const ARRANGING_WINDOWS: usize = 100;

/// Which day to show, and how.
#[derive(Clone, Copy, Debug, Deserialize)]
#[cfg_attr(feature = "bindings", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct DayChoice {
    /// The window's index. An index past the end means the last window.
    pub window: usize,
    /// What to highlight.
    pub focus: HighlightQuery,
    /// Whether to draw the correlation matrix instead of the network.
    pub matrix: bool,
    /// Whether days are being played quickly, which leaves no time to list occurrences.
    pub skip_occurrences: bool,
}

/// A stock, and how many occurrences are rooted at it.
#[derive(Debug, Serialize)]
#[cfg_attr(feature = "bindings", derive(tsify::Tsify))]
pub struct StockCount {
    pub stock: u32,
    pub ticker: String,
    /// Rounded to three digits.
    pub count: String,
}

/// One day's figure and captions.
#[derive(Debug, Serialize)]
#[cfg_attr(feature = "bindings", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct DayView {
    /// Its date in words.
    pub date: String,
    /// Its stocks and edges, in words.
    pub size: String,
    /// The network or the matrix.
    pub figure: FigureData,
    pub highlight: HighlightSummary,
    /// The stocks with the most occurrences of the highlighted shape.
    pub top_stocks: Vec<StockCount>,
}

/// Counts a shape in one network, on a worker that can be stopped if it takes long.
#[derive(Serialize, Deserialize)]
pub(super) struct CountDay(Shape);

impl Job for CountDay {
    const NAME: &'static str = "market day";
    type Slice = Graph;
    type Output = std::result::Result<NodeCounts, CountError>;

    fn run(&self, graph: Graph) -> Result<Self::Output> {
        Ok(Counter::new(&[self.0]).count(&graph))
    }
}

#[derive(Serialize, Deserialize)]
pub(super) struct ArrangeStocks;

impl Job for ArrangeStocks {
    const NAME: &'static str = "market arrangement";
    type Slice = Affinity;
    type Output = Arrangement;

    fn run(&self, affinity: Affinity) -> Result<Arrangement> {
        Ok(affinity.arrange())
    }
}

async fn count(
    executor: &Executor,
    window: &CorrelationWindow<'_>,
    graph: &Graph,
    shape: Shape,
) -> Result<NodeCounts> {
    let (mut counts, seconds) = (Ok(NodeCounts::default()), [graphlet::seconds(graph, &[shape])]);
    executor
        .run_job("Counting shapes", &CountDay(shape), &seconds, |_| graph.clone(), |_, found| counts = found)
        .await?;
    counts.map_err(|error| uncountable_on(window.date(), error))
}

/// The stocks by descending count.
fn ranked(graph: &Graph, counts: &NodeCounts, shape: Shape) -> impl Iterator<Item = (u32, u128)> + use<> {
    graph.nodes().map(|stock| (stock, counts.get(shape, stock))).sorted_by_key(|&(_, count)| Reverse(count))
}

impl MarketSession {
    /// Calls `visit` with a day's correlations and its network.
    async fn visit<T>(
        &self,
        executor: &Executor,
        settings: &Settings,
        window: usize,
        visit: impl AsyncFnOnce(&CorrelationWindow, Graph) -> Result<T>,
    ) -> Result<T> {
        let networks = self.networks(executor, settings).await?;
        let spec = WindowSpec::from(&settings.network);
        let window = window.min(networks.sizes().len() - 1);
        let slice = self.history().slice(spec, window..window + 1);
        let window = CorrelationWindow::first(&slice, spec);
        visit(&window, networks.graph(&window)).await
    }

    async fn arrangement(&self, executor: &Executor, spec: WindowSpec) -> Result<Arc<Arrangement>> {
        const STAGE: &str = "Placing the stocks";
        let make = async {
            let (history, mut arrangement) = (self.history(), Arrangement::default());
            let (windows, mut affinity) =
                (history.window_dates(spec)?.len(), Affinity::new(history.stocks()));
            for window in
                (0..windows).rev().step_by(windows.div_ceil(ARRANGING_WINDOWS).max(spec.returns / 2))
            {
                affinity.add(&CorrelationWindow::first(&history.slice(spec, window..window + 1), spec));
                executor.step(STAGE, 1.0 - window as f64 / windows as f64).await?;
            }
            let seconds = [5e-7 * (history.stocks() as f64).powi(2)];
            executor
                .run_job(
                    STAGE,
                    &ArrangeStocks,
                    &seconds,
                    |_| affinity.clone(),
                    |_, found| arrangement = found,
                )
                .await?;
            Ok(arrangement)
        };
        self.arrangement.get(spec, make).await
    }

    /// A day's network or matrix, with a shape highlighted.
    pub async fn day(&self, executor: &Executor, settings: &Settings, choice: DayChoice) -> Result<DayView> {
        let (tickers, labels) = (&self.history().table().tickers, self.labels(settings)?);
        let show = async |window: &CorrelationWindow<'_>, graph: Graph| {
            let Arrangement { positions, order } =
                &*self.arrangement(executor, (&settings.network).into()).await?;
            let DayChoice { focus, matrix, skip_occurrences, .. } = choice;
            let counts = count(executor, window, &graph, focus.shape).await?;
            let summarise =
                if skip_occurrences || matrix { HighlightSummary::roots_only } else { HighlightSummary::new };
            let (summary, highlight) = summarise(&graph, &counts, focus);
            let names = labels.names.iter().map(String::as_str).collect_vec();
            let figure = if matrix && !window.is_gap() {
                self.matrix(window, &graph, order, &names).data()
            } else {
                let mut network = Network::new(&graph, positions, &names);
                (network.node_names, network.highlight) = (tickers.clone(), highlight);
                network.data()
            };
            let top_stocks =
                ranked(&graph, &counts, focus.shape).take(LISTED).filter(|&(_, count)| count > 0);
            let stock_count = |(stock, count): (u32, u128)| StockCount {
                stock,
                ticker: tickers[stock as usize].clone(),
                count: rounded(count as f64, 3),
            };
            let size = self.describe_size(window, &graph);
            Ok(DayView {
                date: long_date(window.date()),
                size,
                figure,
                highlight: summary,
                top_stocks: top_stocks.map(stock_count).collect(),
            })
        };
        self.visit(executor, settings, choice.window, show).await
    }

    fn describe_size(&self, window: &CorrelationWindow, graph: &Graph) -> String {
        let stocks =
            counted(graph.node_count(), if self.seed().is_some() { "simulated stock" } else { "stock" });
        let edges = if window.is_gap() { "no network".into() } else { counted(graph.edge_count(), "edge") };
        match (0..graph.node_count()).filter(|&stock| !window.is_usable(stock)).count() {
            0 => format!("{stocks}, {edges}"),
            unusable => format!("{stocks} ({unusable} with missing or flat prices), {edges}"),
        }
    }

    /// The absolute correlations of the usable stocks, by label and then in `order`, which is the same every day.
    fn matrix(&self, window: &CorrelationWindow, graph: &Graph, order: &[usize], labels: &[&str]) -> Heatmap {
        let (tickers, label) = (&self.history().table().tickers, |stock: &usize| graph.labels()[*stock]);
        let stocks =
            order.iter().copied().filter(|&stock| window.is_usable(stock)).sorted_by_key(label).collect_vec();
        let run = |(length, label): (usize, u32)| (labels[label as usize].into(), Some(label), length);
        let side = HeatmapItems {
            items: stocks.iter().map(|&stock| stock as u32).collect(),
            names: stocks.iter().map(|&stock| tickers[stock].clone()).collect(),
            runs: stocks.iter().map(label).dedup_with_count().map(run).filter(|_| labels.len() > 1).collect(),
        };
        let row = |row: usize| {
            let correlations =
                stocks[..=row].iter().filter_map(|&other| window.correlation(stocks[row], other));
            correlations.map(f64::abs).collect_vec()
        };
        let mut heatmap = Heatmap::new("absolute correlation", side, &(0..stocks.len()).collect_vec(), row);
        heatmap.range = [0.0, 1.0];
        heatmap
    }

    /// `source,target,correlation` for each edge of a day.
    pub async fn edges_table(
        &self,
        executor: &Executor,
        settings: &Settings,
        window: usize,
    ) -> Result<Table<'_>> {
        let tickers = &self.history().table().tickers;
        let list = async |window: &CorrelationWindow<'_>, graph: Graph| {
            let pairs = graph.edges().map(|(a, b)| (a as usize, b as usize));
            Ok(pairs.map(|(a, b)| (a, b, window.correlation(a, b))).collect_vec())
        };
        let edges = self.visit(executor, settings, window, list).await?.into_iter();
        let rows = edges.map(|(a, b, value)| vec![(*tickers[a]).into(), (*tickers[b]).into(), value.into()]);
        Ok(Table::new(["source", "target", "correlation"], rows))
    }

    /// `ticker,label,edges`, then each stock's count of a shape on one day, in descending order.
    pub async fn roots_table(
        &self,
        executor: &Executor,
        settings: &Settings,
        window: usize,
        shape: Shape,
    ) -> Result<Table<'_>> {
        let (tickers, labels) = (&self.history().table().tickers, self.labels(settings)?);
        let list = async |window: &CorrelationWindow<'_>, graph: Graph| {
            let row = |(stock, count): (u32, u128)| {
                let label = &labels.names[graph.labels()[stock as usize] as usize];
                vec![
                    (*tickers[stock as usize]).into(),
                    label.as_str().into(),
                    graph.degree(stock).into(),
                    count.into(),
                ]
            };
            Ok(ranked(&graph, &count(executor, window, &graph, shape).await?, shape).map(row).collect_vec())
        };
        let rows = self.visit(executor, settings, window, list).await?;
        Ok(Table::new(["ticker", "label", "edges", &shape.to_string()], rows))
    }
}
