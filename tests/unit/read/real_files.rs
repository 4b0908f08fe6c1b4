//! Files as their authors published them, where they are at hand.

use itertools::Itertools;

use super::*;

#[test]
#[ignore = "needs ../shared/data"]
fn published_files_have_their_published_counts() {
    // Graphs, classes, nodes, edges and node labels.
    let expected = [
        ("tu/PTC_MR.zip", [344, 2, 4915, 5054, 18]),
        ("tu/PROTEINS.zip", [1113, 2, 43471, 81044, 3]),
        ("tu/DD.zip", [1178, 2, 334_925, 843_046, 82]),
        ("tu/NCI1.zip", [4110, 2, 122_747, 132_753, 37]),
        ("tu/ENZYMES.zip", [600, 6, 19580, 37282, 3]),
        ("tu/IMDB-BINARY.zip", [1000, 2, 19773, 96531, 1]),
        ("formats/tu_PTC_MR_double_slash.zip", [344, 2, 4915, 5054, 18]),
        ("formats/dgcnn_MUTAG.txt", [188, 2, 3371, 3721, 7]),
        ("formats/dgcnn_PTC.txt", [344, 2, 8792, 8931, 19]),
        ("formats/got-network.graphml", [1, 0, 107, 352, 1]),
        ("formats/quakers-network.graphml", [1, 0, 96, 162, 1]),
        ("formats/polbooks.gml", [1, 0, 105, 441, 3]),
        ("formats/dolphins.gml", [1, 0, 62, 159, 1]),
        ("formats/dolphins_centralities.gexf", [1, 0, 62, 159, 1]),
        ("formats/snap_p2p-Gnutella08.txt", [1, 0, 6301, 20777, 1]),
        ("formats/got-edges.csv", [1, 0, 107, 352, 1]),
        ("formats/miserables.json", [1, 0, 77, 254, 11]),
        ("formats/BBBP.csv", [2050, 2, 49225, 53125, 12]),
        ("formats/solubility.test.sdf", [257, 3, 3346, 3448, 9]),
    ];
    for (name, counts) in expected {
        let path = common::outside_data(name);
        let set = common::dataset(&path);
        let nodes = set.graphs.iter().map(|graph| graph.node_count()).sum();
        let edges = set.graphs.iter().map(|graph| graph.edge_count()).sum();
        assert_eq!([set.graphs.len(), set.classes.len(), nodes, edges, set.labels.len()], counts, "{name}");
    }
}

#[test]
#[ignore = "needs ../shared/data"]
fn each_sdf_record_is_the_same_graph_as_its_smiles_field() {
    let path = common::outside_data("formats/solubility.test.sdf");
    let records = common::dataset(&path);
    let field = records.columns.iter().find(|column| column.name == "SMILES").unwrap();
    let smiles = open("fields.smi", &field.values.join("\n"));
    assert_eq!(smiles.graphs.len(), 257);
    let molecule = |set: &Dataset, graph| {
        let mut molecule = petgraph::graph::UnGraph::<String, String>::default();
        let atoms =
            labels(set, graph).into_iter().map(|element| molecule.add_node(element.into())).collect_vec();
        for ((a, b), bond) in edges(set, graph).into_iter().zip_eq(edge_labels(set, graph)) {
            molecule.add_edge(atoms[a as usize], atoms[b as usize], bond.into());
        }
        molecule
    };
    let mut differing = Vec::new();
    for (graph, name) in field.values[..257].iter().enumerate() {
        let (a, b) = (molecule(&records, graph), molecule(&smiles, graph));
        if !petgraph::algo::is_isomorphic_matching(&a, &b, String::eq, String::eq) {
            differing.push(name);
        }
    }
    assert!(differing.is_empty(), "{differing:?}");
}

#[test]
fn the_examples_in_the_manual_open() {
    let blocks = include_str!("../../../docs/formats.md").split("```").skip(1).step_by(2);
    let examples = blocks.map(|block| block.split_once('\n').unwrap().1).collect_vec();
    let (tables, graphs): (Vec<&str>, _) =
        examples.iter().partition(|text| text.starts_with("Id,") || text.starts_with("file,"));
    assert_eq!((tables.len(), graphs.len()), (2, 10));
    for text in &graphs {
        let set = open("example.txt", text);
        assert_eq!((set.graphs[0].node_count(), set.graphs[0].edge_count()), (3, 2), "{text}");
    }
    assert_eq!(
        labels(&open_with(&[("a.csv", graphs[6]), ("b.csv", tables[0])], &[]), 0),
        ["red", "blue", "red"]
    );
    let patients = [("patient1.graphml", graphs[1]), ("patient2.graphml", graphs[1]), ("b.csv", tables[1])];
    assert_eq!(classes(&open_with(&patients, &[])), ["ill", "well"]);
}
