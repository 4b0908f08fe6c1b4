//! The conventions of French's library and of CRSP, and the warnings about prices.

use super::{layouts::CLEAN, *};
use crate::tests::read::cases::case;

fn open(path: &str, settings: &[(&str, &str)]) -> PriceTable {
    read_files(&case(&format!("prices/{path}")), settings).unwrap()
}

fn warning<'a>(table: &'a PriceTable, item: &str) -> Option<&'a str> {
    table.notes.iter().find(|note| note.item == item && note.warning).map(|note| note.value.as_str())
}

/// The largest change of any price from one row to the next, as a share of it.
fn largest_step(table: &PriceTable) -> f64 {
    let (prices, stocks) = (table.prices.values(), table.tickers.len());
    assert!(prices.iter().all(|&price| price > 0.0));
    prices.iter().zip(&prices[stocks..]).map(|(a, b)| (b / a - 1.0).abs()).fold(0.0, f64::max)
}

const PERCENT: (&str, &str) = ("table-holds", "percent-returns");

#[test]
fn frenchs_code_for_a_missing_return_is_a_gap() {
    assert_eq!(
        plain(&open("french-missing-code.csv", &[PERCENT])),
        plain(&open("french-blanks.csv", &[PERCENT]))
    );
}

#[test]
fn of_frenchs_several_tables_the_first_is_read_unless_another_is_chosen() {
    let first = open("french-several-tables.csv", &[PERCENT]);
    assert_eq!(plain(&first), plain(&open("french-monthly.csv", &[PERCENT])));
    assert_eq!(
        warning(&first, "tables left out"),
        Some("Weighted alike -- Monthly; Weighted by size -- Annual")
    );
    let second = open("french-several-tables.csv", &[PERCENT, ("sheet", "Weighted alike -- Monthly")]);
    assert_eq!((second.dates.len(), second.prices.row(1)[0]), (11, 1.0 - 0.0291));
}

#[test]
fn crsps_returns_outrank_its_prices_whose_sign_is_only_a_mark() {
    let split = open("crsp-split.csv", &[]);
    assert!(note(&split, "price column") == "RET" && largest_step(&split) < 0.1);
    for settings in [&[][..], &[("price-column", "PRC")]] {
        assert!(largest_step(&open("crsp-bid-ask.csv", settings)) < 0.1);
    }
}

#[test]
fn crsp_names_a_stock_by_its_permno_and_has_codes_for_gaps() {
    let text = "PERMNO,date,TICKER,RET\n1,20200102,OLD,C\n1,20200103,NEW,1\n1,20200106,,-66\n\
                2,20200102,AA,B\n2,20200103,AA,0.5\n3,20200103,AA,-0.5\n";
    assert_reads(text, "date,NEW,AA 2,AA 3\n2020-01-02,1,1,1\n2020-01-03,2,1.5,0.5\n2020-01-06,,,\n");
}

#[test]
fn a_point_that_groups_thousands_is_told_from_the_other_columns_or_asked_about() {
    let table = open("thousands-point", &[]);
    assert_eq!(
        (2..8).map(|day| table.prices.row(day)[0]).collect_vec(),
        [997.0, 988.0, 1003.0, 1021.0, 1009.0, 995.0]
    );
    assert_eq!(question(read("date,AA\n2024-01-12,988\n2024-01-16,1.003\n", &[])).0, "decimal-mark");
}

#[test]
fn a_hundredfold_price_is_pointed_out() {
    let table = open("hundredfold.csv", &[]);
    assert_eq!(
        warning(&table, "prices that may be in the wrong unit"),
        Some("AA on 2023-01-12 (99 times the one before)")
    );
}

#[test]
fn a_sheet_of_holdings_gives_only_its_sectors() {
    let holdings =
        file("h.csv", "Ticker,Sector,Date,Price,Shares\nAA,Oil,2019-03-04,7.5,10\nBB,Gas,2021-05-06,90,3\n");
    let table = read_files(&[holdings, file("p.csv", CLEAN)], &[]).unwrap();
    assert_eq!((&*plain(&table), table.sectors.join(" ")), (CLEAN, "Oil Gas".into()));
}

#[test]
fn stocks_that_cannot_be_compared_are_pointed_out() {
    let apart = read_files(&[file("p.csv", CLEAN), file("q.csv", "date,CC\n2020-01-02,5\n")], &[]).unwrap();
    assert_eq!(warning(&apart, "stocks that share no date with any other"), Some("CC"));
    let typed = read("date,ticker,close\n2024-01-05,AA,1\n2024-01-08,AA.,1\n", &[]).unwrap();
    assert_eq!(warning(&typed, "kept apart from names that differ only in case or punctuation"), Some("AA."));
    let coins = read("date,AA,BTC,ETH\n2024-01-05,1,2,3\n2024-01-06,,2,3\n2024-01-08,1,2,3\n", &[]).unwrap();
    assert_eq!(warning(&coins, "weekend rows leave gaps in the windows of"), Some("AA"));
}

/// Made-up rows in the layouts of Nasdaq, Investing.com, Stooq and yfinance.
#[test]
fn each_providers_layout_is_read() {
    for (name, text) in [
        ("AA.csv", "Date, Close/Last, Volume, Open\n01/16/2024, $11.00, 5, $9\n01/12/2024, $10.50, 6, $9\n"),
        (
            "AA Historical Data.csv",
            "\"Date\",\"Price\",\"Open\",\"Vol.\",\"Change %\"\n\"Jan 16, 2024\",\"11\",\"9\",\"1.2M\",\"4.8%\"\n\"Jan 12, 2024\",\"10.5\",\"9\",\"-\",\"-1%\"\n",
        ),
        ("aa_us_d.csv", "Data,Otwarcie,Zamkniecie,Wolumen\n2024-01-12,9,10.5,7\n2024-01-16,9,11,7\n"),
        (
            "AA.csv",
            "Date,Open,Close,Dividends\n2024-01-12 00:00:00-05:00,9,10.5,0\n2024-01-16 00:00:00-05:00,9,11,0\n",
        ),
        ("p.txt", "\"AA\"\n\"2024-01-12\" 10.5\n\"2024-01-16\" 11\n"),
        ("p.csv", "# date,AA\n20240112,10.5\n20240116,11\n"),
    ] {
        assert_eq!(
            plain(&read_files(&[file(name, text)], &[]).unwrap()),
            "date,AA\n2024-01-12,10.5\n2024-01-16,11\n",
            "{text}"
        );
    }
}
