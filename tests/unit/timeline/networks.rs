use approx::{assert_abs_diff_eq, assert_relative_eq};
use itertools::Itertools;
use lsek::{
    settings::Series,
    timeline::{
        CorrelationWindow, Curves, PriceHistory, PriceTable, ThresholdRange, WindowSpec, highest, peaks,
        shocks,
    },
};

use super::{curves, plain, random_table};

fn assert_plain(
    table: &PriceTable,
    found: &Curves,
    windows: &[plain::Weights],
    threshold: impl Fn(usize) -> f64,
) {
    assert_eq!(found.times.len(), windows.len());
    for (window, weights) in windows.iter().enumerate() {
        let values = [&found.edges, &found.entropies[0].1, &found.von_neumann].map(|curve| curve[window]);
        if weights.is_empty() {
            assert_eq!(values, [None; 3]);
            continue;
        }
        let graph = plain::network(vec![0; table.tickers.len()], weights, threshold(window));
        let rooted: usize = graph.nodes().map(|node| plain::triangles(&graph, node)).sum();
        assert_eq!(values[0], Some(graph.edge_count() as f64), "window {window}");
        assert_relative_eq!(values[1].unwrap(), plain::triangle_entropy(rooted as f64), max_relative = 1e-12);
        assert_abs_diff_eq!(values[2].unwrap(), plain::von_neumann(&graph), epsilon = 1e-5);
    }
}

#[test]
fn every_rule_agrees_with_plain_code() {
    let cases = [
        (3, 28, 5, 0.002),
        (9, 5, 30, 0.03),
        (31, 28, 7, 0.004),
        (64, 11, 5, 0.0),
        (67, 60, 100, 0.001),
        (130, 28, 1, 0.002),
    ];
    for (seed, (stocks, window, percent, missing)) in (0..).zip(cases) {
        let table = random_table(seed, window + 25, stocks, missing);
        for series in ["returns", "prices"] {
            let weights = plain::weights(&table, window, series == "returns");
            let (window, share) = (window.to_string(), (percent as f64 / 100.0).to_string());
            let by = |rule| {
                curves(
                    &table,
                    &[("window", &window), ("share", &share), ("series", series), ("edge-rule", rule)],
                )
            };

            let (pooled, threshold) =
                (by("pooled"), (plain::quantile(&weights, percent) * 1000.0).floor() / 1000.0);
            assert_eq!(pooled.threshold, Some(threshold));
            assert_plain(&table, &pooled, &weights, |_| threshold);
            assert_plain(&table, &by("window"), &weights, |window| {
                plain::quantile([&weights[window]], percent)
            });
            assert_plain(&table, &by("fixed"), &weights, |_| 0.7);
        }
    }
}

#[test]
fn a_threshold_a_hair_from_a_weight_falls_on_the_right_side() {
    let table = random_table(7, 29, 40, 0.0);
    let weights = plain::weights(&table, 28, true).remove(0).into_iter().map(|pair| pair.1);
    for (above, weight) in weights.sorted_by(|a, b| b.total_cmp(a)).enumerate().step_by(13) {
        let edges =
            |at: f64| curves(&table, &[("edge-rule", "fixed"), ("threshold", &at.to_string())]).edges[0];
        assert_eq!([edges(weight + 1e-11), edges(weight)], [Some(above as f64), Some(above as f64 + 1.0)]);
    }
}

#[test]
fn a_bad_first_guess_still_ends_at_the_pooled_threshold() {
    let table = random_table(3, 60, 20, 0.0);
    let expected = (plain::quantile(&plain::weights(&table, 28, true), 5) * 1000.0).floor() / 1000.0;
    let spec = WindowSpec { returns: 28, series: Series::Returns, stride: 1 };
    let slice = PriceHistory::new(&table).slice(spec, 0..32);
    for mut candidates in [ThresholdRange { low: 0, high: 3 }, ThresholdRange { low: 990, high: 1000 }] {
        let threshold = loop {
            let windows =
                CorrelationWindow::map(&slice, spec, |window| candidates.sizes(window)).collect_vec();
            match candidates.select(&windows, 0.05) {
                Ok((threshold, _)) => break threshold,
                Err(next) => candidates = next,
            }
        };
        assert_eq!(threshold, expected);
    }
}

#[test]
fn a_window_does_not_depend_on_the_days_before_it() {
    let whole = random_table(5, 120, 70, 0.001);
    let later = super::table(83, 70, |day, stock| whole.prices.row(day + 37)[stock]);
    let [whole, later] = [whole, later].map(|table| curves(&table, &[("edge-rule", "window")]));
    assert_eq!(whole.von_neumann[37..], later.von_neumann);
    assert_eq!(whole.entropies[0].1[37..], later.entropies[0].1);
}

#[test]
fn a_curve_is_summed_over_labels() {
    let mut table = random_table(11, 40, 24, 0.0);
    table.sectors = (0..24).map(|stock| ["", "Banks", "Oil", "Rail"][stock % 4].into()).collect();
    let sector = |_, stock: usize| stock as u32 % 4;
    let fell = |window: usize, stock: usize| {
        u32::from(table.prices.row(window + 28)[stock] <= table.prices.row(window)[stock])
    };
    let sector: &dyn Fn(usize, usize) -> u32 = &sector;
    let labelings = [("auto", sector), ("direction", &fell), ("none", &|_, _| 0)];
    for (choice, label) in labelings {
        let found = curves(&table, &[("edge-rule", "fixed"), ("threshold", "0.4"), ("stock-label", choice)]);
        for (window, weights) in plain::weights(&table, 28, true).iter().enumerate() {
            let graph = plain::network((0..24).map(|stock| label(window, stock)).collect(), weights, 0.4);
            let mut rooted = [0.0; 4];
            graph.nodes().for_each(|node| {
                rooted[graph.labels()[node as usize] as usize] += plain::triangles(&graph, node) as f64
            });
            let expected: f64 = rooted.map(plain::triangle_entropy).iter().sum();
            assert!(expected > 0.0);
            assert_relative_eq!(found.entropies[0].1[window].unwrap(), expected, max_relative = 1e-12);
        }
    }
}

#[test]
fn shocks_follow_their_formula_and_skip_gaps() {
    // With this entropy a window's S is 3 a triangle, and F for 10 stocks is 3.6.
    let found = shocks(&[Some(1), Some(3), None, Some(2), Some(0)], 10, |n| n);
    let expected = [Some(0.0), Some(6.0 / (3.0 + 3.0 + 3.6)), None, None, Some(-6.0 / (6.0 + 6.0 + 3.6))];
    for (found, expected) in found.into_iter().zip_eq(expected) {
        assert_abs_diff_eq!(found.unwrap_or(99.0), expected.unwrap_or(99.0), epsilon = 1e-12);
    }
}

#[test]
fn the_highest_values_are_positive_and_a_window_apart() {
    let values = [Some(5.0), Some(9.0), Some(8.0), None, Some(2.0), Some(1.0), Some(0.0), Some(-3.0)];
    assert_eq!(highest(&values, 3, 10), [1, 4]);
    assert_eq!(highest(&values, 1, 2), [1, 2]);
}

#[test]
fn a_slope_is_no_peak() {
    let values = [9.0, 8.0, 7.0, 6.0, 5.0, 1.0, 1.0, 3.0, 2.0].map(Some);
    assert_eq!(highest(&peaks(&values, 2), 2, 10), [0, 7]);
}
