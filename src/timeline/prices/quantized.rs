//! Every pair's weight in 16-bit integers, which SIMD multiplies eight at a time.

use bytemuck::cast;
use wide::{i8x16, i16x8, i32x4};

use crate::base::bits::WORD;

/// The Euclidean norm to which a stock's centred series is scaled. It leaves room below 2¹⁵ for rounding.
const LENGTH: f64 = 32_512.0;
/// The bits dropped from a product so that it fits 16 again.
const SHIFT: i32 = 15;
/// The integer that stands for a weight of 1.
const UNIT: f64 = LENGTH * LENGTH / (1 << SHIFT) as f64;
/// Stocks in a vector of weights.
const LANES: usize = 8;
/// Stocks whose rows are multiplied at once: as many as the registers hold.
const ROWS: usize = 4;

/// Eight stocks on two days.
type Scores = [[i16; 2]; LANES];

/// The quantized weights of one window, below the diagonal.
pub(super) struct QuantizedWeights {
    stocks: usize,
    /// Half the number of days, rounded up.
    day_pairs: usize,
    /// No quantized weight is further than this from the true one.
    error: f64,
    /// By groups of eight stocks, then by pairs of days.
    scores: Vec<Scores>,
    /// Vectors from one row of weights to the next.
    stride: usize,
    weights: Vec<i16x8>,
}

impl QuantizedWeights {
    pub fn new(stocks: usize, days: usize) -> Self {
        // Rounding moves a series of length 1 by at most this, and Cauchy-Schwarz bounds the product's error.
        let rounding_error = 0.5 * (days as f64).sqrt() / LENGTH;
        let (day_pairs, stride) = (days.div_ceil(2), stocks.next_multiple_of(WORD) / LANES);
        Self {
            stocks,
            day_pairs,
            error: 2.0 * rounding_error + rounding_error * rounding_error + 1.0 / UNIT,
            scores: vec![Scores::default(); stocks.div_ceil(LANES) * day_pairs],
            stride,
            weights: vec![i16x8::ZERO; stocks.next_multiple_of(ROWS) * stride],
        }
    }

    /// Computes the weights from a window's values, a row for each day. A stock whose scale is 0 gets weights
    /// of 0.
    pub fn fill(&mut self, days: &[f64], means: &[f64], scales: &[f64]) {
        self.round(days, means, scales);
        let groups = || self.scores.chunks_exact(self.day_pairs);
        for (tile, rows) in self.weights.chunks_exact_mut(ROWS * self.stride).enumerate() {
            let (group, half) = (tile * ROWS / LANES, tile % (LANES / ROWS));
            let own = &self.scores[group * self.day_pairs..][..self.day_pairs];
            for (column, others) in groups().take(group + 1).enumerate() {
                for (row, weights) in multiply(own, half, others).into_iter().enumerate() {
                    rows[row * self.stride + column] = weights;
                }
            }
        }
    }

    fn round(&mut self, days: &[f64], means: &[f64], scales: &[f64]) {
        // Adding this leaves a number's nearest integer in its low bits, far faster than `round` and `as` do.
        const TO_LOW_BITS: f64 = (3u64 << 51) as f64;
        let stocks = self.stocks;
        let factors: Vec<f64> = scales.iter().map(|scale| scale * LENGTH).collect();
        let keep: Vec<u32> = scales.iter().map(|&scale| if scale > 0.0 { u32::MAX } else { 0 }).collect();
        let (means, factors, keep) = (&means[..stocks], &factors[..stocks], &keep[..stocks]);
        let mut both = vec![0u32; stocks.next_multiple_of(LANES)];
        for (pair, rows) in days.chunks(2 * stocks).enumerate() {
            // An odd last day is paired with the means, which score 0.
            let (first, second) = (&rows[..stocks], &rows.get(stocks..2 * stocks).unwrap_or(means)[..stocks]);
            for (stock, both) in both[..stocks].iter_mut().enumerate() {
                let score = |value: f64| ((value - means[stock]) * factors[stock] + TO_LOW_BITS).to_bits();
                *both = (score(first[stock]) & 0xffff | score(second[stock]) << 16) as u32 & keep[stock];
            }
            let slots = self.scores[pair..].iter_mut().step_by(self.day_pairs);
            slots.zip(both.as_chunks::<LANES>().0).for_each(|(slot, &group)| *slot = cast(group));
        }
    }

    /// A stock's weights with those before it.
    pub fn row(&self, stock: usize) -> impl Iterator<Item = f64> {
        let weights: &[i16] = bytemuck::cast_slice(&self.weights[stock * self.stride..]);
        weights[..stock].iter().map(|&weight| f64::from(weight) * (1.0 / UNIT))
    }

    /// Splits the stocks before `stock` into bit sets: those surely above `high`, and others that may reach `low`.
    #[inline]
    pub fn partition_row(
        &self,
        stock: usize,
        low: f64,
        high: f64,
        sure: &mut Vec<u64>,
        unsure: &mut Vec<u64>,
    ) {
        let (over, maybe) = (((high + self.error) * UNIT) as i16, ((low - self.error) * UNIT) as i16 - 1);
        sure.clear();
        unsure.clear();
        for (weights, earlier) in self.words(stock) {
            let bits = bits_over(weights, over);
            sure.push(bits & earlier);
            unsure.push(bits_over(weights, maybe) & !bits & earlier);
        }
    }

    /// Bounds on the weight of this rank, the strongest being 1.
    pub fn bracket(&self, rank: usize) -> (f64, f64) {
        let count_over = |level| -> usize {
            let words = (0..self.stocks).flat_map(|stock| self.words(stock));
            words.map(|(weights, earlier)| (bits_over(weights, level) & earlier).count_ones() as usize).sum()
        };
        // The quantized weight of that rank is over `low` and not over `high`.
        let (mut low, mut high) = (-1, i16::MAX - 1);
        while f64::from(high - low) > 2.0 * self.error * UNIT {
            let middle = low + (high - low) / 2;
            *(if count_over(middle) >= rank { &mut low } else { &mut high }) = middle;
        }
        (f64::from(low) / UNIT - self.error, f64::from(high) / UNIT + self.error)
    }

    /// A stock's weights in groups of 64, each with a mask of the stocks that come before it.
    #[inline]
    fn words(&self, stock: usize) -> impl Iterator<Item = (&[i16x8; WORD / LANES], u64)> {
        let words = self.weights[stock * self.stride..].as_chunks().0[..stock.div_ceil(WORD)].iter();
        let earlier = move |word: usize| u64::MAX >> ((word + 1) * WORD).saturating_sub(stock);
        words.enumerate().map(move |(word, weights)| (weights, earlier(word)))
    }
}

/// The weights of one half of a group of stocks with all of another group.
#[inline]
fn multiply(own: &[Scores], half: usize, others: &[Scores]) -> [i16x8; ROWS] {
    let mut sums = [[i32x4::ZERO; 2]; ROWS];
    for (own, &others) in own.iter().zip(others) {
        let others: [i16x8; 2] = cast(others);
        for (sums, &own) in sums.iter_mut().zip(&own[half * ROWS..][..ROWS]) {
            let own: i16x8 = cast(i32x4::splat(cast(own)));
            *sums = [sums[0] + own.dot(others[0]), sums[1] + own.dot(others[1])];
        }
    }
    sums.map(|sums| i16x8::from_i32x8_saturate(cast(sums.map(|sum| sum.abs() >> SHIFT))))
}

#[inline]
fn bits_over(weights: &[i16x8; WORD / LANES], level: i16) -> u64 {
    let level = i16x8::splat(level);
    weights.as_chunks::<2>().0.iter().rfold(0, |later, pair| {
        let over = i8x16::from_i16x16_saturate(cast(pair.map(|weights| weights.simd_gt(level))));
        later << 16 | u64::from(over.to_bitmask())
    })
}
