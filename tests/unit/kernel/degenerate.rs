//! Sets with nothing, or too little, to measure.

use itertools::Itertools;
use lsek::{
    app::Session,
    exec::Executor,
    graph::{Dataset, Graph},
};
use pollster::block_on;

use super::{common::settings, kpca, random_set};

fn complete(nodes: u32) -> Graph {
    Graph::new(vec![0; nodes as usize], &(0..nodes).array_combinations().map(|[a, b]| (a, b)).collect_vec())
}

/// Each set, with words from the note that it must get.
pub fn sets() -> Vec<(Dataset, &'static str)> {
    let isolated = Graph::new(vec![0, 1, 0], &[]);
    let sets = [
        (vec![complete(5)], "One graph"),
        (vec![complete(0)], "One graph"),
        (vec![complete(30); 7], "same vector"),
        (vec![complete(0), complete(1), complete(2), isolated.clone()], "No graph holds any"),
        (vec![complete(4), complete(6)], "only one direction"),
        (
            [vec![complete(0), complete(1), isolated], random_set(1, 12).graphs.split_off(5)].concat(),
            "vector of zeros",
        ),
    ];
    sets.map(|(graphs, note)| (Dataset::from_graphs(graphs), note)).into()
}

#[test]
fn results_are_finite_and_no_graph_is_dropped() {
    let options =
        ["rbf", "linear", "poly", "sigmoid", "minmax"].into_iter().cartesian_product(["asinh", "none"]);
    for ((set, note), (kernel, scale)) in sets().into_iter().cartesian_product(options) {
        let kpca = kpca(&set, &[("kernel", kernel), ("scale", scale)]);
        assert_eq!(kpca.points.len(), set.graphs.len());
        assert!(kpca.points.as_flattened().iter().chain(&kpca.shares).all(|value| value.is_finite()));
        assert!((0..kpca.landmarks.gram.size()).all(|row| kpca.landmarks.gram.row(row).all(f64::is_finite)));
        assert!(kpca.notes.iter().any(|said| said.contains(note)), "{kernel}, {scale}: {:?}", kpca.notes);
        if kpca.duplicates.iter().all(|&first| first == 0) {
            assert!(kpca.points.as_flattened().iter().all(|&value| value == 0.0));
        }
    }
}

#[test]
fn a_kernel_that_overflows_is_refused() {
    let changes = [("kernel", "poly"), ("scale", "none"), ("gamma", "1e12"), ("degree", "10")];
    let session = Session::new(Dataset::from_graphs(vec![complete(40), complete(50)]));
    let refusal = block_on(session.gram(&Executor::default(), &settings(&changes))).unwrap_err();
    assert!(refusal.to_string().contains("too large"));
}
