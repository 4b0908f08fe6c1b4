//! Timelines, checked against published values, against naive code and on awkward tables.

use super::common;

mod awkward;
mod check_values;
mod edges;
mod estimator;
mod intraday;
mod networks;
mod plain;
mod regimes;
mod signals;
mod von_neumann;

use std::path::Path;

use jiff::{ToSpan, civil::date};
use lsek::{
    app::market::TimelineSession,
    base::Matrix,
    exec::Executor,
    read::{Data, read},
    timeline::{Curves, PriceTable},
};
use pollster::block_on;
use rand::RngExt;

fn prices(path: &Path) -> PriceTable {
    match read(vec![common::file(path)], &Default::default()).unwrap() {
        Data::Prices(table) => table,
        Data::Graphs(_) => panic!("{} holds graphs", path.display()),
    }
}

fn read_text(name: &str, text: &str, changes: &[(&str, &str)]) -> lsek::Result<Data> {
    read(vec![lsek::read::File { name: name.into(), bytes: text.into() }], &common::read_options(changes))
}

fn table(days: usize, stocks: usize, mut price: impl FnMut(usize, usize) -> f64) -> PriceTable {
    PriceTable {
        name: "test.csv".into(),
        dates: date(2020, 1, 1).series(1.day()).take(days).collect(),
        tickers: (0..stocks).map(|stock| format!("S{stock}")).collect(),
        prices: Matrix::new(
            days,
            stocks,
            (0..days * stocks).map(|at| price(at / stocks, at % stocks)).collect(),
        ),
        ..PriceTable::default()
    }
}

/// Random walks that share a market factor, with a share of the prices missing.
fn random_table(seed: u64, days: usize, stocks: usize, missing: f64) -> PriceTable {
    let (mut rng, mut market, mut last) = (common::rng(seed), 0.0, vec![50.0; stocks]);
    table(days, stocks, |_, stock| {
        if stock == 0 {
            market = rng.random_range(-0.02..0.02);
        }
        last[stock] *= 1.0 + market * (stock % 3) as f64 + rng.random_range(-0.03..0.03);
        if rng.random_bool(missing) { f64::NAN } else { last[stock] }
    })
}

fn try_curves(table: &PriceTable, changes: &[(&str, &str)]) -> lsek::Result<Curves> {
    block_on(TimelineSession::new(table.clone()).curves(&Executor::default(), &common::settings(changes)))
}

fn curves(table: &PriceTable, changes: &[(&str, &str)]) -> Curves {
    try_curves(table, changes).unwrap()
}
