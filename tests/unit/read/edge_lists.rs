use super::{fixtures::*, *};

#[test]
fn the_ways_that_people_list_edges_give_one_graph() {
    let spellings = [
        SNAP,
        EDGE_TABLE,
        MATRIX,
        &format!("Who knows whom\n\n{MATRIX}"),
        MARKET,
        "0 1 1 0\n1 0 1 0\n1 1 0 1\n0 0 1 0\n",
        "0,1,2,3\n0,1,1,0\n1,0,1,0\n1,1,0,1\n0,0,1,0\n",
        "1,2\r\n2,3\r\n\r\n3,1\r\n3,4",
        "% weighted\n1  2 0.5\n2 3\t1\n3 1 1\n3 4 1\n",
        "1.000e+00 2.000e+00\n2.0 3.0\n3 1\n3 4\n",
        "a b {'weight': 2, 'kind': 'x'}\nb c {}\nc a {}\nc d {}\n",
        "\"New York\" Boston\nBoston Rome\nRome \"New York\"\nRome Oslo\n",
        "New York\tSan Jose\nSan Jose\tRome\nRome\tNew York\nRome\tOslo\n",
        "My survey\n\nWEIGHT;TO;FROM\n0,5;b;a\n1;c;b\n1;a;c\n1;d;c\n",
        "follower,followed\n1,2\n2,3\n3,1\n3,4\n",
        ",0,1\n0,a,b\n1,b,c\n2,c,a\n3,c,d\n",
        "source,target\n#a,#b\n#b,#c\n#c,#a\n#c,#d\n",
        "source,target,date\na,b,2020-01-01\nb,c,2020-01-02\nc,a,2020-01-03\nc,d,2020-01-04\n",
        "CO CN\nCN IN\nIN CO\nIN NO\n",
        "CSCO,AAPL\nCSCO,MSFT\nAAPL,MSFT\nMSFT,GE\n",
        "Gene A\tGene B\tnote\na\tb\tx\nb\tc\tx\nc\ta\tx\nc\td\tx\n",
        "node1,node2\nnode2,node3\nnode3,node1\nnode3,node4\n",
        "\"\",\"V1\",\"V2\"\n\"1\",1,2\n\"2\",2,3\n\"3\",3,1\n\"4\",3,4\n",
        "from\tto\n1\ta\tb\n2\tb\tc\n3\tc\ta\n4\tc\td\n",
        "a b c d\na 0 1 1 0\nb 1 0 1 0\nc 1 1 0 1\nd 0 0 1 0\n",
        "1500000000 1 2\n1500000020 2 3\n1500000020 3 1\n1500000040 3 4\n",
        "\"2020-01-01 10:00\" 1 2\n\"2020-01-02 10:00\" 2 3\n\"2020-01-02 11:00\" 3 1\n\"2020-01-03 10:00\" 3 4\n",
        "[('a b', 'c'), ('c', 'd'), ('d', 'a b'), ('d', 'e')]\n",
        "[[0 1 1 0]\n [1 0 1 0]\n [1 1 0 1]\n [0 0 1 0]]\n",
        "4\n1 2\n2 3\n3 1\n3 4\n",
    ];
    for text in spellings {
        let set =
            try_files(files(&[("a.txt", text)]), &[]).unwrap_or_else(|error| panic!("{error} in {text}"));
        assert_eq!((set.graphs[0].node_count(), edges(&set, 0)), (4, PAW.into()), "{text}");
    }
}

#[test]
fn what_was_cleaned_is_noted() {
    let set = open("a.txt", "ann bob\nbob ann\nbob bob\nAnn cy\n");
    assert_eq!((note(&set, "repeated edges merged"), note(&set, "loops dropped")), (Some("1"), Some("1")));
    assert_eq!(note(&set, "kept apart from names that differ only in case or punctuation"), Some("Ann"));
}

#[test]
fn a_first_row_that_may_be_a_header_is_asked_about() {
    let texts = [("a.csv", "person,friend\na,b\nb,c\n")];
    assert_eq!(question(&texts), ("first-row".into(), vec!["header".into(), "edge".into()]));
    assert_eq!(open_with(&texts, &[("first-row", "header")]).graphs[0].edge_count(), 2);
    assert_eq!(open_with(&texts, &[("first-row", "edge")]).graphs[0].edge_count(), 3);
}

#[test]
fn a_column_may_split_the_edges_into_graphs() {
    let set = open("a.csv", "graph_id,source,target,class\np,1,2,x\nq,1,2,y\np,2,3,x\n");
    assert_eq!((edges(&set, 0).len(), edges(&set, 1).len()), (2, 1));
    assert_eq!((graph_names(&set), classes(&set)), (vec!["p", "q"], vec!["x", "y"]));
}

#[test]
fn faults_name_their_line_and_cause() {
    assert_fault(&[("a.txt", "1 2\n2 3\n3")], "a.txt, line 3", "two ends of an edge");
    assert_fault(&[("a.txt", "1,2\nNaN,3\n")], "a.txt, line 2", "two ends of an edge");
    assert_fault(&[("a.mtx", &MARKET.replace("4 3\n", ""))], "a.mtx, line 2", "3 follow");
    assert_fault(&[("a.txt", " \n")], "a.txt", "empty");
    let legacy = try_files(vec![file("a.csv", b"source,target\n\xc0\xed,\xdf\xed\n")], &[]);
    assert!(legacy.unwrap_err().to_string().starts_with("a.csv, line 2: this is not UTF-8 text"));
}
