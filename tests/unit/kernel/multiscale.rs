//! `lsek-multiscale` against its check values and its definition, and edge labels in refinement.

use std::collections::BTreeMap;

use approx::assert_abs_diff_eq;
use itertools::Itertools;
use lsek::{
    Dataset, Error, FittedKernel, Graph, GraphKernel, Method, Part,
    kernel::{
        Features, Fragment, FragmentKind, Level,
        paths::{PathSearch, SHORT_KEYS},
    },
};
use petgraph::{algo::dijkstra, graph::UnGraph};

use super::{common, gram, random_set, with_edge_labels};

fn fitted(dataset: &Dataset) -> FittedKernel {
    GraphKernel::new(Method::LsekMultiscale).fit(dataset).unwrap()
}

/// K(1, 2) of each part that is computed, then of the whole, then K(1, last).
fn check_values(kernel: &FittedKernel) -> Vec<f64> {
    let parts = kernel.embedding.vectors.of(0).enumerate();
    let whole = kernel.training_row(0).unwrap();
    let of_parts = parts.map(|(part, vector)| kernel.index.part_row(part, vector).unwrap()[1]);
    of_parts.chain([whole[1], whole[whole.len() - 1]]).collect()
}

fn labels_by_level(kernel: &FittedKernel) -> Vec<usize> {
    let of_nodes = kernel
        .embedding
        .vectors
        .parts
        .iter()
        .enumerate()
        .filter(|&(part, _)| matches!(kernel.embedding.features(part), Features::NodesAt(_)));
    of_nodes.map(|(_, vectors)| vectors.iter().flat_map(|vector| vector.keys()).unique().count()).collect()
}

#[test]
fn mutag_gives_its_check_values() {
    let kernel = fitted(&common::mutag());
    let expected = [0.66667, 0.5, 0.30435, 0.07143, 0.61023, 0.56310, 0.60045, 0.51562, 0.46666];
    assert_abs_diff_eq!(check_values(&kernel)[..], expected[..], epsilon = 6e-6);
    assert_eq!(labels_by_level(&kernel), [7, 64, 277, 796]);
}

#[test]
fn esol_gives_its_check_values() {
    let kernel = fitted(&common::esol());
    let expected = [
        0.46875, 0.20513, 0.14634, 0.06818, 0.02174, 0.64915, 0.21829, 0.24534, 0.08767, 0.14906, 0.22597,
        0.15165,
    ];
    assert_eq!(labels_by_level(&kernel), [9, 26, 219, 1968, 5125]);
    assert_abs_diff_eq!(check_values(&kernel)[..], expected[..], epsilon = 6e-6);
}

#[test]
#[ignore = "needs ../shared/data"]
fn enzymes_gives_its_check_values() {
    let kernel = fitted(&common::dataset(&common::outside_data("tu/ENZYMES.zip")));
    let expected = [0.62162, 0.15385, 0.0, 0.0, 0.84868, 0.71099, 0.42085, 0.28946, 0.39159, 0.25237];
    assert_abs_diff_eq!(check_values(&kernel)[..], expected[..], epsilon = 6e-6);
}

#[test]
fn paths_are_the_roots_of_plain_counts_of_pairs() {
    let mut rng = common::rng(3);
    let graphs = (0..6).map(|_| common::random_graph(&mut rng, 150, 0.012, 2)).collect_vec();
    let dataset = Dataset::from_graphs(graphs);
    let kernel =
        GraphKernel::new(Method::LsekMultiscale).parts(&[Part::Paths]).unwrap().fit(&dataset).unwrap();
    for (index, graph) in dataset.graphs.iter().enumerate() {
        let labels = kernel.embedding.node_labels(graph);
        let mut plain = UnGraph::<(), ()>::default();
        graph.nodes().for_each(|_| _ = plain.add_node(()));
        plain.extend_with_edges(graph.edges());
        for (part, (level, hops)) in [(Level::PLAIN, 8), (Level::Round(1), 4)].into_iter().enumerate() {
            let mut pairs = BTreeMap::<Fragment, f64>::new();
            for from in graph.nodes() {
                for (to, distance) in dijkstra(&plain, from.into(), None, |_| 1) {
                    let mut ends = [from as usize, to.index()].map(|node| labels.at(level)[node]);
                    ends.sort();
                    if to.index() > from as usize && distance <= hops {
                        *pairs
                            .entry(Fragment { level, kind: FragmentKind::Path(ends, distance) })
                            .or_default() += 1.0;
                    }
                }
            }
            let entries = kernel.embedding.vectors.parts[part][index].entries();
            let ours: BTreeMap<_, _> =
                entries.map(|(key, value)| (kernel.embedding.fragment(part, key).unwrap(), value)).collect();
            assert_eq!(ours, pairs.into_iter().map(|(fragment, count)| (fragment, count.sqrt())).collect());
        }
    }
}

#[test]
fn paths_stop_at_the_work_budget() {
    let graph = common::random_graph(&mut common::rng(1), 300, 0.05, 2);
    let search = |budget| PathSearch { keys: SHORT_KEYS, hops: 8, budget }.vector(&graph, |count, _| count);
    assert!(search(1_000_000).is_ok());
    assert!(search(10_000).unwrap_err().to_string().contains("work budget"));
}

#[test]
fn attribute_cells_follow_their_definition() {
    let dataset = common::dataset(&common::sample("Cuneiform.zip")).subset(&[0, 1, 40, 41, 100]);
    let rows = |graph: &Graph| {
        let row = |node: u32| {
            let own = graph.attributes().row(node as usize).to_vec();
            let around = graph.neighbours(node);
            let mean = |column: usize| {
                around.iter().map(|&other| graph.attributes().row(other as usize)[column]).sum::<f64>()
                    / around.len() as f64
            };
            own.into_iter()
                .chain((0..3).map(mean))
                .chain([around.len() as f64])
                .map(|value| value as f32)
                .collect_vec()
        };
        graph.nodes().map(row).collect_vec()
    };
    let rows = dataset.graphs.iter().map(rows).collect_vec();
    let cut = |j: f64| {
        let column = (7.0 * (j * 2_f64.sqrt()).fract()) as usize;
        let sorted = rows.iter().flatten().map(|row| row[column]).sorted_by(f32::total_cmp).collect_vec();
        (
            column,
            sorted[((0.05 + 0.9 * (j * (5_f64.sqrt() - 1.0) / 2.0).fract()) * (sorted.len() - 1) as f64)
                as usize],
        )
    };
    let cuts = (1..=192).map(|j| cut(j.into())).collect_vec();
    let cells = |index: usize| {
        let cell = |(j, (row, &label)): (usize, (&Vec<f32>, &u32))| {
            (j, label, cuts[j - j % 12..=j].iter().map(|&(column, value)| row[column] > value).collect_vec())
        };
        (0..192).cartesian_product(rows[index].iter().zip(dataset.graphs[index].labels())).map(cell).counts()
    };
    let ours = gram(&dataset, &[("method", "lsek-multiscale"), ("parts", "attributes")]);
    for [a, b] in (0..5).array_combinations() {
        let (x, y) = (cells(a), cells(b));
        let minima: usize = x.iter().map(|(cell, &count)| count.min(y.get(cell).copied().unwrap_or(0))).sum();
        let maxima = x.values().chain(y.values()).sum::<usize>() - minima;
        assert_abs_diff_eq!(ours.get(a, b), minima as f64 / maxima as f64, epsilon = 1e-12);
    }
}

#[test]
fn bonds_tell_benzene_from_cyclohexane_wherever_they_are_used() {
    let rings = common::molecules("c1ccccc1\nC1CCCCC1\nC1=CC=CC=C1");
    for method in ["lsek-context", "wl", "wl-oa"] {
        assert_abs_diff_eq!(gram(&rings, &[("method", method)]).get(0, 1), 1.0, epsilon = 1e-12);
        assert!(gram(&rings, &[("method", method), ("edge-labels", "on")]).get(0, 1) < 0.5);
    }
    let multiscale = gram(&rings, &[("method", "lsek-multiscale")]);
    assert!(multiscale.get(0, 1) < 0.5);
    assert_abs_diff_eq!(multiscale.get(0, 2), 1.0, epsilon = 1e-12);
}

#[test]
fn a_molecule_is_the_same_however_it_is_written_and_whatever_set_it_is_in() {
    let kernel = fitted(&common::molecules("CC(=O)Nc1ccccc1\nC#N\nOCC[NH3+]\nc1cc[nH]c1"));
    let new = common::molecules("C1=CNC=C1\n[H]OC([H])([H])C[N+]([H])([H])[H]\nOCCN");
    let values = kernel.transform(&new).unwrap();
    assert_abs_diff_eq!(values.row(0)[3], 1.0, epsilon = 1e-12);
    assert_abs_diff_eq!(values.row(1)[2], 1.0, epsilon = 1e-12);
    let spellings =
        common::molecules("CN(=O)=O\nC[N+]([O-])=O\nCN=N#N\nCN=[N+]=[N-]\nO=n1ccccc1\n[O-][N+]1=CC=CC=C1");
    let same = gram(&spellings, &[("method", "lsek-multiscale")]);
    [0, 2, 4].iter().for_each(|&first| assert_abs_diff_eq!(same.get(first, first + 1), 1.0, epsilon = 1e-12));
    assert!(values.row(2)[2] < 0.95, "a charge is a difference");
}

#[test]
fn new_graphs_that_lack_what_the_kernel_uses_are_refused() {
    let lacking = |training: &Dataset, new: &Dataset| match fitted(training).transform(new) {
        Err(Error::LabelMismatch(message)) => message,
        other => panic!("{other:?}"),
    };
    assert!(lacking(&common::molecules("CCO\nCCN"), &common::mutag()).contains("hydrogens and charges"));
    assert!(lacking(&with_edge_labels(random_set(1, 9)), &random_set(1, 9)).contains("edge labels"));
    let numbered =
        |graph: &Graph| graph.clone().with_attributes(1, graph.nodes().map(f64::from).collect()).unwrap();
    let attributed = Dataset::from_graphs(random_set(1, 9).graphs.iter().map(numbered).collect());
    assert!(lacking(&attributed, &random_set(1, 9)).contains("1 node attribute"));
    // What only the new graphs hold is passed over.
    let plain = fitted(&random_set(1, 9));
    assert_eq!(
        plain.transform(&with_edge_labels(attributed)).unwrap(),
        plain.transform(&random_set(1, 9)).unwrap()
    );
}
