use lsek::read::adds_to;

use super::{fixtures::*, *};

const TWO: [(&str, &str); 2] = [("set/p.gml", GML), ("set/q.json", JSON)];

#[test]
fn a_node_table_names_and_labels_the_nodes_and_adds_lone_ones() {
    let nodes = format!("{NODE_TABLE}e,Eve,hub\n");
    let set = open_with(&[("b.csv", &nodes), ("a.csv", EDGE_TABLE)], &[]);
    assert_eq!((edges(&set, 0), labels(&set, 0)), (PAW.into(), vec!["R&D", "R&D", "hub", "R&D", "hub"]));
    assert_eq!(set.records[0].node_names, ["Ann", "Bob", "Cy", "Dee", "Eve"]);
    let set =
        open_with(&[("a.txt", "AA BB\nBB GE\n"), ("s.csv", "ticker,sector\nAA,Oil\nBB,Oil\nGE,Gas\n")], &[]);
    assert_eq!(labels(&set, 0), ["Oil", "Oil", "Gas"]);
    let set = open_with(&[("mail.txt", SNAP), ("mail-labels.txt", "10 1\n20 1\n30 2\n")], &[]);
    assert_eq!(
        (labels(&set, 0), note(&set, "nodes without a label")),
        (vec!["1", "1", "2", "(none)"], Some("1"))
    );
}

#[test]
fn node_tables_find_their_graphs() {
    let other = NODE_TABLE.replace("hub", "boss");
    let pairs = [
        ("p-edges.csv", EDGE_TABLE),
        ("q-edges.csv", EDGE_TABLE),
        ("p-nodes.csv", NODE_TABLE),
        ("q-nodes.csv", &other),
    ];
    let set = open_with(&pairs, &[]);
    assert_eq!((labels(&set, 0)[2], labels(&set, 1)[2]), ("hub", "boss"));
    assert_eq!(labels(&open_with(&[pairs[0], pairs[1], ("nodes.csv", &other)], &[]), 1)[2], "boss");
    let long = [
        ("e.csv", "graph,from,to\n1,1,2\n2,1,2\n"),
        ("n.csv", "graph,node,element\n1,1,C\n1,2,O\n2,1,N\n2,2,N\n"),
    ];
    let set = open_with(&long, &[]);
    assert_eq!((labels(&set, 0), labels(&set, 1)), (vec!["C", "O"], vec!["N", "N"]));
}

#[test]
fn classes_come_from_folders_files_or_a_table() {
    let set = open_with(&[("set/ill/p.gml", GML), ("set/well/q.gml", GML), ("set/README.md", "# Two")], &[]);
    assert_eq!(
        (set.name.as_str(), classes(&set), graph_names(&set)),
        ("set", vec!["ill", "well"], vec!["p", "q"])
    );
    assert_eq!(open_with(&[("train/p.gml", GML), ("test/q.gml", GML)], &[]).classes, []);
    assert_eq!(
        classes(&open_with(&[("hot.smi", "CCO\nCCN\n"), ("cold.smi", "CCC\n")], &[])),
        ["hot", "hot", "cold"]
    );
    for table in
        ["file,class\nq.json,well\np.gml,ill\n", "p,ill\nq,well\n", "Class;Graph\nill;P\nwell;Q\nwell;R\n"]
    {
        assert_eq!(classes(&open_with(&[TWO[0], TWO[1], ("t.csv", table)], &[])), ["ill", "well"], "{table}");
    }
    let numbered = [("0.txt", SNAP), ("1.txt", SNAP), ("labels.csv", "id,y\n1,5\n0,7\n")];
    assert_eq!(classes(&open_with(&numbered, &[])), ["7", "5"]);
}

#[test]
fn a_table_that_does_not_fit_is_refused() {
    assert_fault(&[("n.csv", NODE_TABLE)], "n.csv", "add the files");
    assert_fault(&[("e.txt", SNAP), ("n.csv", NODE_TABLE)], "n.csv, line 1", "no column of this table names");
    assert_fault(&[TWO[0], TWO[1], ("t.csv", "file,class\np,ill\np,well\n")], "t.csv, line 3", "on line 2");
}

#[test]
fn a_later_drop_adds_only_what_completes_the_files_held() {
    let stock = "Date,Open,Close\n2020-01-02,9,10\n2020-01-03,10,11\n2020-01-06,11,12\n";
    let wide = "Date,A,B\n2020-01-02,9,10\n2020-01-03,10,11\n2020-01-06,11,12\n";
    let (edges, nodes, sectors) =
        (("e.csv", EDGE_TABLE), ("n.csv", NODE_TABLE), ("s.csv", "ticker,sector\nA,Oil\n"));
    let adds = |held, dropped| adds_to(&files(&[held]), &files(&[dropped]));
    assert!(adds(edges, nodes) && adds(nodes, edges) && adds(("a.txt", SNAP), ("labels.txt", "10 1\n")));
    assert!(adds(("A.csv", stock), ("B.csv", stock)));
    assert!(adds(("w.csv", wide), sectors));
    assert!(adds(sectors, ("w.csv", wide)));
    assert!(!adds(edges, ("a.gml", GML)) && !adds(edges, ("A.csv", stock)) && !adds(("A.csv", stock), edges));
    assert!(!adds(("A.csv", stock), ("w.csv", wide)) && !adds(edges, ("empty.csv", "")));
    assert!(!adds(nodes, ("m.smi", "CCO\n")) && !adds(sectors, edges));
}

#[test]
fn a_name_is_the_same_in_either_unicode_form() {
    let set = open("e.csv", "source,target\nZo\u{eb},Al\nBo,Zoe\u{308}\n");
    assert_eq!(set.records[0].node_names, ["Zo\u{eb}", "Al", "Bo"]);
    let escaped = r#"{"nodes": [{"id": "Zoe\u0308"}, {"id": "Al"}], "links": [["Zo\u00eb", "Al"]]}"#;
    let nodes = ("n.csv", "id,e\u{301}quipe\nZo\u{eb},caf\u{e9}\nAl,cafe\u{301}\n");
    for column in ["e\u{301}quipe", "\u{e9}quipe"] {
        assert_eq!(
            labels(&open_with(&[("a.json", escaped), nodes], &[("label", column)]), 0),
            ["caf\u{e9}"; 2]
        );
    }
    let patients =
        [("Zoe\u{308}.gml", GML), ("Rene\u{301}.gml", GML), ("t.csv", "Zo\u{eb},ill\nRen\u{e9},well\n")];
    assert_eq!(classes(&open_with(&patients, &[])), ["ill", "well"]);
}

#[test]
fn a_name_does_not_overrule_the_contents() {
    let star = "1 2\n1 3\n2 3\n";
    let names = ["metabolic.txt", "class_1.txt", "node_net.txt", "citation.txt", "target.txt", "other.txt"];
    assert_eq!(open_with(&names.map(|name| (name, star)), &[]).graphs.len(), 6);
    let set = open_with(
        &[
            ("e.txt", SNAP),
            ("colours.txt", "10 red\n20 red\n30 blue\n40 red\n"),
            ("README", "Made by me.\nUse it as you like.\n"),
        ],
        &[],
    );
    assert_eq!(
        (labels(&set, 0), note(&set, "not used")),
        (vec!["red", "red", "blue", "red"], Some("README"))
    );
}

#[test]
fn tables_that_contradict_each_other_are_refused() {
    let other = NODE_TABLE.replace("hub", "boss").replace("role", "ROLE");
    assert_fault(
        &[("e.csv", EDGE_TABLE), ("m.csv", NODE_TABLE), ("n.csv", &other)],
        "n.csv, line 4",
        "\"hub\" in another table",
    );
    assert_fault(
        &[TWO[0], TWO[1], ("s.csv", "file,class\np,ill\n"), ("t.csv", "file,class\np,well\n")],
        "t.csv, line 2",
        "in another table",
    );
    assert_fault(
        &[("e.csv", "graph,from,to,class\np,1,2,ill\np,2,3,well\n")],
        "e.csv, line 3",
        "\"ill\" above",
    );
}

#[test]
fn headings_match_across_files_whatever_their_case() {
    let set = open_with(
        &[("a.sdf", &SDF.replace("<class>", "<CLASS>")), ("b.csv", "smiles,class,Title\nCCO,old,ethanol\n")],
        &[],
    );
    assert_eq!(
        (classes(&set), graph_names(&set)),
        (vec!["old", "new", "old"], vec!["acetate", "again", "ethanol"])
    );
}

#[test]
fn the_files_of_a_folder_are_sorted_and_loose_ones_are_not() {
    let names = ["z.gml", "set/b.gml", "set/a-1.gml", "set/a/c.gml", "set/B.gml", "y.gml"];
    assert_eq!(
        graph_names(&open_with(&names.map(|name| (name, GML)), &[("class", "none")])),
        ["z", "B", "c", "a-1", "b", "y"]
    );
}

#[test]
fn the_class_is_the_innermost_folder_that_groups_files_unless_another_is_chosen() {
    let texts = ["east/ill/1/g.gml", "east/well/2/g.gml", "west/ill/3/g.gml", "west/well/4/g.gml"]
        .map(|name| (name, GML));
    let set = open_with(&texts, &[]);
    assert_eq!(
        (classes(&set), graph_names(&set)),
        (vec!["ill", "well", "ill", "well"], vec!["1", "2", "3", "4"])
    );
    assert_eq!(classes(&open_with(&texts, &[("folder-level", "3")])), ["east", "east", "west", "west"]);
    assert!(matches!(try_files(files(&texts), &[("folder-level", "4")]), Err(Error::Setting { .. })));
}

#[test]
fn some_files_make_sense_only_beside_others() {
    let needs = |texts: &[(&str, &str)]| lsek::read::needs_other_files(&files(texts));
    assert!(
        needs(&[("n.csv", NODE_TABLE)]) && needs(&[("s.csv", "ticker,sector\nA,Oil\n")]) && needs(&TU[2..3])
    );
    assert!(
        !needs(&TU)
            && !needs(&[("e.csv", EDGE_TABLE)])
            && !needs(&[("p.csv", "date,id,close\n2024-01-12,A,1\n")])
    );
}

#[test]
fn the_class_survives_in_a_table_too_large_to_keep_whole() {
    let fields: String = (0..3000).map(|field| format!("\"f{field}\": 1.5, ")).collect();
    let graph = |more: &str| format!("{{{more}\"links\": []}}\n");
    let text =
        [graph(&fields), graph(&fields), graph(&format!("{fields}\"class\": 1, ")), graph("").repeat(2000)]
            .concat();
    let set = open("a.jsonl", &text);
    assert!(classes(&set)[2] == "1" && warning(&set, "attributes too sparse or many to keep").is_some());
}

#[test]
fn decimal_commas_between_tabs_are_read_as_numbers() {
    let attributes = |nodes| {
        let set =
            open_with(&[("e.tsv", "from\tto\na\tb\nb\tc\n"), ("n.tsv", nodes)], &[("attributes", "mass")]);
        set.graphs[0].attributes().values().to_vec()
    };
    assert_eq!(attributes("node\tmass\na\t0,5\nb\t1,125\nc\t2\n"), [0.5, 1.125, 2.0]);
    assert_eq!(attributes("node\tmass\na\t0, 5\nb\t1, 2\nc\t2, 7\n"), [0.0, 5.0, 1.0, 2.0, 2.0, 7.0]);
}

#[test]
fn two_spellings_of_a_graphs_number_are_one_graph() {
    let set = open("e.csv", "graph,from,to\n1,a,b\n1.0,b,c\n2,a,b\n");
    assert_eq!((set.graphs.len(), set.graphs[0].edge_count()), (2, 2));
}
