use itertools::Itertools;

use super::{
    curves::{Curves, needs_counts},
    graphs::GraphSequence,
    passes::{count_shapes, von_neumann_entropies},
    prices::{CorrelationNetworks, NetworkSpec, PriceHistory, PriceTable, StockLabels},
    regimes::{Regimes, Segmentations, SnapshotKernel},
    snapshots::Snapshots,
    source::SnapshotSource,
};
use crate::{
    Result,
    base::{Ordered, Shape},
    entropy::EntropyModel,
    exec::{Executor, run_blocking},
    graph::Dataset,
    settings::{EntropyParams, NetworkParams},
};

/// A sequence of graphs, called snapshots, whose entropy can be followed over time.
///
/// ```
/// use lsek::{EntropyParams, NetworkParams, Shape, Timeline};
///
/// let prices = lsek::read_prices(["www/samples/nyse23.csv"])?;
/// let timeline = Timeline::from_prices(&prices, &NetworkParams::default())?;
/// let curves = timeline.curves(&[Shape::Triangle], &EntropyParams::default())?;
/// let crash = curves.times().iter().position(|date| date.to_string() == "1987-10-19").unwrap();
/// assert_eq!(curves.edges()[crash], Some(220.0));
/// # Ok::<(), lsek::Error>(())
/// ```
pub struct Timeline<'a>(Box<dyn SnapshotSource + Send + Sync + 'a>);

impl<'a> Timeline<'a> {
    /// A dataset's graphs in their order; or if it was read from timestamped edges, their snapshots at the default step.
    ///
    /// # Errors
    /// If there are over 30,000 graphs.
    pub fn from_graphs(dataset: &Dataset) -> Result<Self> {
        Self::from_snapshots(Snapshots::of(dataset, None)?)
    }

    /// A snapshot for each step of a dataset that was read from timestamped edges. A step is written as `15m`, `6h`,
    /// `1d`, `1w`, `3mo` or `1y`, or as a number where the times are plain numbers.
    ///
    /// # Errors
    /// If the edges have no times, or the step would make over 30,000 snapshots.
    pub fn from_edges(dataset: &Dataset, step: &str) -> Result<Self> {
        if dataset.timed.is_none() {
            return Err(crate::Error::refused("These edges have no times."));
        }
        Self::from_snapshots(Snapshots::of(dataset, Some(step))?)
    }

    fn from_snapshots(snapshots: Snapshots) -> Result<Self> {
        Ok(Self(Box::new(run_blocking(async |executor| {
            GraphSequence::new(executor, snapshots, None).await
        })?)))
    }

    /// A network for each sliding window of days, in which strongly correlated stocks are linked. Dates on which
    /// most of the stocks then listed have no price are left out.
    ///
    /// # Errors
    /// If there are fewer than three stocks or too few days for one window, or if `params` asks for sectors that
    /// the table lacks.
    pub fn from_prices(table: &'a PriceTable, params: &NetworkParams) -> Result<Self> {
        let labels = StockLabels::new(table, params.label)?;
        let history = PriceHistory::new(table);
        let networks = run_blocking(async |executor| {
            CorrelationNetworks::new(executor, history, NetworkSpec::new(params, table), labels).await
        })?;
        Ok(Self(Box::new(networks)))
    }

    /// Each snapshot's edges, von Neumann entropy and shock, and its entropy for each of these shapes.
    ///
    /// # Errors
    /// If `params` gives no entropy, or a shape is too costly to count exactly in some snapshot.
    pub fn curves(&self, shapes: &[Shape], params: &EntropyParams) -> Result<Curves> {
        let model = EntropyModel::new(params)?;
        let shapes = shapes.iter().copied().ordered().dedup().collect_vec();
        run_blocking(async |executor| all_passes(executor, &*self.0, &shapes, model).await)
    }

    /// Divides the snapshots into `count` runs of like ones, or by default into as many as the data supports.
    ///
    /// # Errors
    /// If there are too few snapshots for that many, or a shape is too costly to count exactly in some snapshot.
    pub fn regimes(&self, count: Option<u32>) -> Result<Regimes> {
        let (source, mut counts) = (&*self.0, Vec::new());
        let snapshots = source.sizes().len();
        run_blocking(async |executor| {
            count_shapes(executor, source, Shape::TWELVE, 0..snapshots, |more| counts.extend(more)).await?;
            Segmentations::new(executor, &SnapshotKernel::new(source, &counts)?, snapshots)
                .await?
                .regimes(count)
        })
    }
}

async fn all_passes(
    executor: &Executor,
    source: &dyn SnapshotSource,
    shapes: &[Shape],
    model: EntropyModel,
) -> Result<Curves> {
    let snapshots = 0..source.sizes().len();
    let mut counts = Vec::new();
    if needs_counts(source, shapes) {
        count_shapes(executor, source, shapes, snapshots.clone(), |more| counts.extend(more)).await?;
    }
    let mut von_neumann = Vec::new();
    von_neumann_entropies(executor, source, snapshots, |more| von_neumann.extend(more)).await?;
    Curves::new(source, shapes, model, &counts, &von_neumann)
}
