use super::{
    adjacency::BitAdjacency,
    history::PriceSlice,
    quantized::QuantizedWeights,
    spec::{Cutoff, MIN_STOCKS, WindowSpec},
};
use crate::{
    base::{Time, bits::for_each_one},
    settings::Series,
};

/// Variation below this share of a series' own size is rounding, and the series is flat.
const FLAT: f64 = 1e-13;
/// Added to each weight, so that rounding cannot take a pair below a threshold that it reaches exactly.
const ROUNDING: f64 = 1e-13;

/// Two stocks and the absolute value of their correlation.
pub(super) struct WeightedPair {
    pub stocks: (usize, usize),
    pub weight: f64,
}

/// The least whole number that is at least a share of `pairs`.
pub(super) fn share_count(share: f64, pairs: u64) -> u64 {
    // In binary, 0.07 × 100 comes out just above 7.
    (share * pairs as f64 * (1.0 - 4.0 * f64::EPSILON)).ceil() as u64
}

/// The correlations of a window that slides over a slice of prices.
///
/// A pair's weight is its absolute correlation. Every pair gets a quantized weight with a known error bound,
/// and only those within that bound of a threshold are computed in double precision. A window takes O(stocks² ×
/// days) time and O(stocks²) memory.
pub struct CorrelationWindow<'a> {
    slice: &'a PriceSlice,
    spec: WindowSpec,
    stocks: usize,
    values: Vec<f64>,
    /// The window's first day in the slice, or `None` before the first window.
    start: Option<usize>,
    means: Vec<f64>,
    /// One over the length of each stock's centred series, or 0 where the stock is not usable.
    scales: Vec<f64>,
    usable: usize,
    quantized: QuantizedWeights,
}

impl<'a> CorrelationWindow<'a> {
    /// Starts before the first window.
    fn before(slice: &'a PriceSlice, spec: WindowSpec) -> Self {
        let stocks = slice.prices().columns();
        Self {
            slice,
            spec,
            stocks,
            values: slice.values(spec.series),
            start: None,
            means: vec![0.0; stocks],
            scales: vec![0.0; stocks],
            usable: 0,
            quantized: QuantizedWeights::new(stocks, spec.length()),
        }
    }

    /// Starts at the first window.
    pub fn first(slice: &'a PriceSlice, spec: WindowSpec) -> Self {
        let mut window = Self::before(slice, spec);
        window.advance();
        window
    }

    /// The result of `measure` for each window of a slice, in order.
    pub fn map<T>(
        prices: &'a PriceSlice,
        spec: WindowSpec,
        mut measure: impl FnMut(&Self) -> T,
    ) -> impl Iterator<Item = T> {
        let mut window = Self::before(prices, spec);
        std::iter::from_fn(move || window.advance().then(|| measure(&window)))
    }

    /// Moves on by the stride. Returns false after the last window.
    fn advance(&mut self) -> bool {
        let start = self.start.map_or(0, |start| start + self.spec.stride);
        if start / self.spec.stride == self.slice.times.len() {
            return false;
        }
        self.start = Some(start);
        let days = &self.values[start * self.stocks..][..self.spec.length() * self.stocks];
        let floor = if self.spec.series == Series::Returns { 1.0 } else { 0.0 };
        find_means_and_scales(days, floor, &mut self.means, &mut self.scales);
        self.slice.restarted(start, start + self.spec.returns).for_each(|stock| self.scales[stock] = 0.0);
        self.usable = self.scales.iter().filter(|&&scale| scale > 0.0).count();
        self.quantized.fill(days, &self.means, &self.scales);
        true
    }

    /// The time of its last row.
    pub fn time(&self) -> Time {
        self.slice.times[self.start.unwrap_or(0) / self.spec.stride]
    }

    /// Whether a stock has all its prices here, and they vary.
    pub fn is_usable(&self, stock: usize) -> bool {
        self.scales[stock] > 0.0
    }

    /// Whether too few stocks are usable for a network.
    pub fn is_gap(&self) -> bool {
        self.usable < MIN_STOCKS
    }

    /// The number of pairs that have a weight.
    pub fn pairs(&self) -> u64 {
        if self.is_gap() { 0 } else { (self.usable * (self.usable - 1) / 2) as u64 }
    }

    /// The number of stocks, usable or not.
    pub fn stocks(&self) -> usize {
        self.stocks
    }

    pub fn first_and_last_prices(&self) -> impl Iterator<Item = (f64, f64)> {
        let (prices, start) = (self.slice.prices(), self.start.unwrap_or(0));
        prices.row(start).iter().copied().zip(prices.row(start + self.spec.returns).iter().copied())
    }

    /// Pearson's correlation of two stocks, if both are usable.
    pub fn correlation(&self, a: usize, b: usize) -> Option<f64> {
        (self.is_usable(a) && self.is_usable(b)).then(|| {
            let days = self.values[self.start.unwrap_or(0) * self.stocks..].chunks_exact(self.stocks);
            let (mean_a, mean_b) = (self.means[a], self.means[b]);
            let products = days.take(self.spec.length()).map(|day| (day[a] - mean_a) * (day[b] - mean_b));
            (products.sum::<f64>() * self.scales[a] * self.scales[b]).clamp(-1.0, 1.0)
        })
    }

    /// The least weight among a share of the pairs, strongest first.
    fn least_of_top(&self, share: f64) -> f64 {
        let wanted = share_count(share, self.pairs()) as usize;
        let (low, high) = self.quantized.bracket(wanted);
        let mut above = 0;
        let mut near = self.split(low, high, |_, bits| {
            above += bits.iter().map(|word| word.count_ones() as usize).sum::<usize>()
        });
        near.select_nth_unstable_by(wanted - above - 1, |a, b| b.weight.total_cmp(&a.weight)).1.weight
    }

    /// The edges of the tree of highest correlations, by Prim's algorithm, which suits a complete graph.
    fn spanning_tree(&self) -> Vec<(usize, usize)> {
        let mut outside = (0..self.stocks).filter(|&stock| self.is_usable(stock)).collect::<Vec<_>>();
        let (mut best, mut edges) = (vec![(f64::NEG_INFINITY, 0); self.stocks], Vec::new());
        let mut joined = outside.remove(0);
        let (days, mut products) =
            (&self.values[self.start.unwrap_or(0) * self.stocks..], vec![0.0; self.stocks]);
        while !outside.is_empty() {
            products.fill(0.0);
            for day in days.chunks_exact(self.stocks).take(self.spec.length()) {
                let own = day[joined] - self.means[joined];
                for ((sum, value), mean) in products.iter_mut().zip(day).zip(&self.means) {
                    *sum += own * (value - mean);
                }
            }
            for &stock in &outside {
                let correlation = products[stock] * self.scales[joined] * self.scales[stock];
                if correlation > best[stock].0 {
                    best[stock] = (correlation, joined);
                }
            }
            let nearest =
                (0..outside.len()).max_by(|&a, &b| best[outside[a]].0.total_cmp(&best[outside[b]].0));
            joined = outside.swap_remove(nearest.unwrap_or(0));
            edges.push((best[joined].1, joined));
        }
        edges
    }

    pub fn adjacency(&self, cutoff: Cutoff) -> BitAdjacency {
        let mut adjacency = BitAdjacency::new(self.stocks);
        let threshold = match cutoff {
            _ if self.is_gap() => return adjacency,
            Cutoff::Tree => {
                self.spanning_tree().into_iter().for_each(|edge| adjacency.add_edge(edge));
                return adjacency;
            }
            Cutoff::Threshold(threshold) => threshold,
            Cutoff::TopShare(share) => self.least_of_top(share),
        };
        let near = self.split(threshold, threshold, |stock, bits| adjacency.add_node(stock, bits));
        near.iter().for_each(|pair| adjacency.add_edge(pair.stocks));
        adjacency
    }

    /// Visits each usable pair with its weight to about three decimals.
    pub fn for_each_quantized_weight(&self, mut visit: impl FnMut((usize, usize), f64)) {
        for a in (0..self.stocks).filter(|&a| self.is_usable(a)) {
            let earlier = self.quantized.row(a).enumerate().filter(|&(b, _)| self.is_usable(b));
            earlier.for_each(|(b, weight)| visit((a, b), weight));
        }
    }

    /// Gives `above` each stock with the bit set of earlier stocks whose weight with it is surely over `high`.
    /// Returns all the other pairs that reach `low`.
    pub(super) fn split(
        &self,
        low: f64,
        high: f64,
        mut above: impl FnMut(usize, &[u64]),
    ) -> Vec<WeightedPair> {
        let (mut sure, mut unsure, mut near) = (Vec::new(), Vec::new(), Vec::new());
        for a in 0..self.stocks {
            self.quantized.partition_row(a, low, high, &mut sure, &mut unsure);
            above(a, &sure);
            for_each_one(unsure.iter().copied(), |b| near.push(WeightedPair { stocks: (a, b), weight: 0.0 }));
        }
        near.retain_mut(|pair| {
            let correlation = self.correlation(pair.stocks.0, pair.stocks.1);
            correlation.is_some_and(|correlation| {
                pair.weight = correlation.abs() + ROUNDING;
                pair.weight >= low
            })
        });
        near
    }
}

/// Finds each stock's mean and scale. `floor` is the least size against which flatness is judged.
fn find_means_and_scales(days: &[f64], floor: f64, means: &mut [f64], scales: &mut [f64]) {
    let rows = days.chunks_exact(means.len());
    let length = rows.len() as f64;
    means.fill(0.0);
    for row in rows.clone() {
        means.iter_mut().zip(row).for_each(|(sum, value)| *sum += value);
    }
    means.iter_mut().for_each(|mean| *mean /= length);
    scales.fill(0.0);
    for row in rows {
        for ((squares, mean), value) in scales.iter_mut().zip(&*means).zip(row) {
            *squares += (value - mean) * (value - mean);
        }
    }
    for (scale, mean) in scales.iter_mut().zip(&*means) {
        // A missing price makes the sum NaN, which is not normal.
        let varies = scale.is_normal() && scale.sqrt() > FLAT * length * (floor + mean.abs());
        *scale = if varies { 1.0 / scale.sqrt() } else { 0.0 };
    }
}
