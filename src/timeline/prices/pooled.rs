//! The pooled threshold: the largest multiple of 0.001 that a share of all windows' weights reach.
//!
//! A level is a threshold in thousandths. A sample suggests a narrow range of levels. One pass then sizes every
//! window's network at each of them, which gives the exact threshold and the triangle curve together. The
//! sample affects only the time taken.

use std::ops::Deref;

use rand::{SeedableRng, seq::index};
use rand_chacha::ChaCha8Rng;
use serde::{Deserialize, Serialize};

use super::{
    adjacency::BitAdjacency,
    history::PriceHistory,
    spec::WindowSpec,
    table::PriceTable,
    window::{CorrelationWindow, share_count},
};
use crate::timeline::size::GraphSize;

/// The level of a weight of 1.
const MAX_LEVEL: usize = 1000;
/// Levels on each side of the sample's threshold, whose standard error is about two.
const MARGIN: usize = 7;
/// The most levels in a range, which bounds the memory of a pass.
const MAX_WIDTH: usize = 200;
const SAMPLED_STOCKS: usize = 24;
/// Days in all the sampled windows together.
const SAMPLED_DAYS: usize = 45_000;

/// The candidate levels, ends included.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ThresholdRange {
    pub low: usize,
    pub high: usize,
}

/// One window's network at each level of a [`ThresholdRange`].
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct SizesByThreshold {
    pairs: u64,
    /// From the lowest level up.
    sizes: Vec<GraphSize>,
}

fn weight(level: usize) -> f64 {
    level as f64 / MAX_LEVEL as f64
}

fn level(weight: f64) -> usize {
    ((weight * MAX_LEVEL as f64) as usize).min(MAX_LEVEL)
}

impl ThresholdRange {
    /// Where the threshold probably lies, judging by a few stocks in each of some of the `windows`.
    pub fn guess(
        history: &PriceHistory<impl Deref<Target = PriceTable>>,
        spec: WindowSpec,
        windows: usize,
        share: f64,
    ) -> Self {
        let mut rng = ChaCha8Rng::seed_from_u64(0);
        let mut counts = [0u64; MAX_LEVEL + 1];
        for window in (0..windows).step_by((windows * spec.returns).div_ceil(SAMPLED_DAYS)) {
            let stocks = index::sample(&mut rng, history.stocks(), SAMPLED_STOCKS.min(history.stocks()));
            let sample = history.sample(spec, window, &stocks.into_vec());
            CorrelationWindow::first(&sample, spec)
                .for_each_quantized_weight(|_, weight| counts[level(weight)] += 1);
        }
        let (wanted, mut reached) = (share_count(share, counts.iter().sum()), 0);
        let guess = counts.iter().rposition(|count| {
            reached += count;
            reached >= wanted
        });
        let guess = guess.unwrap_or(0);
        Self { low: guess.saturating_sub(MARGIN), high: (guess + MARGIN).min(MAX_LEVEL) }
    }

    /// Sizes a window's network at each level.
    pub fn sizes(self, window: &CorrelationWindow) -> SizesByThreshold {
        let mut sizes = vec![GraphSize::default(); self.high + 1 - self.low];
        if !window.is_gap() {
            let mut adjacency = BitAdjacency::new(window.stocks());
            let mut near =
                window.split(weight(self.low), weight(self.high), |a, bits| adjacency.add_node(a, bits));
            // Weights are positive, so their bits sort as they do.
            near.sort_unstable_by_key(|pair| pair.weight.to_bits());
            for (step, size) in sizes.iter_mut().enumerate().rev() {
                while let Some(pair) = near.pop_if(|pair| pair.weight >= weight(self.low + step)) {
                    adjacency.add_edge(pair.stocks);
                }
                *size = adjacency.size();
            }
        }
        SizesByThreshold { pairs: window.pairs(), sizes }
    }

    /// The threshold and each window's size at it, with `None` for a gap.
    ///
    /// # Errors
    /// The range to try next, if the threshold lies outside this one.
    pub fn select(
        self,
        windows: &[SizesByThreshold],
        share: f64,
    ) -> Result<(f64, Vec<Option<GraphSize>>), Self> {
        let wanted = share_count(share, windows.iter().map(|window| window.pairs).sum());
        let edges =
            |step: usize| windows.iter().map(|window| u64::from(window.sizes[step].edges)).sum::<u64>();
        let steps = self.high - self.low;
        let wider = (4 * steps).clamp(1, MAX_WIDTH);
        match (0..=steps).rfind(|&step| edges(step) >= wanted) {
            None => Err(Self { low: self.low.saturating_sub(wider), high: self.low }),
            Some(step) if step == steps && self.high < MAX_LEVEL => {
                Err(Self { low: self.high, high: (self.high + wider).min(MAX_LEVEL) })
            }
            Some(step) => {
                let sizes = windows.iter().map(|window| (window.pairs > 0).then(|| window.sizes[step]));
                Ok((weight(self.low + step), sizes.collect()))
            }
        }
    }
}
