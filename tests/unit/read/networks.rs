use super::{fixtures::*, *};

const NETWORKS: [(&str, &str); 4] =
    [("a.graphml", GRAPHML), ("a.gexf", GEXF), ("a.gml", GML), ("a.json", JSON)];

#[test]
fn every_format_gives_the_same_network_whatever_its_file_is_called() {
    for (name, text) in NETWORKS {
        for set in [open(name, text), open("data.txt", &format!("\u{feff}{}", text.replace('\n', "\r\n")))] {
            assert_eq!(edges(&set, 0), PAW, "{name}");
            assert_eq!(labels(&set, 0), ["R&D", "R&D", "hub", "R&D"], "{name}");
            assert_eq!(set.records[0].node_names, ["a", "b", "c", "d"], "{name}");
            assert_eq!(note(&set, "labels from"), Some("role"), "{name}");
            assert_eq!(note(&set, "direction"), Some("ignored"), "{name}");
            assert_eq!(note(&set, "edge attributes ignored"), None, "{name}");
        }
    }
}

#[test]
fn a_file_cut_anywhere_is_refused() {
    for (name, text) in NETWORKS.into_iter().chain([("a.txt", "2\n2 1\n0 1 1\n0 1 0\n1 0\n7 0")]) {
        for length in 0..text.trim_end().len() {
            let outcome = try_files(vec![file(name, &text[..length])], &[]);
            assert!(
                matches!(outcome, Err(Error::Input { .. } | Error::Undecided { .. })),
                "{name} cut to {length} bytes"
            );
        }
    }
}

#[test]
fn faults_name_their_line() {
    let fault = |name: &str, text: String, line: usize, words| {
        assert_fault(&[(name, &text)], &format!("{name}, line {line}"), words);
    };
    fault(
        "a.graphml",
        GRAPHML.replace(r#"target="d""#, r#"target="e""#),
        8,
        r#""e", which is not among the nodes"#,
    );
    fault("a.graphml", GRAPHML.replace(r#"id="b""#, r#"id="a""#), 6, "two nodes with the id");
    fault("a.gexf", GEXF.replace(r#" target="4""#, ""), 12, "has no target");
    fault("a.gml", GML.replace("target 4", "target 5"), 10, "not among the nodes");
    fault("a.json", JSON.replace(r#""target": "d""#, r#""target": "e""#), 5, "not among the nodes");
    fault("a.txt", DGCNN.replace("3 0 1 3", "3 0 1 4"), 5, "no node 4");
    fault("a.txt", DGCNN.replacen('2', "1", 1), 7, "goes on after");
    fault("a.graphml", "<html></html>".into(), 1, "expected GraphML or GEXF");
    fault("a.graphml", SNAP.into(), 1, "expected XML");
    fault("a.csv", "\u{89}PNG\0\0".into(), 1, "binary");
}

#[test]
fn deep_nesting_and_huge_counts_are_refused() {
    assert_fault(&[("a.xml", &format!("<graphml>{}", "<a>".repeat(100_000)))], "a.xml, line 1", "nested");
    assert_fault(&[("a.gml", &format!("graph [ {}", "a [ ".repeat(100_000)))], "a.gml, line 1", "nested");
    let deep = format!(r#"{{"links": {}{}}}"#, "[".repeat(100_000), "]".repeat(100_000));
    assert_fault(&[("a.json", &deep)], "a.json, line 1", "expected a source and a target");
    assert_fault(&[("a.txt", "4000000000\n4000000000 1\n0 0\n")], "a.txt, line 3", "cut short");
    assert_fault(&[("a.mtx", "%%MatrixMarket\n4000000000 4000000000 1\n1 2\n")], "a.mtx", "limit");
    assert_fault(&[("a.gml", &"graph [ ] ".repeat(200_001))], "a.gml, line 1", "limit of 200,000 graphs");
}

#[test]
fn entities_are_not_expanded_and_a_declared_encoding_is_obeyed() {
    let graph = r#"<graphml><graph><node id="a"><data key="element">&e;</data></node></graph></graphml>"#;
    assert_eq!(labels(&open("a.xml", &format!(r#"<!DOCTYPE g [<!ENTITY e "long">]>{graph}"#)), 0), ["&e;"]);
    let latin =
        b"<?xml version='1.0' encoding='ISO-8859-1'?><graphml><graph><node id='Jos\xe9'/></graph></graphml>";
    assert_eq!(try_files(vec![file("a.xml", latin)], &[]).unwrap().records[0].node_names, ["José"]);
}

#[test]
fn json_links_may_give_places_names_or_whole_nodes() {
    let nodes = r#""nodes": [{"name": "x"}, {"name": "y"}, {"name": "z"}]"#;
    for link in [r#"{"source": 2, "target": 1}"#, r#"{"source": "z", "target": {"name": "y"}}"#, "[1, 2]"] {
        let set = open("a.json", &format!(r#"{{{nodes}, "edges": [{link}]}}"#));
        assert_eq!(
            (edges(&set, 0), set.records[0].node_names.concat()),
            (vec![(1, 2)], "xyz".into()),
            "{link}"
        );
    }
    let elements = r#"{"elements": [{"data": {"id": "a"}}, {"data": {"source": "a", "target": "b"}}, {"data": {"id": "b"}}]}"#;
    assert_eq!(edges(&open("a.json", elements), 0), [(0, 1)]);
    assert_fault(
        &[("a.json", r#"{"edges": [[0, 1, 2, 3], [1, 2, 3, 0]]}"#)],
        "a.json, line 1",
        "a source and a target",
    );
    let by_id = r#"{"nodes": [{"id": 2}, {"id": 1}, {"id": 0}], "links": [{"source": 0, "target": 1}]}"#;
    assert_eq!(edges(&open("a.json", by_id), 0), [(1, 2)]);
}

#[test]
fn one_file_may_hold_many_graphs_with_their_classes() {
    let json = |class| JSON.replace(r#""graph": {}"#, &format!(r#""graph": {{"label": {class}}}"#));
    assert_eq!(classes(&open("a.json", &format!("[{}, {}]", json(1), json(0)))), ["1", "0"]);
    assert_eq!(classes(&open("a.jsonl", &(json(1) + &json(0)))), ["1", "0"]);
    let xml = r#"<graphml><key id="k" for="graph" attr.name="class"><default>no</default></key>
        <graph id="p"><data key="k">yes</data><node id="1"/></graph><graph id="q"><node id="1"/></graph></graphml>"#;
    let set = open("a.graphml", xml);
    assert_eq!((classes(&set), graph_names(&set)), (vec!["yes", "no"], vec!["p", "q"]));
    let set = open("a.txt", DGCNN);
    assert_eq!(
        (edges(&set, 0), labels(&set, 0), classes(&set)),
        (PAW.into(), vec!["0", "0", "7", "0"], vec!["1", "0"])
    );
    assert_eq!(note(&set, "repeated edges merged"), None);
}
