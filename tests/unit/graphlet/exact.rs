use std::collections::BTreeMap;

use lsek::{
    base::{Form, Shape, packed},
    graph::Graph,
    graphlet::{Batch, CountAlgorithm, Counter, NodeCounts},
};
use rand::RngExt;

use super::{brute, common, families::*};

const ALGORITHMS: [CountAlgorithm; 4] =
    [CountAlgorithm::Small, CountAlgorithm::Search, CountAlgorithm::Sparse, CountAlgorithm::Dense];

fn assert_brute_force(counter: &mut Counter, graph: &Graph) {
    let counts = counter.count(graph).unwrap();
    for &shape in counts.shapes() {
        for root in graph.nodes() {
            let expected = brute::occurrences(graph, shape, root).len() as u128;
            assert_eq!(counts.get(shape, root), expected, "{shape} at {root} of {graph:?}");
        }
    }
    for algorithm in ALGORITHMS {
        assert_eq!(counter.count_by(graph, algorithm).unwrap(), counts, "{algorithm:?} on {graph:?}");
    }
}

#[test]
fn named_graphs_have_their_published_counts() {
    let twelve = |graph| totals(&count(&graph, Shape::TWELVE));
    assert_eq!(twelve(petersen()), [60, 0, 120, 10, 0, 0, 0, 0, 240, 0, 60, 60]);
    assert_eq!(twelve(complete(7)), [0, 105, 0, 0, 0, 0, 0, 140, 2520, 105, 1260, 2520]);
    assert_eq!(twelve(wheel(6)), [30, 18, 12, 2, 0, 12, 12, 0, 180, 15, 30, 42]);
}

#[test]
fn the_twelve_match_brute_force_at_every_density() {
    let (mut rng, mut counter) = (common::rng(1), Counter::new(Shape::TWELVE));
    for tenths in 0..=10 {
        for nodes in [0, 1, 2, 4, 6, 8, 9] {
            assert_brute_force(
                &mut counter,
                &common::random_graph(&mut rng, nodes, f64::from(tenths) / 10.0, 1),
            );
        }
    }
    for density in [0.05, 0.1, 0.15] {
        assert_brute_force(&mut counter, &common::random_graph(&mut rng, 36, density, 1));
    }
}

#[test]
fn the_longer_shapes_match_brute_force() {
    let (mut rng, mut counter) = (common::rng(2), Counter::new(Shape::ALL));
    for (nodes, density) in
        [(0, 0.0), (1, 0.0), (7, 1.0), (8, 0.7), (10, 0.5), (11, 0.4), (14, 0.25), (24, 0.11)]
    {
        assert_brute_force(&mut counter, &common::random_graph(&mut rng, nodes, density, 1));
    }
    assert_brute_force(&mut counter, &petersen());
}

#[test]
fn a_graph_with_a_hub_and_isolated_nodes_matches_brute_force() {
    let rest = common::random_graph(&mut common::rng(3), 34, 0.035, 1);
    let with_hub = graph(40, rest.edges().chain((3..30).map(|leaf| (1, leaf))));
    let no_stars = Shape::ALL.iter().filter(|shape| !matches!(shape.form(), Form::Star(4..)));
    assert_brute_force(&mut Counter::new(&no_stars.copied().collect::<Vec<_>>()), &with_hub);
}

#[test]
fn sparse_and_dense_agree_past_one_word_and_one_batch() {
    let (mut rng, mut counter) = (common::rng(4), Counter::new(Shape::TWELVE));
    for nodes in [63, 64, 65, 130, 200] {
        for density in [0.02, 0.1, 0.3, 0.5, 0.7, 0.97] {
            let graph = common::random_graph(&mut rng, nodes, density, 1);
            let [sparse, dense] = [CountAlgorithm::Sparse, CountAlgorithm::Dense]
                .map(|algorithm| counter.count_by(&graph, algorithm));
            assert!(sparse.unwrap() == dense.unwrap(), "{nodes} nodes at density {density}");
        }
    }
}

#[test]
fn graphs_in_batches_have_the_counts_that_they_have_alone() {
    let mut rng = common::rng(8);
    let graphs: Vec<Graph> = (0..300)
        .map(|_| {
            let nodes = [0, 1, 3, 9, 20, 63, 64, 65][rng.random_range(0..8)];
            let degree: f64 = [0.5, 2.0, 5.0, 40.0][rng.random_range(0..4)];
            common::random_graph(&mut rng, nodes, (degree / f64::from(nodes + 1)).min(1.0), 1)
        })
        .collect();
    for shapes in [Shape::TWELVE, &Shape::TWELVE[..8], &[Shape::Star8], &[Shape::Cycle5]] {
        let (mut counter, batches) = (Counter::new(shapes), Batch::all(&graphs, shapes));
        assert!(batches.len() < 250, "small graphs should share batches");
        let mut counts = Vec::new();
        for batch in &batches {
            counts.extend(batch.split(&graphs, batch.join(&graphs).count(&mut counter).unwrap()));
        }
        for (graph, counts) in itertools::zip_eq(&graphs, counts) {
            assert!(
                counts == counter.count_by(graph, CountAlgorithm::Sparse).unwrap(),
                "{shapes:?} on {graph:?}"
            );
        }
    }
}

#[test]
fn a_shape_alone_has_the_count_that_it_has_among_the_others() {
    let graph = common::random_graph(&mut common::rng(5), 13, 0.5, 1);
    let all = count(&graph, Shape::ALL);
    for (&shape, algorithm) in itertools::iproduct!(Shape::ALL, ALGORITHMS) {
        let alone = Counter::new(&[shape]).count_by(&graph, algorithm).unwrap();
        assert!(all.total(shape) > 0 || shape == Shape::Star8, "{shape} should occur");
        assert!(
            graph.nodes().all(|node| alone.get(shape, node) == all.get(shape, node)),
            "{shape} by {algorithm:?}"
        );
    }
}

#[test]
fn renumbering_moves_the_counts_with_the_nodes() {
    let mut rng = common::rng(6);
    for (nodes, density, shapes) in
        [(30, 0.12, Shape::ALL), (300, 0.02, Shape::TWELVE), (90, 0.6, Shape::TWELVE)]
    {
        let graph = common::random_graph(&mut rng, nodes, density, 3);
        let (shuffled, numbers) = common::renumbered(&mut rng, &graph);
        let (before, after) = (count(&graph, shapes), count(&shuffled, shapes));
        for (&shape, node) in itertools::iproduct!(shapes, graph.nodes()) {
            assert_eq!(before.get(shape, node), after.get(shape, numbers[node as usize]), "{shape}");
        }
    }
}

#[test]
fn sums_by_label_hold_for_small_and_huge_labels() {
    let mut rng = common::rng(7);
    let graph = common::random_graph(&mut rng, 150, 0.6, 1);
    let counts = count(&graph, Shape::TWELVE);
    let choices = [0, 5, 63, 64, 127, 128, 3_000_000, u32::MAX];
    for (&shape, used) in itertools::iproduct!(Shape::TWELVE, [5, 6, 8]) {
        let labels: Vec<u32> = graph.nodes().map(|_| choices[rng.random_range(0..used)]).collect();
        let mut expected = BTreeMap::new();
        graph
            .nodes()
            .for_each(|node| *expected.entry(labels[node as usize]).or_insert(0) += counts.get(shape, node));
        assert_eq!(counts.by_label(shape, &labels), Vec::from_iter(expected));
    }
    assert_eq!(count(&petersen(), &[Shape::Triangle]).by_label(Shape::Triangle, &[0; 10]), []);
}

#[test]
fn counts_travel_between_workers_at_four_bytes_each() {
    let counts = count(&wheel(1000), &[Shape::Star8, Shape::Wedge]);
    assert_eq!(counts.shapes(), [Shape::Star8, Shape::Wedge]);
    assert_eq!(packed::decode::<NodeCounts>(&packed::encode(&counts)).unwrap(), counts);
    assert!(packed::encode(&count(&wheel(1000), &[Shape::Wedge, Shape::Clique4])).len() < 4 * 1001 + 40);
}
