use std::{ops::Range, rc::Rc, sync::Arc};

use jiff::civil::Date;

use super::incremental::IncrementalCache;
use crate::{
    Result,
    app::Settings,
    base::{Shape, SparseVector},
    entropy::EntropyModel,
    exec::{Cached, Executor},
    kpca::KpcaFit,
    layout::Arrangement,
    settings::EntropyParams,
    timeline::{
        CorrelationNetworks, Curves, Event, NetworkSpec, PriceHistory, PriceTable, SnapshotSource,
        StockLabels, WindowSpec, count_shapes, named_events, needs_counts, planted_crises,
        von_neumann_entropies,
    },
};

/// The settings that decide what is counted.
pub(super) type CountKey = (NetworkSpec, StockLabels, Vec<Shape>);

type SharedNetworks = CorrelationNetworks<Rc<PriceTable>>;

/// The kernel PCA of some days.
pub struct Trajectory {
    /// The window of each point, ascending. Gaps are left out.
    pub windows: Vec<usize>,
    pub kpca: KpcaFit,
}

/// One table of prices, with the latest result of each pass.
pub struct MarketSession {
    history: PriceHistory<Rc<PriceTable>>,
    seed: Option<u32>,
    networks: Cached<NetworkSpec, SharedNetworks>,
    von_neumann: IncrementalCache<NetworkSpec, Option<f64>>,
    chosen_counts: IncrementalCache<CountKey, SparseVector>,
    twelve_counts: IncrementalCache<CountKey, SparseVector>,
    range_counts: Cached<(CountKey, Range<usize>), Vec<SparseVector>>,
    pub(super) path: Cached<(CountKey, Range<usize>, EntropyParams), Trajectory>,
    pub(super) arrangement: Cached<WindowSpec, Arrangement>,
}

impl MarketSession {
    pub fn new(table: impl Into<Rc<PriceTable>>) -> Self {
        Self {
            history: PriceHistory::new(table.into()),
            seed: None,
            networks: Cached::default(),
            von_neumann: IncrementalCache::default(),
            chosen_counts: IncrementalCache::default(),
            twelve_counts: IncrementalCache::default(),
            range_counts: Cached::default(),
            path: Cached::default(),
            arrangement: Cached::default(),
        }
    }

    /// Marks its table as the one that [`simulate`](crate::timeline::simulate) made from this seed.
    pub fn simulated_from(self, seed: u32) -> Self {
        Self { seed: Some(seed), ..self }
    }

    /// What the market was simulated from, if it was.
    pub fn seed(&self) -> Option<u32> {
        self.seed
    }

    /// The planted crises of a simulated market, or the named events for a real one.
    pub fn events(&self) -> Vec<Event> {
        self.seed.map_or_else(named_events, planted_crises)
    }

    /// Each window's date; or what the table lacks for a network.
    pub fn dates(&self, settings: &Settings) -> Result<&[Date]> {
        self.history.window_dates((&settings.network).into())
    }

    pub fn history(&self) -> &PriceHistory<Rc<PriceTable>> {
        &self.history
    }

    /// The networks under the settings' labels. A change of labels alone does not repeat the first pass.
    pub(super) async fn networks(&self, executor: &Executor, settings: &Settings) -> Result<SharedNetworks> {
        let spec = NetworkSpec::from(&settings.network);
        let labels = self.labels(settings)?;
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

    pub(super) fn labels(&self, settings: &Settings) -> Result<StockLabels> {
        StockLabels::new(self.history.table(), settings.network.label)
    }

    /// Computes the chosen shapes' curves, and then the von Neumann curve.
    pub async fn curves(&self, executor: &Executor, settings: &Settings) -> Result<Curves> {
        executor.began("market");
        let shapes = settings.shapes.for_market();
        let spec = NetworkSpec::from(&settings.network);
        // Bad parameters are refused before the long work.
        EntropyModel::new(&settings.entropy)?;
        self.count(executor, settings, shapes).await?;
        let networks = self.networks(executor, settings).await?;
        let windows = networks.sizes().len();
        let fill = async |done, append: &dyn Fn(_)| {
            von_neumann_entropies(executor, &networks, done..windows, append).await
        };
        let is_new = self.von_neumann.so_far(&spec).len() < windows;
        self.von_neumann.get(spec, fill).await?;
        if is_new {
            executor.finished("market");
        }
        self.so_far(executor, settings, shapes).await
    }

    /// Counts these shapes in every window, so that [`MarketSession::so_far`] has their curves in full.
    pub async fn count(&self, executor: &Executor, settings: &Settings, shapes: &[Shape]) -> Result<()> {
        let networks = self.networks(executor, settings).await?;
        if needs_counts(&networks, shapes) {
            let fill = async |done, append: &dyn Fn(_)| {
                count_shapes(executor, &networks, shapes, done..networks.sizes().len(), append).await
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
        let networks = self.networks(executor, settings).await?;
        let counts = self.count_cache(shapes).so_far(&key);
        Curves::new(&networks, shapes, model, &counts, self.von_neumann.so_far(&key.0).to_vec())
    }

    /// The counts in some windows. They are copied from the curves' counts if those have got that far.
    pub(super) async fn counts_in(
        &self,
        executor: &Executor,
        settings: &Settings,
        shapes: &[Shape],
        windows: Range<usize>,
    ) -> Result<std::sync::Arc<Vec<SparseVector>>> {
        let key = self.count_key(settings, shapes)?;
        let counted = self.count_cache(shapes).so_far(&key).get(windows.clone()).map(<[_]>::to_vec);
        let make = async {
            let networks = self.networks(executor, settings).await?;
            let mut counts = counted.unwrap_or_default();
            let rest = windows.start + counts.len()..windows.end;
            count_shapes(executor, &networks, shapes, rest, |more| counts.extend(more)).await?;
            Ok(counts)
        };
        self.range_counts.get((key, windows.clone()), make).await
    }

    pub(super) fn count_key(&self, settings: &Settings, shapes: &[Shape]) -> Result<CountKey> {
        Ok((NetworkSpec::from(&settings.network), self.labels(settings)?, shapes.to_vec()))
    }

    /// The twelve default shapes have a cache of their own, so that choosing another shape does not evict them.
    fn count_cache(&self, shapes: &[Shape]) -> &IncrementalCache<CountKey, SparseVector> {
        if shapes == Shape::TWELVE { &self.twelve_counts } else { &self.chosen_counts }
    }
}
