//! `lsek classify`, `ablate` and `predict`, run on MUTAG.

use std::process::{Command, Output};

use crate::sample;

fn lsek(command: &str, options: &[&str]) -> Output {
    Command::new(env!("CARGO_BIN_EXE_lsek"))
        .arg(command)
        .arg(sample("MUTAG.zip"))
        .args(options)
        .output()
        .unwrap()
}

fn lines(command: &str, options: &[&str]) -> Vec<String> {
    let output = lsek(command, options);
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8(output.stdout).unwrap().lines().map(String::from).collect()
}

#[test]
fn classify_keeps_the_order_of_methods_and_ignores_the_number_of_threads() {
    let table = lines("classify", &["--method", "wl,lsek", "--threads", "1"]);
    assert_eq!(table[0], "method,accuracy,std_error");
    assert!(table.len() == 3 && table[1].starts_with("wl,") && table[2].starts_with("lsek,"));
    assert_eq!(table, lines("classify", &["--method", "wl,lsek", "--threads", "3"]));
}

#[test]
fn saved_folds_give_the_same_verdicts_again() {
    let folder = tempfile::tempdir().unwrap();
    let [folds, first, second] =
        ["f.csv", "1.csv", "2.csv"].map(|name| folder.path().join(name).display().to_string());
    lines(
        "classify",
        &["--method", "wl", "--repeats", "2", "--save-folds", &folds, "--save-verdicts", &first],
    );
    lines("classify", &["--method", "wl", "--folds", &folds, "--save-verdicts", &second]);
    let [first, second] = [first, second].map(|path| std::fs::read_to_string(path).unwrap());
    assert_eq!(first.lines().count(), 1 + 2 * 188);
    assert_eq!(first, second);
}

#[test]
fn ablate_gives_the_majority_rate_for_a_shape_that_never_occurs() {
    let table = lines("ablate", &["--shapes", "triangle,cycle6", "--protocol", "best"]);
    assert_eq!(table[0], "shape,only,without");
    assert!(table[1].starts_with("triangle,66.49,8") && table[2].ends_with(",66.49"), "{table:?}");
}

#[test]
fn predict_gives_a_row_for_each_new_graph() {
    let table = lines("predict", &["--against", &sample("MUTAG.zip").display().to_string()]);
    assert_eq!(
        (table[0].as_str(), table.len()),
        ("graph,class,decision,probability,similarity,unlike,name,nearest", 189)
    );
    for row in &table[1..] {
        let cells: Vec<f64> = row.split(',').take(3).map(|cell| cell.parse().unwrap()).collect();
        assert_eq!(cells[1], cells[2].signum());
    }
}

#[test]
fn bad_usage_exits_2_and_bad_input_1() {
    assert_eq!(lsek("classify", &["--method", "lsek,gnn"]).status.code(), Some(2));
    assert_eq!(lsek("classify", &["--folds", "f.csv", "--repeats", "2"]).status.code(), Some(2));
    assert_eq!(lsek("classify", &["--folds", "absent.csv"]).status.code(), Some(1));
    assert_eq!(lsek("predict", &[]).status.code(), Some(1));
}
