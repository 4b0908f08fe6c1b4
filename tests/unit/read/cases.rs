//! The small awkward inputs in `tests/cases`.

use std::path::{Path, PathBuf};

use itertools::Itertools;
use lsek::base::{Note, Preview};

use super::*;

/// The answers that lead to the right result, for the cases that raise a question.
const ANSWERS: [(&str, &str, &str); 9] = [
    ("not-an-edge-list/counts-first.in", "first-row", "counts"),
    ("not-an-edge-list/edge-index.txt", "columns", "edge-per-column"),
    ("not-an-edge-list/adjacency-rows.csv", "columns", "source,neighbours"),
    ("not-an-edge-list/pandas-header.csv", "first-row", "header"),
    ("headers/chembl.csv", "class", "none"),
    ("dropped/two-tabs.xlsx", "sheet", "all"),
    ("dropped/cp1251.csv", "encoding", "windows-1251"),
    ("prices/french-monthly.csv", "table-holds", "percent-returns"),
    ("weights/correlations", "density", "0.3"),
];

fn root() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/cases")
}

/// A case's file, or the files of its folder in the order of the disk.
pub fn case(path: &str) -> Vec<File> {
    match std::fs::read_dir(root().join(path)) {
        Ok(entries) => entries
            .flat_map(|entry| case(&format!("{path}/{}", entry.unwrap().file_name().display())))
            .collect(),
        Err(_) => vec![file(path, std::fs::read(root().join(path)).unwrap())],
    }
}

/// Reads a case, answering its question with one of the options offered. Says whether it asked.
fn answered(path: &str) -> (Data, bool) {
    match read(case(path), &Default::default()) {
        Err(Error::Undecided { setting, options, .. }) => {
            let &(_, expected, answer) = ANSWERS.iter().find(|known| known.0 == path).expect(path);
            assert!(
                setting == expected && options.iter().any(|option| option == answer),
                "{path}: {options:?}"
            );
            (read(case(path), &common::read_options(&[(expected, answer)])).expect(path), true)
        }
        outcome => (outcome.expect(path), false),
    }
}

fn graphs(path: &str) -> Dataset {
    try_files(case(path), &[]).unwrap()
}

#[test]
fn every_case_has_its_expected_counts() {
    let rows = csv::Reader::from_path(root().join("expected.csv"))
        .unwrap()
        .into_records()
        .map(|row| row.unwrap())
        .collect_vec();
    assert_eq!(rows.len(), 37);
    for row in rows {
        let (data, has_asked) = answered(&row[0]);
        assert!(!has_asked || &row[2] == "yes", "{} raised a question", &row[0]);
        let summary = data.summary();
        for (item, value) in row[1].split(' ').map(|pair| pair.split_once('=').unwrap()) {
            assert!(summary.contains(&Note::new(item.replace('_', " "), value)), "{}: {summary:?}", &row[0]);
        }
    }
}

#[test]
fn each_graph_takes_its_own_node_table_whatever_the_folder_is_called() {
    let set = graphs("names/knowledge");
    assert_eq!([labels(&set, 0), labels(&set, 1)], [["X", "X", "Y"], ["Z", "Z", "W"]]);
}

#[test]
fn an_edge_within_a_node_does_not_label_it() {
    assert_eq!(labels(&graphs("specs/nested-edge.gexf"), 0), ["team", "person", "person"]);
}

#[test]
fn a_zip_of_another_method_is_refused_by_its_name() {
    assert!(try_files(case("specs/bzip2.zip"), &[]).unwrap_err().to_string().contains("bzip2 is not read"));
}

#[test]
fn short_lists_are_labels_and_classes() {
    let set = graphs("dropped/one-hot.json");
    assert_eq!((labels(&set, 0), classes(&set)), (vec!["1, 0", "0, 1", "0, 1", "1, 0"], vec!["1"]));
}

#[test]
fn labels_that_differ_only_in_case_are_one() {
    let set = graphs("dropped/label-case");
    assert_eq!(names(&set.labels), ["RED", "blue"]);
    assert_eq!(warning(&set, "labels merged with another spelling"), Some("red"));
}

#[test]
fn a_sheet_of_notes_is_named_as_left_out() {
    assert!(warning(&graphs("dropped/notes-first.xlsx"), "tabs left out").unwrap().ends_with("Read me"));
    let one = try_files(case("dropped/two-tabs.xlsx"), &[("sheet", "Batch 2")]).unwrap();
    assert_eq!(graph_names(&one), ["ethanol", "acetic acid", "butane"]);
    let misspelled = try_files(case("dropped/two-tabs.xlsx"), &[("sheet", "batch 1,batch 3")]);
    assert!(matches!(misspelled, Err(Error::Setting { .. })));
}

#[test]
fn rows_keep_their_numbers_and_names() {
    for path in ["rows/new-with-bad-rows.csv", "rows/new-with-blank-rows.csv"] {
        let set = graphs(path);
        assert_eq!(set.records.iter().map(|record| record.number).collect_vec(), [1, 2, 4, 5, 7, 8, 9, 10]);
        assert_eq!(
            (graph_names(&set)[4], set.records[4].smiles.as_deref()),
            ("dopamine", Some("NCCc1ccc(O)c(O)c1"))
        );
    }
    let set = graphs("rows/new-with-bad-rows.csv");
    assert_eq!(warning(&set, "left out as unreadable"), Some("row 3 (broken); row 6 (blank)"));
}

#[test]
fn correlation_matrices_differ_once_they_are_cut() {
    let (Data::Graphs(set), true) = answered("weights/correlations") else { panic!("nothing was asked") };
    let expected = [[(0, 1), (1, 3), (2, 3)], [(0, 2), (1, 3), (2, 4)], [(0, 3), (2, 3), (2, 4)]];
    assert_eq!([0, 1, 2].map(|graph| edges(&set, graph)), expected);
}

#[test]
fn questions_of_encoding_and_class_show_what_each_answer_would_read() {
    let examples = |files| match read(files, &Default::default()) {
        Err(Error::Undecided { preview: Some(preview), .. }) => *preview,
        other => panic!("no preview: {other:?}"),
    };
    let Preview::Examples(texts) = examples(vec![file("a.csv", b"smiles,class\nCCO,\xe4\xe0\n")]) else {
        panic!()
    };
    assert_eq!(texts[..3], ["\"äà\"", "\"äŕ\"", "\"да\""]);
    let hiv = file("a.csv", "smiles,activity,HIV_active\nCCO,CI,0\nCCN,CM,1\nCCC,CI,0\n");
    assert_eq!(examples(vec![hiv]), Preview::Examples(vec![r#""CI", "CM""#.into(), r#""0", "1""#.into()]));
}
