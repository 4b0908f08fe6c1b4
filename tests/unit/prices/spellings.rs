use super::*;

fn dated(dates: &[&str]) -> String {
    format!("Date\tAA\n{}", dates.iter().map(|date| format!("{date}\t1\n")).join(""))
}

#[test]
fn any_usual_spelling_of_a_date_is_read() {
    let spellings = "2024-03-25|2024/3/25|2024.03.25|20240325|25.03.2024|3/25/2024|03/25/24|25-Mar-2024|25MAR2024|\
        Mar 25 2024|March 25th, 2024|Monday, 25 March 2024|2024年3月25日|2024-03-25T23:30:00-05:00|\
        2024-03-25 00:00:00+09:00|3/25/2024 4:00 PM|45376|45376.7|1711373400|1711373400000";
    for spelling in spellings.split('|') {
        assert_reads(&dated(&[spelling]), "date,AA\n2024-03-25,1\n");
    }
    for month in ["2024-03", "Mar 2024", "03/2024", "202403"] {
        assert_reads(&dated(&[month]), "date,AA\n2024-03-01,1\n");
    }
}

#[test]
fn day_and_month_are_settled_by_the_whole_column() {
    assert_reads(&dated(&["01/02/2024", "13/02/2024"]), "date,AA\n2024-02-01,1\n2024-02-13,1\n");
    assert_reads(&dated(&["01/02/2024", "01/13/2024"]), "date,AA\n2024-01-02,1\n2024-01-13,1\n");
    assert_reads(&dated(&["01/02/24", "13/02/24"]), "date,AA\n2024-02-01,1\n2024-02-13,1\n");
    assert_reads(&dated(&["1-Feb-24", "2-Feb-24"]), "date,AA\n2024-02-01,1\n2024-02-02,1\n");
    assert_reads(&dated(&["01/01/2023", "01/01/2024"]), "date,AA\n2023-01-01,1\n2024-01-01,1\n");
}

#[test]
fn an_open_order_is_asked_about() {
    let text = dated(&["01/02/2024", "02/02/2024"]);
    assert_eq!(
        question(read(&text, &[])),
        ("date-order".into(), vec!["day-first".into(), "month-first".into()])
    );
    let first = |text, order| read(text, &[("date-order", order)]).unwrap().dates[0].to_string();
    assert_eq!([first(&text, "day-first"), first(&text, "month-first")], ["2024-02-01", "2024-01-02"]);
    let short = dated(&["24-02-13", "24-02-14"]);
    assert_eq!(question(read(&short, &[])).1, ["day-first", "year-first"]);
    assert_eq!(first(&short, "year-first"), "2024-02-13");
}

#[test]
fn two_digit_years_may_start_before_1950() {
    let table = read(&dated(&["12/31/48", "12/31/49", "12/31/50"]), &[]).unwrap();
    assert_eq!(table.dates.iter().map(|date| date.year()).collect_vec(), [1948, 1949, 1950]);
    let table = read(&dated(&["1950-12-31", "2049-12-31", "2050-12-31"]), &[]).unwrap();
    assert_eq!(table.dates.iter().map(|date| date.year()).collect_vec(), [1950, 2049, 2050]);
}

#[test]
fn any_usual_spelling_of_a_price_is_read() {
    let spellings = "1234.5|1,234.50|$1,234.5|$ 1234.5|1.234,50|1 234,5 €|1\u{a0}234,5 zł|1'234.50|USD 1234.5|+1234,5|1.2345E3";
    for spelling in spellings.split('|') {
        assert_reads(&format!("date\tAA\n2024-01-12\t{spelling}\n"), "date,AA\n2024-01-12,1234.5\n");
    }
}

#[test]
fn an_open_decimal_mark_is_asked_about() {
    let text = "date;AA\n2024-01-12;1,234\n2024-01-16;987\n";
    assert_eq!(question(read(text, &[])).0, "decimal-mark");
    assert_eq!(read(text, &[("decimal-mark", "point")]).unwrap().prices.values(), [1234.0, 987.0]);
    assert_eq!(read(text, &[("decimal-mark", "comma")]).unwrap().prices.values(), [1.234, 987.0]);
    assert_eq!(read(&text.replace("987", "0,987"), &[]).unwrap().prices.values(), [1.234, 0.987]);
    assert_reads("date,AA\n2024-01-12,1.234\n", "date,AA\n2024-01-12,1.234\n");
}
