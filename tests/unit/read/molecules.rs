use itertools::Itertools;

use super::{fixtures::*, *};

#[test]
fn a_faulty_row_is_listed_and_the_others_keep_their_numbers_names_and_classes() {
    let set = open("a.csv", SMILES_TABLE);
    assert_eq!(set.records.iter().map(|record| record.number).collect_vec(), [1, 3, 4]);
    assert_eq!(
        (graph_names(&set), classes(&set)),
        (vec!["ethanol", "pyridine", "salt"], vec!["0", "1", "0"])
    );
    assert_eq!(
        set.columns.iter().find(|column| column.name == "logP").unwrap().values,
        ["-0.31", "0.65", "-3.7"]
    );
    let reason = note(&set, "unreadable molecule 2 (ring)").unwrap();
    assert!(reason.starts_with("a.csv, line 3: ") && reason.contains("ring closure"), "{reason}");
    assert_fault(&[("a.smi", "C(C\nC1C\n")], "a.smi, line 1", "is not SMILES");
}

#[test]
fn lists_come_in_many_spellings() {
    let spellings = [
        ("a.smi", "CCO ethyl alcohol\nC=CC=C 1,3-butadiene\n"),
        ("a.txt", "CCO\tethyl alcohol\r\n\r\nC=CC=C\t1,3-butadiene"),
        ("a.csv", "ethyl alcohol,CCO\n\"1,3-butadiene\",C=CC=C\n"),
        ("a.csv", "My SMILES\n\nCompound;Canonical_SMILES\nethyl alcohol;CCO\n1,3-butadiene;C=CC=C\n"),
        ("a.csv", "structure,title\nCCO,ethyl alcohol\nC=CC=C,\"1,3-butadiene\"\n"),
        ("a.smi", "# two\nSMILES Name\n[H]OCC ethyl alcohol\nC=CC=C 1,3-butadiene\n"),
    ];
    for (name, text) in spellings {
        let set = open(name, text);
        assert_eq!(graph_names(&set), ["ethyl alcohol", "1,3-butadiene"], "{text}");
        assert_eq!(
            (set.graphs[0].node_count(), edge_labels(&set, 1)),
            (3, vec!["double", "single", "double"])
        );
    }
    assert_eq!(classes(&open("a.smi", "CCO one 1\nCCN two 0\nCCC three 1\n")), ["1", "0", "1"]);
    assert_eq!(labels(&open("pasted.smi", "C"), 0), ["C"]);
}

#[test]
fn the_empty_lines_of_a_double_spaced_table_are_no_rows() {
    let set = open("a.csv", "smiles,class\r\n\nCCO,0\r\n\nCCN,1\r\n\nCCC,1\r\n\n");
    assert_eq!(set.records.iter().map(|record| record.number).collect_vec(), [1, 2, 3]);
}

#[test]
fn labels_and_bonds_are_named_as_in_mutag() {
    let (set, mutag) = (open("a.smi", "N#CC1=CC(Br)=C(Cl)C=C1[N+](=O)[O-]\n"), common::mutag());
    assert!(names(&set.labels).iter().all(|name| names(&mutag.labels).contains(name)));
    assert_eq!(names(&set.edge_labels), names(&mutag.edge_labels).into_iter().sorted().collect_vec());
}

#[test]
fn aromatic_rings_look_alike_however_they_are_written() {
    let set = open("a.smi", "c1cc[nH]c1\nC1=CNC=C1\nC1=CCC=C1\nc1ccc2c(c1)Cc1ccccc12\n");
    assert_eq!(edge_labels(&set, 3).into_iter().counts(), [("aromatic", 12), ("single", 3)].into());
    assert_eq!((edge_labels(&set, 0), edge_labels(&set, 1)), (vec!["aromatic"; 5], vec!["aromatic"; 5]));
    assert!(!edge_labels(&set, 2).contains(&"aromatic"));
}

#[test]
fn salts_are_kept_unless_only_the_largest_fragment_is_wanted() {
    let whole = open("a.csv", SMILES_TABLE);
    assert_eq!((labels(&whole, 2)[0], note(&whole, "graphs in several fragments")), ("Na", Some("1")));
    let cut = open_with(&[("a.csv", SMILES_TABLE)], &[("fragments", "largest")]);
    assert_eq!((labels(&cut, 2), names(&cut.labels)), (vec!["C", "C", "O", "O"], vec!["C", "N", "O"]));
    assert_eq!(edge_labels(&cut, 2), ["single", "double", "single"]);
}

#[test]
fn both_versions_of_the_molfile_agree_with_smiles() {
    let (set, smiles) = (open("a.sdf", SDF), open("a.smi", "CC(=O)[O-]"));
    for graph in 0..2 {
        assert_eq!(
            (&set.graphs[graph], edge_labels(&set, graph)),
            (&smiles.graphs[0], edge_labels(&smiles, 0))
        );
    }
    assert_eq!((graph_names(&set), classes(&set)), (vec!["acetate", "again"], vec!["old", "new"]));
}

#[test]
fn a_faulty_record_is_listed_and_a_cut_file_refused() {
    let set = open("a.sdf", &SDF.replace("  3  5  1  0", "  3  9  1  0"));
    assert_eq!(note(&set, "unreadable molecule 1 (acetate)"), Some("a.sdf, line 13: there is no atom 9"));
    assert_eq!((set.records[0].number, classes(&set)), (2, vec!["new"]));
    assert_fault(&[("a.sdf", &SDF[..SDF.find("M  V30 END ATOM").unwrap()])], "a.sdf, line 32", "cut short");
}

#[test]
fn an_impossible_molecule_is_read_with_a_warning() {
    let set = open("a.smi", "c1ccccc1\nc1cccc1\nC1C\nC(C)(C)(C)(C)C\nc1cc[nH]c1\nO=c1cccc[nH]1\nC#N\n");
    assert_eq!(set.graphs.len(), 6);
    assert_eq!(
        warning(&set, "impossible aromatic rings or carbons, read as written"),
        Some("molecule 2; molecule 4")
    );
}
