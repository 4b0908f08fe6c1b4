//! Values that two independent brute-force programs agree on, and facts of market history.

use approx::{assert_abs_diff_eq, assert_relative_eq};
use itertools::Itertools;
use lsek::{
    app::{Settings, market::TimelineSession},
    base::Shape,
    exec::Executor,
    timeline::{
        CorrelationWindow, Curves, Cutoff, PriceTable, VonNeumann, highest, planted_crises, simulate,
    },
};
use pollster::block_on;

use super::{common, curves, plain, prices, random_table, table};

/// Everything but the von Neumann curve, which is the slow one.
fn first_curves(table: PriceTable, settings: &Settings) -> (TimelineSession, Curves) {
    let session = TimelineSession::new(table);
    let curves = block_on(session.so_far(&Executor::default(), settings, &[Shape::Triangle])).unwrap();
    (session, curves)
}

fn window_of(curves: &Curves, date: &str) -> usize {
    curves.times.binary_search(&date.parse().unwrap()).unwrap()
}

fn largest_shocks(curves: &Curves, count: usize) -> Vec<String> {
    highest(&curves.shocks, 28, count).into_iter().map(|window| curves.times[window].to_string()).collect()
}

fn assert_day(
    session: &TimelineSession,
    curves: &Curves,
    date: &str,
    [edges, triangle, von_neumann]: [f64; 3],
) {
    let (window, spec) = (
        window_of(curves, date),
        lsek::timeline::WindowSpec::new(&Settings::default().network, session.stocks().unwrap().table()),
    );
    assert_eq!(curves.edges[window], Some(edges));
    assert_relative_eq!(curves.entropies[0].1[window].unwrap(), triangle, max_relative = 3e-8);
    let slice = session.stocks().unwrap().history.slice(spec, window..window + 1);
    let graph = CorrelationWindow::first(&slice, spec)
        .adjacency(Cutoff::Threshold(curves.threshold.unwrap()))
        .graph(vec![0; session.stocks().unwrap().history.stocks()]);
    assert_abs_diff_eq!(
        VonNeumann::default().entropy_among(&graph, graph.node_count()),
        von_neumann,
        epsilon = 1e-5
    );
}

fn assert_black_monday_is_the_longest_step(session: &TimelineSession, curves: &Curves) {
    let monday = window_of(curves, "1987-10-19");
    let path =
        block_on(session.path(&Executor::default(), &Settings::default(), monday - 45..monday + 45)).unwrap();
    assert_eq!(path.longest_step().unwrap().0, monday);
}

#[test]
fn the_23_stocks() {
    let (session, curves) = first_curves(prices(&common::sample("nyse23.csv")), &Settings::default());
    assert_eq!(
        (curves.times.len(), window_of(&curves, "1985-02-11"), curves.threshold),
        (6402, 0, Some(0.683))
    );
    assert_day(&session, &curves, "1987-10-16", [77.0, 13965.234, 2.257699]);
    assert_day(&session, &curves, "1987-10-19", [220.0, 101190.829, 3.087894]);
    assert_eq!(largest_shocks(&curves, 1), ["1987-10-19"]);
    assert_black_monday_is_the_longest_step(&session, &curves);
}

#[test]
#[ignore = "needs ../shared/data"]
fn the_347_stocks() {
    let path = common::outside_data("prices/nyse347_1986_2011.csv.gz");
    let (session, curves) = first_curves(prices(&path), &Settings::default());
    assert_eq!(
        (curves.times.len(), window_of(&curves, "1986-02-11"), curves.threshold),
        (6317, 0, Some(0.629))
    );
    assert_day(&session, &curves, "1987-10-16", [4253.0, 2289580.08, 5.030331]);
    assert_day(&session, &curves, "1987-10-19", [41277.0, 170471193.2, 5.743036]);
    assert_eq!(
        largest_shocks(&curves, 5),
        ["1987-10-19", "2010-05-10", "2008-10-13", "2001-09-17", "1989-10-13"]
    );
}

#[test]
fn planted_crises_top_the_simulated_shocks() {
    let (_, curves) = first_curves(simulate(1), &Settings::default());
    let planted = planted_crises(1).iter().map(|crisis| crisis.from.to_string()).collect_vec();
    assert_eq!(largest_shocks(&curves, planted.len()).into_iter().sorted().collect_vec(), planted);
    assert_ne!(planted_crises(1), planted_crises(2));
}

#[test]
#[ignore = "needs ../shared/data"]
fn real_prices_with_gaps_give_finite_curves() {
    let path = common::outside_data("prices/us_with_gaps_2000_2003.csv.gz");
    let found = curves(&prices(&path), &[]);
    for curve in [&found.edges, &found.von_neumann, &found.shocks, &found.entropies[0].1] {
        assert!(curve.len() > 900 && curve.iter().all(|value| value.is_some_and(f64::is_finite)));
    }
}

#[test]
#[ignore = "needs ../shared/data"]
fn march_2020_stands_out() {
    let path = common::outside_data("formats/yfinance_multi_ticker.csv");
    let found = curves(&prices(&path), &[]);
    let peak = found.times[highest(&found.entropies[0].1, 28, 1)[0]].date().unwrap();
    assert_eq!((peak.year(), peak.month()), (2020, 3));
}

/// 300 days of the simulated market's 347 stocks, with the first planted crisis on day 200.
fn around_a_crisis() -> PriceTable {
    let market = simulate(1);
    let first = market.dates.binary_search(&planted_crises(1)[0].from).unwrap() - 200;
    table(300, 347, |day, stock| market.prices.row(first + day)[stock])
}

#[test]
fn a_crisis_among_347_simulated_stocks_has_the_naive_values() {
    let market = around_a_crisis();
    let (session, curves) = first_curves(market.clone(), &Settings::default());
    for day in [199, 200] {
        let window = table(29, 347, |row, stock| market.prices.row(day - 28 + row)[stock]);
        let graph =
            plain::network(vec![0; 347], &plain::weights(&window, 28, true)[0], curves.threshold.unwrap());
        let rooted: usize = graph.nodes().map(|node| plain::triangles(&graph, node)).sum();
        let expected =
            [graph.edge_count() as f64, plain::triangle_entropy(rooted as f64), plain::von_neumann(&graph)];
        assert_day(&session, &curves, &market.dates[day].to_string(), expected);
    }
    assert_eq!(largest_shocks(&curves, 1), [market.dates[200].to_string()]);
}

#[test]
fn listings_delistings_and_missing_days_give_finite_curves() {
    let full = random_table(8, 150, 30, 0.005);
    let is_listed = |day: usize, stock: usize| (3 * stock..100 + 3 * stock).contains(&(day + 15));
    let patchy = table(
        150,
        30,
        |day, stock| if is_listed(day, stock) { full.prices.row(day)[stock] } else { f64::NAN },
    );
    let found = curves(&patchy, &[]);
    for curve in [&found.edges, &found.von_neumann, &found.shocks, &found.entropies[0].1] {
        assert!(curve.len() == 122 && curve.iter().all(|value| value.is_some_and(f64::is_finite)));
    }
}

#[test]
fn the_triangle_entropy_peaks_while_a_crisis_is_in_the_window() {
    let (_, curves) = first_curves(around_a_crisis(), &Settings::default());
    let last_day = highest(&curves.entropies[0].1, 28, 1)[0] + 28;
    assert!((200..228).contains(&last_day), "{last_day}");
}
