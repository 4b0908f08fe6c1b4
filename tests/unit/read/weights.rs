use lsek::base::Preview;

use super::{fixtures::*, *};

const WEIGHTED: &str = "source,target,weight\nd,c,4\na,b,1\nb,a,1.5\nc,a,-2\nb,c,4\n";

#[test]
fn weights_follow_the_order_of_the_edges_in_every_format() {
    let pajek = "*Vertices 4\n*Edges\n1 2 2.5\n2 3\n3 1\n3 4\n";
    let networkx = "a b {'weight': np.float64(2.5)}\nb c {}\nc a {}\nc d {}\n";
    for text in [GRAPHML, GEXF, GML, JSON, EDGE_TABLE, pajek, networkx, &MATRIX.replace("a,0,1", "a,0,2.5")] {
        assert_eq!(open("a.txt", text).graphs[0].weights, [2.5, 1.0, 1.0, 1.0], "{text}");
    }
    assert_eq!(open("a.csv", WEIGHTED).graphs[0].weights, [4.0, -2.0, 4.0, 1.5]);
    assert!(open("a.csv", MATRIX).graphs[0].weights.is_empty());
}

#[test]
fn a_cut_off_keeps_the_strongest_edges_with_their_ties() {
    let kept = |changes| open_with(&[("a.csv", WEIGHTED)], changes).graphs.remove(0).weights;
    assert_eq!(kept(&[("min-weight", "1.5")]), [4.0, 4.0, 1.5]);
    assert_eq!(kept(&[("density", "0.17")]), [4.0, 4.0]);
    assert_eq!(kept(&[("density", "1"), ("min-weight", "0")]), [4.0, 4.0, 1.5]);
    assert!(kept(&[("density", "0")]).is_empty());
    assert!(matches!(try_files(files(&TU), &[("density", "0.5")]), Err(Error::Setting { .. })));
}

#[test]
fn weighted_graphs_offer_a_cut_off_with_a_histogram() {
    let set = open("a.csv", WEIGHTED);
    let guess = set.guesses.iter().find(|guess| guess.setting == "min-weight").unwrap();
    let Some(Preview::Weights(preview)) = &guess.preview else { panic!("no histogram") };
    assert_eq!(
        (preview.min, preview.max, preview.counts[0], preview.counts.iter().sum()),
        (-2.0, 4.0, 1, 4_u32)
    );
    assert!(warning(&set, "weights").is_some());
}

#[test]
fn node_attributes_are_read_and_a_faulty_file_of_them_is_named() {
    let rows: String = (1..=9).map(|node| format!("{node}.5, -{node}\n")).collect();
    let with = |rows| open_with(&[&TU[..], &[("S_node_attributes.txt", rows)]].concat(), &[]);
    assert_eq!(with(&rows).graphs[1].attributes.values(), [5.5, -5.0, 6.5, -6.0, 7.5, -7.0]);
    let faulty = rows.replace("-3", "nan");
    let set = with(&faulty);
    assert!(warning(&set, "node attributes left out").unwrap().starts_with("S_node_attributes.txt, line 3"));
    assert!(set.graphs[0].attributes.values().is_empty());
}

#[test]
fn subgraphs_keep_their_weights_and_attributes() {
    let set = open_with(&[("a.csv", WEIGHTED)], &[("neighbourhoods", "1")]);
    assert_eq!(
        (&set.records[2].node_names[..], &set.graphs[2].weights[..]),
        (&["a", "c", "b"].map(String::from)[..], &[-2.0, 1.5, 4.0][..])
    );
    let pieces = [
        ("S_A.txt", "2, 3\n"),
        ("S_graph_indicator.txt", "1\n1\n1\n"),
        ("S_node_attributes.txt", "7\n8\n9\n"),
    ];
    assert_eq!(open_with(&pieces, &[("fragments", "largest")]).graphs[0].attributes.values(), [8.0, 9.0]);
}

#[test]
fn a_default_in_graphml_weighs_only_the_edges_without_a_weight() {
    let text = r#"<graphml><key id="w" for="edge" attr.name="strength"><default>1.5</default></key><graph>
        <node id="a"/><node id="b"/><node id="c"/><node id="d"/>
        <edge source="a" target="b"><data key="w">0.2</data></edge><edge source="b" target="c"/>
        <edge source="c" target="d"><data key="w">9</data></edge></graph></graphml>"#;
    assert_eq!(open("a.graphml", text).graphs[0].weights(), [0.2, 1.5, 9.0]);
}
