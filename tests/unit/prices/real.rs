//! Files as their providers export them.

use lsek::{
    read::{Data, read as read_any},
    settings::ReadOptions,
};

use super::*;

fn open(names: &[&str]) -> PriceTable {
    let files = names.iter().map(|name| common::file(&common::outside_data(name))).collect();
    match read_any(files, &ReadOptions::default()).unwrap() {
        Data::Prices(table) => table,
        Data::Graphs(_) => panic!("{names:?} were read as graphs"),
    }
}

#[test]
#[ignore = "needs ../shared/data"]
fn every_export_opens_with_its_counts() {
    for (name, ticker, stocks, prices, column, spacing) in [
        ("yahoo/DOW", "DOW", 1, 439, "Adj Close", "days"),
        ("yahoo/UBER", "UBER", 1, 403, "Adj Close", "days"),
        ("yahoo/ZM", "ZM", 1, 418, "Adj Close", "days"),
        ("yfinance_multi_ticker", "AAPL", 7, 7 * 400, "Close", "days"),
        ("yfinance_timezone_AAPL", "AAPL", 1, 76, "Close", "days"),
        ("yfinance_timezone_GOOG", "GOOG", 1, 76, "Close", "days"),
        ("nasdaq_AAPL_HistoricalQuotes", "AAPL", 1, 20, "Close/Last", "days"),
        ("investing_SP500", "SP500", 1, 2517, "Price", "days"),
        ("stooq_aapl_us_d", "AAPL", 1, 500, "Close", "days"),
        ("stooq_polish_ko_us_d", "KO", 1, 504, "Zamkniecie", "days"),
        ("long_vega_stocks", "MSFT", 5, 560, "price", "months"),
        ("long_daily_prices", "AAPL", 7, 1750, "adj_close", "days"),
    ] {
        let table = open(&[&format!("formats/{name}.csv")]);
        let present = table.prices.values().iter().filter(|price| **price > 0.0).count();
        assert_eq!((&*table.tickers[0], table.tickers.len(), present), (ticker, stocks, prices), "{name}");
        assert_eq!([note(&table, "price column"), note(&table, "rows are")], [column, spacing], "{name}");
    }
}

#[test]
#[ignore = "needs ../shared/data"]
fn one_file_a_ticker_joins_on_dates() {
    let table = open(&["formats/yahoo/DOW.csv", "formats/yahoo/UBER.csv", "formats/yahoo/ZM.csv"]);
    assert_eq!((table.tickers.join(" "), table.dates.len()), ("DOW UBER ZM".into(), 439));
    assert_eq!(note(&table, "missing prices"), (3 * 439 - 439 - 403 - 418).to_string());
}

#[test]
#[ignore = "needs ../shared/data"]
fn the_large_tables_open_with_their_counts() {
    let full = open(&["prices/nyse347_1986_2011.csv.gz"]);
    let items = ["stocks", "dates", "first date", "last date", "missing prices"];
    assert_eq!(items.map(|item| note(&full, item)), ["347", "6345", "1986-01-02", "2011-02-28", "0"]);
    let gaps = open(&["prices/us_with_gaps_2000_2003.csv.gz"]);
    let is_complete = |&stock: &usize| (0..1004).all(|day| gaps.prices.row(day)[stock] > 0.0);
    assert_eq!(
        (gaps.tickers.len(), gaps.dates.len(), (0..150).filter(is_complete).count()),
        (150, 1004, 100)
    );
}
