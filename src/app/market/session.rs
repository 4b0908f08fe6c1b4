use std::{ops::Range, rc::Rc, sync::Arc};

use serde::Serialize;

use super::{incremental::IncrementalCache, networks::Networks, stocks::Stocks};
use crate::{
    Result,
    app::Settings,
    base::{Shape, SparseVector, Time},
    entropy::EntropyModel,
    exec::{Cached, Executor},
    graph::Dataset,
    kpca::KpcaFit,
    settings::{EntropyParams, StepParams},
    timeline::{
        Curves, Event, NetworkSpec, PriceTable, Segmentations, SnapshotSource, Spectral, StockLabels,
        count_shapes, named_events, needs_counts, planted_crises, simulate, von_neumann_entropies,
    },
};

/// The settings that decide the snapshots' edges.
#[derive(Clone, PartialEq)]
pub(super) enum EdgeKey {
    Correlations(NetworkSpec),
    Step(StepParams),
}

/// The settings that decide what is counted.
pub(super) type CountKey = (EdgeKey, Option<StockLabels>, Vec<Shape>);

/// The kernel PCA of some snapshots.
pub struct Trajectory {
    /// The window of each point, ascending. Gaps are left out.
    pub windows: Vec<usize>,
    pub kpca: KpcaFit,
}

pub(super) enum Origin {
    Stocks(Box<Stocks>),
    Networks(Networks),
}

/// What kind of timeline some data gives, and the words for it.
#[derive(Debug, Serialize)]
#[cfg_attr(feature = "bindings", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct TimelineInfo {
    #[cfg_attr(feature = "bindings", tsify(type = "'correlations' | 'edges' | 'graphs'"))]
    pub source: &'static str,
    /// What to call one snapshot: `day`, `window` or `step`.
    pub step: &'static str,
    /// What to call one node: `stock`, `channel` or `node`.
    pub node: &'static str,
}

/// One timeline, with the latest result of each pass.
pub struct TimelineSession {
    pub(super) origin: Origin,
    von_neumann: IncrementalCache<EdgeKey, Option<Spectral>>,
    chosen_counts: IncrementalCache<CountKey, SparseVector>,
    twelve_counts: IncrementalCache<CountKey, SparseVector>,
    range_counts: Cached<(CountKey, Range<usize>), Vec<SparseVector>>,
    pub(super) path: Cached<(CountKey, Range<usize>, EntropyParams), Trajectory>,
    pub(super) segmentations: Cached<CountKey, Segmentations>,
}

impl TimelineSession {
    fn with_origin(origin: Origin) -> Self {
        Self {
            origin,
            von_neumann: IncrementalCache::default(),
            chosen_counts: IncrementalCache::default(),
            twelve_counts: IncrementalCache::default(),
            range_counts: Cached::default(),
            path: Cached::default(),
            segmentations: Cached::default(),
        }
    }

    pub fn new(table: impl Into<Rc<PriceTable>>) -> Self {
        Self::with_origin(Origin::Stocks(Box::new(Stocks::new(table.into(), None))))
    }

    /// A made-up market with planted crises.
    pub fn simulated(seed: u32) -> Self {
        Self::with_origin(Origin::Stocks(Box::new(Stocks::new(simulate(seed).into(), Some(seed)))))
    }

    pub fn of_graphs(dataset: impl Into<Rc<Dataset>>) -> Self {
        Self::with_origin(Origin::Networks(Networks::new(dataset.into())))
    }

    /// Its prices or signals, if it is made of those.
    pub fn stocks(&self) -> Option<&Stocks> {
        if let Origin::Stocks(stocks) = &self.origin { Some(stocks) } else { None }
    }

    /// The seed of a simulated market, or `None` for real data.
    pub fn seed(&self) -> Option<u32> {
        self.stocks()?.seed
    }

    pub fn info(&self) -> TimelineInfo {
        match &self.origin {
            Origin::Stocks(stocks) => {
                let step = if stocks.table().times.is_empty() { "day" } else { "window" };
                TimelineInfo { source: "correlations", step, node: stocks.table().noun() }
            }
            Origin::Networks(networks) => {
                let source = if networks.dataset.timed.is_some() { "edges" } else { "graphs" };
                TimelineInfo { source, step: "step", node: "node" }
            }
        }
    }

    /// The planted crises of a simulated market, or the named events for a real one.
    pub fn events(&self) -> Vec<Event> {
        let market = self.stocks().filter(|stocks| !stocks.table().holds_signals);
        market.map(|market| market.seed.map_or_else(named_events, planted_crises)).unwrap_or_default()
    }

    /// The snapshots under the settings. This waits for the first pass.
    pub(super) async fn source(
        &self,
        executor: &Executor,
        settings: &Settings,
    ) -> Result<Arc<dyn SnapshotSource>> {
        Ok(match &self.origin {
            #[allow(clippy::arc_with_non_send_sync)]
            Origin::Stocks(stocks) => Arc::new(stocks.networks(executor, settings).await?),
            Origin::Networks(networks) => networks.sequence(executor, settings).await?,
        })
    }

    /// The first snapshot at or after a time, or else the last.
    pub async fn window_at(&self, executor: &Executor, settings: &Settings, time: Time) -> Result<usize> {
        let source = self.source(executor, settings).await?;
        Ok(source.times().partition_point(|other| *other < time).min(source.times().len() - 1))
    }

    /// The names of all the nodes.
    pub async fn node_names(&self, executor: &Executor, settings: &Settings) -> Result<Vec<String>> {
        Ok(match &self.origin {
            Origin::Stocks(stocks) => stocks.table().tickers.clone(),
            Origin::Networks(networks) => {
                networks.sequence(executor, settings).await?.snapshots.node_names.clone()
            }
        })
    }

    /// The names of the node labels.
    pub(super) fn label_names(&self, settings: &Settings) -> Result<Vec<String>> {
        Ok(match &self.origin {
            Origin::Stocks(stocks) => stocks.labels(settings)?.names,
            Origin::Networks(networks) => {
                networks.dataset.labels.iter().map(|label| label.title("label")).collect()
            }
        })
    }

    /// Computes the chosen shapes' curves, and then the von Neumann curve.
    pub async fn curves(&self, executor: &Executor, settings: &Settings) -> Result<Curves> {
        executor.began("market");
        let shapes = settings.shapes.for_market();
        let (spec, ..) = self.count_key(settings, shapes)?;
        // Bad parameters are refused before the long work.
        EntropyModel::new(&settings.entropy)?;
        self.count(executor, settings, shapes).await?;
        let networks = self.source(executor, settings).await?;
        let windows = networks.sizes().len();
        let fill = async |done, append: &dyn Fn(_)| {
            von_neumann_entropies(executor, &*networks, done..windows, append).await
        };
        let is_new = self.von_neumann.so_far(&spec).len() < windows;
        self.von_neumann.get(spec, fill).await?;
        if is_new {
            executor.finished("market");
        }
        self.so_far(executor, settings, shapes).await
    }

    /// Counts these shapes in every window, so that [`TimelineSession::so_far`] has their curves in full.
    pub async fn count(&self, executor: &Executor, settings: &Settings, shapes: &[Shape]) -> Result<()> {
        let networks = self.source(executor, settings).await?;
        if needs_counts(&*networks, shapes) {
            let fill = async |done, append: &dyn Fn(_)| {
                count_shapes(executor, &*networks, shapes, done..networks.sizes().len(), append).await
            };
            self.count_cache(shapes).get(self.count_key(settings, shapes)?, fill).await?;
        }
        Ok(())
    }

    /// The curves as far as they have been computed. It waits only for the first pass, which gives the edges,
    /// the shocks, and the triangle curve of stocks that share one label.
    pub async fn so_far(&self, executor: &Executor, settings: &Settings, shapes: &[Shape]) -> Result<Curves> {
        let model = EntropyModel::new(&settings.entropy)?;
        let key = self.count_key(settings, shapes)?;
        let networks = self.source(executor, settings).await?;
        let counts = self.count_cache(shapes).so_far(&key);
        Curves::new(&*networks, shapes, model, &counts, &self.von_neumann.so_far(&key.0))
    }

    /// The twelve shapes' counts in every snapshot.
    pub(super) async fn twelve(
        &self,
        executor: &Executor,
        settings: &Settings,
    ) -> Result<Rc<Vec<SparseVector>>> {
        self.count(executor, settings, Shape::TWELVE).await?;
        let counts = self.twelve_counts.so_far(&self.count_key(settings, Shape::TWELVE)?);
        // A request under other settings may have taken the cache meanwhile.
        let is_whole = counts.len() == self.source(executor, settings).await?.sizes().len();
        if is_whole { Ok(counts) } else { Err(crate::Error::Cancelled) }
    }

    /// The counts in some windows. They are copied from the curves' counts if those have got that far.
    pub(super) async fn counts_in(
        &self,
        executor: &Executor,
        settings: &Settings,
        shapes: &[Shape],
        windows: Range<usize>,
    ) -> Result<Arc<Vec<SparseVector>>> {
        let key = self.count_key(settings, shapes)?;
        let counted = self.count_cache(shapes).so_far(&key).get(windows.clone()).map(<[_]>::to_vec);
        let make = async {
            let networks = self.source(executor, settings).await?;
            let mut counts = counted.unwrap_or_default();
            let rest = windows.start + counts.len()..windows.end;
            count_shapes(executor, &*networks, shapes, rest, |more| counts.extend(more)).await?;
            Ok(counts)
        };
        self.range_counts.get((key, windows.clone()), make).await
    }

    pub(super) fn count_key(&self, settings: &Settings, shapes: &[Shape]) -> Result<CountKey> {
        Ok(match self.stocks() {
            Some(stocks) => (
                EdgeKey::Correlations(stocks.spec(settings)),
                Some(stocks.labels(settings)?),
                shapes.to_vec(),
            ),
            None => (EdgeKey::Step(settings.step.clone()), None, shapes.to_vec()),
        })
    }

    /// The twelve default shapes have a cache of their own, so that choosing another shape does not evict them.
    fn count_cache(&self, shapes: &[Shape]) -> &IncrementalCache<CountKey, SparseVector> {
        if shapes == Shape::TWELVE { &self.twelve_counts } else { &self.chosen_counts }
    }
}
