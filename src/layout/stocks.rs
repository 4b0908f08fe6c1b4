//! One position for each stock over the whole history, so that only edges change from day to day.

use serde::{Deserialize, Serialize};

use super::by_distance::layout_by_distance;
use crate::{base::packed, timeline::CorrelationWindow};

/// Stocks are ordered greedily by similarity to those already placed. Each step back is weighted by this factor.
const DECAY: f32 = 0.75;

/// Each pair's mean weight over some windows.
#[derive(Clone, Serialize, Deserialize)]
pub struct Affinity {
    stocks: usize,
    /// Row by row below the diagonal: the sum of the weights, and their number.
    #[serde(with = "packed")]
    sums: Vec<[f32; 2]>,
}

/// Where each stock is drawn.
#[derive(Default, Serialize, Deserialize)]
pub struct Arrangement {
    /// Its position in a network.
    pub positions: Vec<[f32; 2]>,
    /// The stocks in the order of a matrix's rows.
    pub order: Vec<usize>,
}

fn pair_index(a: usize, b: usize) -> usize {
    a.max(b) * (a.max(b) - 1) / 2 + a.min(b)
}

impl Affinity {
    pub fn new(stocks: usize) -> Self {
        Self { stocks, sums: vec![[0.0; 2]; stocks * stocks.saturating_sub(1) / 2] }
    }

    pub fn add(&mut self, window: &CorrelationWindow) {
        window.for_each_quantized_weight(|(a, b), weight| {
            let [sum, count] = &mut self.sums[pair_index(a, b)];
            (*sum, *count) = (*sum + weight as f32, *count + 1.0);
        });
    }

    fn mean(&self, a: usize, b: usize) -> f32 {
        let [sum, count] = if a == b { [0.0; 2] } else { self.sums[pair_index(a, b)] };
        sum / count.max(1.0)
    }

    /// Puts stocks that move together near each other. Takes O(stocks² log stocks) time.
    pub fn arrange(&self) -> Arrangement {
        let stocks = 0..self.stocks;
        let mean_weight = |a| stocks.clone().map(|b| self.mean(a, b)).sum::<f32>() / self.stocks as f32;
        let mean_weight: Vec<f32> = stocks.clone().map(mean_weight).collect();
        // Each stock's mean weight is subtracted, since some correlate strongly with the whole market.
        let similarity = |a: usize, b: usize| self.mean(a, b) - (mean_weight[a] + mean_weight[b]) / 2.0;

        let mut pending: Vec<(usize, f32)> = stocks.map(|stock| (stock, mean_weight[stock])).collect();
        let mut order = Vec::new();
        while let Some(best) = (0..pending.len()).max_by(|&a, &b| pending[a].1.total_cmp(&pending[b].1)) {
            let (next, _) = pending.swap_remove(best);
            pending.iter_mut().for_each(|(stock, score)| *score = DECAY * *score + similarity(next, *stock));
            order.push(next);
        }
        Arrangement { positions: layout_by_distance(self.stocks, |a, b| 1.0 - similarity(a, b)), order }
    }
}
