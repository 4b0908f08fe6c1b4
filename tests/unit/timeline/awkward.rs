use itertools::Itertools;
use lsek::{
    app::market::TimelineSession,
    exec::Executor,
    read::{File, prices, table::TextTable},
    timeline::PriceHistory,
};
use pollster::block_on;
use rand::RngExt;

use super::{
    common::{self, settings},
    curves, random_table, table, try_curves,
};

#[test]
fn holidays_are_dropped_with_a_note() {
    let clean = random_table(1, 50, 6, 0.0);
    let with_holidays = table(53, 6, |day, stock| match day {
        0 | 21 => f64::NAN,
        20 => [7.0, 8.0, 0.0, f64::NAN, f64::NAN, f64::NAN][stock],
        _ => clean.prices.row(if day < 20 { day - 1 } else { day - 3 })[stock],
    });
    assert_eq!(curves(&with_holidays, &[]).von_neumann, curves(&clean, &[]).von_neumann);
    let note = PriceHistory::new(&with_holidays).note().unwrap();
    assert_eq!(note.value, "3 (2020-01-01, 2020-01-21, 2020-01-22)");
}

#[test]
fn days_before_most_stocks_are_listed_are_a_gap_and_no_holiday() {
    let full = random_table(2, 50, 8, 0.0);
    let late =
        table(50, 8, |day, stock| if day < 10 && stock > 1 { f64::NAN } else { full.prices.row(day)[stock] });
    let found = curves(&late, &[]);
    assert_eq!(found.times.len(), 22);
    let first_value = |curve: &[Option<f64>]| curve.iter().position(Option::is_some);
    assert_eq!(
        [&found.edges, &found.von_neumann, &found.shocks].map(|curve| first_value(curve)),
        [Some(10), Some(10), Some(11)]
    );
}

#[test]
fn flat_steady_and_non_positive_prices_have_no_edges() {
    let moving = random_table(3, 29, 8, 0.0);
    let mixed = table(29, 8, |day, stock| match stock {
        0 => 0.1,
        1 => 1.01f64.powi(day as i32),
        2 if day == 9 => 0.0,
        3 if day == 28 => -37.6,
        _ => moving.prices.row(day)[stock],
    });
    assert_eq!(curves(&mixed, &[("share", "1")]).edges, [Some(6.0)]);
    assert_eq!(curves(&mixed, &[("share", "1"), ("series", "prices")]).edges, [Some(10.0)]);
}

#[test]
fn a_wholly_flat_market_is_all_gaps_and_one_without_edges_all_zeros() {
    for rule in ["pooled", "window", "fixed"] {
        assert_eq!(curves(&table(30, 4, |_, _| 5.0), &[("edge-rule", rule)]).von_neumann, [None; 2]);
    }
    let none = curves(&random_table(4, 30, 5, 0.0), &[("edge-rule", "fixed"), ("threshold", "1")]);
    for curve in [&none.edges, &none.von_neumann, &none.shocks, &none.entropies[0].1] {
        assert_eq!(curve, &[Some(0.0); 2]);
    }
}

#[test]
fn copies_of_one_stock_reach_a_threshold_of_one() {
    let one = random_table(5, 60, 1, 0.0);
    let copies = table(60, 5, |day, stock| one.prices.row(day)[0] * (stock + 1) as f64);
    assert_eq!(curves(&copies, &[]).edges, [Some(10.0); 32]);
}

#[test]
fn too_little_data_says_what_is_missing() {
    let message =
        |days, stocks| try_curves(&random_table(6, days, stocks, 0.0), &[]).unwrap_err().to_string();
    assert!(message(28, 5).contains(
        "needs 29 days of prices, and this has 28 days. Give more days, or a window of at most 27."
    ));
    assert!(
        message(40, 2)
            .starts_with("test.csv: A network needs at least 3 stocks, and this has 2 stocks (S0, S1).")
    );
    assert!(message(20, 1).contains("1 stock (S0)") && message(20, 1).contains("20 days"));
    let no_sectors = try_curves(&random_table(6, 40, 5, 0.0), &[("stock-label", "sector")]);
    assert!(no_sectors.unwrap_err().to_string().contains("no sectors"));
}

#[test]
fn a_stock_sits_out_just_the_windows_that_hold_its_missing_returns() {
    // Day 3 is a holiday, so the return of day 9 is the eighth: the last of window 3 and the first of window 7.
    for (missing, windows) in [(9..=9, 3..=7), (9..=10, 3..=8)] {
        let mut rng = common::rng(7);
        let mut cell = |day, stock| match day == 3 || stock == 0 && missing.contains(&day) {
            true => String::new(),
            false => format!("{:.3}%", rng.random_range(-2.0..2.0)),
        };
        let rows = (1..=20)
            .map(|day| format!("2024-01-{day:02},{}", (0..4).map(|stock| cell(day, stock)).join(",")));
        let file =
            File { name: "r.csv".into(), bytes: format!("date,A,B,C,D\n{}", rows.format("\n")).into() };
        let table = prices::read(vec![TextTable::read(&file).unwrap()], &Default::default(), None).unwrap();
        for series in ["returns", "prices"] {
            let edges = curves(&table, &[("window", "5"), ("share", "1"), ("series", series)]).edges;
            let expected = (0..15).map(|window| Some(if windows.contains(&window) { 3.0 } else { 6.0 }));
            assert_eq!(edges, expected.collect_vec(), "{series}");
        }
    }
}

#[test]
fn a_market_without_shocks_opens_on_its_most_edges() {
    let (table, changes) = (random_table(4, 90, 3, 0.0), [("window", "10"), ("share", "0.004")]);
    let found = curves(&table, &changes);
    assert!(found.shocks.iter().flatten().all(|&shock| shock == 0.0));
    let day =
        block_on(TimelineSession::new(table).default_day(&Executor::default(), &settings(&changes))).unwrap();
    assert!(found.edges[day] > Some(0.0) && found.edges.iter().all(|&edges| edges <= found.edges[day]));
}

#[test]
fn the_days_round_one_stay_inside_the_history() {
    let session = TimelineSession::new(random_table(5, 128, 3, 0.0));
    let around = |window, days| {
        block_on(session.days_around(&Executor::default(), &settings(&[]), window, Some(days))).unwrap()
    };
    assert_eq!([around(50, 10), around(1, 10), around(99, 10)], [46..56, 0..10, 90..100]);
    assert_eq!([around(50, 0), around(50, 500)], [50..51, 0..100]);
}

#[test]
fn on_a_phone_the_chart_keeps_its_shapes_name() {
    use lsek::plot::{View, render::svg};
    let session = TimelineSession::new(random_table(1, 60, 6, 0.0));
    let figure =
        block_on(session.timeline(&Executor::default(), &settings(&[]), &Default::default())).unwrap();
    assert!(
        svg(&figure, &View { width: 330.0, height: 420.0, selected: vec![3], ..View::default() })
            .contains(">triangle")
    );
}
