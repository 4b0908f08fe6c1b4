use std::collections::BTreeSet;

use itertools::{Itertools, iproduct};
use lsek::{
    base::Shape,
    graph::Graph,
    graphlet::{coverage, occurrence, occurrences},
};

use super::{brute, common, families::*};

fn small_graphs() -> Vec<Graph> {
    let mut rng = common::rng(1);
    let sizes = [(1, 0.0), (6, 1.0), (9, 0.55), (12, 0.3)];
    sizes
        .iter()
        .map(|&(nodes, density)| common::random_graph(&mut rng, nodes, density, 1))
        .chain([wheel(9)])
        .collect()
}

#[test]
fn each_occurrence_is_listed_once_in_order() {
    for (graph, &shape) in iproduct!(&small_graphs(), Shape::ALL) {
        for root in graph.nodes() {
            let listed: Vec<_> = occurrences(graph, shape, root).collect();
            let covered: BTreeSet<_> = listed.iter().map(|nodes| brute::covered(shape, nodes)).collect();
            assert_eq!(covered, brute::occurrences(graph, shape, root), "{shape} at {root}");
            assert_eq!(covered.len(), listed.len(), "{shape} at {root} repeats");
            assert!(listed.is_sorted() && listed.iter().all(|nodes| nodes[0] == root));
            for skip in [0, listed.len() / 2, listed.len().saturating_sub(1), listed.len()] {
                assert_eq!(occurrence(graph, shape, root, skip as u128).as_ref(), listed.get(skip));
            }
        }
    }
}

#[test]
fn skipping_by_counts_lands_where_listing_does() {
    let mut rng = common::rng(2);
    let rim = common::random_graph(&mut rng, 500, 0.01, 1);
    let hub = graph(500, rim.edges().chain((0..500).map(|leaf| (9, leaf))));
    let [large, small] = [90, 36].map(|nodes| common::random_graph(&mut rng, nodes, 0.8, 1));
    for (graph, shape) in
        [(&hub, Shape::Star3), (&large, Shape::Path5), (&large, Shape::Cycle5), (&small, Shape::Cycle6)]
    {
        let total = count(graph, &[shape]).get(shape, 9);
        assert!(total > 4_000_000, "{shape} has only {total}, which plain search would reach");
        let skip = total.min(6_000_000) - 1;
        assert_eq!(
            occurrence(graph, shape, 9, skip),
            occurrences(graph, shape, 9).nth(skip as usize),
            "{shape}"
        );
    }
}

#[test]
fn the_last_of_each_shape_is_reached_in_a_crisis_day_network() {
    let graph = common::random_graph(&mut common::rng(3), 347, 0.68, 1);
    let counts = count(&graph, Shape::TWELVE);
    for &shape in Shape::TWELVE {
        let total = counts.get(shape, 100);
        let last = occurrence(&graph, shape, 100, total - 1).unwrap_or_else(|| panic!("no last {shape}"));
        assert!(
            last.iter().all_unique() && shape.edges().iter().all(|&(a, b)| graph.has_edge(last[a], last[b]))
        );
        assert_eq!(occurrence(&graph, shape, 100, total), None, "{shape}");
    }
}

#[test]
fn a_star_is_reached_past_64_bits() {
    let last = occurrence(&bipartite(1, 968), Shape::Star8, 0, falling(968, 8) / 40320 - 1);
    assert_eq!(last, Some([0].into_iter().chain(961..=968).collect()));
}

#[test]
fn a_vast_dead_end_is_skipped() {
    // The root hangs from a clique by one edge, and lies on one ring beyond it.
    let ring = (0..6).map(|step| (200 + step, 200 + (step + 1) % 6));
    let graph = graph(206, complete(200).edges().chain(ring).chain([(0, 200)]));
    assert_eq!(occurrences(&graph, Shape::Cycle6, 200).collect_vec(), [[200, 201, 202, 203, 204, 205]]);
}

#[test]
fn heat_adds_up_the_occurrences_of_the_roots() {
    for (graph, &shape) in iproduct!(&small_graphs(), Shape::ALL) {
        let roots = graph.nodes().step_by(3).collect_vec();
        let all = roots.iter().flat_map(|&root| brute::occurrences(graph, shape, root)).collect_vec();
        let using = |uses: &dyn Fn(&(u32, u32)) -> bool| {
            all.iter().filter(|edges| edges.iter().any(uses)).count() as f64
        };
        let coverage = coverage(graph, shape, &roots);
        assert!(coverage.complete && coverage.listed == all.len() as u64);
        assert_eq!(
            coverage.nodes,
            graph.nodes().map(|node| using(&|&(a, b)| a == node || b == node)).collect_vec()
        );
        assert_eq!(
            coverage.edges,
            graph.edges().map(|edge| using(&|&other| other == edge)).collect_vec(),
            "{shape}"
        );
    }
}

#[test]
fn heat_says_when_it_stopped_early() {
    let coverage = coverage(&complete(100), Shape::Cycle6, &[0]);
    assert!(!coverage.complete && coverage.listed > 0);
    assert_eq!(coverage.edges.iter().sum::<f64>(), 6.0 * coverage.listed as f64);
}
