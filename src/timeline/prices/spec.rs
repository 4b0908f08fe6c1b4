//! The parameters that decide the networks' edges.

use serde::{Deserialize, Serialize};

use super::table::PriceTable;
use crate::settings::{EdgeRule, NetworkParams, Series};

/// The fewest stocks that make a network.
pub const MIN_STOCKS: usize = 3;
/// The most windows under the default stride, where rows are not days.
const DEFAULT_WINDOWS: usize = 6_000;

/// A window's length, and what is correlated in it.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct WindowSpec {
    /// The number of returns, which is one less than the number of prices.
    pub returns: usize,
    pub series: Series,
    /// The number of rows from one window to the next.
    pub stride: usize,
}

impl WindowSpec {
    pub fn new(params: &NetworkParams, table: &PriceTable) -> Self {
        let series = if table.holds_signals { Series::Prices } else { params.series };
        let automatic = table.times.len().div_ceil(DEFAULT_WINDOWS).max(1);
        Self {
            returns: params.window as usize,
            series,
            stride: params.stride.map_or(automatic, |rows| rows as usize),
        }
    }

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

impl NetworkSpec {
    pub fn new(params: &NetworkParams, table: &PriceTable) -> Self {
        let amount = if params.rule == EdgeRule::Fixed { params.threshold } else { params.share };
        Self { window: WindowSpec::new(params, table), rule: params.rule, amount }
    }
}

/// Which of a window's pairs are edges.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Cutoff {
    /// Those whose weight is at or above this.
    Threshold(f64),
    /// This share of them, strongest first, with any that tie with the last.
    TopShare(f64),
    /// Those of the spanning tree with the highest correlations, taken with their signs as by Mantegna (1999).
    Tree,
}
