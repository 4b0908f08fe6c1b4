//! Prices at several times a day, in every layout that daily prices have.

use itertools::{Itertools, iproduct};
use lsek::{
    read::{Data, File, read},
    timeline::PriceTable,
};

use super::{common, curves};

const TICKERS: [&str; 3] = ["AAA", "BBB", "CCC"];
const ROWS: usize = 80;

fn price(row: usize, stock: usize) -> String {
    format!("{:.2}", 50.0 + (row as f64 * (0.7 + stock as f64)).sin())
}

/// The day, hour and minute of a row: 40 minutes on each of two days.
fn when(row: usize) -> (usize, usize, usize) {
    (14 + row / 40, 10, row % 40)
}

fn iso(row: usize) -> String {
    let (day, hour, minute) = when(row);
    format!("2024-03-{day} {hour}:{minute:02}:00")
}

fn try_table(files: Vec<(String, String)>) -> lsek::Result<PriceTable> {
    let files = files.into_iter().map(|(name, text)| File { name, bytes: text.into() }).collect();
    let Data::Prices(table) = read(files, &common::read_options(&[]))? else { panic!("it holds graphs") };
    Ok(table)
}

fn long(header: &str, line: &dyn Fn(usize, usize) -> String) -> Vec<(String, String)> {
    let lines = iproduct!(0..ROWS, 0..3).map(|(row, stock)| line(row, stock)).join("\n");
    vec![("bars.csv".into(), format!("{header}\n{lines}\n"))]
}

fn one_file_each(header: &str, line: &dyn Fn(usize, usize) -> String) -> Vec<(String, String)> {
    let file = |stock: usize| {
        let lines = (0..ROWS).map(|row| line(row, stock)).join("\n");
        (format!("{}.csv", TICKERS[stock]), format!("{header}\n{lines}\n"))
    };
    (0..3).map(file).collect()
}

#[test]
fn every_layout_gives_the_same_table() {
    let unix = |row| 1_710_410_400 + 86_400 * (when(row).0 - 14) + 60 * when(row).2;
    let layouts = [
        long("datetime,ticker,close", &|row, stock| {
            format!("{},{},{}", iso(row), TICKERS[stock], price(row, stock))
        }),
        long("symbol,timestamp,price", &|row, stock| {
            format!("{},{},{}", TICKERS[stock], unix(row), price(row, stock))
        }),
        long("<TICKER>,<PER>,<DATE>,<TIME>,<OPEN>,<CLOSE>", &|row, stock| {
            let (day, hour, minute) = when(row);
            format!("{},1,202403{day},{hour}{minute:02}00,1.5,{}", TICKERS[stock], price(row, stock))
        }),
        one_file_each("Datetime,Open,High,Low,Close,Volume", &|row, stock| {
            format!("{}-04:00,1.5,60.5,1.5,{},100", iso(row), price(row, stock))
        }),
        one_file_each("Date,Time,Open,Close", &|row, stock| {
            let (day, hour, minute) = when(row);
            format!("03/{day}/2024,{hour}:{minute:02},1.5,{}", price(row, stock))
        }),
    ];
    let prices =
        iproduct!(0..ROWS, 0..3).map(|(row, stock)| price(row, stock).parse::<f64>().unwrap()).collect_vec();
    for files in layouts {
        let header = files[0].1.lines().next().unwrap().to_owned();
        let table = try_table(files).unwrap_or_else(|error| panic!("{header}: {error}"));
        assert_eq!(
            (table.tickers.join(" "), table.prices.values()),
            (TICKERS.join(" "), &prices[..]),
            "{header}"
        );
        assert_eq!(table.times[41].to_string(), "2024-03-15T10:01:00", "{header}");
        assert_eq!(curves(&table, &[]).times.len(), ROWS - 28);
    }
}

#[test]
fn daily_and_intraday_files_are_not_mixed_and_a_conflict_names_its_moment() {
    let mut files =
        one_file_each("Datetime,Open,Close", &|row, stock| format!("{},1.5,{}", iso(row), price(row, stock)));
    let daily =
        ("DDD.csv".to_owned(), "Date,Open,Close\n2024-03-14,1.5,2.5\n2024-03-15,1.5,2.6\n".to_owned());
    let refusal = try_table([&files[..], &[daily]].concat()).unwrap_err().to_string();
    assert_eq!(refusal, "AAA.csv: it has several prices a day, and DDD.csv has one: open one kind at a time");
    files[0].1 += &format!("{},1.5,7.25\n", iso(3));
    assert!(try_table(files).unwrap_err().to_string().contains("conflicting prices for 2024-03-14T10:03:00"));
}
