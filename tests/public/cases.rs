//! The inputs in `tests/cases` whose right result is what a command prints.

use itertools::Itertools;

use crate::graph_commands::{lsek, number, rows, said};

const MUTAG: &str = "www/samples/MUTAG.zip";

fn case(path: &str) -> String {
    format!("tests/cases/{path}")
}

fn column(table: &[Vec<String>], name: &str) -> Vec<String> {
    let index = table[0].iter().position(|heading| heading == name).expect(name);
    table[1..].iter().map(|row| row[index].clone()).collect()
}

#[test]
fn molecules_equal_their_copies_in_a_training_set_with_hydrogens() {
    let [new, training] = ["same.smi", "WITHH"].map(|name| case(&format!("matching/hydrogens/{name}")));
    let gram = rows(&["gram", &new, "--against", &training]);
    assert_eq!(gram.iter().enumerate().map(|(graph, row)| number(&row[graph])).collect_vec(), [1.0; 4]);
}

#[test]
fn numbered_labels_stop_a_prediction_until_they_are_declared_shared() {
    let [new, training] = ["TWO", "ONE"].map(|name| case(&format!("matching/codes/{name}")));
    let predict = ["predict", &new, "--against", &training];
    assert_eq!(lsek(&predict).status.code(), Some(1));
    assert!(said(&predict).contains("--label-codes shared"));
    assert_eq!(rows(&[&predict[..], &["--label-codes", "shared"]].concat()).len(), 5);
}

#[test]
fn a_graph_with_no_class_has_a_libsvm_label_of_its_own() {
    let args = ["gram", &case("matching/blank-class.csv"), "--format", "libsvm"];
    let labels = rows(&args).iter().map(|row| row[0].split(' ').next().unwrap().to_owned()).join(" ");
    assert_eq!(labels, "0 1 -1 0 1");
    assert!(said(&args).contains("written with the label -1"));
}

#[test]
fn classes_that_spell_one_number_have_libsvm_labels_of_their_own() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("set.csv");
    std::fs::write(&path, "smiles,class\nCCO,1\nCCN,01\nCCC,2\n").unwrap();
    let lines = rows(&["gram", path.to_str().unwrap(), "--format", "libsvm"]);
    assert_eq!(lines.iter().map(|row| row[0].split(' ').next()).unique().count(), 3);
}

#[test]
fn each_prediction_has_its_rows_number_and_name() {
    for name in ["bad", "blank"] {
        let table = rows(&["predict", &case(&format!("rows/new-with-{name}-rows.csv")), "--against", MUTAG]);
        assert_eq!(column(&table, "graph").join(" "), "1 2 4 5 7 8 9 10");
        assert_eq!(column(&table, "name")[4], "dopamine");
        assert_eq!(column(&table, "smiles")[4], "NCCc1ccc(O)c(O)c1");
    }
}

#[test]
fn crsps_marks_and_splits_make_no_gaps_or_crashes() {
    let edges = |name: &str| column(&rows(&["market", &case(name), "--edge-rule", "fixed"]), "edges");
    let bid_ask = edges("prices/crsp-bid-ask.csv");
    assert!(bid_ask.len() >= 17 && !bid_ask.contains(&String::new()), "{bid_ask:?}");
    assert_eq!(edges("prices/crsp-split.csv").iter().unique().collect_vec(), ["0"]);
}
