use approx::assert_relative_eq;
use jiff::{ToSpan, civil::date};
use rand::RngExt;

use super::*;

/// Forty days of three stocks' price ratios.
fn ratios() -> Vec<[f64; 3]> {
    let mut rng = common::rng(1);
    (0..40).map(|_| [(); 3].map(|()| rng.random_range(0.96..1.04))).collect()
}

fn written(spell: impl Fn(f64) -> String) -> String {
    let days = date(2024, 1, 2).series(1.day()).zip(ratios());
    format!(
        "date,A,B,C\n{}",
        days.map(|(day, row)| format!("{day},{}\n", row.map(&spell).join(","))).join("")
    )
}

#[track_caller]
fn assert_compounded(table: &PriceTable) {
    assert_eq!((table.dates.len(), table.dates[0]), (41, date(2024, 1, 1)));
    for (day, row) in ratios().iter().enumerate() {
        for (stock, ratio) in row.iter().enumerate() {
            let read = table.prices.row(day + 1)[stock] / table.prices.row(day)[stock];
            assert_relative_eq!(read, ratio, max_relative = 1e-12);
        }
    }
}

#[test]
fn every_kind_of_return_is_asked_about_and_then_compounded() {
    let check = |kind, value: fn(f64) -> f64| {
        let text = written(|ratio| value(ratio).to_string());
        let (setting, options) = question(read(&text, &[]));
        assert!(options.iter().any(|option| option == kind));
        assert_compounded(&read(&text, &[(&setting, kind)]).unwrap());
    };
    check("returns", |ratio| ratio - 1.0);
    check("percent-returns", |ratio| 100.0 * (ratio - 1.0));
    check("log-returns", f64::ln);
    check("percent-log-returns", |ratio| 100.0 * ratio.ln());
    check("ratios", |ratio| ratio);
}

#[test]
fn returns_that_say_what_they_are_need_no_question() {
    assert_compounded(&read(&written(|ratio| format!("{}%", 100.0 * (ratio - 1.0))), &[]).unwrap());
    let headed =
        written(|ratio| ratio.ln().to_string()).replace("A,B,C", "A_log_return,B_log_return,C_log_return");
    assert_compounded(&read(&headed, &[]).unwrap());
}

#[test]
fn gaps_among_returns_stay_gaps() {
    // B starts late, C lacks two returns as a missing price leaves them, D lacks one, and the 5th and 6th are holidays.
    let text = "date,A,B,C,D,E\n2024-01-01,,,,,\n2024-01-02,1,,1,1,1\n2024-01-03,1,,,,1\n2024-01-04,1,1,,1,1\n\
                2024-01-05,,,,,\n2024-01-06,,,,,\n2024-01-07,-0.5,1,1,1,1\n";
    let prices = "date,A,B,C,D,E\n2024-01-01,1,,1,1,1\n2024-01-02,2,,2,2,2\n2024-01-03,4,1,,2,4\n2024-01-04,8,2,2,4,8\n\
                  2024-01-05,,,,,\n2024-01-06,,,,,\n2024-01-07,4,4,4,8,16\n";
    let table = read(text, &[("table-holds", "returns")]).unwrap();
    assert_eq!((&*plain(&table), &table.restarts[..]), (prices, &[(2, 3)][..]));
}

#[test]
fn a_loss_of_more_than_everything_is_refused() {
    let error = read("date,A\n2024-01-02,0.5\n2024-01-03,-2.5\n", &[("table-holds", "returns")]).unwrap_err();
    assert_eq!(error.to_string(), "p.csv, line 3: read as returns, A has no possible price on 2024-01-03");
}

#[test]
fn returns_among_files_of_prices_are_not_read_as_prices() {
    let files = [file("p.csv", layouts::CLEAN), file("r.csv", &written(|ratio| (ratio - 1.0).to_string()))];
    let message = read_files(&files, &[]).unwrap_err().to_string();
    assert!(message.starts_with("r.csv: ") && message.contains("p.csv"), "{message}");
}

#[test]
fn prices_that_start_at_one_or_dip_below_zero_are_prices() {
    let sample = common::file(&common::sample("nyse23.csv"));
    let start = String::from_utf8(sample.bytes).unwrap().lines().take(30).join("\n");
    assert_eq!(note(&read(&start, &[]).unwrap(), "table holds"), "prices");
    let oil = "date,Oil\n2020-04-17,18.27\n2020-04-20,-37.63\n2020-04-21,10.01\n";
    assert_reads(oil, oil);
}
