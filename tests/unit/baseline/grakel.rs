//! The matrices that `expected.py` made.

use std::path::Path;

use lsek::graph::Graph;

use super::{assert_normalises, common, gram};

fn expected(name: &str) -> String {
    std::fs::read_to_string(
        Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/unit/baseline/expected").join(name),
    )
    .unwrap()
}

fn check(set: &str, graphs: &[Graph]) {
    for method in ["labels", "wl", "wl-oa", "sp", "core-sp", "rw"] {
        let row = |line: &str| line.split(',').map(|cell| cell.parse().unwrap()).collect();
        let rows: Vec<Vec<f64>> = expected(&format!("{set}-{method}.csv")).lines().map(row).collect();
        assert_normalises(method, &gram(method, &graphs[..rows.len()]), |i, j| rows[i][j]);
    }
}

#[test]
fn awkward_graphs_agree_with_grakel() {
    type LabelsAndEdges = (Vec<u32>, Vec<(u32, u32)>);
    let graphs: Vec<LabelsAndEdges> = serde_json::from_str(&expected("graphs.json")).unwrap();
    check("made", &graphs.into_iter().map(|(labels, edges)| Graph::new(labels, &edges)).collect::<Vec<_>>());
}

#[test]
fn mutag_agrees_with_grakel() {
    check("mutag", &common::mutag().graphs);
}
