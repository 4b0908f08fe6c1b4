//! A made-up market of the paper's size, whose crises are known.
//!
//! A stock's return is a mix of the market's, its sector's and its own noise. On a crisis day the market
//! falls by 8 to 14%, and its volatility then decays over some weeks.

use itertools::Itertools;
use jiff::{
    ToSpan,
    civil::{Date, Weekday, date},
};
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

use super::{events::Event, table::PriceTable};
use crate::base::{Matrix, Note};

const STOCKS: usize = 347;
const DAYS: usize = 6_004;
const CRISES: usize = 5;
const SECTORS: [&str; 8] =
    ["Consumer", "Energy", "Finance", "Health", "Industry", "Materials", "Technology", "Utilities"];
/// Daily standard deviations in calm times.
const MARKET_VOLATILITY: f64 = 0.007;
const SECTOR_VOLATILITY: f64 = 0.007;
const STOCK_VOLATILITY: f64 = 0.013;
/// What a crisis adds to the market's volatility, and the share of that which is left a day later.
const CRISIS_VOLATILITY: f64 = 0.012;
const CRISIS_DECAY: f64 = 0.94;

fn dates() -> Vec<Date> {
    let is_weekday = |day: &Date| !matches!(day.weekday(), Weekday::Saturday | Weekday::Sunday);
    date(2001, 1, 1).series(1.day()).filter(is_weekday).take(DAYS).collect()
}

/// One day from the middle of each equal part of the history.
fn crisis_days(rng: &mut ChaCha8Rng) -> Vec<usize> {
    let part = (DAYS / CRISES) as u32;
    (0..CRISES as u32)
        .map(|crisis| (crisis * part + rng.random_range(part / 5..4 * part / 5)) as usize)
        .collect()
}

/// Nearly a standard normal: the sum of four uniform numbers. It is bounded, so no ordinary day looks like a
/// crisis.
fn noise(rng: &mut ChaCha8Rng) -> f64 {
    let quarters: [u16; 4] = bytemuck::cast(rng.random::<u64>());
    (quarters.map(f64::from).iter().sum::<f64>() / f64::from(u16::MAX) - 2.0) * 3f64.sqrt()
}

/// The crises of the market that [`simulate`] makes from this seed.
pub fn planted_crises(seed: u32) -> Vec<Event> {
    let dates = dates();
    let event = |(number, day): (usize, usize)| Event {
        name: format!("Planted crisis {number}"),
        from: dates[day],
        to: dates[day],
    };
    (1..).zip(crisis_days(&mut ChaCha8Rng::seed_from_u64(seed.into()))).map(event).collect()
}

/// The prices of 347 made-up stocks on 6,004 weekdays.
pub fn simulate(seed: u32) -> PriceTable {
    let rng = &mut ChaCha8Rng::seed_from_u64(seed.into());
    let (crises, dates) = (crisis_days(rng), dates());
    let sector = |stock: usize| stock * SECTORS.len() / STOCKS;
    let exposures =
        (0..STOCKS).map(|_| (rng.random_range(0.6..1.4), rng.random_range(0.7..1.4))).collect_vec();
    let mut prices = Vec::with_capacity(DAYS * STOCKS);
    prices.extend((0..STOCKS).map(|_| rng.random_range(20.0..120.0)));
    let mut extra_volatility = 0.0;
    for day in 1..DAYS {
        let mut market = 0.0003 + (MARKET_VOLATILITY + extra_volatility) * noise(rng);
        extra_volatility *= CRISIS_DECAY;
        if crises.contains(&day) {
            (market, extra_volatility) = (-rng.random_range(0.08..0.14), CRISIS_VOLATILITY);
        }
        let sectors = SECTORS.map(|_| SECTOR_VOLATILITY * noise(rng));
        for (stock, &(beta, noise_scale)) in exposures.iter().enumerate() {
            let change: f64 =
                beta * market + sectors[sector(stock)] + noise_scale * STOCK_VOLATILITY * noise(rng);
            prices.push(prices[(day - 1) * STOCKS + stock] * (1.0 + change));
        }
    }
    PriceTable {
        name: "Simulated market".into(),
        tickers: (1..=STOCKS).map(|number| format!("SIM{number:03}")).collect(),
        sectors: (0..STOCKS).map(|stock| SECTORS[sector(stock)].into()).collect(),
        prices: Matrix::new(DAYS, STOCKS, prices),
        notes: vec![
            Note::new("simulated", format!("from seed {seed}; no price or date is real")),
            Note::new("planted crises", crises.iter().map(|&day| dates[day]).join(", ")),
        ],
        dates,
        ..PriceTable::default()
    }
}
