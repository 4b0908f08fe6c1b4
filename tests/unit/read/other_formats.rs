//! SIF, Pajek and OGB; and the formats that are refused by name.

use super::{fixtures::*, *};

#[test]
fn sif_lists_any_number_of_targets() {
    let set = open("a.sif", "gene a\tpp\tb\tc\nb\tbinds to\tc\nc\tpd\td\nlone\n");
    assert_eq!(
        (edges(&set, 0), set.records[0].node_names.join(",")),
        (PAW.into(), "gene a,b,c,d,lone".into())
    );
    assert_fault(&[("a.sif", "a pp b\nb c\n")], "a.sif, line 2", "an interaction");
}

#[test]
fn pajek_has_edges_arcs_lists_matrices_and_partitions() {
    let vertices = "% a comment\n*Vertices 4\n1 \"Ann Lee\" 0.1 0.2\n2 Bob\n";
    for links in [
        "*Edges\n1 2\n2 3\n*Arcs :1 \"likes\"\n3 1 1 c Blue\n3 4\n",
        "*Arcslist\n1 2 3\n3 2 4\n",
        "*Matrix\n0 1 1 0\n1 0 1 0\n1 1 0 1\n0 0 1 0\n",
    ] {
        let set = open("a.net", &format!("{vertices}{links}"));
        assert_eq!(
            (edges(&set, 0), set.records[0].node_names.join(",")),
            (PAW.into(), "Ann Lee,Bob,3,4".into())
        );
    }
    let network = format!("*Network paw\n{vertices}*Edges\n1 2\n");
    let partition = "*Vertices 4\n7\n7\n8\n8\n";
    assert_eq!(
        labels(&open("a.paj", &format!("{network}*Partition team\n{partition}")), 0),
        ["7", "7", "8", "8"]
    );
    assert_eq!(
        labels(&open_with(&[("a.clu", partition), ("a.net", &network)], &[]), 0),
        ["7", "7", "8", "8"]
    );
    assert_fault(&[("a.net", "*Vertices 2\n*Edges\n1 3\n")], "a.net, line 3", "from 1 to 2");
}

#[test]
fn an_ogb_set_of_molecules_has_elements_and_classes() {
    let atoms: String = [5, 7, 6, 5].map(|atom| format!("{atom},0,4,5,3,0,2,0,0\n")).concat();
    let mut texts = vec![
        ("set/raw/edge.csv", "0,1\n1,0\n"),
        ("set/raw/num-node-list.csv", "2\n2\n"),
        ("set/raw/num-edge-list.csv", "1\n1\n"),
        ("set/raw/graph-label.csv", "1\n0\n"),
        ("set/raw/node-feat.csv", &atoms),
        ("set/split/scaffold/train.csv", "0\n"),
    ];
    let set = open_with(&texts, &[]);
    assert_eq!(
        (labels(&set, 0), labels(&set, 1), classes(&set)),
        (vec!["C", "O"], vec!["N", "C"], vec!["1", "0"])
    );
    assert_eq!(note(&set, "not used"), Some("set/split/scaffold/train.csv"));
    texts[0].1 = "0,1\n1,2\n";
    assert_fault(&texts, "set/raw/edge.csv, line 2", "below 2");
}

#[test]
fn a_known_format_that_is_not_read_is_refused_by_its_name() {
    for (name, bytes, format) in [
        ("a.txt", &b"graph G {\n a -- b\n}\n"[..], "DOT"),
        ("a.txt", b"nodedef>name VARCHAR\na\n", "GDF"),
        ("a.txt", b"c made up\np edge 2 1\ne 1 2\n", "DIMACS"),
        ("a.txt", b"DL N=2\ndata:\n0 1\n1 0\n", "UCINET"),
        ("a.tgf", b"1 a\n2 b\n#\n1 2\n", "TGF"),
        ("a.bin", b"\x93NUMPY\x01\x00", "NumPy"),
        ("a.gpickle", b"\x80\x04\x95\xff", "pickle"),
    ] {
        let message = try_files(vec![file(name, bytes)], &[]).unwrap_err().to_string();
        assert!(message.starts_with(&format!("{name}: {format}")), "{message}");
    }
}
