//! The parameters that decide the networks' edges.

use serde::{Deserialize, Serialize};

use crate::settings::{EdgeRule, NetworkParams, Series};

/// The fewest stocks that make a network.
pub const MIN_STOCKS: usize = 3;

/// A window's length, and what is correlated in it.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct WindowSpec {
    /// The number of returns, which is one less than the number of prices.
    pub returns: usize,
    pub series: Series,
}

impl From<&NetworkParams> for WindowSpec {
    fn from(params: &NetworkParams) -> Self {
        Self { returns: params.window as usize, series: params.series }
    }
}

impl WindowSpec {
    /// How many values of each stock are correlated.
    pub fn length(self) -> usize {
        self.returns + usize::from(self.series == Series::Prices)
    }

    /// Roughly how long one window's correlations take.
    pub fn seconds(self, stocks: usize) -> f64 {
        let stocks = stocks as f64;
        2e-6 + stocks * self.length() as f64 * (1e-9 + 1.7e-11 * stocks)
    }
}

/// [`NetworkParams`] without the values that do not affect the edges, so that it can be a cache key.
#[derive(Clone, Copy, PartialEq)]
pub struct NetworkSpec {
    pub window: WindowSpec,
    pub rule: EdgeRule,
    /// The share or the threshold, whichever the rule takes.
    pub amount: f64,
}

impl From<&NetworkParams> for NetworkSpec {
    fn from(params: &NetworkParams) -> Self {
        let amount = if params.rule == EdgeRule::Fixed { params.threshold } else { params.share };
        Self { window: params.into(), rule: params.rule, amount }
    }
}

/// Which of a window's pairs are edges.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Cutoff {
    /// Those whose weight is at or above this.
    Threshold(f64),
    /// This share of them, strongest first, with any that tie with the last.
    TopShare(f64),
}
