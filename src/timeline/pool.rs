//! The pooled threshold: the largest multiple of 0.001 that a share of all windows' weights reach.
//!
//! A sample suggests a narrow band of levels. One pass then sizes every window's network at each level of the
//! band, which gives the exact threshold and the triangle curve together. The sample affects only the time taken.

use rand::{SeedableRng, seq::index};
use rand_chacha::ChaCha8Rng;
use serde::{Deserialize, Serialize};

use super::{Frame, History, Links, Size, Window, window::quota};

/// The level of a weight of 1.
const TOP: usize = 1000;
/// Levels on each side of the sample's threshold, whose standard error is about two.
const REACH: usize = 7;
/// The most levels in a band, which bounds the memory of a pass.
const WIDEST: usize = 200;
const SAMPLED_STOCKS: usize = 24;
/// Days in all the sampled windows together.
const SAMPLED_DAYS: usize = 45_000;

/// A run of candidate thresholds, in thousandths, ends included.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Band {
    /// The lowest.
    pub low: usize,
    /// The highest.
    pub high: usize,
}

/// One window's network at each level of a [`Band`].
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Ladder {
    pairs: u64,
    /// From the lowest level up.
    sizes: Vec<Size>,
}

fn weight(level: usize) -> f64 {
    level as f64 / TOP as f64
}

fn level(weight: f64) -> usize {
    ((weight * TOP as f64) as usize).min(TOP)
}

impl Band {
    /// Where the threshold probably lies, judging by a few stocks in each of some of the `windows`.
    pub fn guess(history: &History, frame: Frame, windows: usize, share: f64) -> Self {
        let mut rng = ChaCha8Rng::seed_from_u64(0);
        let mut counts = [0u64; TOP + 1];
        for window in (0..windows).step_by((windows * frame.returns).div_ceil(SAMPLED_DAYS)) {
            let stocks = index::sample(&mut rng, history.stocks(), SAMPLED_STOCKS.min(history.stocks()));
            let excerpt = history.excerpt(frame, window, &stocks.into_vec());
            Window::first(&excerpt, frame).for_each_rough_weight(|_, weight| counts[level(weight)] += 1);
        }
        let (wanted, mut reached) = (quota(share, counts.iter().sum()), 0);
        let guess = counts.iter().rposition(|count| {
            reached += count;
            reached >= wanted
        });
        let guess = guess.unwrap_or(0);
        Self { low: guess.saturating_sub(REACH), high: (guess + REACH).min(TOP) }
    }

    /// Sizes a window's network at each level.
    pub fn ladder(self, window: &Window) -> Ladder {
        let mut sizes = vec![Size::default(); self.high + 1 - self.low];
        if !window.is_gap() {
            let mut links = Links::new(window.stocks());
            let mut near = window.split(weight(self.low), weight(self.high), |a, bits| links.attach(a, bits));
            // Weights are positive, so their bits sort as they do.
            near.sort_unstable_by_key(|pair| pair.weight.to_bits());
            for (step, size) in sizes.iter_mut().enumerate().rev() {
                while let Some(pair) = near.pop_if(|pair| pair.weight >= weight(self.low + step)) {
                    links.link(pair.stocks);
                }
                *size = links.size();
            }
        }
        Ladder { pairs: window.pairs(), sizes }
    }

    /// Given every window's ladder: the threshold and each window's size at it, with `None` for a gap.
    ///
    /// # Errors
    /// The band to try next, if the threshold lies outside this one.
    pub fn settle(self, ladders: &[Ladder], share: f64) -> Result<(f64, Vec<Option<Size>>), Self> {
        let wanted = quota(share, ladders.iter().map(|ladder| ladder.pairs).sum());
        let edges =
            |step: usize| ladders.iter().map(|ladder| u64::from(ladder.sizes[step].edges)).sum::<u64>();
        let steps = self.high - self.low;
        let wider = (4 * steps).clamp(1, WIDEST);
        match (0..=steps).rfind(|&step| edges(step) >= wanted) {
            None => Err(Self { low: self.low.saturating_sub(wider), high: self.low }),
            Some(step) if step == steps && self.high < TOP => {
                Err(Self { low: self.high, high: (self.high + wider).min(TOP) })
            }
            Some(step) => {
                let sizes = ladders.iter().map(|ladder| (ladder.pairs > 0).then(|| ladder.sizes[step]));
                Ok((weight(self.low + step), sizes.collect()))
            }
        }
    }
}
