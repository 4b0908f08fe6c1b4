//! Made-up files in the layouts that well-known collections and tools give.

use itertools::Itertools;

use super::*;

const PATH: &str = "1 2\n2 3\n3 4\n";

#[test]
fn a_node_table_of_features_gives_its_column_of_words_as_the_label() {
    let content = "1\t0\t1\tGenetic\n2\t1\t0\tNeural\n3\t0\t0\tGenetic\n4\t1\t1\tNeural\n";
    let set = open_with(&[("cora.cites", PATH), ("cora_nodes.content", content)], &[]);
    assert_eq!(labels(&set, 0), ["Genetic", "Neural", "Genetic", "Neural"]);
}

#[test]
fn a_konect_folder_opens_and_names_its_other_files() {
    let edges = format!("% sym unweighted\n{PATH}");
    let folder = [("out.x", &*edges), ("meta.x", "name: X\ncode: XX\n"), ("ent.x.person.name", "Ann\nBob\n")];
    let set = open_with(&folder, &[]);
    assert_eq!((set.graphs.len(), set.graphs[0].edge_count()), (1, 3));
    assert_eq!(note(&set, "not used"), Some("meta.x; ent.x.person.name"));
}

#[test]
fn a_table_of_participants_names_files_by_their_first_part() {
    let table = "participant_id\tgroup\nsub-02\till\nsub-01\twell\n";
    let folder = [("sub-01_net.txt", PATH), ("sub-02_net.txt", PATH), ("participants.tsv", table)];
    assert_eq!(classes(&open_with(&folder, &[])), ["well", "ill"]);
}

#[test]
fn complete_graphs_never_pass_in_silence() {
    let pairs = || (1..=4).array_combinations().map(|[a, b]: [u32; 2]| (a, b));
    let rows: String = pairs().map(|(a, b)| format!("{a},{b},0.{a}{b}\n")).collect();
    assert!(
        warning(&open("a.csv", &format!("from,to,r\n{rows}")), "every pair of nodes is linked").is_some()
    );
    let links =
        pairs().map(|(a, b)| format!(r#"{{"source":{a},"target":{b},"correlation":0.{a}{b}}}"#)).join(",");
    assert_eq!(question(&[("a.json", &format!(r#"{{"links":[{links}]}}"#))]).0, "density");
}

#[test]
fn an_unused_column_is_a_warning_if_it_may_tell_repeated_edges_apart() {
    let ignored = |rows| {
        let set = open("a.csv", &format!("subject,source,target\ns1,a,b\ns1,b,c\n{rows}"));
        warning(&set, "edge attributes ignored").map(String::from)
    };
    assert_eq!((ignored("s2,a,b\n").as_deref(), ignored("s2,c,d\n")), (Some("subject"), None));
}

#[test]
fn a_cell_that_lists_nodes_is_pointed_out() {
    let set = open("a.csv", "source,target\na,\"b, c\"\nb,\"Lee, Ann\"\n");
    assert_eq!(warning(&set, "cells that may list several nodes, each taken as one"), Some("b, c"));
}

#[test]
fn markdown_tables_and_lists_with_colons_have_no_extra_nodes() {
    let table = open("a.txt", "| source | target |\n|---|:--|\n| a | b |\n| b | c |\n");
    assert_eq!(table.records[0].node_names, ["a", "b", "c"]);
    let lists = open_with(&[("a.txt", "1: 2 3\n2: 1\n3: 1\n")], &[("columns", "source,neighbours")]);
    assert_eq!(lists.records[0].node_names, ["1", "2", "3"]);
}

#[test]
fn dates_beside_words_are_no_prices_and_a_matrix_is_offered_only_if_it_fits() {
    let sales = "date,customer,product\n2020-01-02,ann,tea\n2020-01-03,bob,tea\n2020-01-03,ann,jam\n";
    assert_eq!(question(&[("a.csv", sales)]).1[0], "time,source,target");
    let (_, options) = question(&[("a.csv", "compound,cas,active\naspirin,50-78-2,1\nethanol,64-17-5,0\n")]);
    assert!(!options.contains(&"matrix".into()), "{options:?}");
}

#[test]
fn gspan_and_multiline_lists_are_refused_by_name() {
    assert_fault(&[("a.txt", "t # 0\nv 0 1\nv 1 2\ne 0 1 1\n")], "a.txt", "gSpan");
    assert_fault(&[("a.adjlist", "0 1\n1 {}\n1 0\n")], "a.adjlist", "multiline");
}

#[test]
fn names_and_weights_that_may_be_mistyped_are_pointed_out() {
    const SIMILAR: &str = "kept apart from names that differ only in case or punctuation";
    assert_eq!(warning(&open("a.csv", "source,target\nAnn,Bob\nＡｎｎ,Cy\n"), SIMILAR), Some("Ａｎｎ"));
    assert_eq!(warning(&open("a.csv", "smiles,class\nCCO,ill\nCCN,Ill\nCCS,ill.\n"), SIMILAR), Some("ill."));
    let teams = [("a.txt", PATH), ("nodes.csv", "id,team\n1,red\n2,red\n3,red.\n4,blue\n")];
    assert_eq!(warning(&open_with(&teams, &[]), SIMILAR), Some("red."));
    let weights = open("a.csv", "source;target;weight\na;b;0,125\nb;c;1,200\nc;d;2,5\n");
    assert_eq!(warning(&weights, "commas taken as decimal marks"), Some("1,200"));
}

#[test]
fn a_molecule_of_an_sdf_takes_its_smiles_from_a_field() {
    let sdf = "methane\n\n\n  1  0  0  0  0  0  0  0  0  0999 V2000\n    0.0000    0.0000    0.0000 C   0  0\nM  END\n\
               > <SMILES>\nC\n\n$$$$\n";
    assert_eq!(open("a.sdf", sdf).records[0].smiles.as_deref(), Some("C"));
}

#[test]
fn repeated_molecules_are_not_offered_as_their_own_class() {
    assert_eq!(open("a.smi", "CCO\nCCN\nCCO\nCCN\n").classes, []);
}
