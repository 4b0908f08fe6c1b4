//! Seeded damage to valid files: each must be read into a sound dataset or refused, and never panic.
//! `LSEK_MUTATIONS=1000000 cargo test --lib read::mutations` runs it at length.

use rand::{RngExt, seq::IndexedRandom};
use rand_chacha::ChaCha8Rng;

use super::{archives::*, fixtures::*, *};

const PIECES: [&str; 28] = [
    "\n",
    "\r",
    ",",
    ";",
    "\t",
    " ",
    "\"",
    "[",
    "]",
    "{",
    "}",
    "<",
    ">",
    "(",
    ")",
    "=",
    "#",
    "%",
    "-",
    ".",
    "0",
    "1",
    "é",
    "\0",
    "4294967295",
    "1e+400",
    "$$$$\n",
    "c1",
];
const CHANGES: [&[(&str, &str)]; 11] = [
    &[],
    &[],
    &[("label", "degree")],
    &[("fragments", "largest")],
    &[("neighbourhoods", "2")],
    &[("first-row", "header")],
    &[("first-row", "counts")],
    &[("columns", "source,neighbours")],
    &[("columns", "matrix")],
    &[("columns", "-,item,source")],
    &[("density", "0.3")],
];

fn mutate(rng: &mut ChaCha8Rng, bytes: &mut Vec<u8>) {
    let at = rng.random_range(0..=bytes.len());
    let end = bytes.len().min(at + rng.random_range(0..40));
    match rng.random_range(0..8) {
        0 => bytes.truncate(at),
        1 => drop(bytes.drain(at..end)),
        2 => {
            let (copy, to) = (bytes[at..end].to_vec(), rng.random_range(0..=bytes.len()));
            bytes.splice(to..to, copy);
        }
        3 => drop(bytes.splice(at..end.min(at + 1), [rng.random()])),
        4 => drop(bytes.splice(at..end.min(at + 1), [rng.random_range(b'0'..=b'z')])),
        5 => drop(bytes.splice(at..end.min(at + 1), PIECES.choose(rng).unwrap().bytes())),
        _ => drop(bytes.splice(at..at, PIECES.choose(rng).unwrap().bytes())),
    }
}

fn assert_sound(set: &Dataset) {
    assert!(!set.graphs.is_empty() && !set.labels.is_empty() && set.graphs.len() == set.records.len());
    assert!(set.columns.iter().all(|column| column.values.len() == set.graphs.len()));
    assert!(set.records.is_sorted_by(|a, b| a.number < b.number));
    for (graph, record) in set.graphs.iter().zip(&set.records) {
        assert!(graph.labels().iter().all(|&label| (label as usize) < set.labels.len()));
        assert!(record.class().is_none_or(|class| (class as usize) < set.classes.len()));
        assert!([0, graph.node_count()].contains(&record.node_names.len()));
        assert!([0, graph.edge_count()].contains(&graph.edge_labels.len()));
        assert!([0, graph.edge_count()].contains(&graph.weights.len()));
        assert!(graph.edge_labels.iter().all(|&kind| (kind as usize) < set.edge_labels.len()));
        assert!(record.node_columns.iter().all(|column| column.values.len() == graph.node_count()));
    }
}

#[test]
fn damaged_files_are_read_soundly_or_refused() {
    let rings = "O=C1C=CC(=O)c2ccccc12 a\nC1=CC2=C(C=C1)[NH+]=C[C@@H]2F b\nC/C=C\\[13CH2]%10CC%10.[Cl-] c\n";
    let singles = [
        ("a.graphml", GRAPHML),
        ("a.gexf", GEXF),
        ("a.gml", GML),
        ("a.json", JSON),
        ("a.txt", SNAP),
        ("a.txt", DGCNN),
        ("a.csv", MATRIX),
        ("a.mtx", MARKET),
        ("a.csv", SMILES_TABLE),
        ("a.smi", rings),
        ("a.sdf", SDF),
        ("a.sif", "a pp b c\nd\n"),
        (
            "a.net",
            "*Vertices 3 1\n1 \"a\"\n*Edges\n1 2 0.5\n*Matrix\n1 0\n*Partition p\n*Vertices 3\n1\n1\n2\n",
        ),
        ("a.txt", "% bip\n1 1 0.5\n1 2 2\n"),
    ];
    let mut inputs = singles.map(|single| files(&[single])).to_vec();
    inputs.extend([
        files(&TU),
        cases::case("not-an-edge-list/ogb"),
        files(&[("e.csv", EDGE_TABLE), ("n.csv", NODE_TABLE)]),
        files(&[
            ("p.smi", "CCO\n"),
            ("q.gml", GML),
            ("r.txt", DGCNN),
            ("t.csv", "file,id,class\np,1,x\nq,2,y\n"),
        ]),
        files(&[
            ("e.csv", "graph,from,to\n1,1,2\n2,1,2\n"),
            ("n.csv", "graph,node,type\n1,1,C\n1,2,O\n2,1,N\n"),
        ]),
        vec![file("S.zip", zipped(&files(&TU)))],
        vec![file("a.gz", gzipped(SNAP.as_bytes()))],
    ]);
    let rounds = std::env::var("LSEK_MUTATIONS").map_or(8_000, |rounds| rounds.parse().unwrap());
    let mut read_well = 0;
    for seed in 0..rounds {
        let mut rng = common::rng(seed);
        let mut damaged = inputs.choose(&mut rng).unwrap().clone();
        for _ in 0..rng.random_range(1..=3) {
            let victim = rng.random_range(0..damaged.len());
            mutate(&mut rng, &mut damaged[victim].bytes);
        }
        let settings = common::read_options(CHANGES.choose(&mut rng).unwrap());
        let outcome = std::panic::catch_unwind(|| match read(damaged.clone(), &settings) {
            Ok(Data::Graphs(set)) => Some(set).inspect(assert_sound),
            _ => None,
        });
        let texts = || damaged.iter().map(|file| file.text()).collect::<Vec<_>>();
        read_well += u64::from(outcome.unwrap_or_else(|_| panic!("seed {seed}: {:?}", texts())).is_some());
    }
    assert!((rounds / 10..rounds * 9 / 10).contains(&read_well), "{read_well} of {rounds} were read");
}
