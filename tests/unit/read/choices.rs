use itertools::Itertools;
use lsek::graph::Graph;

use super::{fixtures::*, *};

/// The attribute taken as the label of four nodes that have these.
fn label_among(attributes: &[(&str, [&str; 4])]) -> String {
    let node = |node: usize| {
        attributes.iter().map(|(name, values)| format!("{name} \"{}\"", values[node])).join(" ")
    };
    let nodes = (0..4).map(|id| format!("node [ id {id} {} ]", node(id))).join(" ");
    note(&open("a.gml", &format!("graph [ {nodes} ]")), "labels from").unwrap().into()
}

#[test]
fn names_measurements_and_drawing_are_not_labels() {
    let (name, pairs) = (("label", ["a", "b", "c", "d"]), ["1", "1", "2", "2"]);
    assert_eq!(label_among(&[name, ("score", ["0.5", "0.5", "1", "1"]), ("size", pairs)]), "none");
    assert_eq!(label_among(&[name, ("floor", pairs), ("team", ["x", "y", "y", "y"])]), "team");
    assert_eq!(label_among(&[("team", ["x", "y", "y", "y"]), ("label", pairs)]), "label");
    assert_eq!(label_among(&[("element", ["C", "N", "O", "S"]), ("type", pairs)]), "element");
}

#[test]
fn the_label_can_be_any_attribute_the_degree_or_none() {
    for texts in [&[("a.gml", GML)][..], &TU] {
        assert_eq!(labels(&open_with(texts, &[("label", "Degree")]), 0), ["2", "2", "3", "1"]);
        assert_eq!(labels(&open_with(texts, &[("label", "none")]), 0), ["0"; 4]);
    }
    assert_eq!(labels(&open_with(&[("a.gml", GML)], &[("label", "label")]), 0), ["a", "b", "c", "d"]);
    let error = try_files(files(&[("a.gml", GML)]), &[("label", "colour")]).unwrap_err();
    assert_eq!(error.to_string(), "label cannot be \"colour\": it must be one of label; role; degree; none");
}

#[test]
fn every_option_of_every_guess_can_be_chosen() {
    let inputs = [
        &TU[..],
        &[("a.csv", SMILES_TABLE)],
        &[("a.sdf", SDF)],
        &[("a.txt", "a b\nb c\n")],
        &[("a.gexf", GEXF)],
        &[("a.csv", EDGE_TABLE)],
    ];
    for texts in inputs {
        for guess in open_with(texts, &[]).guesses {
            for option in &guess.options {
                let again = open_with(texts, &[(&guess.setting, option)]).guesses;
                assert!(again.iter().any(|again| again.setting == guess.setting && again.value == *option));
            }
        }
    }
}

#[test]
fn the_class_is_guessed_only_where_that_is_safe() {
    let table = |header: &str, rows: [&str; 4]| {
        format!("smiles,{header}\n{}", rows.map(|row| format!("CCO,{row}\n")).concat())
    };
    let class = |header, rows| classes(&open("a.csv", &table(header, rows))).join(" ");
    assert_eq!(class("split,toxic", ["train,1.0", "train,0", "test,NA", "test,1"]), "1 0 - 1");
    assert_eq!(
        class("flag,Class", ["0,Active", "1,inactive", "1,active", "0,Inactive"]),
        "Active inactive Active inactive"
    );
    assert_eq!(class("y,rings", ["0.5,1", "1.5,2", "2.5,3", "0.1,3"]), "- - - -");
    assert_eq!(class("rings,toxic", ["1,yes", "2,no", "3,no", "4,no"]), "yes no no no");
    for (header, rows) in
        [("activity,HIV_active", ["CI,0", "CA,1", "CM,1", "CI,0"]), ("supplier", ["p", "q", "p", "q"])]
    {
        assert_eq!(question(&[("a.csv", &table(header, rows))]).1.join(","), format!("{header},none"));
    }
    let tasks = table("liver,skin", ["0,1", "1,1", "0,0", "1,0"]);
    assert_eq!(
        question(&[("a.csv", &tasks)]),
        ("class".into(), ["liver", "skin", "none"].map(String::from).into())
    );
    assert_eq!(classes(&open_with(&[("a.csv", &tasks)], &[("class", "skin")])), ["1", "1", "0", "0"]);
}

#[test]
fn classes_can_be_renamed_and_keep_their_codes() {
    let set = open_with(&TU, &[("class-names", "1=up; -1=down; 7=absent")]);
    assert_eq!((classes(&set), set.classes[0].code.as_str()), (vec!["up", "down", "up"], "-1"));
    for list in ["1=same;-1=same", "up"] {
        assert!(matches!(try_files(files(&TU), &[("class-names", list)]), Err(Error::Setting { .. })));
    }
}

#[test]
fn a_neighbourhood_takes_the_class_of_its_centre_and_is_not_labeled_by_it() {
    let set = open_with(&[("a.gml", GML)], &[("neighbourhoods", "1")]);
    assert_eq!(
        (graph_names(&set), classes(&set)),
        (vec!["a", "b", "c", "d"], vec!["R&D", "R&D", "hub", "R&D"])
    );
    assert_eq!(set.labels.len(), 1);
    assert_eq!(set.records[3].node_names, ["d", "c"]);
    assert!(matches!(try_files(files(&TU), &[("neighbourhoods", "1")]), Err(Error::Setting { .. })));
}

#[test]
fn neighbourhoods_are_the_induced_balls() {
    let sparse = common::random_graph(&mut common::rng(3), 120, 0.01, 1);
    let network =
        Graph::new(vec![0; 120], &sparse.edges().chain((1..70).map(|leaf| (0, leaf))).collect_vec());
    let nodes = network.nodes().map(|id| format!("node [ id {id} ]")).join("\n");
    let links = network.edges().map(|(a, b)| format!("edge [ source {a} target {b} ]")).join("\n");
    for radius in 1..=3 {
        let set = open_with(
            &[("a.gml", &format!("graph [ {nodes} {links} ]"))],
            &[("neighbourhoods", &radius.to_string())],
        );
        for centre in network.nodes() {
            let grow = |ball: Vec<u32>, _| {
                network
                    .nodes()
                    .filter(|&node| ball.iter().any(|&near| near == node || network.has_edge(near, node)))
                    .collect()
            };
            let ball = (0..radius).fold(vec![centre], grow);
            let id =
                |node: u32| set.records[centre as usize].node_names[node as usize].parse::<u32>().unwrap();
            let found =
                edges(&set, centre as usize).into_iter().map(|(a, b)| (id(a).min(id(b)), id(a).max(id(b))));
            let expected = network.edges().filter(|(a, b)| ball.contains(a) && ball.contains(b));
            assert_eq!((id(0), found.sorted().collect_vec()), (centre, expected.collect_vec()));
        }
    }
}

#[test]
fn a_target_in_any_letter_case_is_never_the_label() {
    let node =
        |id: u32| format!("node [ id {id} grade {} ] edge [ source {id} target {} ]", id % 2, (id + 1) % 12);
    let text = format!("graph [ {} ]", (0..12).map(node).collect::<String>());
    for target in ["grade", "Grade"] {
        let set = open_with(&[("a.gml", &text)], &[("neighbourhoods", "1"), ("target", target)]);
        assert_eq!(set.labels.len(), 1, "{target}");
    }
}
