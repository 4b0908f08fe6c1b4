use itertools::Itertools;

use super::{
    curves::{Curves, needs_counts},
    graphs::GraphSequence,
    passes::{count_shapes, von_neumann_entropies},
    prices::{CorrelationNetworks, PriceHistory, PriceTable, StockLabels},
    source::SnapshotSource,
};
use crate::{
    Result,
    base::Shape,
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
/// let crash = curves.dates().unwrap().iter().position(|date| date.to_string() == "1987-10-19").unwrap();
/// assert_eq!(curves.edges()[crash], Some(220.0));
/// # Ok::<(), lsek::Error>(())
/// ```
pub struct Timeline<'a>(AnySource<'a>);

enum AnySource<'a> {
    Graphs(GraphSequence<'a>),
    Prices(CorrelationNetworks<&'a PriceTable>),
}

impl<'a> Timeline<'a> {
    /// A dataset's graphs in their order.
    ///
    /// # Errors
    /// If a connected component has more than 10,000 nodes, since the von Neumann entropy needs memory in the
    /// square of that number.
    pub fn from_graphs(dataset: &'a Dataset) -> Result<Self> {
        let sequence = run_blocking(async |executor| GraphSequence::new(executor, dataset).await)?;
        Ok(Self(AnySource::Graphs(sequence)))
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
            CorrelationNetworks::new(executor, history, params.into(), labels).await
        })?;
        Ok(Self(AnySource::Prices(networks)))
    }

    /// Each snapshot's edges, von Neumann entropy and shock, and its entropy for each of these shapes.
    ///
    /// # Errors
    /// If `params` gives no entropy, or a shape is too costly to count exactly in some snapshot.
    pub fn curves(&self, shapes: &[Shape], params: &EntropyParams) -> Result<Curves> {
        let model = EntropyModel::new(params)?;
        let shapes = shapes.iter().copied().sorted().dedup().collect_vec();
        match &self.0 {
            AnySource::Graphs(source) => {
                run_blocking(async |executor| all_passes(executor, source, &shapes, model).await)
            }
            AnySource::Prices(source) => {
                run_blocking(async |executor| all_passes(executor, source, &shapes, model).await)
            }
        }
    }
}

async fn all_passes(
    executor: &Executor,
    source: &impl SnapshotSource,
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
    Curves::new(source, shapes, model, &counts, von_neumann)
}
