//! The networks of a table of prices or signals.

use std::{rc::Rc, sync::Arc};

use itertools::Itertools;
use serde::{Deserialize, Serialize};

use super::snapshot::Snapshot;
use crate::{
    Result,
    app::Settings,
    base::{Ordered, format::counted},
    exec::{Cached, Executor, Job},
    graph::Graph,
    layout::{Affinity, Arrangement},
    plot::{Heatmap, HeatmapItems},
    timeline::{
        CorrelationNetworks, CorrelationWindow, NetworkSpec, PriceHistory, PriceTable, StockLabels,
        WindowSpec,
    },
};

/// About how many windows decide where the stocks are drawn.
const ARRANGING_WINDOWS: usize = 100;

type SharedNetworks = CorrelationNetworks<Rc<PriceTable>>;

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

pub struct Stocks {
    pub history: PriceHistory<Rc<PriceTable>>,
    /// The seed of a simulated market, or `None` for real data.
    pub seed: Option<u32>,
    networks: Cached<NetworkSpec, SharedNetworks>,
    arrangement: Cached<WindowSpec, Arrangement>,
}

impl Stocks {
    pub(super) fn new(table: Rc<PriceTable>, seed: Option<u32>) -> Self {
        Self {
            history: PriceHistory::new(table),
            seed,
            networks: Cached::default(),
            arrangement: Cached::default(),
        }
    }

    pub fn table(&self) -> &PriceTable {
        self.history.table()
    }

    pub(super) fn spec(&self, settings: &Settings) -> NetworkSpec {
        NetworkSpec::new(&settings.network, self.table())
    }

    pub(super) fn labels(&self, settings: &Settings) -> Result<StockLabels> {
        StockLabels::new(self.table(), settings.network.label)
    }

    /// The networks under the settings' labels. A change of labels alone does not repeat the first pass.
    pub(super) async fn networks(&self, executor: &Executor, settings: &Settings) -> Result<SharedNetworks> {
        let (spec, labels) = (self.spec(settings), self.labels(settings)?);
        let make = async {
            executor.began("triangle");
            let networks =
                CorrelationNetworks::new(executor, self.history.clone(), spec, labels.clone()).await?;
            executor.finished("triangle");
            Ok(networks)
        };
        let networks = self.networks.get(spec, make).await?;
        Ok(Arc::unwrap_or_clone(networks).relabeled(labels))
    }

    fn with_window<T>(
        &self,
        spec: WindowSpec,
        window: usize,
        visit: impl FnOnce(&CorrelationWindow) -> T,
    ) -> T {
        visit(&CorrelationWindow::first(&self.history.slice(spec, window..window + 1), spec))
    }

    pub(super) async fn snapshot(
        &self,
        executor: &Executor,
        settings: &Settings,
        window: usize,
    ) -> Result<Snapshot> {
        let (networks, label_names) =
            (self.networks(executor, settings).await?, self.labels(settings)?.names);
        Ok(self.with_window(self.spec(settings).window, window, |window| {
            let graph = networks.graph(window);
            let (size, node_names) = (self.describe_size(window, &graph), self.table().tickers.clone());
            Snapshot { time: window.time(), graph, node_names, label_names, size }
        }))
    }

    /// The correlation behind each edge of a window's network.
    pub(super) fn correlations(&self, settings: &Settings, window: usize, graph: &Graph) -> Vec<Option<f64>> {
        self.with_window(self.spec(settings).window, window, |window| {
            graph.edges().map(|(a, b)| window.correlation(a as usize, b as usize)).collect()
        })
    }

    /// The stocks' positions. Also returns the window's correlation matrix, if `snapshot` is given and is not a gap.
    pub(super) async fn arrange(
        &self,
        executor: &Executor,
        settings: &Settings,
        window: usize,
        snapshot: Option<&Snapshot>,
    ) -> Result<(Vec<[f32; 2]>, Option<Heatmap>)> {
        let spec = self.spec(settings).window;
        let Arrangement { positions, order } = &*self.arrangement(executor, spec).await?;
        let matrix = snapshot.and_then(|snapshot| {
            self.with_window(spec, window, |window| {
                (!window.is_gap()).then(|| matrix(window, snapshot, order))
            })
        });
        Ok((positions.clone(), matrix))
    }

    async fn arrangement(&self, executor: &Executor, spec: WindowSpec) -> Result<Arc<Arrangement>> {
        const STAGE: &str = "Placing the nodes";
        let make = async {
            let (history, mut arrangement) = (&self.history, Arrangement::default());
            let (windows, mut affinity) =
                (history.window_times(spec)?.len(), Affinity::new(history.stocks()));
            for window in (0..windows)
                .rev()
                .step_by(windows.div_ceil(ARRANGING_WINDOWS).max(spec.returns / 2 / spec.stride))
            {
                self.with_window(spec, window, |window| affinity.add(window));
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

    fn describe_size(&self, window: &CorrelationWindow, graph: &Graph) -> String {
        let stocks = counted(
            graph.node_count(),
            if self.seed.is_some() { "simulated stock" } else { self.table().noun() },
        );
        let edges = if window.is_gap() { "no network".into() } else { counted(graph.edge_count(), "edge") };
        match (0..graph.node_count()).filter(|&stock| !window.is_usable(stock)).count() {
            0 => format!("{stocks}, {edges}"),
            unusable => format!(
                "{stocks} ({unusable} with missing or flat {}), {edges}",
                if self.table().holds_signals { "readings" } else { "prices" }
            ),
        }
    }
}

/// The absolute correlations of the usable stocks, by label and then in `order`, which is the same every day.
fn matrix(window: &CorrelationWindow, snapshot: &Snapshot, order: &[usize]) -> Heatmap {
    let Snapshot { graph, node_names: tickers, label_names: labels, .. } = snapshot;
    let label = |stock: &usize| graph.labels()[*stock];
    let stocks =
        order.iter().copied().filter(|&stock| window.is_usable(stock)).ordered_by_key(label).collect_vec();
    let run = |(length, label): (usize, u32)| (labels[label as usize].clone(), Some(label), length);
    let side = HeatmapItems {
        items: stocks.iter().map(|&stock| stock as u32).collect(),
        names: stocks.iter().map(|&stock| tickers[stock].clone()).collect(),
        runs: stocks.iter().map(label).dedup_with_count().map(run).filter(|_| labels.len() > 1).collect(),
    };
    let row = |row: usize| {
        let correlations = stocks[..=row].iter().filter_map(|&other| window.correlation(stocks[row], other));
        correlations.map(f64::abs).collect_vec()
    };
    let mut heatmap = Heatmap::new("absolute correlation", side, &(0..stocks.len()).collect_vec(), row);
    heatmap.range = [0.0, 1.0];
    heatmap
}
