//! Numeric targets, node attributes, coordinates, and labels made from them.

use itertools::Itertools;
use lsek::read::{TrainingFormat, read_beside};

use super::*;

fn values(set: &Dataset) -> Vec<Option<f64>> {
    set.records.iter().map(|record| record.value()).collect()
}

fn table(cells: [&str; 3], separator: &str) -> String {
    let rows =
        ["CCO", "CCN", "CCCl"].iter().zip(cells).map(|(smiles, cell)| format!("{smiles}{separator}{cell}\n"));
    format!("smiles{separator}logS\n{}", rows.collect::<String>())
}

#[test]
fn a_target_reads_the_same_however_its_numbers_are_written() {
    for (cells, separator) in [
        (["-1.5", "1021", "0.25"], ","),
        (["-1,5", "1021", "0,25"], ";"),
        (["-1,5", "1021,0", "0,25"], "\t"),
        (["−1.5", "\"1,021\"", "2.5E-01"], ","),
    ] {
        let set = open("t.csv", &table(cells, separator));
        assert_eq!(
            (set.target_name(), values(&set)),
            ("logS", vec![Some(-1.5), Some(1021.0), Some(0.25)]),
            "{cells:?}"
        );
    }
    let doubtful = try_files(files(&[("t.csv", &table(["988", "1,021", "7"], "\t"))]), &[("target", "LOGS")]);
    assert!(doubtful.unwrap_err().to_string().contains("thousands or decimals"));
}

#[test]
fn a_target_that_is_no_number_is_left_out_and_named() {
    let set = open("t.csv", &table([">10", "1.5", "2.5"], ","));
    assert_eq!(values(&set), [None, Some(1.5), Some(2.5)]);
    assert_eq!(warning(&set, "targets left out for not being numbers"), Some(">10"));
}

#[test]
fn a_target_is_guessed_only_if_nothing_else_could_be_meant() {
    let text = "smiles,id,a,b,active\nCCO,1,0.5,1.5,1\nCCN,2,0.7,2.5,0\nCCCl,3,0.9,3.5,1\n";
    let with = |changes| try_files(files(&[("t.csv", text)]), changes);
    assert!(!with(&[]).unwrap().has_values() && !with(&[("class", "none")]).unwrap().has_values());
    let chosen = with(&[("target", "b")]).unwrap();
    assert_eq!((values(&chosen), chosen.classes.len()), (vec![Some(1.5), Some(2.5), Some(3.5)], 0));
    assert!(matches!(with(&[("target", "b"), ("class", "active")]), Err(Error::Setting { .. })));
    let split = with(&[("target", "b"), ("class-threshold", "2.5")]).unwrap();
    assert!((0..3).map(|graph| split.target_text(graph)).eq(["below 2.5", "2.5 or more", "2.5 or more"]));
}

const ATTRIBUTED: [&[(&str, &str)]; 5] = [
    &[("g.gml", "graph [ node [ id 1 x 0.5 y 2.5 ] node [ id 2 x 1.5 y -3.5 ] edge [ source 1 target 2 ] ]")],
    &[(
        "g.json",
        r#"{"nodes": [{"id": 1, "x": 0.5, "y": 2.5}, {"id": 2, "x": 1.5, "y": -3.5}], "links": [{"source": 1, "target": 2}]}"#,
    )],
    &[(
        "g.graphml",
        r#"<graphml><key id="p" for="node" attr.name="pos"/><graph><node id="1"><data key="p">[0.5 2.5]</data></node>
        <node id="2"><data key="p">[1.5 -3.5]</data></node><edge source="1" target="2"/></graph></graphml>"#,
    )],
    &[(
        "g.gexf",
        r#"<gexf xmlns:viz="http://gexf.net/1.3/viz"><graph><nodes><node id="1"><viz:position x="0.5" y="2.5"/></node>
        <node id="2"><viz:position x="1.5" y="-3.5"/></node></nodes><edges><edge source="1" target="2"/></edges></graph></gexf>"#,
    )],
    &[("edges.csv", "source,target\n1,2\n"), ("nodes.csv", "id,X,Y\n1,0.5,2.5\n2,1.5,-3.5\n")],
];

#[test]
fn attributes_and_coordinates_are_used_only_when_asked_for() {
    for texts in ATTRIBUTED {
        let plain = open_with(texts, &[]);
        assert_eq!((plain.attribute_count(), plain.guessed("positions")), (0, Some("layout")), "{texts:?}");
        let set = open_with(texts, &[("attributes", "all"), ("positions", "coordinates")]);
        assert_eq!(set.graphs[0].attributes().values(), [0.5, 2.5, 1.5, -3.5], "{texts:?}");
        assert_eq!(set.records[0].coordinates, [[0.5, 2.5], [1.5, -3.5]]);
    }
    assert_eq!(open_with(ATTRIBUTED[0], &[("attributes", "Y")]).graphs[0].attributes().values(), [2.5, -3.5]);
    let unknown = try_files(files(ATTRIBUTED[0]), &[("attributes", "x,z")]).unwrap_err();
    assert!(unknown.to_string().contains("(x; y)"), "{unknown}");
}

fn cuneiform(changes: &[(&str, &str)]) -> Dataset {
    try_files(vec![common::file(&common::sample("Cuneiform.zip"))], changes).unwrap()
}

#[test]
fn a_tu_set_s_attributes_are_used_unless_switched_off() {
    assert_eq!(cuneiform(&[]).attribute_count(), 3);
    assert_eq!(cuneiform(&[("attributes", "none")]).attribute_count(), 0);
}

#[test]
fn the_value_to_predict_is_never_among_a_neighbourhood_s_attributes() {
    let set = open_with(ATTRIBUTED[0], &[("neighbourhoods", "1"), ("target", "y"), ("attributes", "all")]);
    assert_eq!(
        (&set.attribute_names[..], values(&set)),
        (&["x".to_owned()][..], vec![Some(2.5), Some(-3.5)])
    );
}

#[test]
fn bins_are_about_equal_and_new_graphs_get_the_same_cuts() {
    let set = cuneiform(&[("label", "attribute 2")]);
    let sizes = set.graphs.iter().flat_map(|graph| graph.labels()).counts();
    assert!(sizes.len() == 4 && sizes.values().all(|size| size.abs_diff(5680 / 4) < 10), "{sizes:?}");

    let training = open_with(ATTRIBUTED[0], &[("label", "y"), ("label-cuts", "0,2")]);
    assert_eq!(labels(&training, 0), ["2 or more", "below 0"]);
    let new = files(&[("n.gml", "graph [ node [ id 1 y 0.1 ] node [ id 2 y 90.5 ] ]")]);
    let Data::Graphs(new) = read_beside(new, &Default::default(), &TrainingFormat::of(&training)).unwrap()
    else {
        panic!()
    };
    assert_eq!(labels(&new, 0), ["0 to 2", "2 or more"]);
}

#[test]
fn atom_types_are_a_choice_of_label() {
    let set =
        open_with(&[("m.smi", "[NH3+]CC(=O)[O-] glycine\nC1=CNC=C1 pyrrole\n")], &[("label", "atom-type")]);
    assert_eq!(labels(&set, 0), ["NH3+", "CH2", "C (no H)", "O (no H)", "O- (no H)"]);
    assert_eq!(labels(&set, 1)[1..3], ["aromatic CH", "aromatic NH"]);
}
