use std::f32::consts::PI;

use approx::assert_abs_diff_eq;
use itertools::Itertools;
use lsek::{graph::Graph, layout::layout};

use super::{common, measure::*};

const PYRENE: &[&[u32]] = &[
    &[0, 1, 2, 3, 14, 13, 0],
    &[3, 4, 5, 6, 15, 14, 3],
    &[6, 7, 8, 9, 10, 15, 6],
    &[10, 11, 12, 13, 14, 15, 10],
];
const STEROID: &[&[u32]] =
    &[&[0, 1, 2, 3, 4, 9, 0], &[4, 5, 6, 7, 8, 9, 4], &[7, 8, 10, 11, 12, 13, 7], &[12, 13, 14, 15, 16, 12]];
const SPIRO: &[&[u32]] = &[&[0, 1, 2, 3, 4, 0], &[0, 5, 6, 7, 8, 9, 0]];

fn assert_regular(points: &[Point], ring: &[u32]) {
    let angle = PI / (ring.len() - 1) as f32;
    for [(i, &a), (j, &b)] in ring.iter().enumerate().array_combinations() {
        let chord = (angle * (j - i) as f32).sin() / angle.sin();
        assert_abs_diff_eq!(distance(points[a as usize], points[b as usize]), chord, epsilon = 2e-3);
    }
}

#[test]
fn a_ring_is_a_regular_polygon() {
    for size in 3..20 {
        let ring = (0..size).chain([0]).collect_vec();
        assert_regular(&layout(&walks(&[&ring])), &ring);
    }
}

#[test]
fn fused_and_spiro_rings_are_regular_however_numbered() {
    let mut rng = common::rng(1);
    for rings in [PYRENE, STEROID, SPIRO] {
        for _ in 0..20 {
            let (graph, numbers) = common::renumbered(&mut rng, &walks(rings));
            let points = layout(&graph);
            let points = numbers.iter().map(|&number| points[number as usize]).collect_vec();
            rings.iter().for_each(|ring| assert_regular(&points, ring));
            assert!(least_distance(&points) > 0.99);
        }
    }
}

#[test]
fn a_chain_zigzags_from_side_to_side() {
    let chain = (0..15).collect_vec();
    let (graph, numbers) = common::renumbered(&mut common::rng(2), &walks(&[&chain]));
    let points = layout(&graph);
    for (a, b, c) in numbers.iter().map(|&number| points[number as usize]).tuple_windows() {
        assert_abs_diff_eq!(distance(a, b), 1.0, epsilon = 1e-3);
        assert_abs_diff_eq!((a[0] - c[0]).abs(), 3_f32.sqrt(), epsilon = 1e-3);
        assert_abs_diff_eq!(a[1], c[1], epsilon = 1e-3);
    }
}

#[test]
fn substituents_point_outward_along_the_grid() {
    let graph = walks(&[&[0, 1, 2, 3, 4, 5, 0], &[0, 6, 7], &[6, 8], &[2, 9]]);
    let points = layout(&graph);
    assert_abs_diff_eq!(distance(points[3], points[6]), 3.0, epsilon = 1e-3);
    assert_abs_diff_eq!(distance(points[5], points[9]), 3.0, epsilon = 1e-3);
    for (a, b) in segments(&graph, &points) {
        assert_abs_diff_eq!((12.0 * (a[1] - b[1]).atan2(a[0] - b[0])).cos(), 1.0, epsilon = 1e-3);
    }
}

#[test]
fn bridges_and_cages_keep_their_atoms_apart() {
    let hexagon: &[u32] = &[0, 1, 2, 3, 4, 5, 0];
    let norbornane = walks(&[hexagon, &[0, 6, 3]]);
    assert!(!has_crossing(&norbornane, &layout(&norbornane)));
    let bicyclooctane = walks(&[hexagon, &[0, 6, 7, 3]]);
    let adamantane = walks(&[hexagon, &[0, 6, 9, 7, 2], &[4, 8, 9]]);
    let cubane = walks(&[&[0, 1, 2, 3, 0, 4, 5, 6, 7, 4], &[1, 5], &[2, 6], &[3, 7]]);
    for graph in [norbornane, bicyclooctane, adamantane, cubane] {
        let points = layout(&graph);
        assert_usable(&points, graph.node_count());
        assert!(segments(&graph, &points).into_iter().all(|(a, b)| distance(a, b) < 1.7));
    }
}

#[test]
fn mutag_has_even_bonds_and_no_crossing() {
    for graph in &common::mutag().graphs {
        let points = layout(graph);
        assert!(!has_crossing(graph, &points));
        assert!(least_distance(&points) > 0.7);
        for (a, b) in segments(graph, &points) {
            assert_abs_diff_eq!(distance(a, b), 1.0, epsilon = 0.1);
        }
    }
}

fn assert_few_crossings(graphs: &[Graph]) {
    let is_crossed = |graph: &&Graph| {
        let points = layout(graph);
        assert_usable(&points, graph.node_count());
        has_crossing(graph, &points)
    };
    let crossed = graphs.iter().filter(is_crossed).count();
    assert!(crossed * 100 < graphs.len() * 3, "{crossed} of {}", graphs.len());
}

#[test]
fn few_random_molecules_have_a_crossing() {
    assert_few_crossings(&common::random_molecules(100));
}

#[test]
#[ignore = "needs ../shared/data"]
fn few_molecules_of_larger_sets_have_a_crossing() {
    for path in ["tu/PTC_MR.zip", "tu/NCI1.zip"].map(common::outside_data) {
        assert_few_crossings(&common::dataset(&path).graphs);
    }
}
