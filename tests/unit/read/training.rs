//! New graphs are read as the training set was.

use lsek::read::{TrainingFormat, read_beside};

use super::{cases::case, fixtures::*, *};

fn beside(new: Vec<File>, training: &Dataset, changes: &[(&str, &str)]) -> Dataset {
    match read_beside(new, &common::read_options(changes), &TrainingFormat::of(training)).unwrap() {
        Data::Graphs(set) => set,
        Data::Prices(_) => panic!("read as prices"),
    }
}

#[test]
fn a_class_comes_only_from_the_training_sets_column() {
    assert_eq!(beside(case("rows/new-with-flags.csv"), &common::mutag(), &[]).classes, []);
    let training = open("t.csv", SMILES_TABLE);
    let new =
        |text| beside(files(&[("n.csv", text)]), &training, &[("name-column", "name"), ("density", "0.5")]);
    assert_eq!(new("smiles,class\nCCO,a\nCCN,b\n").classes, []);
    assert_eq!(classes(&new("smiles,class,ACTIVE\nCCO,a,1\nCCN,b,0\n")), ["1", "0"]);
    assert_eq!(classes(&beside(files(&TU), &common::mutag(), &[])), ["1", "-1", "1"]);
}

#[test]
fn a_label_comes_from_the_training_sets_attribute() {
    let new = "graph [ node [ id 1 type \"x\" role \"hub\" ] node [ id 2 type \"x\" role \"R&D\" ] ]";
    assert_eq!(labels(&beside(files(&[("n.gml", new)]), &open("t.gml", GML), &[]), 0), ["hub", "R&D"]);
}

#[test]
fn new_molecules_get_hydrogens_if_the_training_set_has_them() {
    let training = try_files(case("matching/hydrogens/WITHH"), &[]).unwrap();
    let new = beside(case("matching/hydrogens/same.smi"), &training, &[]);
    let molecule = |set: &Dataset, graph| {
        let mut molecule = petgraph::graph::UnGraph::<String, ()>::from_edges(edges(set, graph));
        molecule.node_weights_mut().zip(labels(set, graph)).for_each(|(atom, label)| *atom = label.into());
        molecule
    };
    for graph in 0..4 {
        assert!(petgraph::algo::is_isomorphic_matching(
            &molecule(&training, graph),
            &molecule(&new, graph),
            String::eq,
            <()>::eq
        ));
    }
    let hydrogens = |name, text| {
        let set = beside(files(&[(name, text)]), &training, &[]);
        (0..set.graphs.len())
            .map(|graph| labels(&set, graph).iter().filter(|label| **label == "H").count())
            .collect::<Vec<_>>()
    };
    assert_eq!(
        hydrogens("a.smi", "c1ccccc1\nc1cc[nH]c1\n[H]OC\nC[N+](=O)[O-]\n[NH4+]\nc1ccsc1\n"),
        [6, 5, 4, 3, 4, 4]
    );
    assert_eq!(hydrogens("a.sdf", SDF), [3, 3]);
}

#[test]
fn numbered_labels_of_two_sets_match_only_once_the_user_says_so() {
    let training = try_files(case("matching/codes/ONE"), &[]).unwrap();
    let fitted = lsek::GraphKernel::default().fit(&training).unwrap();
    let apply = |name, changes| fitted.transform(&beside(case(name), &training, changes));
    let asked = apply("matching/codes/TWO", &[]).unwrap_err();
    assert!(matches!(asked, lsek::Error::Undecided { setting, .. } if setting == "label-codes"));
    assert_eq!(apply("matching/codes/TWO", &[("label-codes", "shared")]).unwrap().rows(), 4);
    assert_eq!(apply("matching/codes/ONE", &[]).unwrap().rows(), 4);
    assert_eq!(fitted.transform(&training.subset(&[1, 2])).unwrap().rows(), 2);
}

#[test]
fn new_graphs_are_cut_as_the_training_set_was_unless_the_user_says_otherwise() {
    let sizes =
        |set: Dataset| set.graphs.iter().map(|it| (it.node_count(), it.edge_count())).collect::<Vec<_>>();
    let unsalted = open_with(&[("t.csv", "smiles,class\nCCO,a\nCCN,b\n")], &[("fragments", "largest")]);
    assert_eq!(sizes(beside(files(&[("n.smi", "CCCO.[Na+]\n")]), &unsalted, &[])), [(4, 3)]);

    let weighted = [("w.csv", "from,to,weight\na,b,1\nb,c,2\nc,d,3\n")];
    let strong = open_with(&weighted, &[("min-weight", "3")]);
    assert_eq!(sizes(beside(files(&weighted), &strong, &[])), [(4, 1)]);
    assert_eq!(sizes(beside(files(&weighted), &strong, &[("min-weight", "2")])), [(4, 2)]);

    let around = open_with(&weighted, &[("neighbourhoods", "1")]);
    assert_eq!(sizes(beside(files(&weighted), &around, &[])), [(2, 1), (3, 2), (3, 2), (2, 1)]);
    assert_eq!(sizes(beside(files(&[("n.smi", "CCO\nCC\n")]), &around, &[])), [(3, 2), (2, 1)]);
}

#[test]
fn a_numeric_label_is_left_whole_if_the_training_sets_was() {
    let set = [
        ("T_A.txt", "1,2\n2,1\n"),
        ("T_graph_indicator.txt", "1\n1\n"),
        ("T_node_attributes.txt", "0.5\n2\n"),
    ];
    let training = open_with(&set, &[("label", "attribute 1"), ("label-bins", "0")]);
    assert_eq!(labels(&beside(files(&set), &training, &[]), 0), ["0.5", "2"]);
}
