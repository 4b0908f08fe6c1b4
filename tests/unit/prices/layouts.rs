use super::*;

pub const CLEAN: &str = "date,AA,BB\n2024-01-12,10.5,200\n2024-01-16,11,\n2024-01-17,11.25,190.5\n";

/// Each of these holds the prices of [`CLEAN`].
pub const SAME: &[&str] = &[
    CLEAN,
    // Titles, empty rows, newest first, CR LF and a remark at the foot.
    "\u{feff}My prices, daily\r\nExported,2024-02-01\r\n\r\nDate,AA,BB\r\n2024-01-17,11.25,190.5\r\n,,\r\n\
     2024-01-16,11,#N/A\r\n2024-01-12,10.5,200\r\n\r\nSource: a bank\r\nMean,10.9,195\r\n",
    "Datum;AA;BB\n12.01.2024;10,50 €;200\n16.01.2024;11;NA\n17.01.2024;11,25;190,5\n",
    "sep=\t\n\tAA\tBB\t\nJan 12, 2024\t$10.50\t200\t\nJan 16, 2024\t$11\tnull\t\nJan 17, 2024\t11.25\t190.5\t\n",
    // The row numbers of pandas and the row names of R.
    ",Date,AA,BB\n0,2024-01-12,10.5,200\n1,2024-01-16,11,\n2,2024-01-17,11.25,190.5\n",
    "AA,BB\n2024-01-12,10.5,200\n2024-01-16,11,NA\n2024-01-17,11.25,190.5\n",
    "AA,BB,Date\n10.5,200,2024-01-12\n11,,2024-01-16\n11.25,190.5,2024-01-17\n",
    // A row of units, a column of text, a blank stock and a row without its last blank.
    "Date,Weekday,AA,BB,CC\n,,USD,USD,USD\n2024-01-12,Fri,10.5,200\n2024-01-16,Tue,11\n2024-01-17,Wed,11.25,190.5\n",
    // Two exports end to end, whose rows overlap and fill each other's blanks.
    "date,AA,BB\n2024-01-12,10.5,\n2024-01-16,11,\ndate,AA,BB\n2024-01-12,,200\n2024-01-16,11,\n2024-01-17,11.25,190.5",
    "symbol,date,price\nAA,2024-01-12,10.5\nAA,2024-01-16,11\nAA,2024-01-17,11.25\nBB,2024-01-12,200\nBB,2024-01-17,190.5\n",
    "<TICKER>,<PER>,<DATE>,<TIME>,<OPEN>,<CLOSE>\nAA,D,20240112,000000,1,10.5\nBB,D,20240112,000000,1,200\n\
     AA,D,20240116,000000,1,11\naa,D,20240117,000000,1,11.25\nBB,D,20240117,000000,1,190.5\n",
    // yfinance by field, by ticker, with its index reset, and with an adjusted close for one stock only.
    "Price,Adj Close,Adj Close,Close,Close\nTicker,AA,BB,AA,BB\nDate,,,,\n\
     2024-01-12,10.5,200,1,2\n2024-01-16,11,,1,\n2024-01-17,11.25,190.5,1,2\n",
    "Ticker,AA,AA,BB,BB\nPrice,Open,Close,Open,Close\nDate,,,,\n\
     2024-01-12,1,10.5,2,200\n2024-01-16,1,11,,\n2024-01-17,1,11.25,2,190.5\n",
    "Date,Close,,Volume,\n,AA,BB,AA,BB\n2024-01-12,10.5,200,1,2\n2024-01-16,11,,1,\n2024-01-17,11.25,190.5,1,2\n",
    "Price,Adj Close,Close,Close\nTicker,BB,AA,BB\nDate,,,\n2024-01-12,7,10.5,200\n2024-01-16,,11,\n2024-01-17,7,11.25,190.5\n",
    "Index,AA.Close,AA.Adjusted,BB.Close,BB.Adjusted\n2024-01-12,1,10.5,2,200\n2024-01-16,1,11,,\n2024-01-17,1,11.25,2,190.5\n",
    "Date,Adj Close_AA,Adj Close_BB,Low_AA,Low_BB\n2024-01-12,10.5,200,1,2\n2024-01-16,11,,1,\n2024-01-17,11.25,190.5,1,2\n",
];

const YAHOO: &str = "Date,Open,High,Low,Close,Adj Close,Volume\n2024-01-12,1,2,3,4,5,6\n";

#[test]
fn every_layout_gives_the_same_table() {
    SAME.iter().for_each(|text| assert_reads(text, CLEAN));
}

#[test]
fn tickers_that_look_like_something_else_stay_tickers() {
    for header in ["LOW,OPEN,AA", "NA,DAY,NAME", "7203,6758,9984", "RET,BB,CC", "BRK.B,BRK-A,^GSPC"] {
        let text = format!("date,{header}\n2024-01-12,1.5,40000,3\n2024-01-16,1.5,40001,3\n");
        assert_reads(&text, &text);
    }
}

#[test]
fn a_second_header_row_is_a_ticker_or_units() {
    for (row, ticker) in [(",AA,AA", "AA"), (",USD,USD", "p"), ("-,-,-", "p"), (",$,shares", "p")] {
        assert_reads(
            &format!("Date,Close,Volume\n{row}\n2024-01-12,1.5,7\n"),
            &format!("date,{ticker}\n2024-01-12,1.5\n"),
        );
    }
}

#[test]
fn a_failed_download_is_left_out_and_named() {
    let files = [
        file("AA.csv", YAHOO),
        file("BB.csv", "Date,Close\n"),
        file("CC.csv", "Date,Close\n2024-01-12,null\n"),
    ];
    let table = read_files(&files, &[]).unwrap();
    assert_eq!(table.tickers, ["AA"]);
    assert_eq!(
        [note(&table, "files with no rows left out"), note(&table, "blank stocks left out")],
        ["BB.csv", "CC"]
    );
}

#[test]
fn a_blank_stock_is_left_out_and_named() {
    let table = read("date,AA,BB,CC\n2024-01-12,1,,0\n2024-01-16,,NA,3\n", &[]).unwrap();
    assert_eq!(plain(&table), "date,AA,CC\n2024-01-12,1,0\n2024-01-16,,3\n");
    assert_eq!(note(&table, "blank stocks left out"), "BB");
    assert_eq!(note(&table, "missing prices"), "1");
}

#[test]
fn the_adjusted_close_is_preferred_and_can_be_overruled() {
    let table = read(YAHOO, &[]).unwrap();
    assert_eq!((table.prices.values(), &*note(&table, "price column")), (&[5.0][..], "Adj Close"));
    assert_eq!(read(YAHOO, &[("price-column", "open")]).unwrap().prices.values(), [1.0]);
    assert_eq!(question(read(YAHOO, &[("price-column", "mid")])).1.len(), 6);
    let unclear = "date,ticker,bid,ask\n2024-01-12,AA,1,2\n";
    assert_eq!(question(read(unclear, &[])), ("price-column".into(), vec!["bid".into(), "ask".into()]));
}

#[test]
fn every_guess_is_a_value_that_its_setting_takes() {
    let files = [file("a, b.csv", "Date;Open;Close\n13.01.2024;1,5;2,5\n")];
    let table = read_files(&files, &[]).unwrap();
    let settings = table.guesses.iter().map(|guess| (&*guess.setting, &*guess.value)).collect_vec();
    assert_eq!(settings.len(), 5);
    assert_eq!(plain(&read_files(&files, &settings).unwrap()), plain(&table));
}

#[test]
fn tickers_come_from_file_names_and_can_be_edited() {
    let names =
        ["x/BRK.B.csv", "MSFT_history.csv", "ko_us_d.csv", "S&P 500 Historical Data (1).csv", "data.csv"];
    let files = names.map(|name| file(name, YAHOO));
    assert_eq!(read_files(&files, &[]).unwrap().tickers, ["BRK.B", "MSFT", "KO", "S&P 500", "data"]);
    let edited = read_files(&files, &[("tickers", "data.csv=IBM, BRK.B.csv=Berkshire")]).unwrap();
    assert_eq!(edited.tickers, ["Berkshire", "MSFT", "KO", "S&P 500", "IBM"]);
    for wrong in ["IBM", "data.csv=IBM,typo.csv=GE"] {
        assert!(matches!(read_files(&files, &[("tickers", wrong)]), Err(Error::Setting { .. })));
    }
}

#[test]
fn a_clash_of_file_names_is_asked_about() {
    let files = [file("a/AA.csv", YAHOO), file("b/AA.csv", &YAHOO.replace("-12", "-16"))];
    let (setting, options) = question(read_files(&files, &[]));
    let answer = |option: &str| plain(&read_files(&files, &[(&setting, option)]).unwrap());
    assert_eq!(answer(&options[0]), "date,AA 1,AA 2\n2024-01-12,5,\n2024-01-16,,5\n");
    assert_eq!(answer(&options[1]), "date,AA\n2024-01-12,5\n2024-01-16,5\n");
}

#[test]
fn sectors_come_from_a_second_table_or_a_column() {
    for sectors in [
        "ticker,sector\nbb,Energy\nZZ,Banks\n",
        "BB;Energy\n",
        "Members\nSymbol,Security,GICS Sector,Date added\nAA,A Inc.,,1999-01-04\nBB,B Inc.,Energy,2001-03-05\n",
    ] {
        let table = read_files(&[file("s.csv", sectors), file("p.csv", CLEAN)], &[]).unwrap();
        assert_eq!(table.sectors, ["", "Energy"]);
        assert_eq!(note(&table, "stocks with no sector"), "AA");
    }
    let long = "date,ticker,sector,close\n2024-01-12,AA,Banks,1\n2024-01-12,BB,banks,2\n";
    assert_eq!(read(long, &[]).unwrap().sectors, ["Banks", "Banks"]);
    assert!(read(CLEAN, &[]).unwrap().sectors.is_empty());
}

#[test]
fn the_summary_says_what_a_row_is() {
    for (second, spacing) in [("01-08", "days"), ("01-12", "weeks"), ("02-05", "months")] {
        let table = read(&format!("date,AA\n2024-01-05,1\n2024-{second},2\n"), &[]).unwrap();
        assert_eq!(note(&table, "rows are"), spacing);
    }
}

#[test]
fn tables_of_graphs_are_not_taken_for_prices() {
    for text in [
        "1, 2\n2, 1999\n3, 2001\n",
        "1 2 2001\n2 3 2002\n",
        "Source,Target,Date\na,b,2024-01-12\n",
        "1,2,2024-01-12\n2,3,2024-01-13\n",
        "u,v,timestamp\n1,2,1700000000\n",
        "date,smiles,value\n2024-01-12,CCO,1.5\n",
    ] {
        assert!(!matches!(read(text, &[]), Ok(_) | Err(Error::Input { .. })), "{text}");
    }
}

#[test]
fn tickers_that_are_smiles_are_not_taken_for_molecules() {
    assert_reads(
        "symbol,date,close\nCSCO,2024-01-12,50.5\nCSCO,2024-01-16,51\n",
        "date,CSCO\n2024-01-12,50.5\n2024-01-16,51\n",
    );
}

#[test]
fn a_ticker_is_the_same_in_either_unicode_form() {
    let (apart, whole) = ("Nestle\u{301}", "Nestl\u{e9}");
    let files =
        [file(&format!("{apart}.csv"), YAHOO), file("s.csv", &format!("ticker,sector\n{whole},Food\n"))];
    let table = read_files(&files, &[]).unwrap();
    assert_eq!((&*table.tickers[0], &*table.sectors[0]), (whole, "Food"));
    for name in [apart, whole] {
        assert_eq!(
            read_files(&files[..1], &[("tickers", &format!("{name}.csv=NESN"))]).unwrap().tickers,
            ["NESN"]
        );
    }
    assert_reads(
        &format!("date,ticker,close\n2024-01-12,{apart},1\n2024-01-16,{whole},2\n"),
        &format!("date,{whole}\n2024-01-12,1\n2024-01-16,2\n"),
    );
}
