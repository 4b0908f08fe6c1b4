//! Finds the cutoff and each network's edges and triangles, on bit sets and without building a graph.

use std::ops::{Deref, Range};

use serde::{Deserialize, Serialize};

use super::{
    history::{PriceHistory, PriceSlice},
    pooled::{SizesByThreshold, ThresholdRange},
    spec::{Cutoff, NetworkSpec, WindowSpec},
    table::PriceTable,
    window::CorrelationWindow,
};
use crate::{
    Result,
    exec::{Executor, Job},
    settings::EdgeRule,
    timeline::size::GraphSize,
};

/// Sizes each network at a known cutoff.
#[derive(Serialize, Deserialize)]
pub struct SizeJob(WindowSpec, Cutoff);

impl Job for SizeJob {
    const NAME: &'static str = "market sizes";
    type Slice = PriceSlice;
    type Output = Vec<Option<GraphSize>>;

    fn run(&self, prices: PriceSlice) -> Result<Self::Output> {
        let Self(spec, cutoff) = *self;
        let size = |window: &CorrelationWindow| (!window.is_gap()).then(|| window.adjacency(cutoff).size());
        Ok(CorrelationWindow::map(&prices, spec, size).collect())
    }
}

/// Sizes each network at every candidate for the pooled threshold.
#[derive(Serialize, Deserialize)]
pub struct ThresholdJob(WindowSpec, ThresholdRange);

impl Job for ThresholdJob {
    const NAME: &'static str = "market threshold";
    type Slice = PriceSlice;
    type Output = Vec<SizesByThreshold>;

    fn run(&self, prices: PriceSlice) -> Result<Self::Output> {
        let Self(spec, candidates) = *self;
        Ok(CorrelationWindow::map(&prices, spec, |window| candidates.sizes(window)).collect())
    }
}

/// The cutoff, and each window's size with `None` in a gap.
pub async fn run(
    executor: &Executor,
    history: &PriceHistory<impl Deref<Target = PriceTable>>,
    NetworkSpec { window: spec, rule, amount }: NetworkSpec,
) -> Result<(Cutoff, Vec<Option<GraphSize>>)> {
    let windows = history.window_times(spec)?.len();
    let stocks = history.stocks() as f64;
    let seconds = vec![spec.seconds(history.stocks()) + 2e-10 * stocks * stocks; windows];
    let slice = |windows: Range<usize>| history.slice(spec, windows);
    let known = match rule {
        EdgeRule::Pooled => None,
        EdgeRule::Window => Some(Cutoff::TopShare(amount)),
        EdgeRule::Fixed => Some(Cutoff::Threshold(amount)),
        EdgeRule::Tree => Some(Cutoff::Tree),
    };
    if let Some(cutoff) = known {
        let mut sizes = Vec::new();
        executor
            .run_job("Linking pairs", &SizeJob(spec, cutoff), &seconds, slice, |_, more| sizes.extend(more))
            .await?;
        return Ok((cutoff, sizes));
    }
    let mut candidates = ThresholdRange::guess(history, spec, windows, amount);
    loop {
        let job = ThresholdJob(spec, candidates);
        let mut sizes = Vec::new();
        executor
            .run_job("Finding the threshold", &job, &seconds, slice, |_, more| sizes.extend(more))
            .await?;
        match candidates.select(&sizes, amount) {
            Ok((threshold, sizes)) => return Ok((Cutoff::Threshold(threshold), sizes)),
            Err(next) => candidates = next,
        }
    }
}
