use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use super::{FEWEST_STOCKS, Links, Stretch, rough::Rough};
use crate::{
    base::bits::for_each_one,
    settings::{NetworkParams, Series},
};

/// Variation below this share of a series' own size is rounding, and the series is flat.
const FLAT: f64 = 1e-13;
/// Added to each weight, so that rounding cannot take a pair below a threshold that it reaches exactly.
const ROUNDING: f64 = 1e-13;

/// What a window holds.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Frame {
    /// How many returns, which is one less than its prices.
    pub returns: usize,
    /// Which of the two is correlated.
    pub series: Series,
}

impl From<&NetworkParams> for Frame {
    fn from(settings: &NetworkParams) -> Self {
        Self { returns: settings.window as usize, series: settings.series }
    }
}

impl Frame {
    /// How many values of a stock are correlated.
    pub fn length(self) -> usize {
        self.returns + usize::from(self.series == Series::Prices)
    }
}

/// Which of a window's pairs are edges.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Cut {
    /// Those whose weight is at or above this.
    At(f64),
    /// This share of them, strongest first, with any that tie with the last.
    Top(f64),
}

/// Two stocks and the absolute value of their correlation.
pub(super) struct Pair {
    pub stocks: (usize, usize),
    pub weight: f64,
}

/// The least whole number that is at least a share of `pairs`.
pub(super) fn quota(share: f64, pairs: u64) -> u64 {
    // In binary, 0.07 × 100 comes out just above 7.
    (share * pairs as f64 * (1.0 - 4.0 * f64::EPSILON)).ceil() as u64
}

/// The correlations of one window after another.
///
/// Every pair gets a rough weight with a known bound on its error, and only those too near a threshold to be
/// sure of are worked out in double precision. A window takes O(stocks² × days) time and O(stocks²) memory.
pub struct Window<'a> {
    stretch: &'a Stretch,
    frame: Frame,
    stocks: usize,
    values: Vec<f64>,
    /// The window's first day in the stretch, once there is a window.
    start: Option<usize>,
    means: Vec<f64>,
    /// One over the length of each stock's centred series, or 0 where the stock is not usable.
    scales: Vec<f64>,
    usable: usize,
    rough: Rough,
}

impl<'a> Window<'a> {
    /// Stands before the first window of a stretch.
    pub fn before(stretch: &'a Stretch, frame: Frame) -> Self {
        let stocks = stretch.prices().columns();
        Self {
            stretch,
            frame,
            stocks,
            values: stretch.values(frame.series),
            start: None,
            means: vec![0.0; stocks],
            scales: vec![0.0; stocks],
            usable: 0,
            rough: Rough::new(stocks, frame.length()),
        }
    }

    /// Stands at the first window of a stretch.
    pub fn first(stretch: &'a Stretch, frame: Frame) -> Self {
        let mut window = Self::before(stretch, frame);
        window.advance();
        window
    }

    /// Moves a day on, and says whether there was a window there.
    pub fn advance(&mut self) -> bool {
        let start = self.start.map_or(0, |start| start + 1);
        if start == self.stretch.dates.len() {
            return false;
        }
        self.start = Some(start);
        let days = &self.values[start * self.stocks..][..self.frame.length() * self.stocks];
        let floor = if self.frame.series == Series::Returns { 1.0 } else { 0.0 };
        measure(days, floor, &mut self.means, &mut self.scales);
        self.stretch.restarted(start, start + self.frame.returns).for_each(|stock| self.scales[stock] = 0.0);
        self.usable = self.scales.iter().filter(|&&scale| scale > 0.0).count();
        self.rough.fill(days, &self.means, &self.scales);
        true
    }

    /// Its last day.
    pub fn date(&self) -> Date {
        self.stretch.dates[self.start.unwrap_or(0)]
    }

    /// Whether a stock has all its prices here, and they vary.
    pub fn is_usable(&self, stock: usize) -> bool {
        self.scales[stock] > 0.0
    }

    /// Whether too few stocks are usable for a network.
    pub fn is_gap(&self) -> bool {
        self.usable < FEWEST_STOCKS
    }

    /// The number of pairs that have a weight.
    pub fn pairs(&self) -> u64 {
        if self.is_gap() { 0 } else { (self.usable * (self.usable - 1) / 2) as u64 }
    }

    /// The number of stocks, usable or not.
    pub fn stocks(&self) -> usize {
        self.stocks
    }

    /// Each stock's price on the window's first day and on its last.
    pub fn ends(&self) -> impl Iterator<Item = (f64, f64)> {
        let (prices, start) = (self.stretch.prices(), self.start.unwrap_or(0));
        prices.row(start).iter().copied().zip(prices.row(start + self.frame.returns).iter().copied())
    }

    /// Pearson's correlation of two stocks, if both are usable.
    pub fn correlation(&self, a: usize, b: usize) -> Option<f64> {
        (self.is_usable(a) && self.is_usable(b)).then(|| {
            let days = self.values[self.start.unwrap_or(0) * self.stocks..].chunks_exact(self.stocks);
            let (mean_a, mean_b) = (self.means[a], self.means[b]);
            let products = days.take(self.frame.length()).map(|day| (day[a] - mean_a) * (day[b] - mean_b));
            (products.sum::<f64>() * self.scales[a] * self.scales[b]).clamp(-1.0, 1.0)
        })
    }

    /// The weight from which a pair is an edge here; infinite in a gap.
    pub fn threshold(&self, cut: Cut) -> f64 {
        match cut {
            _ if self.is_gap() => f64::INFINITY,
            Cut::At(threshold) => threshold,
            Cut::Top(share) => {
                let wanted = quota(share, self.pairs()) as usize;
                let (low, high) = self.rough.bracket(wanted);
                let mut above = 0;
                let mut near = self.split(low, high, |_, bits| {
                    above += bits.iter().map(|word| word.count_ones() as usize).sum::<usize>()
                });
                near.select_nth_unstable_by(wanted - above - 1, |a, b| b.weight.total_cmp(&a.weight)).1.weight
            }
        }
    }

    /// The network.
    pub fn links(&self, cut: Cut) -> Links {
        let mut links = Links::new(self.stocks);
        if !self.is_gap() {
            let threshold = self.threshold(cut);
            let near = self.split(threshold, threshold, |stock, bits| links.attach(stock, bits));
            near.iter().for_each(|pair| links.link(pair.stocks));
        }
        links
    }

    /// Visits each usable pair with its weight to about three decimals.
    pub fn for_each_rough_weight(&self, mut visit: impl FnMut((usize, usize), f64)) {
        for a in (0..self.stocks).filter(|&a| self.is_usable(a)) {
            let earlier = self.rough.row(a).enumerate().filter(|&(b, _)| self.is_usable(b));
            earlier.for_each(|(b, weight)| visit((a, b), weight));
        }
    }

    /// Gives `above` each stock with the bit set of earlier stocks whose weight with it is surely over `high`.
    /// Returns all the other pairs that reach `low`.
    pub(super) fn split(&self, low: f64, high: f64, mut above: impl FnMut(usize, &[u64])) -> Vec<Pair> {
        let (mut sure, mut unsure, mut near) = (Vec::new(), Vec::new(), Vec::new());
        for a in 0..self.stocks {
            self.rough.sort_row(a, low, high, &mut sure, &mut unsure);
            above(a, &sure);
            for_each_one(unsure.iter().copied(), |b| near.push(Pair { stocks: (a, b), weight: 0.0 }));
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
fn measure(days: &[f64], floor: f64, means: &mut [f64], scales: &mut [f64]) {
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
