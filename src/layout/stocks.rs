//! Places for the stocks that hold for the whole history, so that only edges change from day to day.

use serde::{Deserialize, Serialize};

use crate::timeline::CorrelationWindow;
use crate::{base::packed, layout::layout_by_distance};

/// The weight with which the stock placed before the last still draws the next one to it.
const MEMORY: f32 = 0.75;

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
    /// Its place in a network.
    pub positions: Vec<[f32; 2]>,
    /// The stocks in the order of a matrix's rows.
    pub order: Vec<usize>,
}

fn place(a: usize, b: usize) -> usize {
    a.max(b) * (a.max(b) - 1) / 2 + a.min(b)
}

impl Affinity {
    /// With no window taken in yet.
    pub fn new(stocks: usize) -> Self {
        Self { stocks, sums: vec![[0.0; 2]; stocks * stocks.saturating_sub(1) / 2] }
    }

    /// Takes in a window.
    pub fn add(&mut self, window: &CorrelationWindow) {
        window.for_each_quantized_weight(|(a, b), weight| {
            let [sum, count] = &mut self.sums[place(a, b)];
            (*sum, *count) = (*sum + weight as f32, *count + 1.0);
        });
    }

    fn mean(&self, a: usize, b: usize) -> f32 {
        let [sum, count] = if a == b { [0.0; 2] } else { self.sums[place(a, b)] };
        sum / count.max(1.0)
    }

    /// Puts stocks that move together near each other. Takes O(stocks² log stocks) time.
    pub fn arrange(&self) -> Arrangement {
        let stocks = 0..self.stocks;
        let usual = |a| stocks.clone().map(|b| self.mean(a, b)).sum::<f32>() / self.stocks as f32;
        let usual: Vec<f32> = stocks.clone().map(usual).collect();
        // Some stocks follow the whole market closely; what groups them is what they share beyond that.
        let kinship = |a: usize, b: usize| self.mean(a, b) - (usual[a] + usual[b]) / 2.0;

        let mut waiting: Vec<(usize, f32)> = stocks.map(|stock| (stock, usual[stock])).collect();
        let mut order = Vec::new();
        while let Some(best) = (0..waiting.len()).max_by(|&a, &b| waiting[a].1.total_cmp(&waiting[b].1)) {
            let (next, _) = waiting.swap_remove(best);
            waiting.iter_mut().for_each(|(stock, pull)| *pull = MEMORY * *pull + kinship(next, *stock));
            order.push(next);
        }
        Arrangement { positions: layout_by_distance(self.stocks, |a, b| 1.0 - kinship(a, b)), order }
    }
}
