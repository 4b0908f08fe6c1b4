use itertools::Itertools;
use lsek::read::adds_to;
use rand::{RngExt, seq::SliceRandom};

use super::{fixtures::*, *};

fn changed<'a>(name: &'a str, text: &'a str) -> Vec<(&'a str, &'a str)> {
    TU.into_iter().filter(|(other, _)| *other != name).chain([(name, text)]).collect()
}

#[test]
fn a_set_has_its_graphs_labels_bonds_and_classes() {
    let set = open_with(&TU, &[]);
    assert_eq!((set.name.as_str(), edges(&set, 0)), ("S", PAW.to_vec()));
    assert_eq!(set.labels.iter().map(|label| &label.code).collect_vec(), ["2", "10"]);
    assert_eq!(labels(&set, 0), ["C", "C", "N", "C"]);
    assert_eq!(edge_labels(&set, 0), ["single", "double", "single", "double"]);
    assert_eq!(classes(&set), ["1", "-1", "1"]);
    assert_eq!(set.notes, []);
}

#[test]
fn the_samples_are_named_from_their_readmes() {
    let mutag = common::mutag();
    assert_eq!(names(&mutag.labels), ["C", "N", "O", "F", "I", "Cl", "Br"]);
    assert_eq!(classes(&mutag).into_iter().counts(), [("mutagenic", 125), ("not mutagenic", 63)].into());
    let summary = Data::Graphs(mutag).summary();
    assert!(summary.iter().any(|note| (&*note.item, &*note.value) == ("mean edges", "19.79")));
    let signs = common::dataset(&common::sample("Cuneiform.zip"));
    assert_eq!((signs.labels.len(), signs.classes.len()), (12, 30));
    assert_eq!((&*signs.labels[4].code, &*signs.labels[4].name), ("1, 1", "tailVertex, Winkelhaken"));
    assert_eq!(signs.classes[10].name, "za");
}

#[test]
fn only_the_edges_and_the_indicator_are_needed() {
    let set = open_with(&TU[..2], &[]);
    assert_eq!((set.graphs.len(), set.labels.len(), set.classes.len()), (3, 1, 0));
    assert_fault(&TU[1..], "S_A.txt", "missing");
    assert_eq!(open("group_A.txt", SNAP).graphs.len(), 1);
    assert_fault(&TU[..1], "S_graph_indicator.txt", "missing");
}

#[test]
fn the_indicator_decides_the_nodes() {
    let set = open_with(&[("S_A.txt", "1, 2\n"), ("S_graph_indicator.txt", "1\n1\n1\n3\n")], &[]);
    assert_eq!(set.graphs.iter().map(|graph| graph.node_count()).collect_vec(), [3, 0, 1]);
}

#[test]
fn repeats_and_loops_are_counted_but_ways_back_are_not() {
    let set =
        open_with(&[("S_A.txt", "1,2\n2,1\n1,2\n3,3\n3,2\n"), ("S_graph_indicator.txt", "1\n1\n1\n")], &[]);
    assert_eq!(edges(&set, 0), [(0, 1), (1, 2)]);
    assert_eq!((note(&set, "repeated edges merged"), note(&set, "loops dropped")), (Some("1"), Some("1")));
}

#[test]
fn faults_name_their_file_and_line() {
    assert_fault(&changed("S_A.txt", "1, 2\n\n4, 5\n8, 9\n"), "S_A.txt, line 3", "joins two graphs");
    assert_fault(&changed("S_A.txt", "1, 2\n9, 10\n"), "S_A.txt, line 2", "no node 10");
    assert_fault(&changed("S_A.txt", "0, 1\n"), "S_A.txt, line 1", "no node 0");
    assert_fault(&changed("S_A.txt", "1, 2\n2\n"), "S_A.txt, line 2", "expected two node ids");
    assert_fault(&changed("S_graph_labels.txt", "1\n1\n"), "S_graph_labels.txt, line 2", "has 3 graphs");
    assert_fault(&changed("S_graph_indicator.txt", "1\n4000000000\n"), "S_graph_indicator.txt", "limit");
    assert_fault(&[("S_A.txt", "1,2\n2,1\n5,6\n6,5\n6,7\n"), TU[1]], "S_A.txt, line 5", "cut short");
}

#[test]
fn ids_that_restart_are_refused_whichever_graph_is_largest() {
    let edges = ("S_A.txt", "1,2\n2,3\n1,2\n");
    assert_fault(&[edges, ("S_graph_indicator.txt", "1\n1\n1\n2\n2\n")], "S_A.txt, line 3", "restart");
    assert_fault(&[edges, ("S_graph_indicator.txt", "1\n1\n2\n2\n2\n")], "S_A.txt, line 2", "restart");
}

#[test]
fn any_order_and_spelling_of_rows_gives_the_same_graphs() {
    let mut rng = common::rng(1);
    let graphs = (0..150).map(|_| common::random_graph(&mut rng, 80, 0.03, 1)).collect_vec();
    let indicator = (1..=150).flat_map(|graph| [graph; 80]).join("\n");
    let ids = |(graph, first): (&lsek::graph::Graph, u32)| {
        graph.edges().map(|(a, b)| (a + first, b + first)).collect_vec()
    };
    let mut rows = graphs.iter().zip((1..).step_by(80)).flat_map(ids).collect_vec();
    rows.shuffle(&mut rng);
    let spell = |(a, b): (u32, u32)| match rng.random_range(0..5) {
        0 => format!("{a}, {b}\n"),
        1 => format!("{b},{a}\r\n"),
        2 => format!("{a:07}\t{b:09}\n\n"),
        3 => format!("  {a}.0; {b} \r"),
        _ => format!("{:e} {b}\n", f64::from(a)),
    };
    let text: String = rows.into_iter().map(spell).collect();
    assert_eq!(open_with(&[("S_A.txt", &text), ("S_graph_indicator.txt", &indicator)], &[]).graphs, graphs);
}

#[test]
fn of_several_sets_one_must_be_chosen() {
    let both = [&TU[..], &[("T_A.txt", "1, 2\n"), ("T_graph_indicator.txt", "1\n1\n")]].concat();
    assert_eq!(question(&both), ("tu-set".into(), vec!["S".into(), "T".into()]));
    assert_eq!(open_with(&both, &[("tu-set", "T")]).graphs.len(), 1);
}

#[test]
fn a_missing_file_can_be_added_later() {
    assert!(adds_to(&files(&TU[..1]), &files(&TU[1..2])));
    assert!(adds_to(&files(&TU[..2]), &files(&TU[2..])));
    assert!(!adds_to(&files(&TU), &files(&TU)));
    assert!(!adds_to(&files(&TU), &files(&[("T_graph_labels.txt", "1\n")])));
    assert!(!adds_to(&files(&TU), &files(&[("paw.gml", GML)])));
}
