//! Signals, strides and spanning trees.

use itertools::Itertools;
use lsek::{
    read::Data,
    timeline::{CorrelationWindow, Cutoff, PriceHistory, PriceTable, WindowSpec},
};

use super::{common, curves, random_table, read_text, try_curves};

/// Four channels round `level`, of which the first three move together.
fn signals(heading: &str, time: fn(usize) -> String, level: f64) -> String {
    let row = |row: usize| {
        let wave = (row as f64 * 0.7).sin();
        let values =
            [wave, 0.5 * wave, -wave, (row as f64 * 2.9).cos()].map(|value| format!("{:.4}", level + value));
        format!("{}{}", time(row), values.join(","))
    };
    format!("{heading}Fz,Cz,Pz,Oz\n{}", (0..90).map(row).join("\n"))
}

fn table(text: &str, changes: &[(&str, &str)]) -> PriceTable {
    let Data::Prices(table) = read_text("eeg.csv", text, changes).unwrap() else { panic!("it holds graphs") };
    table
}

const FIXED: &[(&str, &str)] = &[("edge-rule", "fixed"), ("threshold", "0.99")];
const MINUTES: fn(usize) -> String = |row| format!("2024-03-01 {:02}:{:02},", 9 + row / 60, row % 60);

#[test]
fn signals_are_correlated_as_they_stand_whatever_their_times() {
    for (text, first) in [
        (signals("time,", |row| format!("{},", row as f64 / 250.0), 0.0), "0.112"),
        (signals("when,", MINUTES, 0.0), "2024-03-01T09:28:00"),
        (signals("timestamp,", |row| format!("{},", 1_709_283_600 + 60 * row), 0.0), "2024-03-01T09:28:00"),
        (signals("", |_| String::new(), 0.0), "29"),
    ] {
        let found = curves(&table(&text, &[]), FIXED);
        assert_eq!((found.times[0].to_string(), found.edges), (first.into(), vec![Some(3.0); 62]));
    }
}

#[test]
fn the_times_never_become_a_channel() {
    let text = signals("time,", |row| format!("{},", row as f64 / 250.0), 0.0);
    let last =
        text.lines().filter_map(|line| line.split_once(',')).map(|(time, rest)| format!("{rest},{time}"));
    let with_text = text.lines().map(|line| format!("{line},ok")).join("\n");
    let with_units = text.replacen('\n', "\ns,uV,uV,uV,uV\n", 1);
    for variant in [last.format("\n").to_string(), with_text, with_units, text.replace("time", "Zeit")] {
        let found = table(&variant, &[]);
        assert_eq!(
            (found.tickers.join(" "), found.times[2].to_string()),
            ("Fz Cz Pz Oz".into(), "0.008".into())
        );
    }
    for (good, bad) in [("\n0.008,", "\n,"), ("\n0.008,", "\n0.008,about ")] {
        let refusal = read_text("eeg.csv", &text.replace(good, bad), &[]).unwrap_err().to_string();
        assert!(refusal.starts_with("eeg.csv, line 4"), "{refusal}");
    }
}

#[test]
fn positive_numbers_with_dates_may_be_intraday_prices() {
    let text = signals("time,", MINUTES, 50.0);
    assert!(read_text("eeg.csv", &text, &[]).unwrap_err().to_string().contains("signals"));
    let prices = table(&text, &[("table-holds", "prices")]);
    assert_eq!((prices.holds_signals, curves(&prices, FIXED).times.len()), (false, 62));
    let repeated = text.replace("09:59", "09:58");
    assert!(
        read_text("eeg.csv", &repeated, &[])
            .unwrap_err()
            .to_string()
            .contains("line 61: line 60 has the same time")
    );
}

#[test]
fn a_stride_keeps_every_so_many_windows() {
    let table = random_table(3, 150, 9, 0.002);
    let rule = [("edge-rule", "window"), ("share", "0.3"), ("window", "10")];
    let all = curves(&table, &rule);
    for stride in [3, 25, 500] {
        let some = curves(&table, &[&rule[..], &[("stride", &stride.to_string())]].concat());
        assert!(some.times.iter().eq(all.times.iter().step_by(stride)));
        assert!(some.von_neumann.iter().eq(all.von_neumann.iter().step_by(stride)));
    }
    let long = super::table(30_100, 3, |day, stock| 1.0 + (day * (stock + 1) % 7) as f64);
    assert!(try_curves(&long, &[]).unwrap_err().to_string().contains("A stride of 2 would do"));
}

#[test]
fn the_tree_is_the_one_that_kruskals_algorithm_finds() {
    let table = random_table(4, 60, 14, 0.004);
    let spec = WindowSpec::new(&common::settings(&[]).network, &table);
    let slice = PriceHistory::new(&table).slice(spec, 0..32);
    CorrelationWindow::map(&slice, spec, |window| {
        let pairs = (0..14).array_combinations().filter_map(|[a, b]| Some((window.correlation(a, b)?, a, b)));
        let mut parts = (0..14).collect_vec();
        let joins = |&(_, a, b): &(f64, usize, usize)| {
            let (from, to) = (parts[a], parts[b]);
            parts.iter_mut().filter(|part| **part == from).for_each(|part| *part = to);
            from != to
        };
        let tree =
            pairs.sorted_by(|a, b| b.0.total_cmp(&a.0)).filter(joins).map(|(_, a, b)| (a as u32, b as u32));
        assert!(window.adjacency(Cutoff::Tree).graph(vec![0; 14]).edges().eq(tree.sorted()));
    })
    .for_each(drop);
}
