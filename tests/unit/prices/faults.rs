use jiff::{ToSpan, civil::date};

use super::{layouts::CLEAN, *};

#[track_caller]
fn assert_refused(files: &[File], start: &str) {
    let message = read_files(files, &[]).map(|table| plain(&table)).unwrap_err().to_string();
    assert!(message.starts_with(start), "{message}");
}

#[test]
fn a_bad_row_is_named_with_its_cause() {
    for (row, cause) in [
        ("2024-01-18,12,closed\n", "BB has \"closed\" on 2024-01-18, which is not a number"),
        ("2024-01-18,12,inf\n", "BB has \"inf\""),
        ("2024-01-18,12,1.2K\n", "BB has \"1.2K\""),
        (
            "2024-01-18,\"12,5\",1\n",
            "AA has \"12,5\" on 2024-01-18, which is not a number with a decimal point",
        ),
        ("2024-01-16,12,\n", "AA has conflicting prices for 2024-01-16: 12 here and 11 on line 3"),
        ("2024-02-30,12,190\n", "\"2024-02-30\" is not a date"),
        (",12,190\n", "this row has no date"),
        ("2024-01-18,12,1,190.5\n", "this row has 4 cells and the header has 3"),
        ("2024-01-18,191\n", "this row has 2 cells and the header has 3: a cell is missing"),
        ("2024-01-18,1", "this row has 2 cells and the header has 3: the file is cut short"),
        ("2024-01-18,12,\"19", "a quotation mark is never closed"),
        ("\0\u{1}", "this is binary data"),
    ] {
        assert_refused(&[file("p.csv", &format!("{CLEAN}\n{row}"))], &format!("p.csv, line 6: {cause}"));
    }
}

#[test]
fn a_bad_file_is_named_with_its_cause() {
    for (text, message) in [
        (" \n,,\n", "p.csv: the file is empty"),
        ("date,AA\n", "p.csv: there are no rows below the header"),
        ("date,AA,BB\n2024-01-12,1,2 Ft\n", "p.csv, line 2: BB has \"2 Ft\""),
        (
            "Date,AA,Date,BB\n2024-01-12,1,2024-01-12,2\n2024-01-16,1,2024-01-17,2\n",
            "p.csv, line 3: the column",
        ),
        ("date,AA\n2024-01-12,\n", "p.csv: there are dates but no prices"),
        ("ticker,sector\nAA,Banks\n", "p.csv: this table describes nodes, graphs or stocks, but holds no"),
        ("date,AA\n2024-13-45,1\n2024-01-16,2\n", "p.csv, line 2: \"2024-13-45\" is not a date"),
        ("date,AA\noops,1\n2024-01-16,2\n", "p.csv, line 2: this row has numbers but no date"),
        ("2024-01-12,1,2\n2024-01-16,1,2\n", "p.csv, line 1: a header row"),
        ("date,AA,\n2024-01-12,1,2\n", "p.csv, line 2: column 3 has numbers but no heading"),
        (",,Open,,Close\nDate,AA,BB,AA,BB\n2024-01-12,1,2,3,4\n", "p.csv, line 3: AA has conflicting prices"),
        ("date,AA,AA\n2024-01-12,1,2\n", "p.csv, line 2: AA has conflicting prices"),
        (
            "date,AA\n13/01/2024,1\n14/01/2024,1\n01/15/2024,1\n",
            "p.csv, line 4: \"01/15/2024\" is not a date when",
        ),
        ("date,ticker,close\n2024-01-12,AA,1\n2024-01-12,,2\n", "p.csv, line 3: this row names no stock"),
        (
            "stock,2024-01-12,2024-01-16,2024-01-17\nAA,1,2,3\nBB,1,2,3\n",
            "p.csv, line 1: the dates run along",
        ),
    ] {
        assert_refused(&[file("p.csv", text)], message);
    }
}

#[test]
fn a_file_that_does_not_belong_is_named() {
    for (text, message) in [
        ("a,b,c\n1,2,3\n", "q.csv: it holds neither"),
        ("ticker,sector\nZZ,Banks\n", "q.csv: none of its tickers"),
        ("ticker,sector\nAA,Banks\nAA,Energy\n", "q.csv, line 3: AA has two sectors"),
        (
            "date,AA\n2024-01-12,9\n",
            "q.csv, line 2: AA has conflicting prices for 2024-01-12: 9 here and 10.5 in p.csv",
        ),
    ] {
        assert_refused(&[file("p.csv", CLEAN), file("q.csv", text)], message);
    }
}

#[test]
fn the_limits_are_enforced() {
    let long = |stocks: usize, days: usize| {
        let dates = date(1900, 1, 1).series(1.day()).take(days).collect_vec();
        let rows = (0..stocks.max(days)).map(|row| format!("{},S{},1\n", dates[row % days], row % stocks));
        [file("p.csv", &format!("date,ticker,close\n{}", rows.format("")))]
    };
    assert_eq!(read_files(&long(2000, 2), &[]).unwrap().tickers.len(), 2000);
    assert_eq!(read_files(&long(2, 30_000), &[]).unwrap().dates.len(), 30_000);
    assert_refused(&long(2001, 2), "p.csv, line 2002: this is past the limit of 2,000 stocks");
    assert_refused(&long(2, 30_001), "p.csv: this is past the limit of 30,000 days");
    assert_refused(&long(2000, 10_001), "p.csv: this is past the limit of 20,000,000 prices");
}
