//! `lsek motifs` and `lsek count --per-node`, run on the karate club.

use crate::graph_commands::{lsek, number, rows, said};

const KARATE: &str = "www/samples/karate.graphml";

#[test]
fn it_prints_the_librarys_scores_whatever_the_number_of_threads() {
    let table = rows(&["motifs", KARATE, "--threads", "1"]);
    assert_eq!(table, rows(&["motifs", KARATE, "--threads", "3"]));
    assert_eq!(table.len(), 13);
    assert_eq!(table[0], ["graph", "shape", "count", "mean", "std", "z"]);
    assert_eq!(table[2][..3], ["1", "triangle", "45"]);
    let triangles = lsek::Motifs::default().score(&lsek::read_graphs([KARATE]).unwrap()).unwrap()[0][1];
    assert_eq!(Some(number(&table[2][5])), triangles.z);
    // The degrees alone decide the number of stars.
    assert_eq!(table[10], ["1", "star4", "5082", "5082", "0", ""]);
    for option in ["--seed", "--copies", "--swaps"] {
        assert_ne!(table, rows(&["motifs", KARATE, option, "5"]), "{option}");
    }
    assert!(said(&["motifs", KARATE, "--depth", "1"]).contains("--depth has no effect"));
}

#[test]
fn it_draws_the_profile_of_a_graph_that_exists() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("profile.svg");
    let args = ["motifs", KARATE, "--shapes", "triangle,cycle4", "--figure", path.to_str().unwrap()];
    assert_eq!(rows(&args).len(), 3);
    assert!(std::fs::read_to_string(&path).unwrap().contains("cycle4"));
    assert_eq!(lsek(&[&args[..], &["--graph", "2"]].concat()).status.code(), Some(1));
}

#[test]
fn counts_at_each_node_add_up_to_the_graphs() {
    let table = rows(&["count", KARATE, "--per-node", "--shapes", "triangle"]);
    assert_eq!(table[..2], [["graph", "node", "shape", "count"], ["1", "1", "triangle", "18"]]);
    assert_eq!(table[1..].iter().map(|row| number(&row[3])).sum::<f64>(), 135.0);
}
